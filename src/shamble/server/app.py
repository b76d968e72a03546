"""The ASGI application."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute

from shamble.engine.refusals import Refused
from shamble.rooms.referee import Seeds
from shamble.server.api import api_routes, reply_to_refusal
from shamble.server.hub import Hub
from shamble.server.limits import Limits
from shamble.server.pages import BUNDLE, Pages
from shamble.server.sockets import serve_socket
from shamble.storage.store import Store


def secret_seed() -> int:
    return secrets.randbits(128)


def create_app(
    store: Store, *, rate_limits: bool = True, seeds: Seeds = secret_seed, bundle: Path = BUNDLE
) -> Starlette:
    """The app closes the store when it stops."""
    hub = Hub(store, Limits(enforced=rate_limits), seeds)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        clock = asyncio.create_task(hub.keep_time())
        try:
            yield
        finally:
            clock.cancel()
            store.close()

    return Starlette(
        routes=[
            Route("/healthz", lambda request: PlainTextResponse("ok")),
            *api_routes(hub),
            WebSocketRoute("/ws", partial(serve_socket, hub)),
            Route("/{path:path}", Pages(bundle), methods=["GET"]),
        ],
        middleware=[Middleware(GZipMiddleware, compresslevel=6)],
        exception_handlers={Refused: reply_to_refusal},
        lifespan=lifespan,
    )
