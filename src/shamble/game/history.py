"""What has happened, for showing. A replay applies its changes and never calls the rules."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from shamble.engine.answers import Answer
from shamble.engine.table import Table
from shamble.game.changes import Json, diff
from shamble.game.viewer import as_json


class Entry(Struct, frozen=True):
    """An input, its events and its change to the view. The first entry is the opening view."""

    answer: Json | None
    events: list[Json]
    change: Json


class _Untold(NamedTuple):
    answer: Answer | None
    before: Table | None
    after: Table


class History:
    """Entries are worked out only when read, so a game that is never saved builds no views."""

    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self._told = list(entries)
        self._untold: list[_Untold] = []

    @classmethod
    def opening_at(cls, table: Table) -> "History":
        history = cls()
        history.record(None, None, table)
        return history

    def __len__(self) -> int:
        return len(self._told) + len(self._untold)

    def record(self, answer: Answer | None, before: Table | None, after: Table) -> None:
        self._untold.append(_Untold(answer, before, after))

    def forget_last(self) -> None:
        (self._untold or self._told).pop()

    def entries(self, view: Callable[[Table], Json]) -> list[Entry]:
        shown: Json | None = None
        for answer, before, after in self._untold:
            old, shown = shown or (view(before) if before else {}), view(after)
            events = as_json(after.events) if before else []
            self._told.append(Entry(as_json(answer), events, diff(old, shown)))
        self._untold.clear()
        return self._told
