"""The browser client's files."""

import mimetypes
from http import HTTPStatus
from pathlib import Path

from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

BUNDLE = Path(__file__).parent / "static"

# Some Windows registries call scripts plain text, and browsers then refuse to run them.
mimetypes.add_type("text/javascript", ".js")


class Pages(StaticFiles):
    """The front page and every invite link are the same page, which reads its own address."""

    def __init__(self, bundle: Path) -> None:
        super().__init__(directory=bundle, check_dir=False)
        self._index = bundle / "index.html"

    async def check_config(self) -> None:
        """Programs can use a server that has no client."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        match Path(path).parts:
            case () | ("r", _):
                if not self._index.exists():
                    advice = "The browser client is not built. Run `npm run build` in web/."
                    return PlainTextResponse(advice, HTTPStatus.SERVICE_UNAVAILABLE)
                path, caching = self._index.name, "no-cache"
            case ("assets", *_):  # Each is named by a hash of its content.
                caching = "public, max-age=31536000, immutable"
            case _:
                caching = "no-cache"
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = caching
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response
