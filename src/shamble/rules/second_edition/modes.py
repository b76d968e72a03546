"""Night, dark rooms and all-out attacks."""

from shamble.engine.events import NightChanged, RoundBegan
from shamble.engine.hooks import Held, Stage, clause
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.clock import is_night
from shamble.rules.core.pursuit import SEEN_WITHIN
from shamble.rules.core.weapons import ACCURACY, ALL_OUT_DICE, Aim

_BLIND = 6
"""The Accuracy of a shot in the dark. Night and a dark room do not stack."""


def _is_lit(survivor: Survivor) -> bool:
    return any(item.lit for item in survivor.gear)


@clause(RoundBegan)
def dusk_and_dawn(table: Table, began: RoundBegan) -> Steps:
    if is_night(table) != is_night(table, rounds_ago=1):
        table.announce(NightChanged(is_night(table)))
    return ()


@SEEN_WITHIN.modifier("night", Stage.CAP)
def cover_of_night(held: Held, _: None, within: float) -> float:
    """Anyone's lit flashlight gives the whole Zone away."""
    lit = any(map(_is_lit, held.table.survivors_in(held.owner.zone)))
    return 1 if is_night(held.table) and not lit else within


@ACCURACY.modifier("night", Stage.REPLACE)
def shooting_by_night(held: Held, aim: Aim, accuracy: int) -> int:
    blind = aim.kind == "ranged" and is_night(held.table) and not _is_lit(held.owner)
    return _BLIND if blind else accuracy


@ACCURACY.modifier("dark-rooms", Stage.REPLACE)
def shooting_into_the_dark(held: Held, aim: Aim, accuracy: int) -> int:
    """Here a flashlight helps even unlit."""
    equipped = "flashlight" in held.table.kit(held.owner).traits
    blind = aim.kind == "ranged" and aim.at in held.table.scenario.dark and not equipped
    return _BLIND if blind else accuracy


@ALL_OUT_DICE.modifier("all-out")
def all_out(held: Held, aim: Aim, dice: int) -> int:
    return dice + held.table.box.equipment[aim.card].all_out
