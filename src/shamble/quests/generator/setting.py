"""What each rule set's towns are made of."""

from typing import NamedTuple

from shamble.engine.ids import CardId, Mode, ZombieDeck, ZombieKind
from shamble.quests.format import Difficulty, Look


class Horde(NamedTuple):
    spawns: int
    """Awake from the start."""
    sleeping: int
    """The Spawn tokens that a key wakes."""
    guards: dict[ZombieKind, int]
    """In the locked building."""
    deck: ZombieDeck = "full"
    absent: tuple[ZombieKind, ...] = ()


class Setting(NamedTuple):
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


SETTINGS = {
    "black-plague": Setting(
        hordes={
            "easy": Horde(2, 1, {}, absent=("necromancer",)),
            "medium": Horde(3, 1, {"walker": 2}),
            "hard": Horde(4, 0, {"walker": 3, "fatty": 2}),
        },
        buildings=(
            ("temple", "temple", "crypt", "library"),
            ("tavern", "tavern", "bedroom", "store"),
            ("forge", "store", "stable"),
            ("library", "library", "laboratory", "bedroom"),
            ("barracks", "barracks", "store", "stable"),
            ("store", "store", "stable"),
            ("bedroom", "bedroom", "store"),
            ("laboratory", "library", "crypt"),
        ),
        squares=("square", "square", "garden", "graveyard"),
        foods=("apples", "salted-meat", "water"),
        fire=("dragon-bile", "torch"),
        monsters=("abomination",),
        has_vaults=True,
    ),
    "second-edition": Setting(
        hordes={
            "easy": Horde(1, 1, {}, deck="easy"),
            "medium": Horde(2, 1, {"walker": 2}, deck="easy"),
            "hard": Horde(2, 1, {"walker": 3, "fatty": 1}),
        },
        buildings=(
            ("apartment", "apartment"),
            ("office", "office", "warehouse"),
            ("shop", "shop", "warehouse"),
            ("diner", "diner", "warehouse"),
            ("garage", "garage", "office"),
            ("clinic", "clinic", "office"),
            ("police", "police", "garage", "office"),
            ("warehouse", "warehouse", "office"),
        ),
        squares=("parking", "park"),
        foods=("bag-of-rice", "canned-food", "water"),
        fire=("molotov",),
        monsters=("abominacop", "patient-zero"),
        modes=("dark-rooms", "all-out"),
    ),
}
