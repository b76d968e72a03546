"""Rate limits, set well above what a household at play needs."""

import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum

from shamble.engine.refusals import Refused
from shamble.rooms.refusals import RoomReason, refusal


class Rate(Enum):
    """So many at once, then so many a second."""

    # Of a seat, over all its sockets.
    INPUTS = 100, 20.0
    GLANCES = 120, 30.0  # queries, and previews shown to the others
    CHAT = 20, 2.0
    POINTS = 15, 2.0  # pings and suggestions
    SIGNALS = 400, 40.0
    SOUND = 200, 60.0
    REPORTS = 20, 0.2  # and tallies, and links to a replay
    # Of an address.
    VISITS = 200, 10.0  # requests about rooms, and new sockets
    NEW_ROOMS = 30, 0.1
    WRONG_GUESSES = 30, 0.5  # at codes and tokens
    FILES = 60, 0.2  # games and replays, in or out
    WORKSHOP_REQUESTS = 200, 15.0  # checks, lines of sight, files and random quests
    TRIAL_GAMES = 200, 2.0
    SHARED_QUESTS = 40, 0.05

    def __init__(self, burst: int, per_second: float) -> None:
        self.interval = 1 / per_second
        self.credit = (burst - 1) * self.interval + 1e-6  # or rounding may cost the last one


class Cap(Enum):
    """So many at a time."""

    SOCKETS = 200  # of an address
    SOCKETS_OF_A_SEAT = 12
    WORKSHOP_REQUESTS = 16  # of an address
    TRIAL_GAMES = 3  # of an address


class Limits:
    """Token buckets, each kept as the moment at which it will be full again."""

    def __init__(self, enforced: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._enforced = enforced
        self._clock = clock
        self._full_at: dict[tuple[Rate, Hashable], float] = {}
        self._held: Counter[tuple[Cap, Hashable]] = Counter()

    @contextmanager
    def hold(self, cap: Cap, key: Hashable) -> Iterator[None]:
        if self._enforced and self._held[cap, key] >= cap.value:
            raise refusal(RoomReason.TOO_MANY)
        self._held[cap, key] += 1
        try:
            yield
        finally:
            self._held[cap, key] -= 1
            if not self._held[cap, key]:
                del self._held[cap, key]

    def spend(self, rate: Rate, key: Hashable) -> None:
        """Raises `Refused` if nothing is left to spend."""
        if self._enforced:
            self._require(rate, key)
            start = max(self._full_at.get((rate, key), 0), self._clock())
            self._full_at[rate, key] = start + rate.interval

    @contextmanager
    def presenting_a_code(self, address: str) -> Iterator[None]:
        """Past the limit not even a right one is told so, or many could be sent at once."""
        self._require(Rate.WRONG_GUESSES, address)
        with self.presenting_a_token(address):
            yield
        self._require(Rate.WRONG_GUESSES, address)

    @contextmanager
    def presenting_a_token(self, address: str) -> Iterator[None]:
        """A right one always passes. Past the limit, a wrong one is not told if its code was."""
        self.spend(Rate.VISITS, address)
        try:
            yield
        except Refused as refused:
            if refused.reason in (RoomReason.NO_ROOM, RoomReason.BAD_TOKEN):
                self.spend(Rate.WRONG_GUESSES, address)
            raise

    def forget_idle(self) -> None:
        now = self._clock()
        self._full_at = {bucket: full for bucket, full in self._full_at.items() if full > now}

    def _require(self, rate: Rate, key: Hashable) -> None:
        if self._full_at.get((rate, key), 0) > self._clock() + rate.credit:
            what = rate.name.lower().replace("_", " ")
            raise refusal(RoomReason.TOO_FAST, f"Too many {what}. Wait a moment and try again.")
