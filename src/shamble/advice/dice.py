"""The chance of each way that a roll may end up lying, with the suggested re-rolls taken."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import prod
from typing import TypeAlias

from msgspec.structs import replace

from shamble.engine.answers import Reroll
from shamble.engine.secrets import FACES
from shamble.engine.table import Table
from shamble.rules.core.armor import binomial
from shamble.rules.core.rolls import Roll

Spread: TypeAlias = list[float]
"""The chance of each number, from 0."""


def showing(successes: int, dice: int) -> tuple[int, ...]:
    """Faces that stand for every throw with so many successes."""
    return (FACES[-1],) * successes + (FACES[0],) * (dice - successes)


def final_successes(
    table: Table, roll: Roll, groups: Sequence[int]
) -> dict[tuple[int, ...], float]:
    """By the successes in each group of its dice. The rules say when to roll again."""
    spreads = [binomial(dice, roll.trial.chance) for dice in groups]
    throws = {
        counts: chance
        for counts in product(*(range(dice + 1) for dice in groups))
        if (chance := prod(spread[n] for spread, n in zip(spreads, counts, strict=True)))
    }
    if not roll.trial.rerolls(table):
        return throws
    final: dict[tuple[int, ...], float] = defaultdict(float)
    again: dict[str, float] = defaultdict(float)
    for counts, chance in throws.items():
        faces = sum(map(showing, counts, groups), ())
        suggestion = replace(roll, faces=faces).options(table)[0]
        if isinstance(suggestion, Reroll):
            again[suggestion.source] += chance
        else:
            final[counts] += chance
    for source, share in again.items():
        rerolled = replace(roll, rerolled=(*roll.rerolled, source))
        for counts, chance in final_successes(table, rerolled, groups).items():
            final[counts] += share * chance
    return final


def success_spread(table: Table, roll: Roll) -> Spread:
    final = final_successes(table, roll, [len(roll.faces)])
    return [final.get((successes,), 0.0) for successes in range(len(roll.faces) + 1)]


def added(one: Spread, other: Spread, cap: int) -> Spread:
    """Of the sum of two numbers, where all from `cap` up count as `cap`."""
    total = [0.0] * (cap + 1)
    for (a, p), (b, q) in product(enumerate(one), enumerate(other)):
        total[min(a + b, cap)] += p * q
    return total


def trimmed(spread: Spread) -> tuple[float, ...]:
    """Without the numbers at the end that cannot come up."""
    last = max(number for number, chance in enumerate(spread) if chance)
    return tuple(spread[: last + 1])
