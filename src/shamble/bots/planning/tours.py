"""In which order to run the errands, and how two squads would share them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from shamble.bots.planning import weights
from shamble.bots.planning.ways import Ways
from shamble.engine.ids import ZoneId

MOST_STOPS = 7
_A_STOP = 2.0


class Tour(NamedTuple):
    cost: float
    first: ZoneId | None


@lru_cache(maxsize=256)
def tours(
    ways: Ways, squad: tuple[ZoneId, ...], stops: tuple[ZoneId, ...], finish: ZoneId | None
) -> list[Tour]:
    """The best tour of each set of stops, for a squad in these Zones. A set is a bit mask."""
    leads = [weights.FIRST_LEG * mean_cost(ways, squad, stop) for stop in stops]
    best = [Tour(mean_cost(ways, squad, finish) if finish else 0, None)]
    for rests in _onward(ways, stops, finish)[1:]:
        cost, first = min([(leads[first] + rest, first) for first, rest in rests])
        best.append(Tour(cost, stops[first]))
    return best


def share_out(ours: Sequence[Tour], theirs: Sequence[Tour]) -> tuple[Tour, Tour]:
    """So that the slower squad is done soonest, and then the other."""
    pairs = zip(ours, reversed(theirs), strict=True)
    return min(pairs, key=lambda p: max(p[0].cost, p[1].cost) + (p[0].cost + p[1].cost) / 4)


def mean_cost(ways: Ways, squad: Sequence[ZoneId], goal: ZoneId) -> float:
    return sum([ways.cost(zone, goal) for zone in squad]) / len(squad)


@lru_cache(maxsize=64)
def _onward(
    ways: Ways, stops: tuple[ZoneId, ...], finish: ZoneId | None
) -> list[list[tuple[int, float]]]:
    """For each set of stops, and each of them, the cost of all the rest from there."""
    legs = [[ways.cost(origin, goal) for goal in stops] for origin in stops]
    table: list[list[tuple[int, float]]] = [[]]
    for chosen in range(1, 1 << len(stops)):
        row = []
        for first, stop in enumerate(stops):
            if chosen >> first & 1:
                rests = [legs[first][then] + rest for then, rest in table[chosen ^ 1 << first]]
                last = ways.cost(stop, finish) if finish else 0
                row.append((first, _A_STOP + min(rests, default=last)))
        table.append(row)
    return table
