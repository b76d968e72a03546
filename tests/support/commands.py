"""The `shamble` command, run as a host runs it."""

import io
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from shamble.cli import main

SHAMBLE = [sys.executable, "-m", "shamble"]


def output(*arguments: object) -> str:
    status, out, errors = run(*arguments)
    assert (status, errors) == (0, "")
    return out


def mistake(*arguments: object) -> str:
    """The one line of a command that fails as it should."""
    status, out, errors = run(*arguments)
    assert (status, out) == (2, "")
    (line,) = errors.splitlines()
    return line


@contextmanager
def serving(data: Path, *flags: object) -> Iterator[str]:
    """The address of a server on loopback, whichever its scheme."""
    place = ["--host", "127.0.0.1", "--port", "0", "--data", data]
    command = [*SHAMBLE, "serve", *map(str, (*place, *flags))]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.kill()


def run(*arguments: object) -> tuple[int, str, str]:
    """In this process, which saves starting Python."""
    with (
        patch("sys.argv", ["shamble", *map(str, arguments)]),
        patch("shamble.server.run.start_log"),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as errors,
    ):
        try:
            main()
        except SystemExit as end:
            return end.code or 0, out.getvalue(), errors.getvalue()
