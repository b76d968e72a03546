"""Rate limits, set well above what a household at play needs."""

import time
from collections.abc import Callable, Hashable
from enum import Enum

from shamble.rooms.refusals import RoomReason, refusal


class Rate(Enum):
    """So many at once, then so many a second."""

    MESSAGES = 100, 20.0  # of a seat, over all its sockets
    VISITS = 200, 10.0  # of an address: requests about rooms, and new sockets
    NEW_ROOMS = 30, 0.1  # of an address
    WRONG_GUESSES = 30, 0.5  # of an address, at codes and tokens

    def __init__(self, burst: int, per_second: float) -> None:
        self.interval = 1 / per_second
        self.credit = (burst - 1) * self.interval


class Limits:
    """Token buckets, each kept as the moment at which it will be full again."""

    def __init__(self, enforced: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._enforced = enforced
        self._clock = clock
        self._full_at: dict[tuple[Rate, Hashable], float] = {}

    def check(self, rate: Rate, key: Hashable) -> None:
        """Raises `Refused` if nothing is left to spend."""
        if self._full_at.get((rate, key), 0) > self._clock() + rate.credit:
            raise refusal(RoomReason.TOO_FAST)

    def spend(self, rate: Rate, key: Hashable) -> None:
        if self._enforced:
            self.check(rate, key)
            start = max(self._full_at.get((rate, key), 0), self._clock())
            self._full_at[rate, key] = start + rate.interval

    def forget_idle(self) -> None:
        now = self._clock()
        self._full_at = {bucket: full for bucket, full in self._full_at.items() if full > now}
