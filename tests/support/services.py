"""Real servers on free loopback ports, each with a temporary folder of its own.

with Postgres() as postgres, Redis() as redis:
    url = postgres.new_database()
    ...
    postgres.kill()
    postgres.start()  # on the same port, with the same data
"""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psycopg
import redis

PATIENCE = 60


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(*names: str, path: str | None = None) -> str:
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    assert found, f"This test needs {' or '.join(names)}. Run scripts/test.py to install it."
    return found


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"Gave up waiting until {what}."
        time.sleep(0.02)


class Service:
    """A program that is started on entry, and is gone with its folder on exit."""

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self.process: subprocess.Popen | None = None

    def start(self) -> None:
        """Returns once it answers."""
        with self.log.open("a") as log:
            process = self.process = subprocess.Popen(
                self._command(), cwd=self.folder, stdout=log, stderr=log, **self._options()
            )

        def is_up() -> bool:
            assert process.poll() is None, f"{process.args[0]} ended:\n{self.log.read_text()}"
            return self._answers()

        wait_until(is_up, f"{process.args[0]} answers")

    def stop(self) -> None:
        """As its operator would."""
        self._end(self.stop_signal)

    def kill(self) -> None:
        """As `kill -9` does."""
        self._end(signal.SIGKILL)

    def __enter__(self) -> Self:
        # Not pytest's folder, which no other user may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="shamble-"))
        self.log = self.folder / "log"
        try:
            self._prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def _end(self, number: int) -> None:
        if self.process:
            self.process.send_signal(number)
            self.process.wait(PATIENCE)

    def _prepare(self) -> None:
        """Fills the folder."""

    def _command(self) -> list[Any]:
        raise NotImplementedError

    def _options(self) -> dict[str, Any]:
        return {}

    def _answers(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class Postgres(Service):
    stop_signal = signal.SIGINT  # SIGTERM would wait for the clients to leave.

    def __init__(self) -> None:
        super().__init__()
        self.url = self._url_of("postgres")
        self._names = (f"shamble_{number}" for number in itertools.count())
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        path = os.pathsep.join([*map(str, debian), *os.get_exec_path()])
        self.programs = Path(program("initdb", path=path)).resolve().parent

    def new_database(self) -> str:
        name = next(self._names)
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._url_of(name)

    def kill(self) -> None:
        """Every one of its processes at once. A survivor would hold up the next start."""
        if not self.process or self.process.poll() is not None:
            return
        self.process.send_signal(signal.SIGSTOP)  # So that it starts no more of them.
        children = _children_of(self.process.pid)
        for child in children:
            with suppress(ProcessLookupError):
                os.kill(child, signal.SIGKILL)
        wait_until(lambda: not _children_of(self.process.pid), "PostgreSQL's processes end")
        super().kill()

    def _url_of(self, database: str) -> str:
        return f"postgresql://shamble@127.0.0.1:{self.port}/{database}"

    def _prepare(self) -> None:
        if owner := self._options():
            shutil.chown(self.folder, owner["user"])
        flags = ["--username=shamble", "--auth=trust", "--encoding=UTF8", "--no-locale"]
        initdb = [self.programs / "initdb", *flags, "--no-sync", "data"]
        made = subprocess.run(initdb, cwd=self.folder, capture_output=True, text=True, **owner)
        assert made.returncode == 0, made.stderr

    def _command(self) -> list[Any]:
        where = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        memory = ["--shared-buffers=32MB", "--dynamic-shared-memory-type=mmap"]
        return [self.programs / "postgres", *where, *memory]

    def _options(self) -> dict[str, Any]:
        """PostgreSQL refuses to run as root."""
        return {"user": "nobody", "extra_groups": []} if os.geteuid() == 0 else {}

    def _answers(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


class Redis(Service):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"

    def _command(self) -> list[Any]:
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return [program("redis-server", "valkey-server"), *where]

    def _answers(self) -> bool:
        if not super()._answers():
            return False
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return bool(client.ping())
        return False


def _children_of(parent: int) -> list[int]:
    """Those that still run."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = map(str.split, table.splitlines())
    return [int(pid) for pid, ppid, state in rows if int(ppid) == parent and state[0] != "Z"]
