"""Downloading a room's game, and opening one in a new room."""

from http import HTTPStatus

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shamble.game.codec import NotASave, OtherFormat
from shamble.game.travel import Arrived, pack_for_travel, unpack_on_arrival
from shamble.protocol.http import MAX_GAME_BYTES
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.words import read_name
from shamble.server.api import body_of, game_in, reply, seated_in
from shamble.server.hub import Hub
from shamble.server.limits import Rate
from shamble.server.reading import address_of

_REASONS: dict[type, RoomReason] = {
    NotASave: RoomReason.BAD_SAVE,
    OtherFormat: RoomReason.NEWER_SAVE,
}


def file_routes(hub: Hub) -> list[Route]:
    async def download(request: Request) -> Response:
        live, seat = await seated_in(hub, request)
        if seat not in live.room.party.seats("player"):
            raise refusal(RoomReason.ONLOOKER)
        hub.limits.spend(Rate.FILES, address_of(request))
        data = pack_for_travel(*await game_in(hub, live), hub.seeds())
        return Response(
            data, HTTPStatus.OK, {"Cache-Control": "no-store"}, "application/octet-stream"
        )

    async def upload(request: Request) -> Response:
        name = read_name(request.query_params.get("name", ""))
        hub.limits.spend(Rate.FILES, address_of(request))
        data = await body_of(request, MAX_GAME_BYTES)
        arrived = await hub.do_paperwork(_admit, data, hub.seeds())
        hub.limits.spend(Rate.NEW_ROOMS, address_of(request))
        grant = await hub.create(name, None, arrived.game(), arrived.history)
        return reply(grant, HTTPStatus.CREATED)

    return [
        Route("/api/rooms/{code}/game", download),
        Route("/api/games", upload, methods=["POST"]),
    ]


def _admit(data: bytes, seed: int) -> Arrived:
    try:
        return unpack_on_arrival(data, seed)
    except ValueError as cause:
        raise refusal(_REASONS.get(type(cause), RoomReason.DAMAGED_SAVE), str(cause)) from None
