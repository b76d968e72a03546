"""A room in use: its inputs one at a time, each judged, then stored, and only then told."""

import asyncio
import base64
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from shamble.engine.refusals import Refused
from shamble.protocol.messages import Ack, Entry, Input, Presence, Refusal
from shamble.rooms import referee
from shamble.rooms.referee import Change, Seeds
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Room
from shamble.rooms.view import SeatId, Summary
from shamble.server.outbox import Outbox, encode
from shamble.server.scene import Scene, Transition
from shamble.storage.database import StorageError
from shamble.storage.store import Overtaken, Receipt, Revision, Store

CHRONICLE_ENTRIES = 200

T = TypeVar("T")

log = logging.getLogger(__name__)


class LiveRoom:
    """Holds nothing that is not stored, except who is connected."""

    _scene: Scene

    def __init__(self, code: str, store: Store, seeds: Seeds) -> None:
        self.code = code
        self._store = store
        self._seeds = seeds
        self._turnstile = asyncio.Lock()
        self._loaded = False
        self._chronicle: deque[Entry] = deque()
        self._listeners: dict[Outbox, SeatId] = {}

    async def open(self) -> None:
        """Comes before any other method. Raises `Refused` if there is no such room."""
        async with self._turnstile:
            if not self._loaded:
                with storage_guard(self.code):
                    await self._load()
        if not self._scene.room.table.members:
            raise refusal(RoomReason.NO_ROOM)

    def summary(self) -> Summary:
        return self._scene.summary()

    def connect(self, outbox: Outbox, token: str) -> SeatId:
        seat = self._scene.room.seat_of(token)
        if seat not in self._listeners.values():
            self.broadcast(encode(Presence(tuple(sorted((*self._present(), seat))))))
        self._listeners[outbox] = seat
        self.sync(outbox, seat)
        return seat

    def disconnect(self, outbox: Outbox) -> None:
        seat = self._listeners.pop(outbox, None)
        if seat is not None and seat not in self._listeners.values():
            self.broadcast(encode(Presence(self._present())))

    def sync(self, outbox: Outbox, seat: SeatId) -> None:
        outbox.send(self._scene.snapshot(seat, self._present(), self._chronicle))

    def broadcast(self, text: str) -> None:
        for outbox in self._listeners:
            outbox.send_text(text)

    async def admit(self, name: str, token: str) -> SeatId:
        async def attempt() -> SeatId:
            transition, revision = self._prepare("join", lambda r: referee.admit(r, name, token))
            await self._store.record(self._scene.room, revision, None)
            self._publish(transition)
            return transition.change.by

        return await self._in_turn(attempt)

    async def submit(self, outbox: Outbox, seat: SeatId, input: Input) -> None:
        """Answers the input on `outbox`. Raises `Refused` only if no answer could be stored."""
        answer = await self._in_turn(lambda: self._answer(seat, input))
        if isinstance(answer, Refusal) and answer.reason == RoomReason.STALE:
            self.sync(outbox, seat)
        outbox.send(answer)
        self._dismiss_leavers()

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """If another process has moved the stored room on, catches up and attempts again."""
        async with self._turnstile:
            with storage_guard(self.code):
                while True:
                    try:
                        return await attempt()
                    except Overtaken:
                        await self._load()

    async def _answer(self, seat: SeatId, input: Input) -> Ack | Refusal:
        def judge(room: Room) -> Change:
            away = set(room.table.seats).difference(self._present())
            return referee.judge(room, seat, input.version, input.command, self._seeds, away)

        answer: Ack | Refusal
        transition = revision = None
        try:
            transition, revision = self._prepare((seat, input.command), judge)
            answer = Ack(input.id, transition.change.room.version)
        except Refused as refused:
            answer = Refusal(refused.reason, str(refused), input.id)
        if first := await self._store.record(self._scene.room, revision, Receipt(seat, answer)):
            return first
        if transition:
            self._publish(transition)
        return answer

    def _prepare(
        self, what: object, judge: Callable[[Room], Change]
    ) -> tuple[Transition, Revision]:
        """Runs all the game code that an input needs, and changes nothing yet."""
        room = self._scene.room
        try:
            transition = Transition(self._scene, judge(room))
            return transition, Revision(room, transition.change, transition.patch)
        except Refused:
            raise
        except Exception:
            log.exception(
                "Room %s failed at version %d on %r. Lobby: %r. Game, saved, in base64: %s",
                *(self.code, room.version, what, room.table.lobby),
                base64.b64encode(room.game.save()).decode() if room.game else "none",
            )
            raise refusal(RoomReason.FAULT) from None

    def _publish(self, transition: Transition) -> None:
        change, self._scene = transition.change, transition.after
        if change.room.game is None or change.begins:
            self._chronicle.clear()
        if change.events:
            self._chronicle.append(Entry(change.room.version, change.by, change.events))
        elif self._chronicle and self._chronicle[-1].version == change.undone:
            self._chronicle.pop()
        for outbox, seat in self._listeners.items():
            outbox.send_text(transition.update_for(seat))

    async def _load(self) -> None:
        loaded = await self._store.load(self.code, CHRONICLE_ENTRIES)
        if loaded is None:
            raise refusal(RoomReason.NO_ROOM)
        self._scene = Scene(loaded.room)
        self._chronicle = deque(loaded.chronicle, CHRONICLE_ENTRIES)
        self._loaded = True
        for outbox, seat in self._listeners.items():
            self.sync(outbox, seat)

    def _dismiss_leavers(self) -> None:
        seats = self._scene.room.table.seats
        for outbox, seat in list(self._listeners.items()):
            if seat not in seats:
                outbox.refuse(refusal(RoomReason.BAD_TOKEN))
                outbox.close()
                self.disconnect(outbox)

    def _present(self) -> tuple[SeatId, ...]:
        return tuple(sorted(set(self._listeners.values())))


@contextmanager
def storage_guard(code: str) -> Iterator[None]:
    """Turns a failing database, or a damaged row, into a refusal for one room's sender."""
    try:
        yield
    except Refused:
        raise
    except StorageError as error:
        log.error("Room %s cannot reach the database: %s", code, error)
        raise refusal(RoomReason.NOT_STORED) from None
    except Exception:
        log.exception("Room %s cannot be loaded or stored", code)
        raise refusal(RoomReason.FAULT) from None
