"""The way to every room, with the limits on each address."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn
from weakref import WeakValueDictionary

from shamble.engine.refusals import Refused
from shamble.protocol.http import Grant, NewRoom
from shamble.protocol.messages import HEARTBEAT_SECONDS, Heartbeat
from shamble.rooms.codes import new_code, read_code
from shamble.rooms.referee import Seeds
from shamble.rooms.refusals import RoomReason
from shamble.rooms.room import new_room
from shamble.rooms.seats import new_token
from shamble.server.limits import Limits, Rate
from shamble.server.live import LiveRoom, storage_guard
from shamble.server.outbox import encode
from shamble.storage.store import Store


class Hub:
    def __init__(self, store: Store, limits: Limits, seeds: Seeds) -> None:
        self.limits = limits
        self._store = store
        self._seeds = seeds
        # A room stays in memory only while a socket or a request holds it.
        self._rooms: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()

    async def create(self, request: NewRoom, address: str) -> Grant:
        self.limits.spend(Rate.NEW_ROOMS, address)
        token = new_token()
        while True:
            room = new_room(new_code(), request.quest, request.name, token)
            with storage_guard(room.code):
                if await self._store.create(room):
                    return Grant(room.code, room.table.host, token)

    async def find(self, typed_code: str) -> LiveRoom:
        code = read_code(typed_code)
        room = self._rooms.setdefault(code, LiveRoom(code, self._store, self._seeds))
        await room.open()
        return room

    @contextmanager
    def visit(self, address: str) -> Iterator[None]:
        """Surrounds any use of a code or token, so that neither can be found by guessing."""
        self.limits.spend(Rate.VISITS, address)
        self.limits.check(Rate.WRONG_GUESSES, address)
        try:
            yield
        except Refused as refused:
            if refused.reason in (RoomReason.NO_ROOM, RoomReason.BAD_TOKEN):
                self.limits.spend(Rate.WRONG_GUESSES, address)
            raise

    async def keep_time(self) -> NoReturn:
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            self._beat()

    def _beat(self) -> None:
        heartbeat = encode(Heartbeat())
        for room in self._rooms.values():
            room.broadcast(heartbeat)
        self.limits.forget_idle()
