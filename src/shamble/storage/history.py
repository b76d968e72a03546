"""The whole history of a room's present game."""

import asyncio
from typing import Any, NamedTuple

from msgspec import json
from sqlalchemy import Connection, Row, select

from shamble.game.changes import Json
from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.storage.loading import EVENTS, Stored, stored_room
from shamble.storage.salvage import UNREADABLE, log_damage, salvaged_history
from shamble.storage.schema import history
from shamble.storage.store import Store


class Story(NamedTuple):
    game: Game
    entries: list[Entry]
    """Without the inputs that were taken back."""
    version: int
    """Of the last of them."""


async def story_of(store: Store, code: str) -> Story | None:
    """All as of one moment. None in the lobby."""
    standing = select(history).where(history.c.room == code, ~history.c.undone)

    def transaction(db: Connection) -> tuple[Stored | None, dict[int, Entry | None]]:
        rows = db.execute(standing.order_by(history.c.version))
        return stored_room(db, code), {row.version: _entry(row) for row in rows}

    stored, by_version = await store.database.read(transaction)
    if not (game := stored and stored.room().game):
        return None
    entries = [entry for entry in by_version.values() if entry]
    if lost := [version for version, entry in by_version.items() if entry is None]:
        log_damage(code, f"history at versions {lost}", "that stretch of its replay")
        entries = await asyncio.to_thread(salvaged_history, list(by_version.values()), game.view())
    return Story(game, entries, max(by_version))


def _entry(row: Row[Any]) -> Entry | None:
    try:
        EVENTS.decode(events := row.events or b"[]")
        answer: Json | None = json.decode(row.answer, type=Json) if row.answer else None
        return Entry(answer, json.decode(events), json.decode(row.patch, type=Json))
    except UNREADABLE:
        return None
