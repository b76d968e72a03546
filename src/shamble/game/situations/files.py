"""Runs files of situations. A faulty situation fails by itself, and the others still run."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from shamble.engine.text import parse_toml, read_toml, require_known
from shamble.game.situations.expectations import differences
from shamble.game.situations.format import Mismatch, Situation
from shamble.game.situations.position import set_out
from shamble.game.situations.runner import Run
from shamble.rules import RULE_SETS


class Outcome(NamedTuple):
    name: str
    faults: list[str]


def situation_files(paths: Iterable[Path]) -> list[Path]:
    files = []
    for path in paths:
        found = sorted(path.rglob("*.toml")) if path.is_dir() else [path]
        if not found:
            raise ValueError(f"{path}: holds no .toml file")
        files += found
    return files


def run_file(path: Path) -> list[Outcome]:
    """Raises ValueError if the file as a whole cannot be read."""
    try:
        return _run_all(read_toml(path))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def run_text(text: str) -> list[Outcome]:
    return _run_all(parse_toml(text))


def _run_all(data: dict[str, Any]) -> list[Outcome]:
    for key in data:
        require_known("key", key, ["situation"])
    situations = data.get("situation")
    if not (situations and isinstance(situations, list)):
        raise ValueError("holds no [[situation]]")
    return [
        Outcome(str((isinstance(raw, dict) and raw.get("name")) or f"situation {n}"), _faults(raw))
        for n, raw in enumerate(situations, 1)
    ]


def _faults(raw: Any) -> list[str]:
    place = ""
    try:
        if isinstance(raw, dict) and isinstance(raw.get("rules"), str):
            require_known("rule set", raw["rules"], RULE_SETS)
        situation = msgspec.convert(raw, Situation)
        run = Run(set_out(situation)[1], clock_runs=situation.hour is not None)
        if situation.turn:
            run.resume(situation.turn)
        for number, play in enumerate(situation.play, 1):
            place = f"step {number} ({' '.join(filter(None, (play.who, play.do)))}): "
            run.perform(play)
        place = ""
        run.finish()
        return differences(run, situation.expect)
    except (Mismatch, ValueError) as error:
        return [f"{place}{error}"]
