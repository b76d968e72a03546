"""Skills that give Actions and Turns."""

from collections.abc import Sequence
from functools import cache
from typing import get_args

from shamble.engine.answers import UseSkill
from shamble.engine.events import TurnEnded
from shamble.engine.hooks import Held, trigger
from shamble.engine.ids import ActionKind, AttackKind, TraitId
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.doors import OPENS_BARE_HANDED
from shamble.rules.core.marks import Mark, lasts_until
from shamble.rules.core.powers import FreeOnceATurn, skill_power
from shamble.rules.core.prices import FreeAction
from shamble.rules.core.spawning import ExtraActivationCardDrawn
from shamble.rules.core.turn import FREE_ACTIONS, GENERAL_ACTIONS
from shamble.rules.core.turn_order import PLAYS_OUT_OF_ORDER, ExtraTurns

Free = tuple[FreeAction, ...]


@cache
def free_action(skill: TraitId) -> FreeAction:
    """A free Action of the kind that the skill's variant names."""
    variant = skill.partition(":")[2]
    named = (kind for kind in get_args(ActionKind) if kind == variant)
    return FreeAction(skill, get_args(AttackKind) if variant == "combat" else tuple(named))


@GENERAL_ACTIONS.modifier("extra-action")
@GENERAL_ACTIONS.modifier("inspired")
def one_more_action(held: Held, _: None, actions: int) -> int:
    return actions + 1


@FREE_ACTIONS.modifier("free-action")
def one_free_action(held: Held, _: None, free: Free) -> Free:
    return (*free, free_action(held.trait))


@FREE_ACTIONS.modifier("spellcaster")
def spellcaster(held: Held, _: None, free: Free) -> Free:
    return (*free, FreeAction(held.trait, ("magic", "enchantment")))


@FREE_ACTIONS.modifier("break-in")
def break_in_for_free(held: Held, _: None, free: Free) -> Free:
    return (*free, FreeAction(held.trait, ("door",)))


@OPENS_BARE_HANDED.modifier("break-in")
def break_in(held: Held, _: None, able: bool) -> bool:
    return True


@skill_power("born-leader")
class BornLeader(FreeOnceATurn):
    """One more Action for another Survivor, wherever they are, in their next Turn."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseSkill]:
        return [UseSkill(name, on=(other.id,)) for other in table.on_board() if other is not me]

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        return [Mark(use.on[0], "inspired")]


lasts_until("inspired", TurnEnded)


@PLAYS_OUT_OF_ORDER.modifier("tactician")
def tactician(held: Held, _: None, skill: TraitId | None) -> TraitId:
    return held.trait


@trigger("zombie-link", on=ExtraActivationCardDrawn)
def zombie_link(held: Held, card: ExtraActivationCardDrawn) -> Steps:
    """An extra Turn, ahead of the Zombies. The first linked Survivor speaks for them all."""
    linked = tuple(s.id for s in held.table.on_board() if held.trait in s.skills)
    return [ExtraTurns(linked, held.trait)] if linked[0] == held.owner.id else []
