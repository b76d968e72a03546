"""What is wrong with a file that someone wrote, as data that can be listed, translated or lit."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import TypeAlias

from msgspec import Struct, field

from shamble.engine.ids import DoorId, ZoneId

KeyPath: TypeAlias = tuple[str | int, ...]
"""Keys and list places from the top of a file: `("goals", 0, "zombie")`."""

_LONGEST_QUOTE = 200
_PLAIN_KEY = re.compile(r"[\w-]{1,40}")


class Fault(Struct, frozen=True, omit_defaults=True):
    id: str
    """Of its cause. With `params`, all that a translation needs."""
    sentence: str
    path: KeyPath = ()
    line: int | None = None
    """In the file, from 1."""
    zones: tuple[ZoneId, ...] = ()
    doors: tuple[DoorId, ...] = ()
    params: dict[str, str | int] = field(default_factory=dict)
    """A fault in a plan has `row`: its line within the drawing, from 1."""

    def __str__(self) -> str:
        place = "".join(map(_step, self.path)).removeprefix(".")
        if self.line is None and "row" in self.params:
            place += f", line {self.params['row']}"
        line = f"line {self.line}" if self.line else ""
        return ": ".join(filter(None, (line, place, self.sentence)))


def _step(key: str | int) -> str:
    if isinstance(key, int):
        return f"[{key}]"
    return f".{key}" if _PLAIN_KEY.fullmatch(key) else f".{key[:40]!r}"


class Cause(Enum):
    """A member's value is its English sentence. Its name is its id, and must not change."""

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")

    def at(
        self,
        *path: str | int,
        line: int | None = None,
        zones: Iterable[ZoneId] = (),
        doors: Iterable[DoorId] = (),
        **params: str | int,
    ) -> Fault:
        quoted = {k: v[:_LONGEST_QUOTE] if isinstance(v, str) else v for k, v in params.items()}
        sentence = self.value.format(**quoted)
        return Fault(self.id, sentence, path, line, tuple(zones), tuple(doors), quoted)


class Faulty(ValueError):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
