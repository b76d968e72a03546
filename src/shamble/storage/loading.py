"""A room, from its rows."""

from datetime import datetime
from typing import NamedTuple

from msgspec import json
from sqlalchemy import Connection, select

from shamble.engine.events import Event
from shamble.game import saves
from shamble.protocol.company import ChatLine
from shamble.protocol.messages import ChronicleEntry
from shamble.quests.format import Quest
from shamble.rooms.room import Party, Room
from shamble.storage.schema import (
    chat,
    games,
    history,
    lobby_quests,
    positions,
    rooms,
    round_starts,
)

CHRONICLE_ENTRIES = 200
CHAT_LINES = 500


class Stored(NamedTuple):
    """Still bytes: games share caches, so only the event loop may make one."""

    code: str
    version: int
    party: bytes
    active_at: datetime
    own_quest: bytes | None
    setup: bytes | None
    positions: list[bytes]
    round_starts: list[bytes]

    def room(self) -> Room:
        game = saves.restore(self.setup, self.positions, self.round_starts) if self.setup else None
        own = json.decode(self.own_quest, type=Quest) if self.own_quest else None
        return Room(self.code, self.version, json.decode(self.party, type=Party), game, own)


def stored_room(connection: Connection, code: str) -> Stored | None:
    row = connection.execute(
        select(rooms, lobby_quests.c.quest, games.c.setup)
        .select_from(rooms.outerjoin(lobby_quests).outerjoin(games))
        .where(rooms.c.code == code)
    ).first()
    if row is None:
        return None
    kept = select(positions.c.state).filter_by(room=code).order_by(positions.c.depth)
    starts = select(round_starts.c.state).filter_by(room=code).order_by(round_starts.c.round)
    states = list(connection.scalars(kept)), list(connection.scalars(starts))
    return Stored(code, row.version, row.state, row.active_at, row.quest, row.setup, *states)


def chronicle(connection: Connection, code: str) -> list[ChronicleEntry]:
    latest = connection.execute(
        select(history.c.version, history.c.seat, history.c.events)
        .where(history.c.room == code, history.c.events.is_not(None), ~history.c.undone)
        .order_by(history.c.version.desc())
        .limit(CHRONICLE_ENTRIES)
    )
    return [
        ChronicleEntry(version, seat, json.decode(events, type=tuple[Event, ...]))
        for version, seat, events in reversed(latest.all())
    ]


def chat_after(connection: Connection, code: str, number: int) -> list[ChatLine]:
    lines = connection.execute(
        select(chat.c.number, chat.c.version, chat.c.seat, chat.c.name, chat.c.text)
        .where(chat.c.room == code, chat.c.number > number)
        .order_by(chat.c.number)
    )
    return [ChatLine(*line) for line in lines]
