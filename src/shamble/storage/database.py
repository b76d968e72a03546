"""Transactions off the event loop. Writes that arrive together share one commit."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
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

PATIENCE_SECONDS = 8
_READERS = 3


class _Job(NamedTuple):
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
        self._reads: SimpleQueue[_Job | None] = SimpleQueue()
        self._writes: SimpleQueue[_Job | None] = SimpleQueue()
        # Daemons, since a database that hangs must not keep the server from stopping.
        duties = [self._write_until_closed, *[self._read_until_closed] * _READERS]
        self._threads = [Thread(target=duty, daemon=True) for duty in duties]
        for thread in self._threads:
            thread.start()

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await _outcome(self._reads, "", work, if_begun=StorageError)

    async def write(self, room: str, work: Callable[[Connection], T]) -> T:
        """Returns once all of the work is committed. Any error but `Uncertain` means none is."""
        return await _outcome(self._writes, room, work, if_begun=Uncertain)

    def close(self) -> None:
        """Finishes the writes that are waiting."""
        for queue in (self._writes, *[self._reads] * _READERS):
            queue.put(None)
        deadline = time.monotonic() + PATIENCE_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
        self.backend.engine.dispose()

    def _read_until_closed(self) -> None:
        while read := self._reads.get():
            if read.outcome.set_running_or_notify_cancel():
                try:
                    read.outcome.set_result(_on_a_live_link(partial(self._look, read)))
                except Exception as error:
                    read.outcome.set_exception(_explained(error))

    def _look(self, read: _Job) -> Any:
        with self.backend.to_read() as connection:
            return read.work(connection)

    def _write_until_closed(self) -> None:
        while True:
            waiting = [self._writes.get()]
            while not self._writes.empty():
                waiting.append(self._writes.get())
            group = [job for job in waiting if job and job.outcome.set_running_or_notify_cancel()]
            if group:  # Nodes that lock their rooms in the same order cannot deadlock.
                self._settle(sorted(group, key=lambda write: write.room))
            if None in waiting:
                return

    def _settle(self, group: list[_Job]) -> None:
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
            for write in group:
                write.outcome.set_exception(_explained(error))
        else:
            for write, result in zip(group, results, strict=True):
                write.outcome.set_result(result)

    def _commit(self, group: list[_Job]) -> list[Any]:
        with self.backend.to_write() as connection:
            results = [write.work(connection) for write in group]
            try:
                connection.commit()
            except DBAPIError as error:
                if error.connection_invalidated:
                    raise Uncertain(_cause(error)) from error
                raise
        return results


async def _outcome(
    queue: SimpleQueue[_Job | None],
    room: str,
    work: Callable[[Connection], T],
    if_begun: type[Exception],
) -> T:
    outcome: Future[T] = Future()
    queue.put(_Job(room, work, outcome))
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await asyncio.wrap_future(outcome)
    except TimeoutError:
        failure = StorageError if outcome.cancel() else if_begun
        raise failure("the database does not answer") from None


def _explained(error: Exception) -> Exception:
    failing = isinstance(error, DBAPIError) and not isinstance(error, IntegrityError)
    return StorageError(_cause(error)) if failing else error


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
