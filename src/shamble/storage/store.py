"""What the server keeps, and the statements that keep it."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, json
from msgspec.structs import asdict
from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from shamble.engine.events import Event
from shamble.game import saves
from shamble.protocol.messages import Ack, Entry, Patch, Refusal
from shamble.rooms.referee import Change
from shamble.rooms.room import Room, Table
from shamble.rooms.view import SeatId
from shamble.storage.database import Database
from shamble.storage.schema import games, history, positions, receipts, rooms

FILE_NAME = "shamble.sqlite3"

# Every input runs these, and building a statement costs more than running it.
_FIND_RECEIPT = select(receipts).where(
    receipts.c.room == bindparam("room"),
    receipts.c.seat == bindparam("seat"),
    receipts.c.id == bindparam("id"),
)
_FIND_VERSION = select(rooms.c.version).where(rooms.c.code == bindparam("room"))
_ADVANCE_ROOM = rooms.update().where(
    rooms.c.code == bindparam("room"), rooms.c.version == bindparam("base")
)
_DROP_POSITIONS = positions.delete().where(
    positions.c.room == bindparam("room"), positions.c.depth >= bindparam("depth")
)
_ADD_POSITION = positions.insert()
_ADD_HISTORY = history.insert()
_ADD_RECEIPT = receipts.insert()


class Overtaken(Exception):
    """The stored room is no longer at the version that a write builds on."""


class Receipt(Struct, frozen=True):
    seat: SeatId
    answer: Ack | Refusal


class Loaded(NamedTuple):
    room: Room
    chronicle: list[Entry]


class Revision:
    """A change as the rows that store it. It is made on the event loop, which owns the games."""

    def __init__(self, before: Room, change: Change, patch: Patch) -> None:
        room, game, earlier = change.room, change.room.game, before.game
        self._change = change
        self._table = json.encode(room.table)
        self._ends_game = earlier is not None and (game is None or change.begins)
        self._setup = saves.dump_setup(game) if game and change.begins else None
        self._position = None
        if game and game is not earlier:
            self._position = {"depth": game.undo_depth, "state": saves.dump_position(game)}
        self._history = {
            "version": room.version,
            "seat": change.by,
            "events": json.encode(change.events) if change.events else None,
            "patch": json.encode(patch),
            "undone": False,
        }

    def write(self, connection: Connection) -> None:
        room = self._change.room
        key = {"room": room.code}
        row = {"version": room.version, "state": self._table, "active_at": datetime.now(UTC)}
        if not connection.execute(_ADVANCE_ROOM, key | row | {"base": room.version - 1}).rowcount:
            raise Overtaken(room.code)
        if self._ends_game:
            connection.execute(games.delete().where(games.c.room == room.code))
            connection.execute(_DROP_POSITIONS, key | {"depth": 0})
        if self._setup is not None:
            connection.execute(games.insert(), key | {"began": room.version, "setup": self._setup})
        if self._position is not None:
            connection.execute(_DROP_POSITIONS, key | {"depth": self._position["depth"]})
            connection.execute(_ADD_POSITION, key | self._position)
            connection.execute(_ADD_HISTORY, key | self._history)
        if (undone := self._change.undone) is not None:
            entry = (history.c.room == room.code) & (history.c.version == undone)
            connection.execute(history.update().where(entry).values(undone=True))


class Store:
    """Every method may raise `StorageError`, and has then changed nothing."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._database = Database(folder / FILE_NAME)

    def close(self) -> None:
        self._database.close()

    async def create(self, room: Room) -> bool:
        """Adds a room that has no game yet. False if its code is taken."""
        insert = rooms.insert().values(
            code=room.code,
            version=room.version,
            state=json.encode(room.table),
            active_at=datetime.now(UTC),
        )
        try:
            await self._database.write(lambda connection: connection.execute(insert).close())
        except IntegrityError:
            return False
        return True

    async def load(self, code: str, entries: int) -> Loaded | None:
        """The room, with up to so many of its game's latest entries."""
        return await self._database.read(lambda connection: _load(connection, code, entries))

    async def record(
        self, judged: Room, revision: Revision | None, receipt: Receipt | None
    ) -> Ack | Refusal | None:
        """Stores both or neither. If the receipt's input has an answer already, returns that.

        Raises `Overtaken` unless the input was `judged` on the room as it is stored.
        """
        code = judged.code

        def transaction(connection: Connection) -> Ack | Refusal | None:
            first = _first_answer(connection, code, receipt) if receipt else None
            if revision and not first:
                revision.write(connection)
            elif connection.scalar(_FIND_VERSION, {"room": code}) != judged.version:
                raise Overtaken(code)
            if receipt and not first:
                _add_receipt(connection, code, receipt)
            return first

        return await self._database.write(transaction)


def _first_answer(connection: Connection, code: str, receipt: Receipt) -> Ack | Refusal | None:
    key = {"room": code, "seat": receipt.seat, "id": receipt.answer.id}
    row = connection.execute(_FIND_RECEIPT, key).first()
    if row is None:
        return None
    return Refusal(row.reason, row.message, row.id) if row.reason else Ack(row.id, row.version)


def _add_receipt(connection: Connection, code: str, receipt: Receipt) -> None:
    connection.execute(_ADD_RECEIPT, {"room": code, "seat": receipt.seat} | asdict(receipt.answer))


def _load(connection: Connection, code: str, entries: int) -> Loaded | None:
    row = connection.execute(select(rooms).where(rooms.c.code == code)).first()
    if row is None:
        return None
    table = json.decode(row.state, type=Table)
    stored = connection.execute(select(games).where(games.c.room == code)).first()
    if stored is None:
        return Loaded(Room(code, row.version, table), [])
    states = connection.scalars(
        select(positions.c.state).where(positions.c.room == code).order_by(positions.c.depth)
    )
    latest = connection.execute(
        select(history.c.version, history.c.seat, history.c.events)
        .where(history.c.room == code, history.c.version >= stored.began)
        .where(history.c.events.is_not(None), ~history.c.undone)
        .order_by(history.c.version.desc())
        .limit(entries)
    )
    chronicle = [
        Entry(version, seat, json.decode(events, type=tuple[Event, ...]))
        for version, seat, events in reversed(latest.all())
    ]
    game = saves.restore(stored.setup, list(states))
    return Loaded(Room(code, row.version, table, game), chronicle)
