"""What a server says about itself: to pages, to a proxy, and to Prometheus."""

import asyncio
from contextlib import suppress
from http import HTTPStatus

from msgspec import json
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from shamble.protocol.about import About
from shamble.server import metrics
from shamble.server.addresses import invite_base
from shamble.server.certificates import authority
from shamble.server.guards import is_operator
from shamble.server.hub import Hub
from shamble.server.settings import Settings

_PATIENCE_SECONDS = 4
_FRESH = {"Cache-Control": "no-store"}


def status_routes(hub: Hub, settings: Settings) -> list[Route]:
    def get_about(request: Request) -> Response:
        """Worked out each time, since a laptop may have moved to another network."""
        about = About(invite_base=invite_base(settings), keep_days=settings.keep_days)
        return Response(json.encode(about), headers=_FRESH, media_type="application/json")

    async def get_health(request: Request) -> Response:
        with suppress(TimeoutError):
            if await asyncio.wait_for(hub.healthy(), _PATIENCE_SECONDS):
                return PlainTextResponse("ok", headers=_FRESH)
        cause = "the database does not answer"
        return PlainTextResponse(cause, HTTPStatus.SERVICE_UNAVAILABLE, _FRESH)

    async def get_metrics(request: Request) -> Response:
        if not is_operator(request):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return Response(metrics.report(), headers=_FRESH, media_type=CONTENT_TYPE_PLAIN_0_0_4)

    def get_certificate(request: Request) -> Response:
        if not settings.makes_certificate:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        kind = "application/x-x509-ca-cert"
        return Response(authority(settings.data), headers=_FRESH, media_type=kind)

    return [
        Route("/certificate.crt", get_certificate),
        Route("/api/about", get_about),
        Route("/healthz", get_health),
        Route("/metrics", get_metrics),
    ]
