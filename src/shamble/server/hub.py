"""One node: the way to every room, and the clock that keeps them fresh."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from datetime import UTC, datetime, timedelta
from typing import Any, NoReturn, TypeVar

from shamble.engine.refusals import Refused
from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.protocol.http import Grant
from shamble.protocol.messages import HEARTBEAT_SECONDS
from shamble.rooms.codes import new_code, read_code
from shamble.rooms.playing import Seeds
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import new_room
from shamble.rooms.seats import new_token
from shamble.server.bots import bot_on_turn, play_bots
from shamble.server.cluster import Cluster
from shamble.server.errands import PAPERWORK, TRIALS, Errands
from shamble.server.faults import storage_guard
from shamble.server.library import Library
from shamble.server.limits import Limits
from shamble.server.live import LiveRoom
from shamble.server.metrics import ROOMS
from shamble.server.settings import CannotStart, Settings
from shamble.server.thinking import Thinkers
from shamble.storage.errors import StorageError, Uncertain
from shamble.storage.revision import Revision
from shamble.storage.store import Store

IDLE_SECONDS = 30
"""A room that nobody has used for so long leaves memory."""
EXPIRY_SECONDS = 1800
"""Not at the start, so that a mistyped `--keep-days` can be put right in time."""
_ROOMS_AT_A_TIME = 5
"""So many get their heartbeats, and then inputs have a turn."""

T = TypeVar("T")

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_hub(settings: Settings, seeds: Seeds) -> AsyncIterator["Hub"]:
    """Raises `StorageError` or `CannotStart`. On exit, the writes under way are finished."""
    async with AsyncExitStack() as stack:
        store = stack.enter_context(
            closing(Store(settings.data, settings.database, settings.store_mb))
        )
        cluster = Cluster()
        if settings.redis:
            try:
                from shamble.server.redis_cluster import open_cluster
            except ImportError:
                raise CannotStart("Redis needs the package's `cluster` extra") from None
            cluster = await stack.enter_async_context(open_cluster(settings.redis))
        hub = Hub(settings, store, cluster, seeds)
        stack.push_async_callback(hub.stop)
        hub.start()
        yield hub


class Hub:
    def __init__(self, settings: Settings, store: Store, cluster: Cluster, seeds: Seeds) -> None:
        self.settings = settings
        self.store = store
        self.library = Library(store, settings.quests)
        self.cluster = cluster
        self.seeds = seeds
        self.limits = Limits(enforced=settings.rate_limits)
        self.thinkers = Thinkers()
        self.paperwork = Errands(PAPERWORK)
        self.trials = Errands(TRIALS)
        self.keep = timedelta(days=settings.keep_days)
        self._rooms: dict[str, LiveRoom] = {}
        self._used_at: dict[str, float] = {}
        self._playing_bots: set[LiveRoom] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        ROOMS.set_function(lambda: len(self._rooms))
        self.in_background(_every(HEARTBEAT_SECONDS, self._beat))
        self.in_background(_every(HEARTBEAT_SECONDS, self._compare_with_the_store))
        self.in_background(_every(EXPIRY_SECONDS, self._expire))

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        self.thinkers.close()
        self.paperwork.close()
        self.trials.close()

    async def healthy(self) -> bool:
        """Redis does not count: without it a node is slower to hear of others, and still plays."""
        try:
            await self.store.progress([])
        except StorageError:
            return False
        return True

    async def create(
        self, name: str, quest: str | None, game: Game | None = None, past: Sequence[Entry] = ()
    ) -> Grant:
        """Opens a lobby for `quest`, or else a room in the middle of `game`, which had a `past`."""
        token, quest = new_token(), None if game else quest
        with storage_guard(None):
            own = await self.library.find(quest) if quest else None
        while True:
            room = new_room(new_code(), quest, name, token, own)
            begun = [Revision.opening(room, game, past)] if game else []
            with storage_guard(room.code):
                if await self.store.create(room, *begun):
                    return Grant(room.code, room.party.host, token)

    async def find(self, typed_code: str) -> LiveRoom:
        """The room as it is stored now."""
        code = read_code(typed_code)
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(code, self)
        live, self._used_at[code] = self._rooms[code], time.monotonic()
        await live.open()
        return live

    async def do_paperwork(self, work: Callable[..., T], *arguments: object) -> T:
        """Raises `Refused` if it overruns, too."""
        try:
            return await self.paperwork.run(work, *arguments)
        except TimeoutError:
            raise refusal(RoomReason.TOO_FAST, "That took too long. Try again.") from None

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def moved_on(self, room: LiveRoom) -> None:
        if room not in self._playing_bots and bot_on_turn(room) is not None:
            self._playing_bots.add(room)
            self.in_background(self._play_bots(room))

    async def _play_bots(self, room: LiveRoom) -> None:
        try:
            await play_bots(room, self.thinkers)
        finally:
            self._playing_bots.remove(room)

    def _finished(self, task: asyncio.Task[None]) -> None:
        """What a failing database stops is tried again at the next beat."""
        self._tasks.remove(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused | Uncertain):
            log.error("Work in the background failed", exc_info=error)

    async def _beat(self) -> None:
        for place, (code, room) in enumerate(list(self._rooms.items()), 1):
            if place % _ROOMS_AT_A_TIME == 0:
                await asyncio.sleep(0)
            now = time.monotonic()
            room.audience.beat()
            if room.audience.listeners:
                self._used_at[code] = now
                self.moved_on(room)
            elif now - self._used_at[code] > IDLE_SECONDS:
                del self._rooms[code], self._used_at[code]
                self.cluster.leave(code)
        self.limits.forget_idle()

    async def _compare_with_the_store(self) -> None:
        """A notice can be lost, and a node can die between its commit and its notice."""
        watched = {code: room for code, room in self._rooms.items() if room.audience.listeners}
        stored = await self.store.progress(watched) if watched else {}
        for code, room in watched.items():
            if stored.get(code) != room.progress:
                self.in_background(room.catch_up(stored.get(code)))

    async def _expire(self) -> None:
        await self.store.expire(datetime.now(UTC) - self.keep)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> NoReturn:
    while True:
        await asyncio.sleep(seconds)
        try:
            with suppress(StorageError, Uncertain):  # The inputs that it refuses are logged.
                await chore()
        except Exception:
            log.exception("A chore failed")
