"""The one door to everything hidden: dice, draws, deck searches and face-down Objectives."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Literal, TypeAlias, TypeVar

from shamble.engine.state import State

Source: TypeAlias = Literal["die", "equipment", "zombie", "artifact", "objective", "abomination"]

_T = TypeVar("_T")
FACES = (1, 2, 3, 4, 5, 6)


def seed_from(number: int) -> bytes:
    return blake2b(str(number).encode(), digest_size=16).digest()


class Chance:
    """Outcomes follow from the seed and a counter, so a reloaded game has the same future."""

    def pick(self, state: State, source: Source, outcomes: Sequence[_T]) -> _T:
        state.draws += 1
        digest = blake2b(state.draws.to_bytes(8), key=state.seed, digest_size=8).digest()
        return outcomes[int.from_bytes(digest) % len(outcomes)]
