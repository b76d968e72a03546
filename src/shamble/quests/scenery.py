"""How a Zone may look, and which looks suit the rooms and streets of a box's scenery."""

from typing import Literal, NamedTuple, TypeAlias, get_args

_VillageRoom: TypeAlias = Literal[
    "temple",
    "tavern",
    "forge",
    "library",
    "laboratory",
    "bedroom",
    "store",
    "barracks",
    "crypt",
    "hellhole",
    "stable",
]
_VillageStreet: TypeAlias = Literal["square", "garden", "graveyard"]
_CityRoom: TypeAlias = Literal[
    "apartment", "office", "shop", "diner", "garage", "clinic", "police", "warehouse"
]
_CityStreet: TypeAlias = Literal["parking", "park"]
Look: TypeAlias = Literal[_VillageRoom, _VillageStreet, _CityRoom, _CityStreet]


class Scenery(NamedTuple):
    rooms: tuple[Look, ...]
    streets: tuple[Look, ...]


SCENERY = {
    "village": Scenery(get_args(_VillageRoom), get_args(_VillageStreet)),
    "city": Scenery(get_args(_CityRoom), get_args(_CityStreet)),
}
