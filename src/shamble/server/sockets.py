"""One WebSocket, from its hello to its close."""

import asyncio
from contextlib import suppress

from msgspec import json
from starlette.websockets import WebSocket, WebSocketDisconnect

from shamble.engine.refusals import Reason, Refused
from shamble.protocol.messages import Hello, SeatedMessage
from shamble.rooms import referee
from shamble.server.audience import Listener
from shamble.server.hub import Hub
from shamble.server.limits import Cap, Rate
from shamble.server.metrics import SOCKETS
from shamble.server.outbox import Outbox
from shamble.server.reading import address_of, input_id, read
from shamble.server.visit import Visit
from shamble.storage.errors import Uncertain

HELLO_SECONDS = 10

_FIRST_MESSAGE = json.Decoder(Hello)
_LATER_MESSAGE: json.Decoder[SeatedMessage] = json.Decoder(SeatedMessage)


async def serve_socket(hub: Hub, socket: WebSocket) -> None:
    await socket.accept()
    outbox = Outbox(socket.state.transport)
    farewell = asyncio.create_task(_close_after(outbox, socket))
    try:
        with SOCKETS.track_inprogress(), hub.limits.hold(Cap.SOCKETS, address_of(socket)):
            await _seat_and_listen(hub, socket, outbox)
    except Refused as refused:
        outbox.refuse(refused)
    except Uncertain:
        pass  # Neither answer would be true. The client connects again, resends, and learns which.
    except WebSocketDisconnect:
        farewell.cancel()
    finally:
        outbox.close()
        await asyncio.wait([farewell])


async def _seat_and_listen(hub: Hub, socket: WebSocket, outbox: Outbox) -> None:
    try:
        hello = read(await asyncio.wait_for(_receive(socket), HELLO_SECONDS), _FIRST_MESSAGE)
    except TimeoutError:
        raise Refused(Reason.MALFORMED, "The first message must be a hello.") from None
    with hub.limits.presenting_a_token(address_of(socket)):
        live = await hub.find(hello.code)
        seat = live.room.seat_of(hello.token)
    with hub.limits.hold(Cap.SOCKETS_OF_A_SEAT, (live.code, seat)):
        live.audience.add(outbox, Listener(seat, hello.token))
        try:
            live.sync(outbox, seat)
            hub.moved_on(live)
            with suppress(Refused):  # The player can still take their Survivors back by hand.
                await live.change(
                    lambda room, here: referee.welcome_back(room, seat, hello.token, here)
                )
            await _listen(Visit(hub, live, seat, outbox), socket, outbox)
        finally:
            live.audience.remove(outbox)


async def _listen(visit: Visit, socket: WebSocket, outbox: Outbox) -> None:
    while True:
        data = await _receive(socket)
        if outbox.closed:  # The seat is no longer this socket's, or it has fallen behind.
            return
        try:
            try:
                message = read(data, _LATER_MESSAGE)
            except Refused:
                visit.spend(Rate.INPUTS)
                raise
            await visit.take(message)
        except Refused as refused:
            outbox.refuse(refused, input_id(data))


async def _receive(socket: WebSocket) -> bytes:
    frame = await socket.receive()
    if frame["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return frame.get("bytes") or (frame.get("text") or "").encode()


async def _close_after(outbox: Outbox, socket: WebSocket) -> None:
    await outbox.wait_closed()
    # uvicorn raises RuntimeError for a socket that it has closed itself, as after a missed ping.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.close()
