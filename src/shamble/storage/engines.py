"""What differs between SQLite and PostgreSQL."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from sqlalchemy import URL, Connection, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from shamble.storage.errors import StorageError
from shamble.storage.schema import metadata

FILE_NAME = "shamble.sqlite3"

_PATIENCE_SECONDS = 3
_MIGRATION_LOCK = 0x5A4D424C
# In the header of a SQLite file that has been served. A fresh backup has 1 there.
_JOURNAL_BYTE, _WRITE_AHEAD = 18, b"\2"


class Space(NamedTuple):
    """In bytes."""

    used: int
    left: int | None
    """On its disk, if that can be seen from here."""


class Backend(Protocol):
    engine: Engine
    place: str
    """For messages. It holds no password."""

    def to_read(self) -> Connection:
        """Each of its transactions sees one moment."""

    def to_write(self) -> Connection: ...

    def lock_schema(self, connection: Connection) -> None:
        """Nodes that start together must migrate one at a time."""

    def space(self, connection: Connection) -> Space: ...


class Sqlite:
    def __init__(self, folder: Path) -> None:
        self._file = folder / FILE_NAME
        self.place = str(self._file)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"cannot make the folder {folder}: {error.strerror}") from None
        refuse_stray_log(self._file)
        self._inode: int | None = None
        self.engine = create_engine(
            URL.create("sqlite", database=self.place),
            connect_args={"timeout": _PATIENCE_SECONDS},
            hide_parameters=True,
        )
        event.listen(self.engine, "connect", _configure_sqlite)

    def to_read(self) -> Connection:
        return self._begun("BEGIN")

    def to_write(self) -> Connection:
        # A transaction that reads first cannot wait for the write lock later; it just fails.
        return self._begun("BEGIN IMMEDIATE")

    def lock_schema(self, connection: Connection) -> None:
        self._inode = self._file.stat().st_ino

    def space(self, connection: Connection) -> Space:
        size, pages, spare = (
            connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
            for name in ("page_size", "page_count", "freelist_count")
        )
        free = shutil.disk_usage(self._file.parent).free
        return Space((pages - spare) * size, free + spare * size)

    def _begun(self, statement: str) -> Connection:
        if self._inode is not None and not self._is_in_place():
            # SQLite would go on writing to a file that nobody can find again.
            raise StorageError(
                "the database file has been moved, replaced or deleted;"
                " move it back, or restart the server if a copy is in its place"
            )
        connection = self.engine.connect()
        try:
            connection.exec_driver_sql(statement)
        except BaseException:
            connection.close()
            raise
        return connection

    def _is_in_place(self) -> bool:
        try:
            return self._file.stat().st_ino == self._inode
        except OSError:
            return False


def refuse_stray_log(file: Path) -> None:
    """SQLite would throw away the log of a missing file, and write another's over a backup."""
    log = Path(f"{file}-wal")
    with suppress(OSError):  # There is no log, or else SQLite will name the trouble.
        if log.stat().st_size == 0:
            return
        if not file.exists():
            raise StorageError(
                f"{file} is missing, and its latest moves are still in {log.name}."
                f" Put the file back, or delete {log.name} to start with no games"
            )
        with file.open("rb") as opened:
            header = opened.read(_JOURNAL_BYTE + 1)
        if header[_JOURNAL_BYTE:] != _WRITE_AHEAD:
            raise StorageError(
                f"{log} was left by another database, and would damage this one."
                " Restore a backup into an empty folder"
            )


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # The driver would begin no transaction for a read.
    with closing(connection.cursor()) as cursor:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            cursor.execute(f"PRAGMA {pragma}")


class Postgres:
    def __init__(self, address: str) -> None:
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
            raise StorageError(
                "the database's address must look like postgresql://user:password@host:5432/name"
            )
        self.place = url.set(query={}).render_as_string(hide_password=True)
        patience = {
            "connect_timeout": _PATIENCE_SECONDS,
            "tcp_user_timeout": 2000 * _PATIENCE_SECONDS,
            # A node that freezes inside a transaction must not hold its rooms' rows for ever.
            "options": f"-c lock_timeout={_PATIENCE_SECONDS}s"
            f" -c idle_in_transaction_session_timeout={3 * _PATIENCE_SECONDS}s",
        }
        try:
            self.engine = create_engine(
                url.set(drivername="postgresql+psycopg"),
                connect_args={k: v for k, v in patience.items() if k not in url.query},
                hide_parameters=True,
            )
        except ArgumentError as error:
            raise StorageError(f"cannot open {self.place}: {error}") from None
        except ImportError:
            raise StorageError("PostgreSQL needs the package's `cluster` extra") from None

    def to_read(self) -> Connection:
        return self.engine.connect().execution_options(isolation_level="REPEATABLE READ")

    def to_write(self) -> Connection:
        return self.engine.connect()

    def lock_schema(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")

    def space(self, connection: Connection) -> Space:
        sizes = select(*map(func.pg_total_relation_size, metadata.tables))
        return Space(sum(connection.execute(sizes).one()), None)
