"""Replays: copies of a game's history, which stay when its room goes on to another."""

import asyncio
import gzip
import re
import secrets

from msgspec import json
from sqlalchemy import Connection, select

from shamble.game.history import Entry
from shamble.storage.history import story_of
from shamble.storage.schema import replays, rooms
from shamble.storage.store import Store

_REPLAYS_OF_A_ROOM = 100
_ID_BYTES = 16
_ID = re.compile(r"[0-9a-f]{32}")


async def share_replay(store: Store, code: str) -> str | None:
    """The id of the room's game as it stands, the same each time. None in the lobby."""
    await store.require_space()
    if (story := await story_of(store, code)) is None:
        return None
    packed = await asyncio.to_thread(_packed, story.entries)
    key = {"room": code, "version": story.version}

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


def _packed(history: list[Entry]) -> bytes:
    entries = [{"events": entry.events, "patch": entry.change} for entry in history]
    return gzip.compress(json.encode({"entries": entries}))


def _make_way(connection: Connection, code: str) -> None:
    """Each is a whole copy, and one can be asked for after every input."""
    latest = select(replays.c.version).filter_by(room=code).order_by(replays.c.version.desc())
    oldest = replays.c.version.in_(latest.offset(_REPLAYS_OF_A_ROOM - 1))
    connection.execute(replays.delete().filter_by(room=code).where(oldest))
