"""One socket of one seat: what each of its messages does."""

import time
from typing import assert_never

from msgspec import json

from shamble.engine.ids import ZoneId
from shamble.engine.refusals import Reason, Refused
from shamble.protocol.advice import ForecastQuery
from shamble.protocol.company import AskRelay, CallIn, CallOut, LinedUp, LineUp, Point, Relay, Say
from shamble.protocol.messages import (
    Ack,
    Advice,
    Consult,
    Input,
    Refusal,
    SeatedMessage,
    Suggest,
    Suggestion,
    Sync,
)
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.view import SeatId
from shamble.rooms.words import read_chat
from shamble.server import advising, bots, relay
from shamble.server.cluster import Pinged
from shamble.server.faults import rules_guard
from shamble.server.hub import Hub
from shamble.server.limits import Rate
from shamble.server.live import LiveRoom
from shamble.server.metrics import INPUT_SECONDS, INPUTS
from shamble.server.outbox import Outbox

_COUNSEL_KEPT = 16


class Visit:
    def __init__(self, hub: Hub, live: LiveRoom, seat: SeatId, outbox: Outbox) -> None:
        self._hub = hub
        self._live = live
        self._seat = seat
        self._outbox = outbox

    def spend(self, rate: Rate) -> None:
        self._hub.limits.spend(rate, (self._live.code, self._seat))

    async def take(self, message: SeatedMessage) -> None:
        """Raises `Refused` for a message that gets no other answer."""
        self.spend(_rate_of(message))
        match message:
            case Input():
                await self._input(message)
            case Sync():
                self._live.sync(self._outbox, self._seat)
            case Consult():
                self._consult(message)
            case Suggest():
                self._hub.in_background(self._suggest(message))
            case Say(id, text):
                await self._live.say(self._seat, Say(id, read_chat(text)))
                self._outbox.send(Ack(id, self._live.room.version))
            case Point(zone):
                self._require_player()
                self._require_zones(zone)
                self._live.ping(Pinged(self._seat, zone))
            case LineUp():
                self._line_up(message)
            case CallOut():
                self._call(message)
            case AskRelay(id):
                self._require_player()
                user = f"{self._live.code}.{self._seat}"
                servers = relay.ice_servers(self._hub.settings, user, time.time())
                self._outbox.send(Relay(id, servers, relay.CREDENTIAL_SECONDS))
            case _:
                assert_never(message)

    async def _input(self, input: Input) -> None:
        live, members = self._live, self._live.room.party.members
        with INPUT_SECONDS.time():
            try:
                answer = await live.submit(self._seat, input)
            except Refused as refused:
                answer = Refusal(refused.reason, str(refused), input.id)
        outcome = answer.reason if isinstance(answer, Refusal) else "accepted"
        INPUTS.labels(outcome).inc()
        if outcome == RoomReason.STALE:
            live.sync(self._outbox, self._seat)
        self._outbox.send(answer)
        if live.room.party.members != members:
            live.audience.dismiss_strangers(live.room.party)

    def _consult(self, consult: Consult) -> None:
        scene, query = self._live.scene, consult.query
        room, key = scene.room, json.encode(query)
        self._require_version(consult.version)
        if isinstance(query, ForecastQuery) and not room.party.settings.forecast:
            raise refusal(RoomReason.NO_FORECAST)
        if (counsel := scene.counsel.get(key)) is None:
            with rules_guard(room, query):
                counsel = advising.advise(
                    room.running_game(), room.party.held_by(self._seat), query
                )
            if query.trying is None and len(scene.counsel) < _COUNSEL_KEPT:
                scene.counsel[key] = counsel
        self._outbox.send(Advice(consult.id, counsel))

    async def _suggest(self, suggest: Suggest) -> None:
        """The seat's moves and sound do not wait for it."""
        try:
            self._require_version(suggest.version)
            if self._live.scene.asked != self._seat:
                raise Refused(Reason.NOT_YOURS)
            decision = await bots.advise(self._live, self._seat, self._hub.thinkers)
            self._require_version(suggest.version)
            self._outbox.send(Suggestion(suggest.id, *decision))
        except Refused as refused:
            self._outbox.refuse(refused, suggest.id)

    def _line_up(self, line_up: LineUp) -> None:
        """One that comes late is dropped in silence: a pointer is always on its way somewhere."""
        live = self._live
        if line_up.version == live.room.version and live.scene.asked == self._seat:
            self._require_zones(*line_up.preview.zones if line_up.preview else ())
            others = live.audience.present - {self._seat}
            live.audience.tell(LinedUp(self._seat, line_up.version, line_up.preview), others)

    def _call(self, call: CallOut) -> None:
        self._require_player()
        to = set(call.to).intersection(self._live.room.party.seats("player"))
        self._live.audience.tell(CallIn(self._seat, call.data, call.sound), to, lossy=call.sound)

    def _require_player(self) -> None:
        if self._seat not in self._live.room.party.seats("player"):
            raise refusal(RoomReason.ONLOOKER)

    def _require_version(self, version: int) -> None:
        if version != self._live.room.version:
            raise refusal(RoomReason.STALE)

    def _require_zones(self, *zones: ZoneId) -> None:
        known = self._live.room.running_game().table.board.kinds
        if not all(zone in known for zone in zones):
            raise Refused(Reason.MALFORMED, "The board has no such Zone.")


def _rate_of(message: SeatedMessage) -> Rate:
    match message:
        case Consult() | LineUp():
            return Rate.GLANCES
        case Say():
            return Rate.CHAT
        case Point() | Suggest():
            return Rate.POINTS
        case CallOut(sound=True):
            return Rate.SOUND
        case CallOut() | AskRelay():
            return Rate.SIGNALS
        case _:
            return Rate.INPUTS
