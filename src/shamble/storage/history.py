"""The whole history of a room's present game."""

from msgspec import json
from sqlalchemy import Connection, select

from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.storage.loading import Stored, stored_room
from shamble.storage.schema import history
from shamble.storage.store import Store


async def game_and_history(store: Store, code: str) -> tuple[Game, list[Entry]] | None:
    """Both as of one moment, without the inputs that were taken back. None in the lobby."""

    def transaction(connection: Connection) -> tuple[Stored | None, list[Entry]]:
        rows = connection.execute(
            select(history.c.answer, history.c.events, history.c.patch)
            .where(history.c.room == code, ~history.c.undone)
            .order_by(history.c.version)
        )
        return stored_room(connection, code), [_entry(*row) for row in rows]

    stored, entries = await store.database.read(transaction)
    game = stored.room().game if stored else None
    return (game, entries) if game else None


def _entry(answer: bytes | None, events: bytes | None, patch: bytes) -> Entry:
    return Entry(json.decode(answer or b"null"), json.decode(events or b"[]"), json.decode(patch))
