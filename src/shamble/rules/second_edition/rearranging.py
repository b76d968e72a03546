"""The Trade that stays open, and the free first rearrangement."""

from shamble.engine.events import Found
from shamble.engine.hooks import Held, trigger
from shamble.engine.steps import Steps
from shamble.rules.core.prices import FreeAction
from shamble.rules.core.trading import Arranged
from shamble.rules.core.turn import Credit, Grant, Turn

_FIRST_IS_FREE = Credit(FreeAction("find", ("reorganize",)))


@trigger("open-trade", on=Arranged)
def stays_open(held: Held, arranged: Arranged) -> Steps:
    """Any number of changes, with the same partner, until the hero turns to something else."""
    return [Grant(FreeAction("trade", ("reorganize",), partner=arranged.partner, lasting=True))]


@trigger("first-rearrangement-free", on=Arranged)
def after_a_trade(held: Held, arranged: Arranged) -> Steps:
    return [_FIRST_IS_FREE] if arranged.partner else []


@trigger("first-rearrangement-free", on=Found)
def after_a_find(held: Held, found: Found) -> Steps:
    own_turn = (turn := held.table.enclosing(Turn)) is not None and turn.who == found.who
    return [_FIRST_IS_FREE] if own_turn and held.table.box.equipment[found.card].fits else []
