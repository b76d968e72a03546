"""Runs every check and test, or those named, and sums them up. scripts/test.py installs first."""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import node
from environment import ROOT


def tool(name: str, *arguments: str) -> Callable[[], object]:
    """A program of the environment that this runs in."""
    command = [Path(sys.executable).with_name(name), *arguments]
    return partial(subprocess.run, command, cwd=ROOT, check=True)


# Sound and video run in real time, and need the machine to themselves.
CALLS = "tests/browser/test_call.py"

CHECKS = {
    "ruff": tool("ruff", "check"),
    "format": tool("ruff", "format", "--check"),
    "mypy": tool("mypy"),
    "layers": tool("lint-imports", "--no-cache"),
    "types": tool("python", "scripts/generate_types.py", "--check"),
    "web-check": partial(node.npm, "run", "check"),
    "web-tests": partial(node.npm, "test"),
    "web-build": partial(node.npm, "run", "build"),
    "tests": tool("pytest", "-q", "-n", "auto", "--dist=worksteal", "--ignore=tests/browser"),
    "browser": tool(
        "pytest", "-q", "-n", "2", "--dist=loadfile", "tests/browser", "--ignore", CALLS
    ),
    "calls": tool("pytest", "-q", CALLS),
}


def passes(name: str) -> bool:
    print(f"\n=== {name}", flush=True)
    started = time.monotonic()
    try:
        CHECKS[name]()
    except subprocess.CalledProcessError:
        return False
    finally:
        print(f"=== {name} took {time.monotonic() - started:.0f} s", flush=True)
    return True


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in CHECKS]:
        sys.exit(f"There is no check {unknown[0]!r}. Choose from: {', '.join(CHECKS)}.")
    node.install_packages()
    if failed := [name for name in names if not passes(name)]:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print(f"\nPassed: {', '.join(names)}")


if __name__ == "__main__":
    main(sys.argv[1:] or list(CHECKS))
