"""Work that strangers ask for, in processes that yield to every game and can be stopped."""

import asyncio
import logging
import multiprocessing
import os
import sys
import traceback
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

from shamble.engine.refusals import Refused
from shamble.rooms.refusals import RoomReason, refusal
from shamble.server.thinking import WORKERS, settle_in

T = TypeVar("T")

_IDLE_SECONDS = 300
"""A process that has had no work for so long gives its memory back."""

log = logging.getLogger(__name__)


class Terms(NamedTuple):
    workers: int
    niceness: int
    seconds: float
    """For one errand, after which its process is killed."""
    waiting: int
    patience: float = 10
    """The seconds that an errand waits for a process. With `seconds`, under a proxy's minute."""


PAPERWORK = Terms(WORKERS, niceness=10, seconds=20, waiting=64)
TRIALS = Terms(WORKERS, niceness=19, seconds=45, waiting=16)


class Errands:
    """No process is started before one is needed."""

    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._places = asyncio.Semaphore(terms.workers)
        self._admitted = 0
        self._idle: dict[_Worker, asyncio.TimerHandle] = {}

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Raises `Refused` if the work does, fails or cannot begin; `TimeoutError` if it overruns.

        Cancelling it stops the work.
        """
        async with self._place(), self._worker() as worker, asyncio.timeout(self._terms.seconds):
            outcome = await worker.do(work, arguments)
        match outcome:
            case _Failure(Refused() as refused):
                raise refused
            case _Failure(cause):
                log.error("%s failed on %.2000r: %s", work.__name__, arguments, cause)
                raise refusal(RoomReason.FAULT)
        result: T = outcome
        return result

    def close(self) -> None:
        for worker in list(self._idle):
            self._retire(worker)

    @asynccontextmanager
    async def _place(self) -> AsyncIterator[None]:
        busy = refusal(RoomReason.TOO_FAST, "The workshop is busy. Wait a moment and try again.")
        if self._admitted >= self._terms.workers + self._terms.waiting:
            raise busy
        self._admitted += 1
        try:
            try:
                async with asyncio.timeout(self._terms.patience):
                    await self._places.acquire()
            except TimeoutError:
                raise busy from None
            try:
                yield
            finally:
                self._places.release()
        finally:
            self._admitted -= 1

    @asynccontextmanager
    async def _worker(self) -> AsyncIterator["_Worker"]:
        for lost in [worker for worker in self._idle if not worker.alive]:
            self._retire(lost)
        if self._idle:
            worker, retirement = self._idle.popitem()
            retirement.cancel()
        else:
            worker = _Worker(self._terms.niceness)
        try:
            yield worker
        except BaseException:
            worker.stop()
            raise
        loop = asyncio.get_running_loop()
        self._idle[worker] = loop.call_later(_IDLE_SECONDS, self._retire, worker)

    def _retire(self, worker: "_Worker") -> None:
        self._idle.pop(worker).cancel()
        worker.stop()


class _Failure(NamedTuple):
    cause: Refused | str


class _Worker:
    """A pool's process cannot be killed alone, so each of these has a pipe and a thread."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._thread = ThreadPoolExecutor(1)
        if sys.platform != "win32":
            # From outside, so that even its imports give way.
            ours = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, self._process.pid or 0, max(ours, niceness))

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    async def do(self, work: Callable[..., object], arguments: tuple[object, ...]) -> Any:
        return await asyncio.wrap_future(self._thread.submit(self._exchange, (work, arguments)))

    def stop(self) -> None:
        self._process.kill()
        self._thread.submit(self._process.join)
        self._thread.submit(self._pipe.close)
        self._thread.shutdown(wait=False)

    def _exchange(self, errand: object) -> Any:
        try:
            self._pipe.send(errand)
            return self._pipe.recv()
        except (EOFError, OSError):
            self._process.join()
            return _Failure("its process ended")


def _serve(pipe: Connection) -> None:
    settle_in()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_attempt(*pipe.recv()))


def _attempt(work: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return work(*arguments)
    except Refused as refused:
        return _Failure(refused)
    except Exception:
        return _Failure(traceback.format_exc())
