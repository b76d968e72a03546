"""What the server keeps, and the statements that keep it."""

from collections.abc import Collection
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, json
from msgspec.structs import asdict
from sqlalchemy import Column, ColumnElement, Connection, bindparam, select, text
from sqlalchemy.exc import IntegrityError

from shamble.protocol.company import ChatLine, Say
from shamble.protocol.messages import Ack, ChronicleEntry, Refusal
from shamble.rooms.room import Room
from shamble.rooms.seats import Member
from shamble.rooms.view import SeatId
from shamble.storage import loading, statements
from shamble.storage.database import Database
from shamble.storage.engines import Postgres, Sqlite
from shamble.storage.errors import Full, Overtaken
from shamble.storage.loading import CHAT_LINES, Stored
from shamble.storage.revision import Revision, add_own_quest
from shamble.storage.schema import chat, receipts, rooms, shared_quests

_FIND_VERSION = select(rooms.c.version).where(rooms.c.code == bindparam("room"))
_FIND_PROGRESS = select(rooms.c.code, rooms.c.version, rooms.c.said).where(
    rooms.c.code.in_(bindparam("codes", expanding=True))
)
_ADD_RECEIPT = text(
    "INSERT INTO receipts (room, seat, id, version, reason, message)"
    " VALUES (:room, :seat, :id, :version, :reason, :message) ON CONFLICT DO NOTHING"
)
_EXPIRED_AT_ONCE = 20
_MB = 10**6
_MB_LEFT_FOR_PLAY = 200


class Receipt(Struct, frozen=True):
    seat: SeatId
    answer: Ack | Refusal


class Progress(NamedTuple):
    """How far a stored room has got."""

    version: int
    said: int
    """The number of its last chat line."""


class Loaded(NamedTuple):
    room: Room
    active_at: datetime
    chronicle: list[ChronicleEntry]
    chat: list[ChatLine]


class Store:
    """Every method may raise `StorageError`, and one that writes `Uncertain`."""

    def __init__(
        self, folder: Path, postgres: str | None = None, most_mb: int | None = None
    ) -> None:
        self.database = Database(Postgres(postgres) if postgres else Sqlite(folder))
        self._most_mb = most_mb

    def close(self) -> None:
        self.database.close()

    async def require_space(self) -> None:
        """Raises `Full`. It comes before all that is new: a room, a shared quest or a replay."""
        if self._most_mb is None:
            return
        used, left = await self.database.read(self.database.backend.space)
        if used >= self._most_mb * _MB:
            raise Full(f"it holds {used // _MB} MB, and --store-mb is {self._most_mb}")
        if left is not None and left < _MB_LEFT_FOR_PLAY * _MB:
            raise Full(f"its disk has only {left // _MB} MB left")

    async def create(self, room: Room, *revisions: Revision) -> bool:
        """Adds a room that has no game yet, and these changes to it. False if its code is taken."""
        await self.require_space()
        row = {"code": room.code, "version": room.version, "state": json.encode(room.party)}

        def transaction(connection: Connection) -> None:
            connection.execute(rooms.insert(), row | {"said": 0, "active_at": datetime.now(UTC)})
            add_own_quest(connection, room)
            for revision in revisions:
                revision.write(connection)

        try:
            await self.database.write(room.code, transaction)
        except IntegrityError:
            return False
        return True

    async def load(self, code: str) -> Loaded | None:
        """The room, with the latest of its chronicle and chat."""

        def transaction(
            db: Connection,
        ) -> tuple[Stored | None, list[ChronicleEntry], list[ChatLine]]:
            stored = loading.stored_room(db, code)
            return stored, loading.chronicle(db, code), loading.chat_after(db, code, 0)

        stored, chronicle, lines = await self.database.read(transaction)
        return stored and Loaded(stored.room(), stored.active_at, chronicle, lines)

    async def room(self, code: str) -> Room | None:
        stored = await self.database.read(lambda db: loading.stored_room(db, code))
        return stored.room() if stored else None

    async def progress(self, codes: Collection[str]) -> dict[str, Progress]:
        """Of those that exist."""
        rows = await self.database.read(
            lambda db: db.execute(_FIND_PROGRESS, {"codes": list(codes)}).all()
        )
        return {code: Progress(version, said) for code, version, said in rows}

    async def record(
        self, judged: Room, revision: Revision | None, receipt: Receipt | None
    ) -> Ack | Refusal | None:
        """Stores both or neither. If the receipt's input has an answer already, returns that.

        Raises `Overtaken` unless the input was `judged` on the room as it is stored.
        """
        code = judged.code

        def transaction(connection: Connection) -> Ack | Refusal | None:
            first = _answer_once(connection, code, receipt) if receipt else None
            if revision and not first:
                revision.write(connection)
            elif connection.scalar(_FIND_VERSION, {"room": code}) != judged.version:
                raise Overtaken(code)
            return first

        return await self.database.write(code, transaction)

    async def say(self, code: str, speaker: Member, say: Say) -> None:
        """Adds a chat line, unless it was said before. The oldest make room for it."""
        line = {"room": code, "seat": speaker.id, "id": say.id}

        def transaction(connection: Connection) -> None:
            room = rooms.update().filter_by(code=code)
            connection.execute(room.values(active_at=datetime.now(UTC)))  # It locks the row too.
            if connection.execute(select(chat.c.number).filter_by(**line)).first():
                return
            _, version, said = connection.execute(_FIND_PROGRESS, {"codes": [code]}).one()
            words = {"number": said + 1, "version": version, "name": speaker.name, "text": say.text}
            connection.execute(chat.insert(), line | words)
            connection.execute(room.values(said=said + 1))
            oldest = chat.c.number <= said + 1 - CHAT_LINES
            connection.execute(chat.delete().filter_by(room=code).where(oldest))

        await self.database.write(code, transaction)

    async def chat_after(self, code: str, number: int) -> list[ChatLine]:
        return await self.database.read(lambda db: loading.chat_after(db, code, number))

    async def codes(self) -> list[str]:
        """Of every room, the one with the latest action first."""
        latest = select(rooms.c.code).order_by(rooms.c.active_at.desc())
        return await self.database.read(lambda db: list(db.scalars(latest)))

    async def last_action(self, code: str) -> datetime:
        find = select(rooms.c.active_at).filter_by(code=code)
        at: datetime = await self.database.read(lambda db: db.scalars(find).one())
        return at

    async def expire(self, before: datetime) -> None:
        """Deletes the rooms and the shared quests that have not been used since."""
        await self._delete(rooms.c.code, rooms.c.active_at < before)
        await self._delete(shared_quests.c.digest, shared_quests.c.used_at < before)

    async def _delete(self, key: Column[str], old: ColumnElement[bool]) -> None:
        """A few at a time, so that play goes on."""
        some = select(key).where(old).limit(_EXPIRED_AT_ONCE)
        delete = key.table.delete().where(key.in_(some), old)
        while await self.database.write("", lambda db: db.execute(delete).rowcount):
            pass


def _answer_once(connection: Connection, code: str, receipt: Receipt) -> Ack | Refusal | None:
    """Keeps the receipt, or else returns the answer that its input got before."""
    key = {"room": code, "seat": receipt.seat, "id": receipt.answer.id}
    blank = {"version": None, "reason": None, "message": None}
    if statements.run(connection, _ADD_RECEIPT, blank | key | asdict(receipt.answer)):
        return None
    row = connection.execute(select(receipts).filter_by(**key)).one()
    return Refusal(row.reason, row.message, row.id) if row.reason else Ack(row.id, row.version)
