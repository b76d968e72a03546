"""Notices between nodes, through Redis or Valkey: one pub/sub channel for each room in use."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any, NoReturn

from msgspec import json
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from shamble.server.cluster import Cluster, Notice
from shamble.server.settings import CannotStart

_PREFIX = "shamble:"
_PATIENCE_SECONDS = 2
_RETRY_SECONDS = 0.5
_MOST_WAITING = 10_000
_NOTICE: json.Decoder[Notice] = json.Decoder(Notice)

log = logging.getLogger(__name__)


@asynccontextmanager
async def open_cluster(url: str) -> AsyncIterator["RedisCluster"]:
    try:
        redis = Redis.from_url(
            url,
            socket_connect_timeout=_PATIENCE_SECONDS,
            socket_timeout=_PATIENCE_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        await redis.ping()
    except (RedisError, OSError, ValueError) as error:
        raise CannotStart(f"cannot reach Redis: {error}") from None
    cluster = RedisCluster(redis)
    tasks = [asyncio.create_task(work) for work in (cluster.listen(), cluster.speak())]
    try:
        yield cluster
    finally:
        await cluster.flush()
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await redis.aclose()


class RedisCluster(Cluster):
    def __init__(self, redis: Redis) -> None:
        self.node = secrets.token_hex(8)
        self._redis = redis
        self._signature = self.node.encode()
        self._hearers: dict[str, Callable[[Notice], None]] = {}
        self._subscribed: dict[str, asyncio.Event] = {}
        self._hearers_changed = asyncio.Event()
        self._outgoing: deque[tuple[str, bytes]] = deque(maxlen=_MOST_WAITING)
        self._something_to_say = asyncio.Event()

    async def join(self, code: str, hear: Callable[[Notice], None]) -> int:
        channel = _PREFIX + code
        self._hearers[channel] = hear
        confirmed = self._subscribed.setdefault(channel, asyncio.Event())
        self._hearers_changed.set()
        if self.is_up:  # If not, the room is played all the same.
            with suppress(TimeoutError, RedisError, OSError):
                await asyncio.wait_for(confirmed.wait(), _PATIENCE_SECONDS)
                [(_, listeners)] = await self._redis.pubsub_numsub(channel)
                return int(listeners) - 1
        return 0

    def leave(self, code: str) -> None:
        self._hearers.pop(_PREFIX + code, None)
        self._hearers_changed.set()

    def publish(self, code: str, notice: Notice) -> None:
        self._outgoing.append((_PREFIX + code, self._signature + json.encode(notice)))
        self._something_to_say.set()

    async def speak(self) -> NoReturn:
        while True:
            await self._something_to_say.wait()
            self._something_to_say.clear()
            await self.flush()

    async def flush(self) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        while self._outgoing:
            pipeline.publish(*self._outgoing.popleft())
        with suppress(RedisError, OSError):
            await pipeline.execute()

    async def listen(self) -> NoReturn:
        while True:
            try:
                async with self._redis.pubsub() as pubsub, asyncio.TaskGroup() as tasks:
                    await pubsub.subscribe(_PREFIX + self.node)
                    self.is_up = True
                    tasks.create_task(self._keep_subscribed(pubsub))
                    await self._receive(pubsub)
            except* (RedisError, OSError) as errors:
                if self.is_up:
                    log.error("Redis is out of reach: %s", errors.exceptions[0])
                self.is_up = False
            await asyncio.sleep(_RETRY_SECONDS)

    async def _keep_subscribed(self, pubsub: PubSub) -> NoReturn:
        asked: set[str] = set()
        while True:
            self._hearers_changed.clear()
            new, gone = self._hearers.keys() - asked, asked - self._hearers.keys()
            asked = set(self._hearers)
            for channel in gone:
                self._subscribed.pop(channel, None)
            if new:
                await pubsub.subscribe(*new)
            if gone:
                await pubsub.unsubscribe(*gone)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hearers_changed.wait(), _PATIENCE_SECONDS)
            await pubsub.ping()

    async def _receive(self, pubsub: PubSub) -> NoReturn:
        while True:
            message = await pubsub.get_message(timeout=3 * _PATIENCE_SECONDS)
            if message is None:
                raise TimeoutError("it does not answer a ping")
            self._take(message)

    def _take(self, message: dict[str, Any]) -> None:
        channel, data = (message["channel"] or b"").decode(), message["data"]
        if message["type"] == "subscribe" and channel in self._subscribed:
            self._subscribed[channel].set()
        hear = self._hearers.get(channel)
        if hear and message["type"] == "message" and not data.startswith(self._signature):
            try:
                hear(_NOTICE.decode(data[len(self._signature) :]))
            except Exception:
                log.exception("A notice on %s cannot be followed", channel)
