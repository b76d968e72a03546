"""Chance that falls alike in every release of Python, which promises that of `random()` only."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

_T = TypeVar("_T")


class Dice:
    def __init__(self, seed: str) -> None:
        self._roll = Random(seed).random

    def chance(self, odds: float) -> bool:
        return self._roll() < odds

    def pick(self, things: Sequence[_T]) -> _T:
        return things[int(self._roll() * len(things))]

    def shuffled(self, things: Iterable[_T]) -> list[_T]:
        """The things must come in a settled order, which a set's is not."""
        return sorted(things, key=lambda _: self._roll())
