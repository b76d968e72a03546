"""What `tomllib` does not tell: how deep a text nests, and on which line each key stands."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from shamble.engine.faults import KeyPath

NO_BREAK_SPACES = ("\xa0", "\u2007", "\u202f")

# A string may end with its line or its file, so that even a broken text is cut up in one pass.
_TOKEN = re.compile(
    r'''"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)|"(?:\\[^\n]|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*|[\w-]+|[^ \t]""",
    re.DOTALL,
)
_KEY_ENDS = re.compile(r"[ \t]*[.=\]]")


class Token(NamedTuple):
    text: str
    line: int


def tokens(text: str) -> Iterator[Token]:
    """Line ends are among them, and comments are not."""
    line = 1
    for found in _TOKEN.findall(text):
        if found[0] != "#":
            yield Token(found, line)
        line += found.count("\n")


def first_line_deeper_than(limit: int, text: str) -> int | None:
    """In brackets, or in the dots of one key."""
    brackets = dots = 0
    for token, line in tokens(text):
        brackets += (token in ("[", "{")) - (token in ("]", "}"))
        dots = 0 if token in ("\n", "=", ",") else dots + (token == ".")
        if max(brackets, dots) > limit:
            return line
    return None


def with_plain_spaces(text: str) -> str:
    """Chats and web pages indent with no-break spaces. Those in quotes stay."""
    if not any(space in text for space in NO_BREAK_SPACES):
        return text
    return _TOKEN.sub(lambda found: " " if found[0] in NO_BREAK_SPACES else found[0], text)


def with_keys_quoted(text: str) -> str:
    """TOML wants quotes round a key in any alphabet but the Latin, which nobody expects."""

    def quoted(found: re.Match[str]) -> str:
        word = found[0]
        foreign = word[0].isalnum() and not word.isascii()
        return f'"{word}"' if foreign and _KEY_ENDS.match(text, found.end()) else word

    return text if text.isascii() else _TOKEN.sub(quoted, text)


class Outline:
    """Of a text that is valid TOML."""

    def __init__(self, text: str) -> None:
        self._ahead = [Token("\n", 0), *reversed(list(tokens(text)))]
        self._lines: dict[KeyPath, int] = {}
        self._entries: Counter[KeyPath] = Counter()
        table: KeyPath = ()
        while self._ahead:
            if self._ahead[-1].text == "[":
                table = self._header()
            elif not self._skip("\n"):
                self._pair(table)

    def line_of(self, path: KeyPath) -> int | None:
        """Of as much of the path as the text has, in any letter case.

        The lines of a long string that are not blank count as its places, from 1.
        """
        starts = (path[:length] for length in range(len(path), 0, -1))
        spellings = (spelling for start in starts for spelling in (start, _folded(start)))
        return next(filter(None, map(self._lines.get, spellings)), None)

    def _note(self, path: KeyPath, line: int) -> None:
        self._lines.setdefault(path, line)
        self._lines.setdefault(_folded(path), line)

    def _skip(self, *texts: str) -> bool:
        found = self._ahead[-1].text in texts
        if found:
            self._ahead.pop()
        return found

    def _header(self) -> KeyPath:
        line = self._ahead.pop().line
        in_a_list = self._skip("[")
        path = self._key(())
        if in_a_list:
            self._entries[path] += 1
        path = self._latest(path)
        self._note(path, line)
        while self._skip("]"):
            pass
        return path

    def _latest(self, path: KeyPath) -> KeyPath:
        """The name of a `[[list]]` stands for its last entry."""
        return (*path, self._entries[path] - 1) if path in self._entries else path

    def _key(self, path: KeyPath) -> KeyPath:
        while True:
            name, line = self._ahead.pop()
            path = (*path, *(tomllib.loads(f"{name} = 0") if name[0] in "\"'" else [name]))
            self._note(path, line)
            if not self._skip("."):
                return path
            path = self._latest(path)

    def _pair(self, table: KeyPath) -> None:
        path = self._key(table)
        self._skip("=")
        self._value(path)

    def _value(self, path: KeyPath) -> None:
        token, line = self._ahead.pop()
        self._note(path, line)
        if token in ("[", "{"):
            self._contents(path, keyed=token == "{")
        elif "\n" in token:
            drawn = (n for n, text in enumerate(token[3:].split("\n")) if text.strip(" \t\\"))
            for place, offset in enumerate(drawn, 1):
                self._note((*path, place), line + offset)
        else:
            while self._ahead[-1].text not in (",", "]", "}", "\n"):
                self._ahead.pop()

    def _contents(self, path: KeyPath, *, keyed: bool) -> None:
        place = 0
        while not self._skip("]", "}"):
            if self._skip("\n", ","):
                continue
            if keyed:
                self._pair(path)
            else:
                self._value((*path, place))
                place += 1


def _folded(path: KeyPath) -> KeyPath:
    """Marked, so that it is never taken for a path as written."""
    return (-1, *(key.strip().lower() if isinstance(key, str) else key for key in path))
