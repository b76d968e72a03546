"""Who is connected to a room, on this node and on the others."""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from msgspec import json

from shamble.protocol.messages import HEARTBEAT_SECONDS, Presence, ServerMessage
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Party
from shamble.rooms.view import HOST_GRACE_SECONDS, SeatId
from shamble.server.cluster import Cluster, Here, Passing
from shamble.server.outbox import Outbox, framed

_NODE_SILENCE_SECONDS = 3 * HEARTBEAT_SECONDS
_ROLL_CALL_SECONDS = 0.5


class Listener(NamedTuple):
    seat: SeatId
    token: str


class _Heard(NamedTuple):
    seats: frozenset[SeatId]
    at: float


class Audience:
    def __init__(
        self, code: str, cluster: Cluster, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.listeners: dict[Outbox, Listener] = {}
        self.present: frozenset[SeatId] = frozenset()
        self._code = code
        self._cluster = cluster
        self._clock = clock
        self._opened_at = clock()
        self._left_at: dict[SeatId, float] = {}
        self._elsewhere: dict[str, _Heard] = {}
        self._answered = asyncio.Event()

    def attendance(self, party: Party) -> Attendance:
        """Absence gives others rights, so nobody is absent while other nodes cannot be heard."""
        if not self._cluster.is_up:
            return Attendance(frozenset(party.seats("player", "onlooker")))
        left_at = self._left_at.get(party.host, self._opened_at)  # as everyone has after a restart
        return Attendance(self.present, self._clock() - left_at < HOST_GRACE_SECONDS)

    @property
    def leads(self) -> bool:
        """Whether this node is the one, of those with someone connected, that plays the bots."""
        others = (node for node, heard in self._elsewhere.items() if heard.seats)
        is_first = not self._cluster.is_up or all(self._cluster.node < node for node in others)
        return is_first and bool(self.listeners)

    def add(self, outbox: Outbox, listener: Listener) -> None:
        """The newcomer is not told: a snapshot follows."""
        self._recount(listener.seat)
        self.listeners[outbox] = listener
        self._announce()

    def remove(self, outbox: Outbox) -> None:
        if self.listeners.pop(outbox, None):
            self._recount()
            self._announce()

    def dismiss_strangers(self, party: Party) -> None:
        """Closes the sockets whose token no longer holds their seat."""
        members = {member.id: member for member in party.members}
        strangers = [
            outbox
            for outbox, (seat, token) in self.listeners.items()
            if seat not in members or not members[seat].holds(token)
        ]
        self.dismiss(strangers, RoomReason.BAD_TOKEN)

    def dismiss(self, outboxes: Collection[Outbox], reason: RoomReason) -> None:
        for outbox in list(outboxes):
            outbox.refuse(refusal(reason))
            outbox.close()
            self.remove(outbox)

    def tell(
        self, message: ServerMessage, to: Collection[SeatId] | None = None, lossy: bool = False
    ) -> None:
        """On every node."""
        passing = Passing(json.encode(message).decode(), None if to is None else tuple(to), lossy)
        self.deliver(passing)
        if self._elsewhere:
            self._cluster.publish(self._code, passing)

    def deliver(self, passing: Passing) -> None:
        frame = framed(passing.text.encode())
        for outbox, (seat, _) in self.listeners.items():
            if passing.to is None or seat in passing.to:
                outbox.send_frame(frame, passing.lossy)

    def tell_here(self, message: ServerMessage) -> None:
        self.deliver(Passing(json.encode(message).decode()))

    async def call_roll(self, nodes: int) -> None:
        """Learns who is on so many other nodes."""
        self._announce(roll_call=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(_ROLL_CALL_SECONDS):
                while len(self._elsewhere) < nodes:
                    self._answered.clear()
                    await self._answered.wait()

    def hear(self, here: Here) -> None:
        self._elsewhere[here.node] = _Heard(here.seats, self._clock())
        self._answered.set()
        self._recount()
        if here.roll_call:
            self._announce()

    def beat(self) -> None:
        for outbox in list(self.listeners):
            outbox.beat()
            if outbox.closed:
                self.remove(outbox)
        if not self._cluster.is_up:
            now = self._clock()
            self._elsewhere = {n: _Heard(heard.seats, now) for n, heard in self._elsewhere.items()}
        elif self._elsewhere:
            oldest = self._clock() - _NODE_SILENCE_SECONDS
            self._elsewhere = {
                n: heard for n, heard in self._elsewhere.items() if heard.at > oldest
            }
            self._recount()
        if self.listeners:
            self._announce()

    def _local(self) -> frozenset[SeatId]:
        return frozenset(seat for seat, _ in self.listeners.values())

    def _announce(self, roll_call: bool = False) -> None:
        self._cluster.publish(self._code, Here(self._cluster.node, self._local(), roll_call))

    def _recount(self, *arriving: SeatId) -> None:
        present = self._local().union(arriving, *(h.seats for h in self._elsewhere.values()))
        if present != self.present:
            self._left_at |= dict.fromkeys(self.present - present, self._clock())
            self.present = present
            self.tell_here(Presence(tuple(sorted(present))))
