"""Dice and cards that come as a situation lists them."""

from collections.abc import Sequence
from typing import Any, TypeVar

from shamble.engine.secrets import Chance, Source
from shamble.engine.state import State
from shamble.game.situations.format import Mismatch, Play

_T = TypeVar("_T")
_KEYS: dict[Source, str] = {
    "die": "dice",
    "equipment": "cards",
    "zombie": "zombie_cards",
    "abomination": "abominations",
}


class Script(Chance):
    """A step that is interrupted by an extra Turn keeps what it has left, for when that ends."""

    def __init__(self) -> None:
        self._steps: list[dict[str, list[Any]]] = []

    def begin(self, play: Play) -> None:
        self._steps.append({key: list(getattr(play, key)) for key in _KEYS.values()})

    def end(self, *, keep: int) -> None:
        """Every step but the first `keep` must have used all that it listed."""
        while len(self._steps) > keep:
            for key, left in self._steps.pop().items():
                if left:
                    raise Mismatch(f"expected more {key} to be used, but {left} were left")

    def pick(self, state: State, source: Source, outcomes: Sequence[_T]) -> _T:
        key = _KEYS[source]
        for step in reversed(self._steps):
            if step[key]:
                outcome: _T = step[key].pop(0)
                return outcome
        if source == "abomination":
            return outcomes[0]
        raise Mismatch(f"it needed more {key} than the step lists")
