"""Every situation in this folder, each as a case of its own."""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from shamble.game.situations import run_file

FOLDER = Path(__file__).parent
CASES = [
    pytest.param(path, place, id=f"{path.relative_to(FOLDER).as_posix()}: {situation['name']}")
    for path in sorted(FOLDER.rglob("*.toml"))
    for place, situation in enumerate(tomllib.loads(path.read_text("utf-8"))["situation"])
]

outcomes = cache(run_file)


@pytest.mark.parametrize(("path", "place"), CASES)
def test_situation(path, place):
    assert outcomes(path)[place].faults == []
