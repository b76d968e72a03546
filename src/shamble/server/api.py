"""The requests that open and join rooms, as `shamble.protocol.http` describes them."""

import asyncio
import hashlib
from contextlib import suppress
from http import HTTPStatus
from typing import TypeVar

from msgspec import Struct, json
from msgspec.structs import replace
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from shamble.engine.refusals import Refused
from shamble.game.catalog import catalog, entry_of
from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.protocol.http import Grant, NewKnock, NewRoom, NewSeat
from shamble.protocol.messages import MAX_MESSAGE_BYTES, Refusal
from shamble.rooms import door
from shamble.rooms.opening import lesson
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Change, Room
from shamble.rooms.seats import new_token
from shamble.rooms.view import SeatId
from shamble.server.faults import storage_guard
from shamble.server.hub import Hub
from shamble.server.limits import Rate
from shamble.server.live import LiveRoom
from shamble.server.reading import address_of, read
from shamble.storage.history import story_of

T = TypeVar("T")

_BODY_SECONDS = 60
_STATUS: dict[str, HTTPStatus] = {
    RoomReason.NO_ROOM: HTTPStatus.NOT_FOUND,
    RoomReason.NO_REPLAY: HTTPStatus.NOT_FOUND,
    RoomReason.BAD_TOKEN: HTTPStatus.FORBIDDEN,
    RoomReason.KNOCKING: HTTPStatus.FORBIDDEN,
    RoomReason.ONLOOKER: HTTPStatus.FORBIDDEN,
    RoomReason.ROOM_LOCKED: HTTPStatus.FORBIDDEN,
    RoomReason.NO_ONLOOKERS: HTTPStatus.FORBIDDEN,
    RoomReason.ROOM_FULL: HTTPStatus.CONFLICT,
    RoomReason.NOT_AWAY: HTTPStatus.CONFLICT,
    RoomReason.TOO_BIG: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    RoomReason.TOO_FAST: HTTPStatus.TOO_MANY_REQUESTS,
    RoomReason.FAULT: HTTPStatus.INTERNAL_SERVER_ERROR,
    RoomReason.NOT_STORED: HTTPStatus.SERVICE_UNAVAILABLE,
    RoomReason.STORE_FULL: HTTPStatus.INSUFFICIENT_STORAGE,
}


def api_routes(hub: Hub) -> list[Route]:
    folder = tuple(entry_of(id, quest) for id, quest in hub.library.folder.items())
    catalog_json = json.encode(replace(catalog(), folder=folder))
    digest = hashlib.sha256(catalog_json).hexdigest()[:32]
    caching = {"ETag": f'W/"{digest}"', "Cache-Control": "no-cache"}

    async def get_catalog(request: Request) -> Response:
        if digest in request.headers.get("If-None-Match", ""):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=caching)
        return Response(catalog_json, headers=caching, media_type="application/json")

    async def create_room(request: Request) -> Response:
        new = await _body(request, NewRoom)
        hub.limits.spend(Rate.NEW_ROOMS, address_of(request))
        grant = await hub.create(new.name, new.quest, lesson(new.quest, hub.seeds))
        return reply(grant, HTTPStatus.CREATED)

    async def get_summary(request: Request) -> Response:
        live = await room_of(hub, request)
        return reply(live.scene.summary(live.audience.present, live.active_at + hub.keep))

    async def join_room(request: Request) -> Response:
        new, token = await _body(request, NewSeat), new_token()

        def admit(room: Room, attendance: Attendance) -> Change:
            if new.onlooker:
                return door.admit_onlooker(room, new.name, token, attendance)
            return door.admit(room, new.name, token)

        live = await room_of(hub, request)
        change = await live.change(admit)
        assert change
        return reply(Grant(live.code, change.by, token), HTTPStatus.CREATED)

    async def knock(request: Request) -> Response:
        seat, token = (await _body(request, NewKnock)).seat, new_token()
        live = await room_of(hub, request)
        hub.limits.spend(Rate.NEW_ROOMS, address_of(request))  # Each one disturbs the host.
        change = await live.change(lambda room, here: door.knock(room, seat, token, here))
        assert change
        number = change.room.party.knocks[-1].number
        return reply(Grant(live.code, seat, token, number), HTTPStatus.CREATED)

    return [
        Route("/api/catalog", get_catalog),
        Route("/api/rooms", create_room, methods=["POST"]),
        Route("/api/rooms/{code}", get_summary),
        Route("/api/rooms/{code}/seats", join_room, methods=["POST"]),
        Route("/api/rooms/{code}/knocks", knock, methods=["POST"]),
    ]


async def room_of(hub: Hub, request: Request) -> LiveRoom:
    with hub.limits.presenting_a_code(address_of(request)):
        return await hub.find(request.path_params["code"])


async def seated_in(hub: Hub, request: Request) -> tuple[LiveRoom, SeatId]:
    """For a request with the header `Authorization: Bearer TOKEN`."""
    token = request.headers.get("Authorization", "").removeprefix("Bearer ")
    with hub.limits.presenting_a_token(address_of(request)):
        live = await hub.find(request.path_params["code"])
        return live, live.room.seat_of(token)


async def game_in(hub: Hub, live: LiveRoom) -> tuple[Game, list[Entry]]:
    with storage_guard(live.code):
        if (story := await story_of(hub.store, live.code)) is None:
            raise refusal(RoomReason.NOT_STARTED)
    return story.game, story.entries


async def reply_to_refusal(request: Request, refused: Exception) -> Response:
    """Also for a write that may not have been stored, which at worst leaves a seat unused."""
    if not isinstance(refused, Refused):
        refused = refusal(RoomReason.NOT_STORED)
    status = _STATUS.get(refused.reason, HTTPStatus.BAD_REQUEST)
    return reply(Refusal(refused.reason, str(refused)), status)


async def body_of(request: Request, largest: int) -> bytes:
    body = bytearray()
    with suppress(ClientDisconnect, TimeoutError):  # What came is then refused as cut short.
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > largest:
                    raise refusal(RoomReason.TOO_BIG, f"That may be at most {largest} bytes.")
    return bytes(body)


async def _body(request: Request, kind: type[T]) -> T:
    return read(await body_of(request, MAX_MESSAGE_BYTES), json.Decoder(kind))


def reply(body: Struct, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response(json.encode(body), status, {"Cache-Control": "no-store"}, "application/json")
