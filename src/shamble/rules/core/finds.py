"""Putting a new card into the inventory."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec.structs import replace

from shamble.engine.answers import Answer, Decline, Keep, UseCard
from shamble.engine.asks import AskFind, Offer
from shamble.engine.events import CardUsed, Discarded, Found, Kept
from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.state import Item, Survivor
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.decks import fetch_equipment, put_on_discards
from shamble.rules.core.experience import GainXp
from shamble.rules.core.inventory import (
    discard,
    fits,
    free_backpack_slot,
    free_slots,
    is_its_place,
    put,
)

Choice: TypeAlias = Keep | UseCard | Decline


class Find(Question[Choice], frozen=True, tag="find"):
    """Asks about the first card, with the others in view."""

    who: SurvivorId
    cards: tuple[CardId, ...]

    def cards_held(self) -> tuple[CardId, ...]:
        return self.cards

    def ask(self, table: Table) -> AskFind:
        return AskFind(table.player_of(self.who), self.who, self.cards)

    def options(self, table: Table) -> Sequence[Choice]:
        me = table.survivor(self.who)
        if not self.cards or not me.on_board:
            return [Decline()] if self.cards else []
        card = self.cards[0]
        first_of_a_kind: dict[str, Keep] = {}
        for slot in free_slots(table, me, card):
            first_of_a_kind.setdefault(table.box.slots[slot], Keep(slot))
        has_room = "backpack" in first_of_a_kind
        swaps = [
            Keep(item.slot)
            for item in me.gear
            if fits(table, me.id, card, item.slot)
            and not (has_room and table.box.slots[item.slot] == "backpack")
        ]
        swaps.sort(key=lambda keep: not is_its_place(table, me.id, card, keep.slot))
        eat = [UseCard(card)] if table.box.equipment[card].xp else []
        if has_room:
            return [*first_of_a_kind.values(), *eat, *swaps, Decline()]
        return [*first_of_a_kind.values(), *eat, Decline(), *swaps]

    def fault(self, table: Table, answer: Answer) -> Reason | None:
        if isinstance(answer, Keep):
            fitting = fits(table, self.who, self.cards[0], answer.slot)
            return None if fitting else Reason.DOES_NOT_FIT
        return super().fault(table, answer)

    def offer(self, table: Table, answer: Choice) -> Offer:
        me = table.survivor(self.who)
        displaced = me.item_in(answer.slot) if isinstance(answer, Keep) else None
        if displaced is None:
            return Offer(answer)
        if free_backpack_slot(table, me):
            return Offer(answer, stows=displaced.card)
        return Offer(answer, discards=displaced.card)

    def answer(self, table: Table, answer: Choice) -> Steps:
        me, card = table.survivor(self.who), self.cards[0]
        rest = Find(self.who, self.cards[1:])
        if isinstance(answer, Keep):
            return [*keep(table, me, Item(answer.slot, card)), rest]
        put_on_discards(table, card)
        if isinstance(answer, UseCard):
            table.announce(CardUsed(me.id, card))
            return [GainXp(me.id, table.box.equipment[card].xp), rest]
        table.announce(Discarded(me.id, card))
        return [rest]


def keep(table: Table, me: Survivor, item: Item) -> Steps:
    """What lay in the slot goes to the Backpack, or is discarded if that is full."""
    parting: Steps = ()
    if displaced := me.item_in(item.slot):
        if spare_slot := free_backpack_slot(table, me):
            put(table, me, replace(displaced, slot=spare_slot))
        else:
            parting = discard(table, me, displaced)
    put(table, me, item)
    table.announce(Kept(me.id, item.card, item.slot))
    return parting


class Fetch(Step, frozen=True, tag="fetch"):
    """Hands over a named card from the deck or its discards, if either has one."""

    who: SurvivorId
    card: CardId

    def run(self, table: Table) -> Steps:
        return hand_over(table, self.who, self.card) if fetch_equipment(table, self.card) else ()


def hand_over(table: Table, who: SurvivorId, card: CardId) -> Steps:
    table.announce(Found(who, card))
    return [Find(who, (card,))]
