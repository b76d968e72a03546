"""A cache for results that depend on less than the whole table they are worked out from."""

from collections.abc import Hashable
from typing import TypeVar

_V = TypeVar("_V")
_SIZE = 20_000


class Memo(dict[Hashable, _V]):
    """A key must settle its value, or a choice would depend on the games played before."""

    def keep(self, key: Hashable, value: _V) -> _V:
        if len(self) >= _SIZE:
            self.clear()
        self[key] = value
        return value
