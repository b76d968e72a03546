"""Where Zombies want to go, and the first steps that take them there."""

from collections.abc import Collection
from math import inf

from shamble.engine.events import Motive
from shamble.engine.hooks import Value
from shamble.engine.ids import ZoneId
from shamble.engine.table import Table
from shamble.rules.core.noise import noise_heard, noticed

SEEN_WITHIN: Value[None, float] = Value()
"""The greatest Range at which Zombies see this Survivor."""


class Senses:
    """What the horde sees and hears at one moment."""

    def __init__(self, table: Table) -> None:
        self._layout = table.layout
        self._noticed = noticed(table)
        self._noise = noise_heard(table, self._noticed)
        self._occupied = {s.zone: SEEN_WITHIN.of(table, s, None, inf) for s in self._noticed}
        self._loudest = self._noisiest(self._noise)
        self._motives: dict[ZoneId, Motive] = {}

    def motive(self, zone: ZoneId) -> Motive:
        if zone not in self._motives:
            self._motives[zone] = self._sense(zone)
        return self._motives[zone]

    def _sense(self, zone: ZoneId) -> Motive:
        """The noisiest Zones with Survivors in sight, or else the noisiest of all."""
        sight = self._layout.sight(zone)
        seen = [z for z, within in self._occupied.items() if z in sight and sight[z] <= within]
        goals, noise = self._noisiest(seen) if seen else self._loudest
        if not seen:
            return Motive(zone, "noise", goals, noise=noise)
        who = tuple([survivor.id for survivor in self._noticed if survivor.zone in goals])
        return Motive(zone, "sight", goals, who, noise if len(seen) > len(goals) else 0)

    def _noisiest(self, zones: Collection[ZoneId]) -> tuple[tuple[ZoneId, ...], int]:
        most = max(map(self._noise.__getitem__, zones), default=0)
        return tuple([zone for zone in zones if self._noise[zone] == most]), most


def first_steps(table: Table, origin: ZoneId, goals: tuple[ZoneId, ...]) -> tuple[ZoneId, ...]:
    """Any open route beats a shorter one through a door.

    With none they stand still, or go as if every door were open and wait at the first that is not.
    """
    up_to_doors = table.policies.no_open_route == "walk-to-the-door"
    return table.layout.ways(origin, goals, up_to_doors)
