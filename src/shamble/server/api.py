"""The requests that need no seat, as `shamble.protocol.http` describes them."""

import hashlib
from contextlib import suppress
from http import HTTPStatus
from typing import TypeVar

from msgspec import Struct, json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from shamble.engine.refusals import Refused
from shamble.game.catalog import catalog
from shamble.protocol.http import Grant, NewRoom, NewSeat
from shamble.protocol.messages import MAX_MESSAGE_BYTES, Refusal
from shamble.rooms.refusals import RoomReason
from shamble.rooms.seats import new_token
from shamble.server.hub import Hub
from shamble.server.reading import address_of, read

T = TypeVar("T")

_STATUS: dict[str, HTTPStatus] = {
    RoomReason.NO_ROOM: HTTPStatus.NOT_FOUND,
    RoomReason.ROOM_FULL: HTTPStatus.CONFLICT,
    RoomReason.STARTED: HTTPStatus.CONFLICT,
    RoomReason.TOO_BIG: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    RoomReason.TOO_FAST: HTTPStatus.TOO_MANY_REQUESTS,
    RoomReason.FAULT: HTTPStatus.INTERNAL_SERVER_ERROR,
    RoomReason.NOT_STORED: HTTPStatus.SERVICE_UNAVAILABLE,
}


def api_routes(hub: Hub) -> list[Route]:
    catalog_json = json.encode(catalog())
    digest = hashlib.sha256(catalog_json).hexdigest()[:32]
    caching = {"ETag": f'W/"{digest}"', "Cache-Control": "no-cache"}

    async def get_catalog(request: Request) -> Response:
        if digest in request.headers.get("If-None-Match", ""):
            return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=caching)
        return Response(catalog_json, headers=caching, media_type="application/json")

    async def create_room(request: Request) -> Response:
        grant = await hub.create(await _body(request, NewRoom), address_of(request))
        return _reply(grant, HTTPStatus.CREATED)

    async def get_summary(request: Request) -> Response:
        with hub.visit(address_of(request)):
            room = await hub.find(request.path_params["code"])
        return _reply(room.summary(), HTTPStatus.OK)

    async def join_room(request: Request) -> Response:
        newcomer, token = await _body(request, NewSeat), new_token()
        with hub.visit(address_of(request)):
            room = await hub.find(request.path_params["code"])
        seat = await room.admit(newcomer.name, token)
        return _reply(Grant(room.code, seat, token), HTTPStatus.CREATED)

    return [
        Route("/api/catalog", get_catalog),
        Route("/api/rooms", create_room, methods=["POST"]),
        Route("/api/rooms/{code}", get_summary),
        Route("/api/rooms/{code}/seats", join_room, methods=["POST"]),
    ]


async def reply_to_refusal(request: Request, refused: Exception) -> Response:
    assert isinstance(refused, Refused)
    status = _STATUS.get(refused.reason, HTTPStatus.BAD_REQUEST)
    return _reply(Refusal(refused.reason, str(refused)), status)


async def _body(request: Request, kind: type[T]) -> T:
    body = b""
    with suppress(ClientDisconnect):  # What came is then refused as cut short.
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE_BYTES:
                break
    return read(body, json.Decoder(kind))


def _reply(body: Struct, status: HTTPStatus) -> Response:
    return Response(json.encode(body), status, {"Cache-Control": "no-store"}, "application/json")
