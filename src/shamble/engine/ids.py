"""The names that things go by. All of them are save format."""

from typing import Literal, TypeAlias

ZoneId: TypeAlias = str
DoorId: TypeAlias = str
SurvivorId: TypeAlias = str
CardId: TypeAlias = str
SlotId: TypeAlias = str
ZombieKind: TypeAlias = str

TraitId: TypeAlias = str
"""A skill, a card's effect or a condition: `family` or `family:variant`."""

Horde: TypeAlias = dict[ZombieKind, int]
Path: TypeAlias = tuple[ZoneId, ...]
"""The Zones entered, in order, without the one left."""

Words: TypeAlias = dict[str, str]
"""One text by language code."""

Level: TypeAlias = Literal["blue", "yellow", "orange", "red"]
Color: TypeAlias = Literal["red", "blue", "green"]
Key: TypeAlias = Literal["blue", "green", "all"]
"""What unlocks a door: the Objective of that colour, or every Objective."""

Phase: TypeAlias = Literal["keep", "players", "activation", "spawn", "end"]
Mode: TypeAlias = Literal["night", "dark-rooms", "all-out", "abomination-fest"]
ZombieDeck: TypeAlias = Literal["easy", "hard", "full"]
Effect: TypeAlias = Literal[
    "nothing", "spawn", "rush", "extra-activation", "double-spawn", "necromancer", "abomination"
]
"""What a line of a Zombie card does."""

Result: TypeAlias = Literal["won", "lost"]
Ending: TypeAlias = Literal["goals", "all-dead", "death", "invasion", "conceded"]
AttackKind: TypeAlias = Literal["melee", "ranged", "magic"]
SlotKind: TypeAlias = Literal["hand", "body", "backpack"]
ZoneKind: TypeAlias = Literal["street", "room", "vault"]
Purpose: TypeAlias = Literal["attack", "door", "armor"]
ActionKind: TypeAlias = Literal[
    "move", "melee", "ranged", "magic", "enchantment", "search", "door", "reorganize"
]
"""What a free Action may be limited to."""
