"""The tables as they are today. Changing one needs a revision in migrations/versions."""

from datetime import UTC, datetime

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)

metadata = MetaData()


class UtcTime(TypeDecorator[datetime]):
    """SQLite forgets the zone, and PostgreSQL answers in its own."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("said", Integer, nullable=False),
    Column("active_at", UtcTime, nullable=False),
)

# A lobby's copy of a quest that is not built in, as JSON. Once a game begins, its set-up has it.
lobby_quests = Table(
    "lobby_quests",
    metadata,
    _room(),
    Column("quest", LargeBinary, nullable=False),
)

# What never changes in a room's present game.
games = Table(
    "games",
    metadata,
    _room(),
    Column("setup", LargeBinary, nullable=False),
)

# The game's state, deepest row, and before it the states that undo can return to.
positions = Table(
    "positions",
    metadata,
    _room(),
    Column("depth", Integer, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

# Every change to the present game. The patches add up to its view, with or without those that are
# `undone`: an input taken back, and the undo that took it.
history = Table(
    "history",
    metadata,
    _room(),
    Column("version", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("answer", LargeBinary),
    Column("events", LargeBinary),
    Column("patch", LargeBinary, nullable=False),
    Column("undone", Boolean, nullable=False),
)

# The answer to every input: the version that it made, or else why it was refused. None goes
# before its room does, since a sleeping phone may resend an input of any age.
receipts = Table(
    "receipts",
    metadata,
    _room(),
    Column("seat", Integer, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("version", Integer),
    Column("reason", Text),
    Column("message", Text),
    sqlite_with_rowid=False,
)

# The states that began the game's last round and this one, for a vote to go back to.
round_starts = Table(
    "round_starts",
    metadata,
    _room(),
    Column("round", Integer, primary_key=True),
    Column("state", LargeBinary, nullable=False),
)

# The latest lines. `rooms.said` is the number of the last.
chat = Table(
    "chat",
    metadata,
    _room(),
    Column("number", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)

# A game's history as it was at `version`, for anyone who has the `id`. It goes with its room.
replays = Table(
    "replays",
    metadata,
    _room(),
    Column("version", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("story", LargeBinary, nullable=False),
)

# Quests as JSON, for anyone who has the `digest`. Rooms take copies, so none refers to a row here.
shared_quests = Table(
    "shared_quests",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("used_at", UtcTime, nullable=False),
    Column("quest", LargeBinary, nullable=False),
)
