"""Installs all that the checks and tests need, and runs them. Name some to run only those."""

import os
import platform
import shutil
import subprocess
import sys

import node
from environment import PYTHON, ROOT, install, run

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def install_chromium() -> None:
    """The browser tests look for one in this same order."""
    if os.environ.get("SHAMBLE_CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    if is_root_on_debian():
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        run("Updating apt's lists", *apt, "update")
        run("Installing Chromium", *apt, "install", "--no-install-recommends", "chromium")
    else:
        run("Installing Chromium", PYTHON, "-m", "playwright", "install", "chromium")


def is_root_on_debian() -> bool:
    """Not its relatives: Ubuntu's chromium package only points to a snap."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


if __name__ == "__main__":
    install(".[test,cluster]", *([] if node.on_machine() else [node.REQUIREMENT]))
    install_chromium()
    sys.exit(subprocess.call([PYTHON, ROOT / "scripts" / "checks.py", *sys.argv[1:]]))
