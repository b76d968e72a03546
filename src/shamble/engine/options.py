"""What a table may choose about a game before it starts, besides its quest and team."""

from typing import Annotated

from msgspec import Meta, Struct

from shamble.engine.ids import ZombieKind


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    ask_room_order: bool = False
    """Ask which room of an opened building spawns next, instead of going by Zone number."""
    boxes: Annotated[int, Meta(ge=1, le=3)] = 1
    """How many boxes of Zombie miniatures there are."""
    cabal: tuple[ZombieKind, ...] = ()
    """The Necromancer on each of the Necromancer cards. Empty for the plain one on all."""
