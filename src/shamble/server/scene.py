"""All that seats are shown of a room at one version, and the messages that show it."""

from collections.abc import Iterable
from typing import Any

from msgspec import json

from shamble.engine.answers import Aside
from shamble.game.changes import diff
from shamble.protocol.messages import Entry, Patch, Snapshot, Update
from shamble.rooms.referee import Change
from shamble.rooms.room import Room
from shamble.rooms.view import SeatId, Summary


class Scene:
    """Worked out before the room is stored, so that a room that cannot be shown never is."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self.room_view = room.view()
        game, players = room.game, room.table.players
        self.view: dict[str, Any] = game.view() if game else {}
        self.asked = players[game.asked] if game and game.asked is not None else None
        self.prompt = game.prompt() if game and self.asked is not None else None
        self.asides: dict[SeatId, tuple[Aside, ...]] = dict.fromkeys(room.table.seats, ())
        for aside in game.asides() if game else ():
            self.asides[players[self.view["survivors"][aside.who]["player"]]] += (aside,)

    def summary(self) -> Summary:
        room = self.room_view
        host = next(seat.name for seat in room.seats if seat.id == room.host)
        return Summary(
            room.code, room.status, host, room.lobby.quest, len(room.seats), self.view.get("round")
        )

    def snapshot(
        self, seat: SeatId, present: tuple[SeatId, ...], chronicle: Iterable[Entry]
    ) -> Snapshot:
        room = self.room
        return Snapshot(
            version=room.version,
            seat=seat,
            room=self.room_view,
            present=present,
            chronicle=tuple(chronicle),
            asides=self.asides.get(seat, ()),
            can_undo=seat == room.undoer,
            view=room.game.typed_view() if room.game else None,
            prompt=self.prompt if seat == self.asked else None,
        )


class Transition:
    """From one scene to the next. What every seat is told is encoded once."""

    def __init__(self, before: Scene, change: Change) -> None:
        self.change = change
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
