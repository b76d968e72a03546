"""The browser client's files."""

import asyncio
import gzip
import mimetypes
import os
from http import HTTPStatus
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

BUNDLE = Path(os.environ.get("SHAMBLE_BUNDLE") or Path(__file__).parent / "static")
"""Where the built client is. The variable is for trying another build of it."""

_NAMED = ("r",), ("replay",), ("q",)
"""Pages whose address ends in a name, which is no file's even with a dot in it."""

# Some Windows registries call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")


class Pages(StaticFiles):
    """Every address but a file's gets the same page, which reads it and says what is there."""

    def __init__(self, bundle: Path) -> None:
        super().__init__(directory=bundle, check_dir=False)
        self._index = bundle / "index.html"
        self._gzipped: dict[tuple[str, str], asyncio.Future[bytes]] = {}

    async def check_config(self) -> None:
        """Programs can use a server that has no client."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        match Path(path).parts:
            case ("assets", *_):  # Each is named by a hash of its content.
                caching = "public, max-age=31536000, immutable"
            case parts if parts[:1] == ("api",) or (parts[:1] not in _NAMED and Path(path).suffix):
                caching = "no-cache"
            case _ if not self._index.exists():
                advice = "The browser client is not built. Run `npm run build` in web/."
                return PlainTextResponse(advice, HTTPStatus.SERVICE_UNAVAILABLE)
            case () | ("rules" | "workshop",) | ("r" | "replay" | "q", _):
                path, caching = self._index.name, "no-cache"
            case _:
                return FileResponse(self._index, HTTPStatus.NOT_FOUND)
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = caching
        if isinstance(response, FileResponse) and _takes_gzip(response, Headers(scope=scope)):
            return await self._compressed(response)
        return response

    async def _compressed(self, plain: FileResponse) -> Response:
        """Each version of a file is compressed once, however many ask for it at a time."""
        key = str(plain.path), plain.headers["ETag"]
        if key not in self._gzipped:
            self._gzipped[key] = asyncio.create_task(asyncio.to_thread(_gzip, Path(plain.path)))
        try:
            body = await asyncio.shield(self._gzipped[key])
        except OSError:
            self._gzipped.pop(key, None)
            raise
        headers = {name: plain.headers[name] for name in ("Content-Type", "Cache-Control")}
        headers |= {"ETag": f"W/{key[1]}", "Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(body, headers=headers)


def _takes_gzip(file: FileResponse, request: Headers) -> bool:
    """Fonts and pictures are compressed already."""
    is_text = Path(file.path).suffix in (".js", ".css", ".svg", ".json")
    return is_text and "gzip" in request.get("Accept-Encoding", "") and "Range" not in request


def _gzip(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), mtime=0)
