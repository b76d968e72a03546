"""The tables as they are today. Changing one needs a revision in migrations/versions."""

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


rooms = Table(
    "rooms",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("active_at", DateTime(timezone=True), nullable=False),
)

# What never changes in a room's present game, and the version at which it began.
games = Table(
    "games",
    metadata,
    _room(),
    Column("began", Integer, nullable=False),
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

# Every change to a game. The patches, from a game's first row on, add up to its view.
history = Table(
    "history",
    metadata,
    _room(),
    Column("version", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("events", LargeBinary),
    Column("patch", LargeBinary, nullable=False),
    Column("undone", Boolean, nullable=False),
)

# The answer to every input: the version that it made, or else why it was refused.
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
