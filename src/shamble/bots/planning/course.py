"""With whom a Survivor goes, and where to."""

from collections.abc import Sequence
from typing import NamedTuple

from shamble.bots.intent import Intent
from shamble.bots.planning import weights
from shamble.bots.planning.agenda import Agenda
from shamble.bots.planning.arms import arms_of
from shamble.bots.planning.hunting import ambush
from shamble.bots.planning.tours import MOST_STOPS, mean_cost, share_out, tours
from shamble.bots.planning.ways import FAR, Ways, ways_of
from shamble.engine.ids import ZoneId
from shamble.engine.state import Survivor
from shamble.engine.table import Table

_SMALLEST_SQUAD = 3
_NEARLY_DONE = 9.0


class Course(NamedTuple):
    squad: Sequence[Survivor]
    intent: Intent


def course_of(
    table: Table, agenda: Agenda, me: Survivor, waiting: Sequence[Survivor], *, may_split: bool
) -> Course:
    ways, team = ways_of(table), table.heroes()
    open_errands = [
        z for z in agenda.errands if not _as_good_as_done(table, agenda, me, waiting, z)
    ]
    near = sorted(open_errands or agenda.errands, key=lambda z: mean_cost(ways, _zones(team), z))
    stops = tuple(sorted(near[:MOST_STOPS]))
    finish = agenda.finish.zone if agenda.finish else None
    squad, others, tour = team, [], tours(ways, _zones(team), stops, finish)[-1]
    if may_split and len(stops) > 1 and (halves := _halves(table, agenda, team)):
        shares = share_out(*(tours(ways, _zones(half), stops, finish) for half in halves))
        saving = tour.cost - max(share.cost for share in shares)
        if all(share.first for share in shares) and saving >= weights.SPLIT_SAVING:
            mine = me in halves[1]
            squad, others, tour = halves[mine], halves[not mine], shares[mine]

    zones = _zones(squad)
    leaving = agenda.leaving and agenda.finish is not None
    spot = ambush(table, agenda, ways, zones, tour.first or finish)
    if spot and not (leaving and tour.cost < _NEARLY_DONE):
        rival = ambush(table, agenda, ways, _zones(others), None) if others else None
        if not rival or spot <= rival:
            return Course(squad, Intent("hunt-necromancer", spot.zone))
    if not leaving and (prize := _prize(table, ways, zones)):
        return Course(squad, Intent("fetch", prize))
    if tour.first:
        return Course(squad, agenda.errands[tour.first])
    return Course(squad, _with_no_errand(table, agenda, ways, zones))


def _as_good_as_done(
    table: Table, agenda: Agenda, me: Survivor, waiting: Sequence[Survivor], zone: ZoneId
) -> bool:
    """An Objective that a nearer teammate has yet to act, and the Actions, to take."""
    moves = table.layout.distances(zone)
    return (
        zone in agenda.objectives
        and weights.CLAIM > 1
        and not table.zombies_in(zone)
        and any(
            moves.get(hero.zone, 9) < min(moves.get(me.zone, 9), arms_of(table, hero).speed - 1)
            and not table.zombies_in(hero.zone)
            for hero in waiting
        )
    )


def _zones(squad: Sequence[Survivor]) -> tuple[ZoneId, ...]:
    return tuple(sorted([hero.zone for hero in squad]))


def _halves(
    table: Table, agenda: Agenda, team: list[Survivor]
) -> tuple[list[Survivor], list[Survivor]] | None:
    """By seating, so that nobody changes squad. Where one death loses, all stay together."""
    halves = team[: len(team) // 2], team[len(team) // 2 :]
    able = all(
        len(half) >= _SMALLEST_SQUAD and any(arms_of(table, hero).opener for hero in half)
        for half in halves
    )
    return halves if able and not agenda.death_loses else None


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
    def nearest(zones: Sequence[ZoneId]) -> ZoneId | None:
        return min(zones, key=lambda zone: mean_cost(ways, squad, zone), default=None)

    if agenda.finish and not agenda.seeking:
        return agenda.finish
    zombies = table.state.zombies
    if agenda.pit and not agenda.seeking:
        beside = [*table.board.openings[agenda.pit], *table.board.doors_of[agenda.pit]]
        return Intent("regroup", nearest(sorted(beside)))
    if agenda.xp_wanted and zombies:
        return Intent("attack", nearest(list(zombies)))
    spawns = [token.zone for token in table.state.active_spawns()]
    rooms = [zone for zone, kind in table.board.kinds.items() if kind == "room"]
    return Intent("search", nearest([z for z in rooms if z not in zombies and z not in spawns]))
