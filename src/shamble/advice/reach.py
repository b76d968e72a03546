"""Every Zone that the acting Survivor can get to in this Turn, by Moves alone."""

from heapq import heappop, heappush
from itertools import count

from shamble.engine.answers import Move
from shamble.engine.asks import Route
from shamble.engine.ids import Path, ZoneId
from shamble.engine.table import Table
from shamble.rules.core.actions import ACTIONS
from shamble.rules.core.prices import Payment
from shamble.rules.core.turn import Turn


def routes(table: Table, turn: Turn) -> dict[ZoneId, Route]:
    """The cheapest way to each: in Actions, then in skills that work once a Turn, then in Moves."""
    scratch = table.copy()
    me, moving, order = scratch.survivor(turn.who), ACTIONS[Move], count()
    start = me.zone
    found: dict[ZoneId, Route] = {}
    visited = set()
    frontier: list[tuple[tuple[int, ...], ZoneId, Turn, tuple[Path, ...]]] = [((), start, turn, ())]
    while frontier:
        _, me.zone, now, moves = heappop(frontier)
        if (me.zone, _skills_spent(now)) in visited:
            continue
        visited.add((me.zone, _skills_spent(now)))
        found.setdefault(me.zone, Route(moves, now.spent - turn.spent))
        purse = now.purse(scratch)
        if not (purse.actions or purse.free or purse.grants):
            continue
        for move in moving.candidates(scratch, me):
            if (move.path[-1], _skills_spent(now)) in visited:
                continue
            if isinstance(purse.payment(moving.price(scratch, me, move)), Payment):
                then = now.answer(scratch, move)[-1]
                assert isinstance(then, Turn)
                rank = (then.spent, len(then.used), len(moves), next(order))
                heappush(frontier, (rank, move.path[-1], then, (*moves, move.path)))
    del found[start]
    return found


def _skills_spent(turn: Turn) -> object:
    """A dearer way to a Zone is worth going on from only if it has kept a skill for later."""
    return turn.used, turn.spent_free, turn.grants
