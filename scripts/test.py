"""Installs all that the checks and tests need, and runs them. Name some to run only those."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import node
from environment import PYTHON, ROOT, install, run

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUICK_BROWSER = "chromium-headless-shell"

PROGRAMS = {
    "postgresql": ("initdb",),
    "redis-server": ("redis-server", "valkey-server"),
    "coturn": ("turnserver",),
    "caddy": ("caddy",),
    "procps": ("ps",),
}
"""Debian's packages, each with the programs of which the tests need any one."""


def install_programs() -> None:
    """The tests look for them in these same places."""
    missing = [package for package, names in PROGRAMS.items() if not has_any(names)]
    has_browser = os.environ.get("SHAMBLE_CHROMIUM") or has_any(BROWSERS)
    if is_root_on_debian():
        browsers = [] if has_browser else ["chromium"]
        apt_install([*missing, *browsers, *([] if has_any((QUICK_BROWSER,)) else [QUICK_BROWSER])])
        return
    if not has_browser:
        run("Installing Chromium", PYTHON, "-m", "playwright", "install", "chromium")
    if missing:
        print(
            "Some tests will fail until you install these. On Debian or Ubuntu: "
            f"sudo apt-get install {' '.join(missing)}",
            file=sys.stderr,
        )


def has_any(names: tuple[str, ...]) -> bool:
    postgresql = map(str, Path("/usr/lib/postgresql").glob("*/bin"))
    path = os.pathsep.join([*os.get_exec_path(), *postgresql])
    return any(shutil.which(name, path=path) for name in names)


def apt_install(packages: list[str]) -> None:
    if packages:
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run("Updating apt's lists", *apt, "update")
        with no_services_started():
            what = f"Installing {', '.join(packages)}"
            run(what, *apt, "install", "--no-install-recommends", *packages)


@contextmanager
def no_services_started() -> Iterator[None]:
    """The tests start their own, on loopback. A policy that the machine has already is kept."""
    policy = Path("/usr/sbin/policy-rc.d")
    if policy.exists():
        yield
        return
    policy.write_text("#!/bin/sh\nexit 101\n")
    policy.chmod(0o755)
    try:
        yield
    finally:
        policy.unlink()


def is_root_on_debian() -> bool:
    """Not its relatives: Ubuntu's chromium package only points to a snap."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


if __name__ == "__main__":
    install(".[test,cluster]", *([] if node.on_machine() else [node.REQUIREMENT]))
    install_programs()
    sys.exit(subprocess.call([PYTHON, ROOT / "scripts" / "checks.py", *sys.argv[1:]]))
