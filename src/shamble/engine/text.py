"""Reading the TOML files that people write, however their editor saved them."""

import codecs
import re
import tomllib
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from shamble.engine.faults import Cause, Fault, Faulty
from shamble.engine.outline import (
    first_line_deeper_than,
    tokens,
    with_keys_quoted,
    with_plain_spaces,
)

KILOBYTE = 1024
DEEPEST_NESTING = 10
_LARGEST_FILE = 4096 * KILOBYTE
_TELLING_ZEROS = 32
"""Enough to tell UTF-16 by, however much of a file is in another alphabet."""


class TextCause(Cause):
    FILE_TOO_LARGE = "the file is larger than {kilobytes} KB"
    TOO_DEEP = "brackets or dotted keys are nested too deeply; the limit is {limit}"
    ENCODING = "this is not {encoding} text; save the file as UTF-8"
    NOT_TOML = "this is not TOML; look for a stray or missing mark"
    AFTER_THE_END = "something more follows the value: a stray mark, or a quote inside quotes"
    NO_KEY = "a key is missing; in braces, keep to one line and put no comma after the last entry"
    LONG_NUMBER = "a number has too many digits"
    SET_TWICE = "that key or table was already given above; keep one"
    BARE_VALUE = "a value is missing, or is text without its quotes"
    OPEN_QUOTE = "a quote opens here and is never closed"
    OPEN_BRACKET = "a comma or a closing bracket is missing, here or just above"
    NO_EQUALS = "write `key = value`, or begin a remark with #"
    BACKSLASH = "a backslash in quotes must be doubled"
    CURLY_QUOTES = "that line has curly quotes; type straight ones"
    UNSEEN_MARK = "that line has a mark that cannot be seen; type it afresh"
    MARKDOWN_FENCE = "that line has a Markdown fence; delete it"


# Chats and word processors leave marks that are hard to see.
_PASTED = {
    TextCause.MARKDOWN_FENCE: re.compile("```"),
    TextCause.CURLY_QUOTES: re.compile("[“”„‘’«»]"),
    TextCause.UNSEEN_MARK: re.compile("[\xad\u2000-\u200f\u2028-\u202e\u2060\u3000\ufeff]"),
}
# tomllib's complaints, which are a programmer's, and in English only.
_SLIPS = {
    TextCause.SET_TWICE: re.compile("Cannot (overwrite|declare|mutate|redefine)|Duplicate"),
    TextCause.BARE_VALUE: re.compile("Invalid (value|date)"),
    TextCause.OPEN_QUOTE: re.compile(r"Unterminated|.* character '\\n'|Expected \"'"),
    TextCause.OPEN_BRACKET: re.compile("Unclosed|Expected ']"),
    TextCause.NO_EQUALS: re.compile("Expected '='|Invalid statement"),
    TextCause.BACKSLASH: re.compile("Unescaped|Invalid hex|Escaped character"),
    TextCause.UNSEEN_MARK: re.compile("Illegal character|Found invalid character"),
    TextCause.AFTER_THE_END: re.compile("Expected newline"),
    TextCause.NO_KEY: re.compile("Invalid initial character"),
}
# Letter by letter, since composing one long run of accents takes quadratic time.
_ACCENTED = re.compile(".[\u0300-\u036f]{1,4}")
_OPEN_LITERAL = re.compile("'[^']*")
_POSITION = re.compile(r"line (\d+), column \d+\)$")


def read_toml(path: Path) -> dict[str, Any]:
    """Raises ValueError, with the cause but not the file's name."""
    return parse_toml(decode(read_bytes(path, _LARGEST_FILE), _LARGEST_FILE))


def read_bytes(path: Path, limit: int) -> bytes:
    """No more than it takes to tell that a file is over the limit."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}") from error


def decode(data: bytes, limit: int) -> str:
    if len(data) > limit:
        raise Faulty(TextCause.FILE_TOO_LARGE.at(kilobytes=limit // KILOBYTE))
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = plain_text(data[: error.start].decode(encoding, "replace")).count("\n") + 1
        raise Faulty(TextCause.ENCODING.at(line=line, encoding=encoding)) from error


def _encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "UTF-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "UTF-16"
    # With no mark, UTF-16 shows in the zero that goes with every ASCII character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > min(len(data) // 16, _TELLING_ZEROS):
        return "UTF-16BE" if even > odd else "UTF-16LE"
    return "UTF-8"


def plain_text(text: str) -> str:
    """With Unix line ends, no byte order mark, and each letter one character, as a plan needs."""
    text = with_plain_spaces(re.sub(r"\r\r?\n|\r", "\n", text.lstrip("\ufeff")))
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def parse_toml(text: str) -> dict[str, Any]:
    text = plain_text(text)
    if line := first_line_deeper_than(DEEPEST_NESTING, text):
        raise Faulty(TextCause.TOO_DEEP.at(line=line, limit=DEEPEST_NESTING))
    try:
        return tomllib.loads(with_keys_quoted(text))
    except ValueError as error:
        raise Faulty(_syntax_fault(text, str(error))) from error


def _syntax_fault(text: str, error: str) -> Fault:
    if position := _POSITION.search(error):
        line = int(position[1])
    elif error.endswith("(at end of document)"):
        # A string that runs on to the end of the file went wrong where it began.
        last = max((token.line for token in tokens(text) if token.text != "\n"), default=1)
        line = next((t.line for t in tokens(text) if _OPEN_LITERAL.fullmatch(t.text)), last)
    else:
        # Python's own limit, which is the one complaint that has no position.
        longest = max(re.finditer(r"[\d_]+", text), key=lambda run: len(run[0]))
        return TextCause.LONG_NUMBER.at(line=text.count("\n", 0, longest.start()) + 1)
    unquoted = re.sub(r'"[^"]*"', "", text.split("\n")[line - 1])
    causes = [
        *(cause for cause, mark in _PASTED.items() if mark.search(unquoted)),
        *(cause for cause, words in _SLIPS.items() if words.match(error)),
        TextCause.NOT_TOML,
    ]
    return causes[0].at(line=line)


def nearest(name: str, known: Collection[str], cutoff: float = 0.6) -> str | None:
    by_lower_case = {other.lower(): other for other in known}
    close = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[close[0]] if close else None


def require_known(what: str, name: str, known: Collection[str], where: str = "") -> None:
    """Raises ValueError, with the nearest right name if one is near."""
    if name not in known:
        meant = nearest(name, known)
        hint = f"; did you mean {meant!r}?" if meant else ""
        raise ValueError(f"{where and where + ': '}unknown {what} {name!r}{hint}")
