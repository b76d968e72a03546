"""Where a fleeing Necromancer can be cut off, and how much that matters."""

from collections.abc import Sequence
from typing import NamedTuple

from shamble.bots.planning import weights
from shamble.bots.planning.agenda import Agenda
from shamble.bots.planning.tours import mean_cost
from shamble.bots.planning.ways import Ways
from shamble.engine.ids import ZombieKind, ZoneId
from shamble.engine.table import Table
from shamble.rules.core.activation import DESTINATIONS

_PACE = 2.5
"""The Zones that a squad covers in a round, fights included."""
_DETOURS = (14.0, 7.0, 3.0)
"""How far a squad goes for him, by how many more may escape."""


class Ambush(NamedTuple):
    cost: float
    zone: ZoneId


def flees(table: Table, kind: ZombieKind) -> bool:
    return "necromancy" in table.box.zombies[kind].traits


def escapes_to_spare(table: Table, agenda: Agenda) -> int:
    """Up to two, and none if the quest itself wants him dead."""
    if agenda.pit or "necromancer" in agenda.quarry:
        return 0
    spare = table.scenario.spawn_limit - len(table.state.active_spawns())
    return min(max(spare, 0), len(weights.NECROMANCER) - 1)


def ambush(table: Table, agenda: Agenda, ways: Ways, squad: Sequence[ZoneId]) -> Ambush | None:
    """The first Zone of his flight that the squad reaches in time, if that is worth the walk."""
    found = []
    for kind in table.state.entries:
        flight = _flight(table, kind, cornered_too=bool(agenda.pit or agenda.quarry))
        for rounds, zone in enumerate(flight):
            cost = mean_cost(ways, squad, zone)
            if cost <= _PACE * rounds + 2:
                found.append(Ambush(cost, zone))
                break
    limit = _DETOURS[escapes_to_spare(table, agenda)]
    return min((spot for spot in found if spot.cost <= limit), default=None)


def _flight(table: Table, kind: ZombieKind, *, cornered_too: bool) -> list[ZoneId]:
    """Where he stands in each round to come. One who is shut in does no harm there."""
    flight = [zone for zone, horde in table.state.zombies.items() if kind in horde][:1]
    exits = DESTINATIONS.of(table, kind, flight[0], []) if flight else []
    if not exits or flight[0] not in table.layout.distances(exits[0]):
        return flight * int(_DETOURS[0]) if cornered_too else []
    while flight[-1] != exits[0]:
        flight.append(table.layout.first_steps(flight[-1], exits[0])[0])
    return flight
