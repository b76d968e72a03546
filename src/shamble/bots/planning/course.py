"""With whom a Survivor goes, and where to."""

from collections.abc import Collection, Iterable, Sequence
from heapq import nsmallest
from typing import NamedTuple

from shamble.bots.intent import Intent
from shamble.bots.planning import weights
from shamble.bots.planning.agenda import Agenda
from shamble.bots.planning.arms import arms_of
from shamble.bots.planning.hunting import escapes_to_spare, posse
from shamble.bots.planning.tours import best_tour, mean_cost
from shamble.bots.planning.ways import FAR, Ways, ways_of
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.engine.state import Survivor
from shamble.engine.table import Table

_MOST_COMPARED = 64
"""Each Zone that is compared costs a search of the whole board."""


class Course(NamedTuple):
    squad: Sequence[Survivor]
    intent: Intent


def course_of(
    table: Table,
    agenda: Agenda,
    me: Survivor,
    waiting: Sequence[Survivor],
    hands: Collection[SurvivorId],
) -> Course:
    """The team keeps together, but for those who go after a Necromancer."""
    ways, squad = ways_of(table), table.heroes()
    stops = [
        zone for zone in agenda.errands if not _as_good_as_done(table, agenda, me, waiting, zone)
    ]
    finish = agenda.finish.zone if agenda.finish else None
    tour = best_tour(ways, [hero.zone for hero in squad], stops or list(agenda.errands), finish)

    lingering = agenda.seeking or agenda.pit or agenda.quarry or agenda.xp_wanted
    in_sight = not lingering and (tour.first or agenda.homeward)
    if not in_sight or tour.cost > weights.HURRY * (escapes_to_spare(table, agenda) + 0.4):
        ours = [hero for hero in squad if hero.id in hands]
        hunters = posse(table, agenda, ours, [me, *waiting], tour.first or finish)
        squad = [hero for hero in squad if (hero.id in hunters) == (me.id in hunters)]
        if me.id in hunters:
            return Course(squad, Intent("hunt-necromancer", hunters[me.id]))

    zones = [hero.zone for hero in squad]
    if not agenda.homeward and (prize := _prize(table, ways, zones)):
        intent = Intent("fetch", prize)
    elif tour.first:
        intent = agenda.errands[tour.first]
    else:
        intent = _with_no_errand(table, agenda, ways, zones)
    open_zones = table.layout.distances(me.zone)
    if intent.zone not in open_zones and not any(_can_open(table, hero) for hero in table.heroes()):
        intent = Intent("search", _nearest(ways, zones, _quiet_rooms(table, open_zones)))
    return Course(squad, intent)


def _can_open(table: Table, hero: Survivor) -> bool:
    carried = any(table.box.equipment[item.card].door for item in hero.gear)
    return carried or arms_of(table, hero).opener is not None


def takers(table: Table, heroes: Sequence[Survivor], zone: ZoneId) -> list[Survivor]:
    """Those who could walk to an Objective and take it in one Turn, with nothing in their way."""
    moves = table.layout.distances(zone)
    return [
        hero
        for hero in heroes
        if moves.get(hero.zone, FAR) < arms_of(table, hero).speed - 1
        and not (table.zombies_in(zone) or table.zombies_in(hero.zone))
    ]


def _as_good_as_done(
    table: Table, agenda: Agenda, me: Survivor, waiting: Sequence[Survivor], zone: ZoneId
) -> bool:
    moves = table.layout.distances(zone)
    nearer = [hero for hero in waiting if moves.get(hero.zone, FAR) < moves.get(me.zone, FAR)]
    return zone in agenda.objectives and bool(takers(table, nearer, zone))


def _prize(table: Table, ways: Ways, squad: Sequence[ZoneId]) -> ZoneId | None:
    """An artifact that lies close by."""
    prizes = (
        (mean_cost(ways, squad, zone), zone)
        for zone, cards in table.state.loot.items()
        if any(table.box.equipment[card].artifacts for card in cards)
    )
    cost, zone = min(prizes, default=(FAR, None))
    return zone if cost <= weights.PRIZE_DETOUR else None


def _with_no_errand(table: Table, agenda: Agenda, ways: Ways, squad: Sequence[ZoneId]) -> Intent:
    if agenda.finish and not agenda.seeking:
        return agenda.finish
    if agenda.pit and not agenda.seeking:
        beside = [*table.board.openings[agenda.pit], *table.board.doors_of[agenda.pit]]
        return Intent("regroup", _nearest(ways, squad, sorted(beside)))
    if agenda.xp_wanted and table.state.zombies:
        return Intent("attack", _nearest(ways, squad, sorted(table.state.zombies)))
    return Intent("search", _nearest(ways, squad, _quiet_rooms(table, table.board.kinds)))


def _quiet_rooms(table: Table, zones: Iterable[ZoneId]) -> list[ZoneId]:
    taken = [*table.state.zombies, *(token.zone for token in table.state.active_spawns())]
    return [zone for zone in zones if table.board.kinds[zone] == "room" and zone not in taken]


def _nearest(ways: Ways, squad: Sequence[ZoneId], zones: Sequence[ZoneId]) -> ZoneId | None:
    near = nsmallest(_MOST_COMPARED, zones, key=lambda zone: ways.cost(zone, squad[0]))
    in_order = filter(set(near).__contains__, zones)
    return min(in_order, key=lambda zone: mean_cost(ways, squad, zone), default=None)
