"""What has happened, for showing. A replay applies its changes and never calls the rules."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from shamble.engine.answers import Answer
from shamble.engine.table import Table
from shamble.game.changes import Json, diff
from shamble.game.viewer import as_json
from shamble.rules.core.inputs import after_legal_input


class Entry(Struct, frozen=True):
    """An input, its events and its change to the view. The first entry is the opening view."""

    answer: Json | None
    events: list[Json]
    change: Json


class History:
    """Entries are worked out only when read, so a game that is never saved builds no views.

    Until then an answer is all that is kept of its input, since the seed settles the rest.
    """

    def __init__(self, told: Sequence[Entry], table: Table) -> None:
        """`table` is where the `told` entries end. With none, the history opens there."""
        self._told = list(told)
        self._table = table
        self._untold: list[tuple[Answer | None, Table | None]] = []

    def record(self, answer: Answer | None, after: Table | None = None) -> None:
        """`after` is for a table that the answer alone does not lead to."""
        self._untold.append((answer, after))

    def forget_last(self, before: Table) -> None:
        if self._untold:
            self._untold.pop()
        else:
            self._told, self._table = self._told[:-1], before

    def entries(self, view: Callable[[Table], Json]) -> list[Entry]:
        table, shown = self._table, view(self._table)
        told = [*self._told] or [Entry(None, [], shown)]
        for answer, after in self._untold:
            if after is None:
                assert answer is not None
                after = after_legal_input(table, answer)
            table, old, shown = after, shown, view(after)
            told.append(Entry(as_json(answer), as_json(table.events), diff(old, shown)))
        self._told, self._table, self._untold = told, table, []
        return told
