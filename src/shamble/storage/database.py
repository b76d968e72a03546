"""Transactions off the event loop. Writes that arrive together share one commit."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DBAPIError, OperationalError

T = TypeVar("T")

_LOCK_WAIT_SECONDS = 3


class StorageError(Exception):
    """The database could not be opened, read or written."""


class _Write(NamedTuple):
    work: Callable[[Connection], Any]
    outcome: Future[Any]


class Database:
    def __init__(self, file: Path) -> None:
        """Opens the file, creating it or bringing its tables up to date."""
        self.engine = _sqlite_engine(file)
        try:
            with self._connect_to_write() as connection, connection.begin():
                _migrate(connection)
        except DBAPIError as error:
            raise StorageError(str(error.orig)) from error
        except CommandError as error:
            raise StorageError("it was written by a newer release") from error
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._writer.start()

    async def read(self, work: Callable[[Connection], T]) -> T:
        def transaction() -> T:
            try:
                with self.engine.begin() as connection:
                    return work(connection)
            except DBAPIError as error:
                raise StorageError(str(error.orig)) from error

        return await asyncio.to_thread(transaction)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once all of the work is committed. If it raises, none of it is."""
        outcome: Future[T] = Future()
        outcome.set_running_or_notify_cancel()  # From here on it cannot be cancelled.
        self._writes.put(_Write(work, outcome))
        return await asyncio.wrap_future(outcome)

    def close(self) -> None:
        """Finishes the writes that are waiting."""
        self._writes.put(None)
        self._writer.join()
        self.engine.dispose()

    def _write_until_closed(self) -> None:
        while True:
            waiting = [self._writes.get()]
            while not self._writes.empty():
                waiting.append(self._writes.get())
            if group := [write for write in waiting if write]:
                self._commit(group)
            if None in waiting:
                return

    def _commit(self, group: list[_Write]) -> None:
        try:
            with self._connect_to_write() as connection, connection.begin():
                results = [write.work(connection) for write in group]
        except OperationalError as error:  # Locked, full or gone, and so for all of them.
            for write in group:
                write.outcome.set_exception(StorageError(str(error.orig)))
        except Exception as error:
            if len(group) == 1:
                group[0].outcome.set_exception(error)
            else:  # One room's trouble is not the others'.
                for write in group:
                    self._commit([write])
        else:
            for write, result in zip(group, results, strict=True):
                write.outcome.set_result(result)

    def _connect_to_write(self) -> Connection:
        # A transaction that reads first cannot wait for the write lock later; it just fails.
        return self.engine.connect().execution_options(begin="BEGIN IMMEDIATE")


def _sqlite_engine(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        connect_args={"timeout": _LOCK_WAIT_SECONDS},
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.isolation_level = None  # The driver would begin no transaction for a read.
        with closing(connection.cursor()) as cursor:
            for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                cursor.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(connection.get_execution_options().get("begin", "BEGIN"))

    return engine


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "shamble.storage:migrations")
    command.upgrade(config, "head")
