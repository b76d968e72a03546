"""Reaching a server. Every failure comes out as `Refused` or `ConnectionError`."""

import asyncio
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from msgspec import DecodeError, Struct, convert, json
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from shamble.engine.refusals import Reason, Refused
from shamble.protocol.http import Grant
from shamble.protocol.messages import MAX_MESSAGE_BYTES, Refusal
from shamble.rooms.refusals import RoomReason, refusal

PATIENCE_SECONDS = 10


def encode(message: object) -> bytes:
    """Refuses here what a server could not even read, and would hang up on."""
    try:
        data = json.encode(message)
    except (TypeError, ValueError, RecursionError) as fault:
        raise Refused(Reason.MALFORMED, f"That is not JSON data: {fault}") from None
    if len(data) > MAX_MESSAGE_BYTES:
        raise refusal(RoomReason.TOO_BIG)
    return data


async def ask_for_seat(url: str, path: str, body: Struct) -> Grant:
    request = Request(_base(url) + path, encode(body), {"Content-Type": "application/json"})
    try:
        reply = json.decode(await asyncio.to_thread(_fetch, request))
        if "token" in reply:
            return convert(reply, Grant)
        refused = convert(reply, Refusal)
    except (OSError, HTTPException) as error:
        raise ConnectionError(f"No answer from {url}: {error}") from error
    except (DecodeError, TypeError) as error:
        raise ConnectionError(f"{url} did not answer as a Shamble server does") from error
    raise Refused(refused.reason, refused.message)


async def open_socket(url: str) -> ClientConnection:
    try:
        return await connect(
            "ws" + _base(url).removeprefix("http") + "/ws",
            compression=None,
            max_size=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=3,
            ping_timeout=8,
            close_timeout=1,
        )
    except (OSError, WebSocketException) as error:
        raise ConnectionError(f"No answer from {url}: {error}") from error


def _fetch(request: Request) -> bytes:
    try:
        response = urlopen(request, timeout=PATIENCE_SECONDS)
    except HTTPError as failure:
        response = failure
    with response:
        return bytes(response.read())


def _base(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError(f"A server's address starts with http:// or https://, unlike {url!r}")
    return url.rstrip("/")
