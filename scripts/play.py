"""Installs Shamble in .venv and serves it. Any flags go to `shamble serve`."""

import os
import subprocess
import sys
from contextlib import suppress

from environment import PYTHON, install

if __name__ == "__main__":
    install(".")
    command = [str(PYTHON), "-m", "shamble", "serve", *sys.argv[1:]]
    if os.name == "posix":
        os.execv(PYTHON, command)  # So that a signal to this process reaches the server.
    with suppress(KeyboardInterrupt):
        sys.exit(subprocess.call(command))
