"""The tally, replays and reports of a wrong ruling, as `shamble.protocol.replays` has them."""

import asyncio
import gzip
from http import HTTPStatus

from msgspec import json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shamble.advice.tally import tally
from shamble.game.situations.report import report
from shamble.protocol.messages import MAX_MESSAGE_BYTES
from shamble.protocol.replays import Report, SharedReplay
from shamble.rooms.refusals import RoomReason, refusal
from shamble.server.api import body_of, game_in, reply, seated_in
from shamble.server.faults import rules_guard, storage_guard
from shamble.server.hub import Hub
from shamble.server.limits import Rate
from shamble.server.live import LiveRoom
from shamble.server.reading import address_of, read
from shamble.storage.replays import gzipped_replay, share_replay

_UNCACHED = {"Cache-Control": "no-store"}


def replay_routes(hub: Hub) -> list[Route]:
    async def room_asked_about(request: Request) -> LiveRoom:
        # By seat, since a whole household is shown the tally at the same moment.
        live, seat = await seated_in(hub, request)
        hub.limits.spend(Rate.REPORTS, (live.code, seat))
        return live

    async def get_tally(request: Request) -> Response:
        live = await room_asked_about(request)
        _, history = await game_in(hub, live)
        with rules_guard(live.room, "the tally"):
            return reply(await asyncio.to_thread(tally, history))

    async def write_report(request: Request) -> Response:
        live = await room_asked_about(request)
        note = read(await body_of(request, MAX_MESSAGE_BYTES), json.Decoder(Report)).note
        game, history = await game_in(hub, live)
        with rules_guard(live.room, "a report"):
            text = await asyncio.to_thread(report, game.setup, history, note)
        return Response(text, headers=_UNCACHED, media_type="application/toml")

    async def share(request: Request) -> Response:
        live = await room_asked_about(request)
        hub.limits.spend(Rate.FILES, address_of(request))
        with storage_guard(live.code):
            if (id := await share_replay(hub.store, live.code)) is None:
                raise refusal(RoomReason.NOT_STARTED)
        return reply(SharedReplay(id), HTTPStatus.CREATED)

    async def get_replay(request: Request) -> Response:
        hub.limits.spend(Rate.FILES, address_of(request))
        with storage_guard(None):
            if (story := await gzipped_replay(hub.store, request.path_params["id"])) is None:
                raise refusal(RoomReason.NO_REPLAY)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = _UNCACHED | {"Content-Encoding": "gzip"}
            return Response(story, headers=headers, media_type="application/json")
        return Response(gzip.decompress(story), headers=_UNCACHED, media_type="application/json")

    return [
        Route("/api/rooms/{code}/tally", get_tally),
        Route("/api/rooms/{code}/report", write_report, methods=["POST"]),
        Route("/api/rooms/{code}/replays", share, methods=["POST"]),
        Route("/api/replays/{id}", get_replay),
    ]
