"""Replays: copies of a game's history, which stay when its room goes on to another."""

import gzip
import re
import secrets

from msgspec import Raw, json
from sqlalchemy import Connection, select

from shamble.storage.history import standing_history
from shamble.storage.schema import replays, rooms
from shamble.storage.store import Store

_REPLAYS_OF_A_ROOM = 100
_ID_BYTES = 16
_ID = re.compile(r"[0-9a-f]{32}")


async def share_replay(store: Store, code: str) -> str | None:
    """The id of the room's game as it stands, the same each time. None in the lobby."""

    def story(connection: Connection) -> tuple[int, bytes] | None:
        rows = standing_history(connection, code)
        entries = [{"events": Raw(row.events or b"[]"), "patch": Raw(row.patch)} for row in rows]
        return (
            (rows[-1].version, gzip.compress(json.encode({"entries": entries}))) if rows else None
        )

    if (told := await store.database.read(story)) is None:
        return None
    version, packed = told
    key = {"room": code, "version": version}

    def keep(connection: Connection) -> str:
        # Another node may be sharing the same game.
        connection.execute(select(rooms.c.code).filter_by(code=code).with_for_update())
        id: str | None = connection.scalar(select(replays.c.id).filter_by(**key))
        if id is None:
            _make_way(connection, code)
            id = secrets.token_hex(_ID_BYTES)
            connection.execute(replays.insert(), key | {"id": id, "story": packed})
        return id

    return await store.database.write(code, keep)


async def gzipped_replay(store: Store, id: str) -> bytes | None:
    """A `Replay` as JSON."""
    if not _ID.fullmatch(id):
        return None
    find = select(replays.c.story).filter_by(id=id)
    story: bytes | None = await store.database.read(lambda connection: connection.scalar(find))
    return story


def _make_way(connection: Connection, code: str) -> None:
    """Each is a whole copy, and one can be asked for after every input."""
    latest = select(replays.c.version).filter_by(room=code).order_by(replays.c.version.desc())
    oldest = replays.c.version.in_(latest.offset(_REPLAYS_OF_A_ROOM - 1))
    connection.execute(replays.delete().filter_by(room=code).where(oldest))
