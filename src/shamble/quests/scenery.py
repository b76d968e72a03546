"""How a Zone may look, and which looks suit each rule set's rooms and streets."""

from typing import Literal, NamedTuple, TypeAlias, get_args

_TownRoom: TypeAlias = Literal[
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
_TownStreet: TypeAlias = Literal["square", "garden", "graveyard"]
_CityRoom: TypeAlias = Literal[
    "apartment", "office", "shop", "diner", "garage", "clinic", "police", "warehouse"
]
_CityStreet: TypeAlias = Literal["parking", "park"]
Look: TypeAlias = Literal[_TownRoom, _TownStreet, _CityRoom, _CityStreet]


class Scenery(NamedTuple):
    rooms: tuple[Look, ...]
    streets: tuple[Look, ...]


SCENERY = {
    "black-plague": Scenery(get_args(_TownRoom), get_args(_TownStreet)),
    "second-edition": Scenery(get_args(_CityRoom), get_args(_CityStreet)),
}
