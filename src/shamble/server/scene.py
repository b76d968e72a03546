"""All that seats are shown of a room at one version, and the messages that show it."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from msgspec import json

from shamble.bots.intent import Intent
from shamble.engine.answers import Aside
from shamble.game.catalog import entry_of
from shamble.game.changes import diff
from shamble.protocol.advice import Counsel
from shamble.protocol.company import ChatLine
from shamble.protocol.messages import Entry, Patch, Snapshot, Update
from shamble.rooms.room import Change, Room
from shamble.rooms.view import SeatId, Summary
from shamble.server.advising import prompt_of


class Scene:
    """Worked out before the room is stored, so that a room that cannot be shown never is."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.room_view = room.view()
        game, table = room.game, room.table
        self.view: dict[str, Any] = game.shared_view() if game else {}
        self.quest = None if game else entry_of(table.lobby.quest, room.quest)
        self.asked = room.asked()
        self.prompt = prompt_of(game) if game and self.asked in table.seats("player") else None
        self.asides: dict[SeatId | None, tuple[Aside, ...]] = {}
        for aside in game.asides() if game else ():
            seat = table.holder(aside.who)
            self.asides[seat] = (*self.asides.get(seat, ()), aside)
        self.counsel: dict[bytes, Counsel] = {}
        """The advice given so far, by its query."""

    def summary(self, present: frozenset[SeatId], expires: datetime) -> Summary:
        room, table = self.room_view, self.room.table
        players = [seat for seat in room.seats if seat.role == "player"]
        return Summary(
            code=room.code,
            status=room.status,
            host=table.member(room.host).name,
            quest=room.lobby.quest,
            seats=len(players),
            locked=room.settings.locked,
            onlookers=room.settings.onlookers,
            away=tuple(seat for seat in players if seat.id not in present),
            expires=expires,
            round=self.view.get("round"),
        )

    def snapshot(
        self,
        seat: SeatId,
        present: frozenset[SeatId],
        chronicle: Iterable[Entry],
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
            view=room.game.typed_view() if room.game else None,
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
        game, begins = change.room.game, change.begins
        self.patch: Patch = diff({} if begins else before.view, after.view) if game else {}
        update = Update(
            version=change.room.version,
            by=change.by,
            room=after.room_view if after.room_view != before.room_view else None,
            view=game.typed_view() if game and begins else None,
            patch=self.patch if self.patch and not begins else None,
            events=change.events,
            undone=change.undone,
            intent=intent,
            asked=after.asked,
            quest=after.quest if after.quest != before.quest else None,
        )
        self._shared = json.encode(update).decode()

    def update_for(self, seat: SeatId) -> str:
        after = self.after
        own: dict[str, object] = {}
        if seat == after.asked:
            own["prompt"] = after.prompt
        if (asides := after.asides.get(seat, ())) != self.before.asides.get(seat, ()):
            own["asides"] = asides
        if seat == after.room.undoer:
            own["can_undo"] = True
        # Two JSON objects become one by joining them at their braces.
        return f"{self._shared[:-1]},{json.encode(own).decode()[1:]}" if own else self._shared
