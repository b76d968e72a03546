"""The first tables."""

from alembic.op import create_table
from sqlalchemy import Boolean, Column, DateTime, ForeignKey, Integer, LargeBinary, Text

revision = "1"
down_revision = None


def _room() -> Column[str]:
    return Column("room", Text, ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    create_table(
        "rooms",
        Column("code", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("state", LargeBinary, nullable=False),
        Column("said", Integer, nullable=False),
        Column("active_at", DateTime(timezone=True), nullable=False),
    )
    create_table(
        "lobby_quests",
        _room(),
        Column("quest", LargeBinary, nullable=False),
    )
    create_table(
        "games",
        _room(),
        Column("setup", LargeBinary, nullable=False),
    )
    create_table(
        "positions",
        _room(),
        Column("depth", Integer, primary_key=True),
        Column("state", LargeBinary, nullable=False),
    )
    create_table(
        "history",
        _room(),
        Column("version", Integer, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("answer", LargeBinary),
        Column("events", LargeBinary),
        Column("patch", LargeBinary, nullable=False),
        Column("undone", Boolean, nullable=False),
    )
    create_table(
        "receipts",
        _room(),
        Column("seat", Integer, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("version", Integer),
        Column("reason", Text),
        Column("message", Text),
        sqlite_with_rowid=False,
    )
    create_table(
        "round_starts",
        _room(),
        Column("round", Integer, primary_key=True),
        Column("state", LargeBinary, nullable=False),
    )
    create_table(
        "chat",
        _room(),
        Column("number", Integer, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("text", Text, nullable=False),
    )
    create_table(
        "replays",
        _room(),
        Column("version", Integer, primary_key=True),
        Column("id", Text, nullable=False, unique=True),
        Column("story", LargeBinary, nullable=False),
    )
    create_table(
        "shared_quests",
        Column("digest", Text, primary_key=True),
        Column("used_at", DateTime(timezone=True), nullable=False),
        Column("quest", LargeBinary, nullable=False),
    )
