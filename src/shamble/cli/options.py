"""The flags that several commands share, and the checks on addresses."""

import os
import re
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from platformdirs import user_data_path
from typer import BadParameter, Option

from shamble.cli.errors import Mistake

_RELAY_ADDRESS = r"s?:([\w.-]+|\[[\da-fA-F:]+\])(:\d{1,5})?"


def setting(flag: str, help: str, **more: Any) -> Any:
    """A flag that is also a variable: `--keep-days` is SHAMBLE_KEEP_DAYS."""
    variable = "SHAMBLE_" + flag.removeprefix("--").replace("-", "_").upper()
    return Option(flag, envvar=variable, help=help, **more)


def expanded(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise Mistake(f"cannot find the home folder in {path}") from None


def data_folder(data: Path | None) -> Path:
    return expanded(data) if data else user_data_path("shamble", appauthor=False)


def existing_store(data: Path | None) -> Path:
    """The SQLite file. Opening one that is not there would make it, and hide a mistyped folder."""
    from shamble.storage.engines import FILE_NAME

    file = data_folder(data) / FILE_NAME
    if not os.path.isfile(file):  # noqa: PTH113 - Path's raises for a folder that is not ours
        raise Mistake(f"found no games in {file.parent}; --data names another folder")
    return file


def origin(url: str) -> str:
    """Writes a server's address as a browser does."""
    try:
        parts = urlsplit(url)
        port, host = parts.port, (parts.hostname or "").encode("idna").decode()
    except ValueError:
        raise BadParameter(f"{url!r} is not an address") from None
    default_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not default_port or not re.fullmatch(r"[\w.:-]+", host):
        raise BadParameter(f"{url!r} is not an address like https://game.example.org")
    if parts.path.strip("/") or parts.query or parts.fragment or parts.username:
        raise BadParameter("the game is served at the root, so give only a host name and port")
    host = f"[{host}]" if ":" in host else host
    return f"{parts.scheme}://{host}" + ("" if port in (None, default_port) else f":{port}")


def url_of(*schemes: str) -> Callable[[str], str]:
    def url(text: str) -> str:
        if text.partition("://")[0] not in schemes or "://" not in text:
            raise BadParameter(f"it must start with {schemes[0]}://")  # It may hold a password.
        return text

    return url


def network(text: str) -> str:
    try:
        return str(ip_network(text, strict=False))
    except ValueError:
        raise BadParameter(f"{text!r} is not an IP address or a range like 10.0.0.0/8") from None


def stun_url(text: str) -> str:
    if not re.fullmatch(f"stun{_RELAY_ADDRESS}", text):
        raise BadParameter(f"{text!r} is not an address like stun:example.org:3478")
    return text


def turn_url(text: str) -> str:
    if not re.fullmatch(rf"turn{_RELAY_ADDRESS}(\?transport=(udp|tcp))?", text):
        raise BadParameter(f"{text!r} is not an address like turn:example.org:3478")
    return text


def each(check: Callable[[str], str]) -> Callable[[list[str] | None], list[str]]:
    """For a flag that may be repeated, or hold a list with commas."""
    return lambda given: [
        check(item) for text in given or () for item in text.replace(",", " ").split()
    ]


Data = Annotated[
    Path | None,
    setting("--data", "Where games are kept.", metavar="DIR", show_default="your data folder"),
]
Database = Annotated[
    str | None,
    setting(
        "--database",
        "Keep games in PostgreSQL, in place of the data folder.",
        metavar="URL",
        parser=url_of("postgresql", "postgres"),
    ),
]
PublicUrl = Annotated[
    str | None,
    setting("--public-url", "The address that friends open.", metavar="URL", parser=origin),
]
