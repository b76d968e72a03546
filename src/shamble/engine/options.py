"""What a table may choose about a game before it starts, besides its quest and team."""

from typing import Annotated

from msgspec import Meta, Struct, field

from shamble.engine.ids import Mode, ZombieDeck, ZombieKind


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    ask_small_choices: bool = False
    """Also ask which room spawns next, and offer idle re-rolls and wasted hits."""
    boxes: Annotated[int, Meta(ge=1, le=3)] = 1
    """How many boxes of Zombie miniatures there are. A Necromancer is always one of a kind."""
    cabal: tuple[ZombieKind, ...] = ()
    """The Necromancer on each of the Necromancer cards. Empty for the plain one on all."""
    modes: dict[Mode, bool] = field(default_factory=dict)
    """Modes switched on or off. Any other is as the quest has it."""
    deck: ZombieDeck | None = None
    """The Zombie deck, if not the quest's."""
