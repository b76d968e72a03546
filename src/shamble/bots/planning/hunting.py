"""Where a fleeing Necromancer can be cut off, and how much that matters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from shamble.bots.planning import weights
from shamble.bots.planning.agenda import Agenda
from shamble.bots.planning.arms import arms_of
from shamble.bots.planning.ways import ways_of
from shamble.engine.ids import SurvivorId, ZombieKind, ZoneId
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.rules.core.activation import DESTINATIONS

_UNFIT = 2
"""Without a melee weapon he cannot be picked out of a crowd."""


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


def posse(
    table: Table,
    agenda: Agenda,
    heroes: Sequence[Survivor],
    to_act: Sequence[Survivor],
    errand: ZoneId | None,
) -> dict[SurvivorId, ZoneId]:
    """The few who go after him, and where each would meet him. The rest get on with the quest."""
    cornered_too = bool(agenda.pit or agenda.quarry)
    flights = [_flight(table, kind, cornered_too=cornered_too) for kind in table.state.entries]
    spare, found = escapes_to_spare(table, agenda), []
    for hero in heroes if any(flights) else ():
        spots = (
            spot
            for flight in flights
            for spot in _ambushes(table, hero, flight, errand, has_a_turn=hero in to_act)
        )
        if (best := min(spots, default=None)) and best.cost <= weights.HUNT[spare]:
            found.append((best, hero.id))
    everyone = agenda.pit or agenda.death_loses
    size = len(heroes) if everyone else weights.POSSE * (1 if spare else 2)
    return {who: spot.zone for spot, who in sorted(found)[:size]}


def _ambushes(
    table: Table, hero: Survivor, flight: list[ZoneId], errand: ZoneId | None, *, has_a_turn: bool
) -> Iterator[Ambush]:
    """The Zones of his flight that this Survivor reaches in time, each with what it delays."""
    ways, arms = ways_of(table), arms_of(table, hero)
    unfit = _UNFIT * (not arms.close[0]) + hero.wounds + table.count_zombies(hero.zone)
    direct = ways.cost(hero.zone, errand) if errand else 0
    for steps, zone in enumerate(flight):
        turns = has_a_turn + steps / weights.FLIGHT_PACE
        walk, time = ways.cost(hero.zone, zone), turns * (arms.speed - 0.5)
        if walk <= time:
            delay = ways.cost(zone, errand) - direct if errand else 0
            yield Ambush(walk + (time - walk + delay + steps) / 2 + unfit, zone)


def _flight(table: Table, kind: ZombieKind, *, cornered_too: bool) -> list[ZoneId]:
    """Where he stands in each round to come. One who is shut in does no harm there."""
    flight = [zone for zone, horde in table.state.zombies.items() if kind in horde][:1]
    exits = DESTINATIONS.of(table, kind, flight[0], []) if flight else []
    if not exits or flight[0] not in table.layout.distances(exits[0]):
        return flight * 8 if cornered_too else []
    while flight[-1] != exits[0]:
        flight.append(table.layout.first_steps(flight[-1], exits[0])[0])
    return flight
