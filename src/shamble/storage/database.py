"""Transactions off the event loop. Writes that arrive together share one commit."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError, OperationalError

from shamble.storage.engines import Backend
from shamble.storage.errors import StorageError, Uncertain

T = TypeVar("T")


class _Write(NamedTuple):
    room: str
    work: Callable[[Connection], Any]
    outcome: Future[Any]


class Database:
    def __init__(self, backend: Backend) -> None:
        """Creates the tables, or brings them up to date."""
        self.backend = backend
        try:
            with backend.to_write() as connection:
                backend.lock_schema(connection)
                _migrate(connection)
                connection.commit()
        except (DBAPIError, CommandError) as error:
            backend.engine.dispose()
            newer = "it was written by a newer release"
            cause = _cause(error) if isinstance(error, DBAPIError) else newer
            raise StorageError(f"cannot open {backend.place}: {cause}") from error
        self._writes: SimpleQueue[_Write | None] = SimpleQueue()
        self._writer = Thread(target=self._write_until_closed, name="writer", daemon=True)
        self._writer.start()

    async def read(self, work: Callable[[Connection], T]) -> T:
        def transaction() -> T:
            with self.backend.to_read() as connection:
                return work(connection)

        try:
            return await asyncio.to_thread(_on_a_live_link, transaction)
        except DBAPIError as error:
            raise StorageError(_cause(error)) from error

    async def write(self, room: str, work: Callable[[Connection], T]) -> T:
        """Returns once all of the work is committed. Unless it raises `Uncertain`, or none is."""
        outcome: Future[T] = Future()
        outcome.set_running_or_notify_cancel()  # From here on it cannot be cancelled.
        self._writes.put(_Write(room, work, outcome))
        return await asyncio.wrap_future(outcome)

    def close(self) -> None:
        """Finishes the writes that are waiting."""
        self._writes.put(None)
        self._writer.join()
        self.backend.engine.dispose()

    def _write_until_closed(self) -> None:
        while True:
            waiting = [self._writes.get()]
            while not self._writes.empty():
                waiting.append(self._writes.get())
            # Nodes that lock their rooms in the same order cannot deadlock.
            if group := sorted(filter(None, waiting), key=lambda write: write.room):
                self._settle(group)
            if None in waiting:
                return

    def _settle(self, group: list[_Write]) -> None:
        try:
            results = _on_a_live_link(lambda: self._commit(group))
        except Exception as error:
            # Locked, full or gone holds for all of them. One room's trouble is not the others'.
            if len(group) > 1 and not isinstance(
                error, OperationalError | StorageError | Uncertain
            ):
                for write in group:
                    self._settle([write])
                return
            failing = isinstance(error, DBAPIError) and not isinstance(error, IntegrityError)
            for write in group:
                write.outcome.set_exception(StorageError(_cause(error)) if failing else error)
        else:
            for write, result in zip(group, results, strict=True):
                write.outcome.set_result(result)

    def _commit(self, group: list[_Write]) -> list[Any]:
        with self.backend.to_write() as connection:
            results = [write.work(connection) for write in group]
            try:
                connection.commit()
            except DBAPIError as error:
                if error.connection_invalidated:
                    raise Uncertain(_cause(error)) from error
                raise
        return results


def _on_a_live_link(transaction: Callable[[], T]) -> T:
    """After the database restarts, the first use of a pooled link only finds it dead."""
    try:
        return transaction()
    except DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return transaction()


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "shamble.storage:migrations")
    command.upgrade(config, "head")
