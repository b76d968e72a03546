"""One WebSocket, from its hello to its close."""

import asyncio
from contextlib import suppress

from msgspec import json
from starlette.websockets import WebSocket, WebSocketDisconnect

from shamble.engine.refusals import Reason, Refused
from shamble.protocol.messages import Hello, Input, Sync
from shamble.rooms.view import SeatId
from shamble.server.hub import Hub
from shamble.server.limits import Rate
from shamble.server.live import LiveRoom
from shamble.server.outbox import Outbox
from shamble.server.reading import address_of, input_id, read

HELLO_SECONDS = 10

_FIRST_MESSAGE = json.Decoder(Hello)
_LATER_MESSAGE: json.Decoder[Input | Sync] = json.Decoder(Input | Sync)


async def serve_socket(hub: Hub, socket: WebSocket) -> None:
    await socket.accept()
    outbox = Outbox()
    delivery = asyncio.create_task(_deliver(outbox, socket))
    try:
        await _seat_and_listen(hub, socket, outbox)
    except Refused as refused:
        outbox.refuse(refused)
    except WebSocketDisconnect:
        delivery.cancel()
    finally:
        outbox.close()
        await asyncio.wait([delivery])


async def _seat_and_listen(hub: Hub, socket: WebSocket, outbox: Outbox) -> None:
    try:
        hello = read(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), _FIRST_MESSAGE)
    except TimeoutError:
        raise Refused(Reason.MALFORMED, "The first message must be a hello.") from None
    with hub.visit(address_of(socket)):
        room = await hub.find(hello.code)
        seat = room.connect(outbox, hello.token)
    try:
        while True:
            data = await _receive(socket)
            try:
                hub.limits.spend(Rate.MESSAGES, (room.code, seat))
                await _handle(room, seat, outbox, read(data, _LATER_MESSAGE))
            except Refused as refused:
                outbox.refuse(refused, input_id(data))
    finally:
        room.disconnect(outbox)


async def _handle(room: LiveRoom, seat: SeatId, outbox: Outbox, message: Input | Sync) -> None:
    match message:
        case Input():
            await room.submit(outbox, seat, message)
        case Sync():
            room.sync(outbox, seat)


async def _receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("bytes") or (frame.get("text") or "").encode()


async def _deliver(outbox: Outbox, socket: WebSocket) -> None:
    # uvicorn raises RuntimeError for a socket that it has closed itself, as after a missed ping.
    with suppress(WebSocketDisconnect, RuntimeError):
        async for text in outbox:
            await socket.send_text(text)
        await socket.close()
