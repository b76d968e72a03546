"""What a host can choose about a server."""

from pathlib import Path

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    data: Path
    host: str = "127.0.0.1"
    port: int = 8000
    lan: bool = False
    """Serve HTTPS, with a certificate of the server's own making unless there is a `cert`."""
    cert: Path | None = None
    key: Path | None = None
    public_url: str | None = None
    """As browsers write an origin: no path, and no default port."""
    trust_proxy: tuple[str, ...] = ()
    """The addresses and networks whose forwarded headers count."""
    database: str | None = None
    """A PostgreSQL URL, in place of SQLite in `data`."""
    redis: str | None = None
    """Joins this node to the others on the same database."""
    rate_limits: bool = True
    keep_days: int = 365
    """After a room's last action, or a shared quest's last use."""
    store_mb: int = 5000
    """Past this size the store takes no new room, shared quest or replay."""
    quests: Path | None = None
    """A folder of quest files to offer."""
    stun: tuple[str, ...] = ()
    turn: tuple[str, ...] = ()
    turn_secret: str | None = None
    log_json: bool = False

    @property
    def makes_certificate(self) -> bool:
        return self.lan and not self.cert


class CannotStart(Exception):
    """A setting cannot be used. The message is one line that says which, and why."""
