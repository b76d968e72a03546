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
from shamble.storage.salvage import UNREADABLE, log_damage, salvaged_game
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
EVENTS = json.Decoder(tuple[Event, ...])


class Stored(NamedTuple):
    """Still bytes: games share caches, so only the event loop may make one."""

    code: str
    version: int
    party: bytes
    active_at: datetime
    own_quest: bytes | None
    setup: bytes | None
    positions: list[bytes]
    """By depth. One whose row is missing is empty."""
    round_starts: dict[int, bytes]

    def room(self) -> Room:
        party, game = json.decode(self.party, type=Party), None
        if self.setup:
            try:
                game = saves.restore(self.setup, self.positions, list(self.round_starts.values()))
            except UNREADABLE:
                party, game = salvaged_game(
                    self.code, party, self.setup, self.positions, self.round_starts
                )
        own = json.decode(self.own_quest, type=Quest) if self.own_quest else None
        return Room(self.code, self.version, party, game, own)


def stored_room(connection: Connection, code: str) -> Stored | None:
    row = connection.execute(
        select(rooms, lobby_quests.c.quest, games.c.setup)
        .select_from(rooms.outerjoin(lobby_quests).outerjoin(games))
        .where(rooms.c.code == code)
    ).first()
    if row is None:
        return None
    rows = connection.execute(select(positions.c.depth, positions.c.state).filter_by(room=code))
    kept = {position.depth: position.state for position in rows}
    in_order = [kept.get(depth, b"") for depth in range(max(kept, default=-1) + 1)]
    starts = select(round_starts).filter_by(room=code).order_by(round_starts.c.round)
    states = in_order, {start.round: start.state for start in connection.execute(starts)}
    return Stored(code, row.version, row.state, row.active_at, row.quest, row.setup, *states)


def chronicle(connection: Connection, code: str) -> list[ChronicleEntry]:
    latest = connection.execute(
        select(history.c.version, history.c.seat, history.c.events)
        .where(history.c.room == code, history.c.events.is_not(None), ~history.c.undone)
        .order_by(history.c.version.desc())
        .limit(CHRONICLE_ENTRIES)
    )
    entries = []
    for version, seat, events in reversed(latest.all()):
        try:
            entries.append(ChronicleEntry(version, seat, EVENTS.decode(events)))
        except UNREADABLE:
            log_damage(code, f"history at version {version}", "that entry of its chronicle")
    return entries


def chat_after(connection: Connection, code: str, number: int) -> list[ChatLine]:
    lines = connection.execute(
        select(chat.c.number, chat.c.version, chat.c.seat, chat.c.name, chat.c.text)
        .where(chat.c.room == code, chat.c.number > number)
        .order_by(chat.c.number)
    )
    return [ChatLine(*line) for line in lines]
