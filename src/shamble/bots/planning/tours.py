"""In which order to run the errands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from shamble.bots.planning import weights
from shamble.bots.planning.ways import Ways
from shamble.engine.ids import ZoneId

_MOST_STOPS = 7
"""Only the nearest are put in order, since each one more doubles the work."""
_A_STOP = 2.0


class Tour(NamedTuple):
    cost: float
    first: ZoneId | None


def best_tour(
    ways: Ways, squad: Sequence[ZoneId], stops: Sequence[ZoneId], finish: ZoneId | None
) -> Tour:
    if not stops:
        return Tour(mean_cost(ways, squad, finish) if finish else 0, None)
    leads = {stop: weights.FIRST_LEG * mean_cost(ways, squad, stop) for stop in stops}
    nearest = sorted(sorted(leads, key=leads.__getitem__)[:_MOST_STOPS])
    onward = _onward(ways, tuple(nearest), finish)
    return min(Tour(round(leads[stop] + onward[stop], 6), stop) for stop in nearest)


def mean_cost(ways: Ways, squad: Sequence[ZoneId], goal: ZoneId) -> float:
    return sum([ways.cost(zone, goal) for zone in squad]) / len(squad)


@lru_cache(maxsize=64)
def _onward(ways: Ways, stops: tuple[ZoneId, ...], finish: ZoneId | None) -> dict[ZoneId, float]:
    """The cost of all the stops from each of them, built up over their subsets as bit masks."""
    by_subset: list[dict[ZoneId, float]] = [{}]
    for subset in range(1, 1 << len(stops)):
        costs = {}
        for place, stop in enumerate(stops):
            if subset >> place & 1:
                others = by_subset[subset ^ 1 << place].items()
                rests = [ways.cost(stop, then) + rest for then, rest in others]
                costs[stop] = _A_STOP + min(rests, default=ways.cost(stop, finish or stop))
        by_subset.append(costs)
    return by_subset[-1]
