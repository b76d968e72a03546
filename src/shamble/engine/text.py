"""Reading the TOML files that people write, however their editor saved them."""

import codecs
import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any

_PASTED = {
    "\N{NO-BREAK SPACE}": "a no-break space; type a plain one",
    "\N{LEFT DOUBLE QUOTATION MARK}": "curly quotes; type straight ones",
    "```": "a Markdown fence; delete it",
}


def read_toml(path: Path) -> dict[str, Any]:
    """Raises ValueError, with the cause but not the file's name."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ValueError(f"line {line} is not UTF-8 text; save the file as UTF-8") from error
    return parse_toml(text)


def parse_toml(text: str) -> dict[str, Any]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{error}{_pasting_hint(text, str(error))}") from error
    except RecursionError as error:
        raise ValueError("its brackets are nested too deeply") from error


def _pasting_hint(text: str, complaint: str) -> str:
    """Chats and word processors leave marks that are hard to see."""
    place = re.search(r"at line (\d+)", complaint)
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    return next((f"; that line has {what}" for mark, what in _PASTED.items() if mark in line), "")


def require_known(what: str, name: str, known: Collection[str], where: str = "") -> None:
    """Raises ValueError, with the nearest right name if one is near."""
    if name not in known:
        by_lower_case = {other.lower(): other for other in known}
        nearest = get_close_matches(name.lower(), by_lower_case, n=1)
        hint = f"; did you mean {by_lower_case[nearest[0]]!r}?" if nearest else ""
        raise ValueError(f"{where and where + ': '}unknown {what} {name!r}{hint}")
