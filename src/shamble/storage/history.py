"""The whole history of a room's present game."""

from collections.abc import Sequence
from typing import Any

from msgspec import json
from sqlalchemy import Connection, Row, select

from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.storage.loading import Stored, stored_room
from shamble.storage.schema import history
from shamble.storage.store import Store


async def game_and_history(store: Store, code: str) -> tuple[Game, list[Entry]] | None:
    """Both as of one moment. None in the lobby."""

    def transaction(connection: Connection) -> tuple[Stored | None, list[Entry]]:
        entries = [
            Entry(*map(json.decode, (row.answer or b"null", row.events or b"[]", row.patch)))
            for row in standing_history(connection, code)
        ]
        return stored_room(connection, code), entries

    stored, entries = await store.database.read(transaction)
    game = stored.room().game if stored else None
    return (game, entries) if game else None


def standing_history(connection: Connection, code: str) -> Sequence[Row[Any]]:
    """Its rows in order, without the inputs that were taken back."""
    standing = select(history).where(history.c.room == code, ~history.c.undone)
    return connection.execute(standing.order_by(history.c.version)).all()
