"""Skills that bring Equipment."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.engine.answers import Accept, Decline
from shamble.engine.asks import AskUseSkill
from shamble.engine.events import Discarded, Found, SkillUsed
from shamble.engine.hooks import Held, Stage, trigger
from shamble.engine.ids import CardId, SurvivorId, TraitId
from shamble.engine.state import Item
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.decks import fetch_equipment, put_on_discards
from shamble.rules.core.finds import keep
from shamble.rules.core.inventory import free_slots
from shamble.rules.core.prices import FreeAction
from shamble.rules.core.rounds import GameBegan
from shamble.rules.core.searching import CAN_SEARCH_HERE, CARDS_PER_SEARCH, Drew, Rummage
from shamble.rules.core.turn import FREE_ACTIONS, Turn
from shamble.rules.core.weapons import aim, is_dual


@CARDS_PER_SEARCH.modifier("bonus-card")
def one_more_card(held: Held, _: None, cards: int) -> int:
    return cards + 1


@CARDS_PER_SEARCH.modifier("two-cards", Stage.REPLACE)
def two_cards(held: Held, _: None, cards: int) -> int:
    """Never more, however many skills and cards give it."""
    return 2


@CAN_SEARCH_HERE.modifier("scavenger")
def scavenger(held: Held, _: None, able: bool) -> bool:
    return True


@CAN_SEARCH_HERE.modifier("hold-your-nose")
def among_the_corpses(held: Held, _: None, able: bool) -> bool:
    return able or held.owner.zone in held.owner.killed_in


@FREE_ACTIONS.modifier("hold-your-nose")
def hold_your_nose(held: Held, _: None, free: tuple[FreeAction, ...]) -> tuple[FreeAction, ...]:
    """A free Search in a Zone where this Survivor has killed during the round."""
    search = FreeAction(held.trait, ("search",))
    return (search, *free) if held.owner.zone in held.owner.killed_in else free


@trigger("starts-with", on=GameBegan)
def starts_with(held: Held, began: GameBegan) -> Steps:
    return [Assign(held.owner.id, held.variant)]


class Assign(Step, frozen=True, tag="assign"):
    """A card from the deck, straight into the best free slot."""

    who: SurvivorId
    card: CardId

    def run(self, table: Table) -> Steps:
        me = table.survivor(self.who)
        if (slots := free_slots(table, me, self.card)) and fetch_equipment(table, self.card):
            return keep(table, me, Item(slots[0], self.card))
        return ()


@trigger("destiny", on=Drew)
def destiny(held: Held, drew: Drew) -> Steps:
    return [DrawAgain(drew.who, held.trait, drew.card)]


@trigger("matching-set", on=Drew)
def matching_set(held: Held, drew: Drew) -> Steps:
    return [TakeTwin(drew.who, held.trait, drew.card)]


class _OnDraw(Question[Accept | Decline], frozen=True):
    """A skill that may be used on the card just drawn."""

    who: SurvivorId
    skill: TraitId
    card: CardId

    def ask(self, table: Table) -> AskUseSkill:
        return AskUseSkill(table.player_of(self.who), self.who, self.skill, self.card)

    def is_fresh(self, table: Table) -> bool:
        rummage = table.enclosing(Rummage)
        return rummage is not None and rummage.fresh


class DrawAgain(_OnDraw, frozen=True, tag="draw-again"):
    def options(self, table: Table) -> Sequence[Accept | Decline]:
        turn = table.enclosing(Turn)
        if not self.is_fresh(table) or turn is None or self.skill in turn.used:
            return []
        unwelcome = table.box.equipment[self.card].ambush
        return [Accept(), Decline()] if unwelcome else [Decline(), Accept()]

    def answer(self, table: Table, answer: Accept | Decline) -> Steps:
        if isinstance(answer, Accept):
            table.announce(SkillUsed(self.who, self.skill))
            table.announce(Discarded(self.who, self.card))
            put_on_discards(table, self.card)
            table.amend(Turn, lambda turn: replace(turn, used=(*turn.used, self.skill)))
            table.amend(Rummage, lambda r: Rummage(r.who, r.draws + 1, r.found[:-1]))
        return ()


class TakeTwin(_OnDraw, frozen=True, tag="take-twin"):
    def options(self, table: Table) -> Sequence[Accept | Decline]:
        in_deck = self.card in table.state.equipment.cards
        able = self.is_fresh(table) and in_deck and self._is_dual(table)
        return [Accept(), Decline()] if able else []

    def _is_dual(self, table: Table) -> bool:
        """By its symbol, or by a skill that lends it one."""
        me, kinds = table.survivor(self.who), table.box.equipment[self.card].attacks or ()
        return any(is_dual(table, me, aim(table, me, kind, self.card, me.zone)) for kind in kinds)

    def answer(self, table: Table, answer: Accept | Decline) -> Steps:
        if isinstance(answer, Accept) and fetch_equipment(table, self.card):
            table.announce(SkillUsed(self.who, self.skill))
            table.announce(Found(self.who, self.card))
            table.amend(Rummage, lambda r: Rummage(r.who, r.draws, (*r.found, self.card)))
        return ()
