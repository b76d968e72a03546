"""What every request passes through: who really sent it, from which page, and what that may do."""

import logging
from collections.abc import Sequence
from http import HTTPStatus
from ipaddress import ip_address, ip_network

from msgspec import json
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from shamble.engine.refusals import Reason
from shamble.protocol.messages import Refusal

log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'self'",
    "script-src 'self'",
    # Dialogs lock the page's scrolling with a style element. No style can load from elsewhere.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Permissions-Policy": "camera=(self), microphone=(self), display-capture=(), geolocation=()",
    "Referrer-Policy": "same-origin",  # A page's address holds its room's code.
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
}
_FORWARDING = ("x-forwarded-for", "x-forwarded-host", "x-real-ip", "forwarded")


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)


class Proxies:
    """Takes a visitor's address and host name from a trusted proxy's headers, and nobody else's."""

    def __init__(self, app: ASGIApp, trusted: Sequence[str]) -> None:
        self._app = app
        self._trusted = [ip_network(network) for network in trusted]
        self._advised = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("client"):
            peer, headers = _plain(scope["client"][0]), MutableHeaders(scope=scope)
            scope["client"] = self._visitor(peer, headers), 0
            if self._trusts(peer):
                if hosts := _listed(headers, "x-forwarded-host"):
                    headers["host"] = hosts[0]
            elif "x-forwarded-for" in headers and not self._advised and _is_near(peer):
                self._advised = True
                log.warning(
                    "If %(peer)s is your proxy or tunnel, start with --trust-proxy %(peer)s. "
                    "Until then all its visitors share the limits of one address.",
                    {"peer": peer},
                )
        await self._app(scope, receive, send)

    def _visitor(self, address: str, headers: Headers) -> str:
        """Each proxy adds whom it heard from, and what stands before that is anybody's claim."""
        hops = _listed(headers, "x-forwarded-for")
        while hops and self._trusts(address):
            try:
                address = _plain(_without_port(hops.pop()))
            except ValueError:
                break
        return address

    def _trusts(self, address: str) -> bool:
        return any(ip_address(address) in network for network in self._trusted)


class SameOrigin:
    """Another site's page may neither open a socket nor post. Programs name no origin, and pass."""

    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url
        self._advised = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        only_reads = scope["type"] == "lifespan" or scope.get("method") in ("GET", "HEAD")
        if only_reads or self._allows(Headers(scope=scope)):
            await self._app(scope, receive, send)
            return
        advice = "If that page is this server behind a proxy, give its address as --public-url."
        if not self._advised:
            self._advised = True
            log.warning("Refused a page at %.100r. %s", Headers(scope=scope)["origin"], advice)
        if scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            body = json.encode(Refusal(Reason.MALFORMED, f"That came from another site. {advice}"))
            reply = Response(body, HTTPStatus.FORBIDDEN, media_type="application/json")
            await reply(scope, receive, send)

    def _allows(self, headers: Headers) -> bool:
        # Either scheme: behind a tunnel the page has HTTPS, and the server does not.
        host = headers.get("host", "").lower()
        own = f"http://{host.removesuffix(':80')}", f"https://{host.removesuffix(':443')}"
        return headers.get("origin") in (None, self._public_url, *own)


def is_operator(connection: HTTPConnection) -> bool:
    """Whether it comes from this computer or its private network, and through no proxy."""
    forwarded = any(name in connection.headers for name in _FORWARDING)
    return not forwarded and connection.client is not None and _is_near(connection.client.host)


def _is_near(address: str) -> bool:
    return not ip_address(address).is_global


def _plain(address: str) -> str:
    """A socket that takes both kinds of address writes IPv4 as IPv6."""
    parsed = ip_address(address)
    return str(getattr(parsed, "ipv4_mapped", None) or parsed)


def _listed(headers: Headers, name: str) -> list[str]:
    return [item.strip() for line in headers.getlist(name) for item in line.split(",")]


def _without_port(hop: str) -> str:
    if hop.startswith("["):
        return hop[1:].partition("]")[0]
    return hop.partition(":")[0] if hop.count(":") == 1 else hop
