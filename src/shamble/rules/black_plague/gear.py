"""What Equipment cards do besides their printed figures."""

from shamble.engine.content import Equipment
from shamble.engine.events import Searched
from shamble.engine.hooks import Held, trigger
from shamble.engine.ids import TraitId
from shamble.engine.steps import Steps
from shamble.rules.core.armor import WORN
from shamble.rules.core.experience import GainXp
from shamble.rules.core.inventory import ON_DISCARD, bearers
from shamble.rules.core.prices import FreeAction
from shamble.rules.core.rolls import REROLLS, Trial
from shamble.rules.core.searching import CARDS_PER_SEARCH
from shamble.rules.core.turn import Grant
from shamble.rules.core.weapons import BONUS_DICE, Aim


@BONUS_DICE.modifier("off-hand")
def dagger(held: Held, aim: Aim, dice: int) -> int:
    """A die for the Melee weapon in the other Hand. Of three Hands only two count at a time."""
    daggers = bearers(held)
    in_other_hand = aim.card in daggers if aim.dual else len(daggers) > (aim.card in daggers)
    return dice + (aim.kind == "melee" and in_other_hand)


@REROLLS.modifier("shield")
def shield(held: Held, trial: Trial, sources: tuple[TraitId, ...]) -> tuple[TraitId, ...]:
    return (*sources, bearers(held)[0]) if WORN in trial.tags else sources


@CARDS_PER_SEARCH.modifier("torch")
def torchlight(held: Held, _: None, cards: int) -> int:
    return cards + 1


@ON_DISCARD.modifier("nourishing")
def discarded_food(held: Held, card: Equipment, steps: Steps) -> Steps:
    return [*steps, GainXp(held.owner.id, card.xp)] if held.trait in card.traits else steps


@trigger("free-to-reorganize", on=Searched)
def reorganize_after_a_search(held: Held, searched: Searched) -> Steps:
    return [Grant(FreeAction("search", ("reorganize",)))]
