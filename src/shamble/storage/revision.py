"""A change to a room, as the rows that store it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Self

from msgspec import json
from msgspec.structs import astuple
from sqlalchemy import Connection, bindparam

from shamble.game import saves
from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.protocol.messages import Patch
from shamble.rooms.opening import with_game
from shamble.rooms.room import Change, Room
from shamble.rooms.view import SeatId
from shamble.storage import statements
from shamble.storage.errors import Overtaken
from shamble.storage.schema import games, history, lobby_quests, positions, rooms, round_starts

_ADVANCE_ROOM = rooms.update().where(
    rooms.c.code == bindparam("room"), rooms.c.version == bindparam("base")
)
_DROP_POSITIONS = positions.delete().where(
    positions.c.room == bindparam("room"), positions.c.depth >= bindparam("depth")
)
_DROP_OTHER_ROUNDS = round_starts.delete().where(
    round_starts.c.room == bindparam("room"), round_starts.c.round != bindparam("round")
)
_ADD_POSITION = positions.insert()
_ADD_ROUND = round_starts.insert()
_ADD_HISTORY = history.insert()


class Revision:
    """It is made on the event loop, which owns the games, and written on the writer's thread."""

    def __init__(self, before: Room, change: Change, patch: Patch, *, action: bool = True) -> None:
        """Only an `action` puts off the room's expiry."""
        room, game = change.room, change.room.game
        self._change = change
        self._room: dict[str, Any] = {"version": room.version, "state": json.encode(room.party)}
        if action:
            self._room["active_at"] = datetime.now(UTC)
        self._changes_quest = room.own_quest is not before.own_quest
        self._ends_game = before.game is not None and (game is None or change.begins)
        self._setup = saves.dump_setup(game) if game and change.begins else None
        self._position, self._replaces_positions = None, False
        self._history: list[dict[str, Any]] = []
        self._staying_round: int | None = None
        self._added_rounds: dict[int, bytes] = {}
        if game is None or game is before.game:
            return
        self._position = {"depth": game.undo_depth, "state": saves.dump_position(game)}
        self._replaces_positions = not game.can_undo or change.undone is not None
        told = (change.answer, change.events, patch)
        self._history = [_history_row(room.code, room.version, change.by, *told)]
        self._history[0]["undone"] = change.undone is not None
        kept = set(before.game.rounds if before.game and not change.begins else ())
        if kept != set(game.rounds):  # Of two, at most one stays. A damaged row goes with the rest.
            self._staying_round = max(kept.intersection(game.rounds), default=0)
        self._added_rounds = {n: saves.dump_round_start(game, n) for n in set(game.rounds) - kept}

    @classmethod
    def opening(cls, room: Room, game: Game, past: Sequence[Entry] = ()) -> Self:
        """Seats a new room at a game under way. Its `past` takes the versions before the first."""
        revision = cls(room, with_game(room, game, past), {} if past else game.view())
        revision._history += (
            _history_row(room.code, version, room.party.host, *astuple(entry))
            for version, entry in enumerate(past, start=1 - len(past))
        )
        return revision

    def write(self, connection: Connection) -> None:
        room = self._change.room
        key = {"room": room.code}
        base = {"base": room.version - 1}
        if not statements.run(connection, _ADVANCE_ROOM, key | self._room | base):
            raise Overtaken(room.code)
        if self._changes_quest:
            connection.execute(lobby_quests.delete().filter_by(**key))
            add_own_quest(connection, room)
        if self._ends_game:
            for table in (games, positions, round_starts, history):
                connection.execute(table.delete().where(table.c.room == room.code))
        if self._setup is not None:
            connection.execute(games.insert(), key | {"setup": self._setup})
        if self._position:
            if self._replaces_positions:
                depth = {"depth": self._position["depth"]}
                statements.run(connection, _DROP_POSITIONS, key | depth)
            statements.run(connection, _ADD_POSITION, key | self._position)
        for entry in self._history:
            statements.run(connection, _ADD_HISTORY, entry)
        if self._staying_round is not None:
            statements.run(connection, _DROP_OTHER_ROUNDS, key | {"round": self._staying_round})
        for round, state in self._added_rounds.items():
            statements.run(connection, _ADD_ROUND, key | {"round": round, "state": state})
        if (undone := self._change.undone) is not None:
            taken_back = history.update().filter_by(room=room.code, version=undone)
            connection.execute(taken_back.values(undone=True))


def add_own_quest(connection: Connection, room: Room) -> None:
    if room.own_quest:
        row = {"room": room.code, "quest": json.encode(room.own_quest)}
        connection.execute(lobby_quests.insert(), row)


def _history_row(
    code: str, version: int, seat: SeatId, answer: object, events: Sequence[object], patch: Patch
) -> dict[str, Any]:
    return {
        "room": code,
        "version": version,
        "seat": seat,
        "answer": json.encode(answer) if answer else None,
        "events": json.encode(events) if events else None,
        "patch": json.encode(patch),
        "undone": False,
    }
