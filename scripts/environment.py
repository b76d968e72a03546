"""The checkout's virtual environment, made with nothing but the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(project: str, *others: str) -> None:
    """Installs the checkout at its pinned versions. With nothing new to install it is instant."""
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be the one that runs this
        sys.exit(f"Shamble needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    stamp = VENV / f".installed-{_fingerprint(project, *others)}"
    if stamp.exists() and PYTHON.exists() and (ROOT / "src/shamble/server/static").exists():
        return
    print(f"Installing Shamble in {VENV}. The first time takes a minute or two.", flush=True)
    if not PYTHON.exists() or not PYTHON.with_stem("pip").exists():
        run("Making the virtual environment", sys.executable, "-m", "venv", VENV)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run("Installing", *pip, "--constraint", "constraints.txt", "--editable", project, *others)
    for old in VENV.glob(".installed-*"):
        old.unlink()
    stamp.touch()


def run(what: str, *command: object) -> None:
    if subprocess.run([str(part) for part in command], cwd=ROOT).returncode:
        sys.exit(f"{what} failed; the cause is above.")


def _fingerprint(*requirements: str) -> str:
    """Of all that an editable install does not follow by itself."""
    files = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *(ROOT / "web").iterdir()]
    files += [*(ROOT / "web/src").rglob("*"), *(ROOT / "web/public").rglob("*")]
    digest = hashlib.sha256(repr((ROOT, requirements)).encode())
    for file in sorted(filter(Path.is_file, files)):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]
