"""Each request is measured, and then handed unread to another process."""

import asyncio
from collections.abc import Callable, Coroutine
from http import HTTPStatus
from typing import Any, TypeVar

from msgspec import Struct, ValidationError, convert, json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shamble.engine.refusals import Reason, Refused
from shamble.protocol.workshop import RandomQuery, SightQuery, TrialGame, TrialQuery
from shamble.quests.reading import LARGEST_FILE
from shamble.server.api import body_of, reply
from shamble.server.hub import Hub
from shamble.server.limits import Cap, Rate
from shamble.server.reading import address_of
from shamble.server.workshop import jobs
from shamble.server.workshop.vocabulary import vocabularies

Q = TypeVar("Q", bound=Struct)

_JSON = "application/json"
_TOML = "application/toml; charset=utf-8"


def workshop_routes(hub: Hub) -> list[Route]:
    vocabulary_json = json.encode(vocabularies())

    async def paperwork(
        request: Request, job: Callable[..., bytes], *query: Struct, media_type: str = _JSON
    ) -> Response:
        hub.limits.spend(Rate.WORKSHOP_REQUESTS, address_of(request))
        with hub.limits.hold(Cap.WORKSHOP_REQUESTS, address_of(request)):
            body = [await body_of(request, LARGEST_FILE)] if request.method == "POST" else []
            answer = await hub.do_paperwork(job, *body, *query)
        return Response(answer, HTTPStatus.OK, {"Cache-Control": "no-store"}, media_type)

    async def vocabulary(request: Request) -> Response:
        return Response(vocabulary_json, media_type=_JSON, headers={"Cache-Control": "no-cache"})

    async def check(request: Request) -> Response:
        return await paperwork(request, jobs.inspect)

    async def sight(request: Request) -> Response:
        return await paperwork(request, jobs.look_around, _query(request, SightQuery))

    async def read(request: Request) -> Response:
        return await paperwork(request, jobs.read_file)

    async def write(request: Request) -> Response:
        return await paperwork(request, jobs.write_file, media_type=_TOML)

    async def random(request: Request) -> Response:
        return await paperwork(request, jobs.generate, _query(request, RandomQuery))

    async def trial(request: Request) -> Response:
        query = _query(request, TrialQuery)
        hub.limits.spend(Rate.TRIAL_GAMES, address_of(request))
        with hub.limits.hold(Cap.TRIAL_GAMES, address_of(request)):
            body = await body_of(request, LARGEST_FILE)
            return reply(await _while_awaited(request, hub.trials.run(jobs.try_out, body, query)))

    return [
        Route("/api/workshop/vocabulary", vocabulary),
        Route("/api/workshop/random", random),
        *(
            Route(f"/api/workshop/{handler.__name__}", handler, methods=["POST"])
            for handler in (check, sight, read, write, trial)
        ),
    ]


def _query(request: Request, kind: type[Q]) -> Q:
    try:
        return convert(dict(request.query_params), kind, strict=False)
    except ValidationError as fault:
        raise Refused(Reason.MALFORMED, f"That query cannot be read: {fault}") from None


async def _while_awaited(request: Request, game: Coroutine[Any, Any, TrialGame]) -> TrialGame:
    """The body has been read, so all that can still come is word that its sender has gone."""
    playing, leaving = asyncio.ensure_future(game), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait((playing, leaving), return_when=asyncio.FIRST_COMPLETED)
        if playing.done() and not isinstance(playing.exception(), TimeoutError):
            return playing.result()
        return TrialGame(rounds=0, deaths=())
    finally:
        playing.cancel()
        leaving.cancel()
