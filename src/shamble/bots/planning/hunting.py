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


def ambush(
    table: Table, agenda: Agenda, ways: Ways, squad: Sequence[ZoneId], errand: ZoneId | None
) -> Ambush | None:
    """Of the Zones of his flight that the squad reaches in time, the least out of its way."""
    found = []
    direct = mean_cost(ways, squad, errand) if errand else 0
    for kind in table.state.entries:
        flight = _flight(table, kind, cornered_too=bool(agenda.pit or agenda.quarry))
        for rounds, zone in enumerate(flight):
            walk, time = mean_cost(ways, squad, zone), weights.HUNTING_PACE * rounds + 2
            if walk <= time:
                delay = ways.cost(zone, errand) - direct if errand else 0
                found.append(Ambush(walk + (time - walk) / 2 + delay, zone))
    limit = weights.HUNT[escapes_to_spare(table, agenda)]
    return min((spot for spot in found if spot.cost <= limit), default=None)


def _flight(table: Table, kind: ZombieKind, *, cornered_too: bool) -> list[ZoneId]:
    """Where he stands in each round to come. One who is shut in does no harm there."""
    flight = [zone for zone, horde in table.state.zombies.items() if kind in horde][:1]
    exits = DESTINATIONS.of(table, kind, flight[0], []) if flight else []
    if not exits or flight[0] not in table.layout.distances(exits[0]):
        return flight * 8 if cornered_too else []
    while flight[-1] != exits[0]:
        flight.append(table.layout.first_steps(flight[-1], exits[0])[0])
    return flight
