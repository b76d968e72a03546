"""What a host can choose about a server."""

from pathlib import Path

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    data: Path
    host: str = "127.0.0.1"
    port: int = 8000
    database: str | None = None
    """A PostgreSQL URL, in place of SQLite in `data`."""
    redis: str | None = None
    """Joins this node to the others on the same database."""
    rate_limits: bool = True
    keep_days: int = 365
    """After a room's last action."""
    stun: tuple[str, ...] = ()
    turn: tuple[str, ...] = ()
    turn_secret: str | None = None
