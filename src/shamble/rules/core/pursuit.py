"""Where Zombies want to go, and the first steps that take them there."""

from collections.abc import Iterable

from shamble.engine.ids import ZoneId
from shamble.engine.layout import Layout, layout_of
from shamble.engine.table import Table
from shamble.rules.core.noise import noise_heard, noticed


class Senses:
    """What the horde sees and hears at one moment."""

    def __init__(self, table: Table) -> None:
        self._layout = table.layout
        self._noise = noise_heard(table)
        self._occupied = {survivor.zone for survivor in noticed(table)}

    def destinations(self, zone: ZoneId) -> list[ZoneId]:
        """The noisiest Zones with Survivors in sight, or else the noisiest of all."""
        seen = self._occupied & self._layout.sight(zone).keys()
        candidates = seen or self._noise.keys()
        loudest = max((self._noise[candidate] for candidate in candidates), default=0)
        return [candidate for candidate in candidates if self._noise[candidate] == loudest]


def all_doors_open(table: Table) -> Layout:
    return layout_of(table.board, tuple(sorted(table.board.doors)))


def first_steps(table: Table, origin: ZoneId, goals: Iterable[ZoneId]) -> tuple[ZoneId, ...]:
    """Any open route beats a shorter one through a door.

    With none, Zombies go as if every door were open, and wait at the first that is not.
    """
    layout = table.layout
    steps: set[ZoneId] = set()
    for goal in goals:
        if goal == origin:
            return ()
        routes = layout if origin in layout.distances(goal) else all_doors_open(table)
        steps.update(routes.first_steps(origin, goal))
    return tuple(zone for zone in layout.exits[origin] if zone in steps)
