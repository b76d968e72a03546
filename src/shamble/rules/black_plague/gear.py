"""What Equipment cards do besides their printed figures."""

from collections.abc import Sequence

from shamble.engine.answers import UseCard
from shamble.engine.content import Equipment
from shamble.engine.hooks import Held
from shamble.engine.ids import CardId, TraitId
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.armor import WORN
from shamble.rules.core.experience import GainXp
from shamble.rules.core.inventory import ON_DISCARD, in_use, spend
from shamble.rules.core.powers import Power, card_power
from shamble.rules.core.prices import Price
from shamble.rules.core.rolls import REROLLS, Trial
from shamble.rules.core.searching import CARDS_PER_SEARCH
from shamble.rules.core.weapons import BONUS_DICE, Aim

_FOOD_XP = 1


def _bearers(held: Held) -> list[CardId]:
    """The cards in use that have this effect."""
    equipment = held.table.box.equipment
    cards = (item.card for item in held.table.kit(held.owner).in_use)
    return [card for card in cards if held.trait in equipment[card].traits]


@BONUS_DICE.modifier("off-hand")
def dagger(held: Held, aim: Aim, dice: int) -> int:
    """A die for the Melee weapon in the other Hand. Of three Hands only two count at a time."""
    daggers = _bearers(held)
    in_other_hand = aim.card in daggers if aim.dual else len(daggers) > (aim.card in daggers)
    return dice + (aim.kind == "melee" and in_other_hand)


@REROLLS.modifier("ammunition")
def ammunition(held: Held, trial: Trial, sources: tuple[TraitId, ...]) -> tuple[TraitId, ...]:
    return (*sources, _bearers(held)[0])


@REROLLS.modifier("shield")
def shield(held: Held, trial: Trial, sources: tuple[TraitId, ...]) -> tuple[TraitId, ...]:
    return (*sources, _bearers(held)[0]) if WORN in trial.tags else sources


@CARDS_PER_SEARCH.modifier("torch")
def torchlight(held: Held, _: None, cards: int) -> int:
    return cards + 1


@ON_DISCARD.modifier("food")
def discarded_food(held: Held, card: Equipment, steps: Steps) -> Steps:
    return [*steps, GainXp(held.owner.id, _FOOD_XP)] if held.trait in card.traits else steps


@card_power("food")
class Eat(Power[UseCard]):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        return [UseCard(name)]

    def price(self, table: Table, me: Survivor, use: UseCard) -> Price:
        return Price(actions=0)

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        spend(table, me, in_use(table, me, use.card)[0])
        return [GainXp(me.id, _FOOD_XP)]
