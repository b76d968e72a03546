"""What each rule set's towns are made of."""

from pathlib import Path

from msgspec import convert

from shamble.engine.content import Content
from shamble.engine.ids import CardId, Mode, ZombieDeck, ZombieKind
from shamble.engine.text import read_toml
from shamble.quests.format import Difficulty
from shamble.quests.scenery import Look


class Horde(Content, frozen=True):
    spawns: int
    """Awake from the start."""
    sleeping: int
    """The Spawn tokens that a key wakes."""
    guards: dict[ZombieKind, int]
    """In the locked building."""
    deck: ZombieDeck = "full"
    absent: tuple[ZombieKind, ...] = ()


class Setting(Content, frozen=True):
    hordes: dict[Difficulty, Horde]
    buildings: tuple[tuple[Look, ...], ...]
    """Each with what it is first, and then what its other rooms may be."""
    squares: tuple[Look, ...]
    foods: tuple[CardId, ...]
    fire: tuple[CardId, ...]
    monsters: tuple[ZombieKind, ...]
    has_vaults: bool = False
    modes: tuple[Mode, ...] = ()
    """Each is on in half of the quests that are not easy."""


SETTINGS = convert(read_toml(Path(__file__).with_suffix(".toml")), dict[str, Setting])
