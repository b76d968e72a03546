"""A room in use: its inputs one at a time, each judged, then stored, and only then told."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Coroutine
from datetime import UTC, datetime
from typing import Any, NamedTuple, Protocol, TypeVar

from shamble.bots.intent import Intent
from shamble.engine.ids import ZoneId
from shamble.engine.refusals import Refused
from shamble.protocol.company import ChatLine, Pointed, Said, Say
from shamble.protocol.messages import Ack, ChronicleEntry, Input, Refusal
from shamble.rooms import referee
from shamble.rooms.commands import ChooseQuest
from shamble.rooms.playing import Seeds
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Change, Room
from shamble.rooms.view import SeatId
from shamble.server.audience import Audience
from shamble.server.cluster import Cluster, Committed, Here, Notice, Passing, Pinged, Spoke
from shamble.server.faults import rules_guard, storage_guard
from shamble.server.library import Library
from shamble.server.metrics import COMMIT_SECONDS
from shamble.server.outbox import Outbox
from shamble.server.scene import Scene, Transition
from shamble.storage.errors import Overtaken
from shamble.storage.loading import CHAT_LINES, CHRONICLE_ENTRIES
from shamble.storage.revision import Revision
from shamble.storage.store import Progress, Receipt, Store

T = TypeVar("T")

_LONGEST_REFUSAL = 200


class Node(Protocol):
    """What a room needs of the server that it is on."""

    store: Store
    library: Library
    cluster: Cluster
    seeds: Seeds

    def in_background(self, work: Coroutine[Any, Any, None]) -> None: ...

    def moved_on(self, room: "LiveRoom") -> None: ...


class Rally(NamedTuple):
    """The last ping."""

    zone: ZoneId
    round: int


class LiveRoom:
    """Holds nothing that is not stored, except who is connected and where they pointed."""

    scene: Scene
    active_at: datetime

    def __init__(self, code: str, node: Node) -> None:
        self.code = code
        self.audience = Audience(code, node.cluster)
        self.chronicle: deque[ChronicleEntry] = deque(maxlen=CHRONICLE_ENTRIES)
        self.rally: Rally | None = None
        self._node = node
        self._turnstile = asyncio.Lock()
        self._loaded = False
        self._chat: deque[ChatLine] = deque(maxlen=CHAT_LINES)

    @property
    def room(self) -> Room:
        return self.scene.room

    @property
    def progress(self) -> Progress:
        return Progress(self.room.version, self._chat[-1].number if self._chat else 0)

    async def open(self) -> None:
        """Comes before any other method. Raises `Refused` if there is no such room."""
        async with self._turnstile:
            with storage_guard(self.code):
                if self._loaded:
                    await self._catch_up(
                        (await self._node.store.progress([self.code])).get(self.code)
                    )
                else:
                    await self._load()
                    await self.audience.call_roll(
                        await self._node.cluster.join(self.code, self._hear)
                    )
        if not self.room.party.members:
            raise refusal(RoomReason.NO_ROOM)

    def sync(self, outbox: Outbox, seat: SeatId) -> None:
        outbox.send(self.scene.snapshot(seat, self.audience.present, self.chronicle, self._chat))

    async def change(self, judge: Callable[[Room, Attendance], Change | None]) -> Change | None:
        """For what no seat sends as an input, such as a newcomer's arrival."""

        async def attempt() -> Change | None:
            with rules_guard(self.room, judge):
                if (change := judge(self.room, self._attendance())) is None:
                    return None
                transition = Transition(self.scene, change)
                revision = Revision(self.room, change, transition.patch)
            await self._commit(transition, revision, None)
            return change

        change = await self._in_turn(attempt)
        self.audience.dismiss_strangers(self.room.party)
        return change

    async def submit(
        self, seat: SeatId, input: Input, intent: Intent | None = None
    ) -> Ack | Refusal:
        """The input's one answer. Raises `Refused` if it could not be judged, or not stored."""

        async def attempt() -> Ack | Refusal:
            room, seeds = self.room, self._node.seeds
            seen, command, found = input.version, input.command, None
            if isinstance(command, ChooseQuest) and seat == room.party.host:
                found = await self._node.library.find(command.quest)
            try:
                with rules_guard(room, (seat, input.command)):
                    here = self._attendance()
                    change = referee.judge(room, seat, seen, command, seeds, here, found)
                    transition = Transition(self.scene, change, intent)
                    revision = Revision(room, change, transition.patch)
            except Refused as refused:
                if refused.reason == RoomReason.FAULT:
                    raise  # No receipt: once the bug is mended, the input may come again.
                no = Refusal(refused.reason, str(refused)[:_LONGEST_REFUSAL], input.id)
                return await self._node.store.record(room, None, Receipt(seat, no)) or no
            yes = Ack(input.id, change.room.version)
            return await self._commit(transition, revision, Receipt(seat, yes)) or yes

        return await self._in_turn(attempt)

    async def say(self, seat: SeatId, say: Say) -> None:
        async def attempt() -> None:
            await self._node.store.say(self.code, self.room.party.member(seat), say)
            self.active_at = datetime.now(UTC)
            await self._fetch_chat()
            self._node.cluster.publish(self.code, Spoke())

        await self._in_turn(attempt)

    def ping(self, pinged: Pinged) -> None:
        self._hear(pinged)
        self._node.cluster.publish(self.code, pinged)

    async def catch_up(self, stored: Progress | None) -> None:
        """With what another process has stored. None says that the room is gone."""
        await self._in_turn(lambda: self._catch_up(stored))

    def _attendance(self) -> Attendance:
        return self.audience.attendance(self.room.party)

    async def _in_turn(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """If another process has moved the stored room on, catches up and attempts again."""
        async with self._turnstile:
            with storage_guard(self.code):
                while True:
                    try:
                        return await attempt()
                    except Overtaken:
                        await self._load()

    async def _commit(
        self, transition: Transition, revision: Revision, receipt: Receipt | None
    ) -> Ack | Refusal | None:
        """Returns the first answer to an input that has come twice, and then changes nothing."""
        with COMMIT_SECONDS.time():
            if first := await self._node.store.record(self.room, revision, receipt):
                return first
        self._show(transition)
        change = transition.change
        told = (change.by, change.events, change.undone, change.begins, transition.intent)
        self._node.cluster.publish(self.code, Committed(change.room.version, *told))
        return None

    def _show(self, transition: Transition) -> None:
        change, self.scene = transition.change, transition.after
        self.active_at = datetime.now(UTC)
        if change.room.game is None or change.begins:
            self.chronicle.clear()
            self.rally = None
        if change.events:
            self.chronicle.append(ChronicleEntry(change.room.version, change.by, change.events))
        elif self.chronicle and self.chronicle[-1].version == change.undone:
            self.chronicle.pop()
        for outbox, (seat, _) in self.audience.listeners.items():
            outbox.send_frame(transition.frame_for(seat))
        self._node.moved_on(self)

    def _hear(self, notice: Notice) -> None:
        match notice:
            case Committed():
                self._node.in_background(self._in_turn(lambda: self._follow(notice)))
            case Spoke():
                self._node.in_background(self._in_turn(self._fetch_chat))
            case Here():
                self.audience.hear(notice)
            case Passing():
                self.audience.deliver(notice)
            case Pinged(seat, zone):
                self.rally = Rally(zone, self.scene.view.round if self.scene.view else 0)
                self.audience.tell_here(Pointed(seat, zone))

    async def _catch_up(self, stored: Progress | None) -> None:
        if stored is None or stored.version > self.room.version:
            await self._load()
        elif stored.said > self.progress.said:
            await self._fetch_chat()

    async def _follow(self, notice: Committed) -> None:
        """Shows another node's input as it happened, unless more than that one was missed."""
        if notice.version <= self.room.version:
            return
        room = await self._node.store.room(self.code)
        if room is None or not room.version == notice.version == self.room.version + 1:
            await self._load()
            return
        change = Change(room, notice.by, None, notice.events, notice.undone, notice.begins)
        self._show(Transition(self.scene, change, notice.intent))
        self.audience.dismiss_strangers(room.party)

    async def _fetch_chat(self) -> None:
        for line in await self._node.store.chat_after(self.code, self.progress.said):
            self._chat.append(line)
            self.audience.tell_here(Said(line))

    async def _load(self) -> None:
        loaded = await self._node.store.load(self.code)
        if loaded is None:
            self.audience.dismiss(self.audience.listeners, RoomReason.NO_ROOM)
            raise refusal(RoomReason.NO_ROOM)
        self.scene, self.active_at, self._loaded = Scene(loaded.room), loaded.active_at, True
        self.chronicle = deque(loaded.chronicle, CHRONICLE_ENTRIES)
        self._chat = deque(loaded.chat, CHAT_LINES)
        self.audience.dismiss_strangers(loaded.room.party)
        for outbox, (seat, _) in self.audience.listeners.items():
            self.sync(outbox, seat)
        self._node.moved_on(self)
