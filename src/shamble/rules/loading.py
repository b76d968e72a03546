"""Reads a rule set's TOML files."""

import tomllib
from importlib.resources import files
from typing import Any

import msgspec

from shamble.engine.content import Box, Line
from shamble.engine.scenario import ZombieCards


def _read(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def load_box(package: str) -> Box:
    parts: dict[str, Any] = {}
    for name in ("survivors", "equipment", "zombies", "skills"):
        parts |= _read(package, name)
    return msgspec.convert(parts, Box)


def load_zombie_cards(package: str, box: Box) -> ZombieCards:
    cards = {
        number: dict(zip(box.levels, map(_line, card["lines"]), strict=True))
        for card in _read(package, "zombie_cards")["cards"]
        for number in card["numbers"]
    }
    return dict(sorted(cards.items()))


def _line(text: str) -> Line:
    """`2 runner`, `extra-activation walker`, `necromancer`, `double-spawn` or `nothing`."""
    match text.split():
        case [count, kind] if count.isdigit():
            return Line("spawn", kind, int(count))
        case [effect, kind]:
            return msgspec.convert({"effect": effect, "kind": kind}, Line)
        case ["necromancer"]:
            return Line("necromancer", "necromancer")
    return msgspec.convert({"effect": text}, Line)
