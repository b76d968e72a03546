"""Reads a rule set's TOML files."""

import tomllib
from importlib.resources import files
from typing import Any

import msgspec

from shamble.engine.content import Box, Line
from shamble.engine.ids import ZombieDeck
from shamble.engine.scenario import ZombieCards


def _read(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(files(package).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def load_box(package: str) -> Box:
    parts: dict[str, Any] = {}
    for name in ("box", "survivors", "equipment", "zombies", "skills"):
        parts |= _read(package, name)
    return msgspec.convert(parts, Box)


def load_zombie_cards(package: str, box: Box) -> ZombieCards:
    cards = {
        number: dict(zip(box.levels, map(_line, card["lines"]), strict=True))
        for card in _read(package, "zombie_cards")["cards"]
        for number in card["numbers"]
    }
    return dict(sorted(cards.items()))


def load_decks(package: str) -> dict[ZombieDeck, set[int]]:
    """A card is in the full deck, and in any that it names."""
    decks: dict[ZombieDeck, set[int]] = {}
    for card in _read(package, "zombie_cards")["cards"]:
        for deck in msgspec.convert(["full", *card.get("decks", ())], list[ZombieDeck]):
            decks.setdefault(deck, set()).update(card["numbers"])
    return decks


def _line(text: str) -> Line:
    """`2 runner`, `2 fatty rush`, `extra-activation walker`, or an effect by itself."""
    match text.split():
        case [count, kind] if count.isdigit():
            return Line("spawn", kind, int(count))
        case [count, kind, "rush"]:
            return Line("rush", kind, int(count))
        case [effect, kind]:
            return msgspec.convert({"effect": effect, "kind": kind}, Line)
        case ["necromancer"]:
            return Line("necromancer", "necromancer")
    return msgspec.convert({"effect": text}, Line)
