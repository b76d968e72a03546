"""The ASGI application."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route, WebSocketRoute

from shamble.engine.refusals import Refused
from shamble.rooms.playing import Seeds
from shamble.server.api import api_routes, reply_to_refusal
from shamble.server.files import file_routes
from shamble.server.guards import Proxies, SameOrigin, SecurityHeaders
from shamble.server.hub import open_hub
from shamble.server.pages import BUNDLE, Pages
from shamble.server.quests import quest_routes
from shamble.server.replays import replay_routes
from shamble.server.settings import Settings
from shamble.server.sockets import serve_socket
from shamble.server.status import status_routes
from shamble.server.workshop.routes import workshop_routes
from shamble.storage.errors import Uncertain


def secret_seed() -> int:
    return secrets.randbits(128)


@asynccontextmanager
async def create_app(
    settings: Settings, *, seeds: Seeds = secret_seed, bundle: Path = BUNDLE
) -> AsyncIterator[Starlette]:
    """Raises `StorageError` if the games cannot be opened. Writes are finished on exit."""
    async with open_hub(settings, seeds) as hub:
        yield Starlette(
            routes=[
                *status_routes(hub, settings),
                *api_routes(hub),
                *file_routes(hub),
                *quest_routes(hub),
                *replay_routes(hub),
                *workshop_routes(hub),
                WebSocketRoute("/ws", partial(serve_socket, hub)),
                Route("/{path:path}", Pages(bundle), methods=["GET"]),
            ],
            middleware=[
                Middleware(SecurityHeaders),
                Middleware(Proxies, settings.trust_proxy),
                Middleware(SameOrigin, settings.public_url),
                Middleware(GZipMiddleware, compresslevel=6),
            ],
            exception_handlers=dict.fromkeys((Refused, Uncertain), reply_to_refusal),
        )
