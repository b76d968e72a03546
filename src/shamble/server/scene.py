"""All that seats are shown of a room at one version, and the messages that show it."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import json

from shamble.bots.intent import Intent
from shamble.engine.answers import Aside
from shamble.game.catalog import entry_of
from shamble.game.changes import diff
from shamble.game.viewer import as_json, change_of_view
from shamble.protocol.advice import Counsel, ForecastQuery
from shamble.protocol.company import ChatLine
from shamble.protocol.messages import ChronicleEntry, Patch, Snapshot, Update
from shamble.rooms.room import Change, Room
from shamble.rooms.view import SeatId, Summary
from shamble.server.advising import prompt_of
from shamble.server.outbox import framed

_PLAIN_FORECAST = json.encode(ForecastQuery())


class Scene:
    """Worked out before the room is stored, so that a room that cannot be shown never is."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.room_view = room.view()
        game, party = room.game, room.party
        self.view = game.typed_view() if game else None
        self.quest = None if game else entry_of(party.lobby.quest, room.quest)
        self.asked = room.asked()
        self.prompt = prompt_of(game) if game and self.asked in party.seats("player") else None
        self.asides: dict[SeatId | None, tuple[Aside, ...]] = {}
        for aside in game.asides() if game else ():
            seat = party.holder(aside.who)
            self.asides[seat] = (*self.asides.get(seat, ()), aside)
        self.counsel: dict[bytes, Counsel] = {}
        """The advice given so far, by its query."""

    def summary(self, present: frozenset[SeatId], expires: datetime) -> Summary:
        room, party = self.room_view, self.room.party
        players = [seat for seat in room.seats if seat.role == "player"]
        return Summary(
            code=room.code,
            status=room.status,
            host=party.member(room.host).name,
            quest=room.lobby.quest,
            seats=len(players),
            locked=room.settings.locked,
            onlookers=room.settings.onlookers,
            away=tuple(seat for seat in players if seat.id not in present),
            expires=expires,
            round=self.view.round if self.view else None,
        )

    def snapshot(
        self,
        seat: SeatId,
        present: frozenset[SeatId],
        chronicle: Iterable[ChronicleEntry],
        chat: Iterable[ChatLine],
    ) -> Snapshot:
        room = self.room
        return Snapshot(
            version=room.version,
            seat=seat,
            room=self.room_view,
            present=tuple(sorted(present)),
            chronicle=tuple(chronicle),
            asides=self.asides.get(seat, ()),
            can_undo=seat == room.undoer,
            chat=tuple(chat),
            asked=self.asked,
            view=self.view,
            prompt=self.prompt if seat == self.asked else None,
            quest=self.quest,
        )


class Transition:
    """From one scene to the next. What every seat is told is encoded once."""

    def __init__(self, before: Scene, change: Change, intent: Intent | None = None) -> None:
        self.change = change
        self.intent = intent
        self.before = before
        self.after = after = Scene(change.room)
        old, new = before.view, after.view
        whole = change.begins and not _same_setup(before.room, after.room)
        patch = change_of_view(old, new) if old and new and not whole else {}
        self.patch: Patch = as_json(new) if change.begins else patch
        """As the game's history keeps it, which begins from nothing."""
        same_room = after.room_view == before.room_view
        update = Update(
            version=change.room.version,
            by=change.by,
            room=None if same_room else diff(as_json(before.room_view), as_json(after.room_view)),
            begins=change.begins,
            view=new if whole else None,
            patch=patch or None,
            events=change.events,
            undone=change.undone,
            intent=intent,
            asked=after.asked,
            quest=after.quest if after.quest != before.quest else None,
        )
        self._shared = json.encode(update)
        self._shared_frame = framed(self._shared)
        if _PLAIN_FORECAST in before.counsel and _same_state(before.room, after.room):
            after.counsel[_PLAIN_FORECAST] = before.counsel[_PLAIN_FORECAST]

    def frame_for(self, seat: SeatId) -> bytes:
        after = self.after
        own: dict[str, object] = {}
        if seat == after.asked:
            own["prompt"] = after.prompt
        if (asides := after.asides.get(seat, ())) != self.before.asides.get(seat, ()):
            own["asides"] = asides
        if seat == after.room.undoer:
            own["can_undo"] = True
        if not own:
            return self._shared_frame
        # Two JSON objects become one by joining them at their braces.
        return framed(b"%s,%s" % (self._shared[:-1], json.encode(own)[1:]))


def _same_setup(old: Room, new: Room) -> bool:
    return old.game is not None and new.game is not None and old.game.setup == new.game.setup


def _same_state(old: Room, new: Room) -> bool:
    """As after most Turns' ends. Whose Turn it is does not matter to the horde."""
    if old.game is None or new.game is None:
        return False
    return old.game.setup is new.game.setup and old.game.table.state == new.game.table.state
