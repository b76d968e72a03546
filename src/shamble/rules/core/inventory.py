"""Inventory: which card fits which slot, and which cards are in use."""

from collections.abc import Iterable, Sequence

from shamble.engine.content import Equipment
from shamble.engine.events import Discarded
from shamble.engine.hooks import Held, Value, family
from shamble.engine.ids import CardId, SlotId, SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.scenario import Kit
from shamble.engine.state import Item, Survivor, without
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.decks import put_on_discards

COUNTS_AS_IN_HAND: Value[Equipment, bool] = Value()
"""Asked of skills alone, since it decides which cards have a say."""
ON_DISCARD: Value[Equipment, Steps] = Value()


def kit_of(table: Table, survivor: Survivor) -> Kit:
    """Copies of a card do not stack their effect, while copies of a skill do."""
    in_use = tuple(item for item in survivor.gear if _is_in_use(table, survivor, item))
    effects = (trait for item in in_use for trait in table.box.equipment[item.card].traits)
    shared = (*table.policies.traits, *table.scenario.modes)
    traits = (*survivor.skills, *survivor.marks, *dict.fromkeys(effects), *shared)
    cards = {item.card: [twin for twin in in_use if twin.card == item.card] for item in in_use}
    idle = {item.card: item for item in survivor.gear if item not in in_use}
    return Kit(in_use, tuple(idle.values()), traits, frozenset(map(family, traits)), cards)


def _is_in_use(table: Table, survivor: Survivor, item: Item) -> bool:
    card = table.box.equipment[item.card]
    if not _is_seasoned_for(table, survivor, item.card):
        return False
    placed = card.anywhere or is_its_place(table, survivor.id, item.card, item.slot)
    return COUNTS_AS_IN_HAND.fold(table, survivor, survivor.skills, card, placed)


def _is_seasoned_for(table: Table, survivor: Survivor, card: CardId) -> bool:
    return survivor.xp >= table.box.levels[table.box.equipment[card].level]


def is_its_place(table: Table, who: SurvivorId, card: CardId, slot: SlotId) -> bool:
    """Whether the card works from this slot, rather than being stored there."""
    own_kind = table.box.equipment[card].fits[:1] == (table.box.slots[slot],)
    return own_kind or card in table.scenario.id_cards[who].also.get(slot, ())


def fits(table: Table, who: SurvivorId, card: CardId, slot: SlotId) -> bool:
    kind = table.box.slots.get(slot)
    stores = kind in table.box.equipment[card].fits
    return kind is not None and (stores or is_its_place(table, who, card, slot))


def free_slots(table: Table, survivor: Survivor, card: CardId) -> list[SlotId]:
    """Empty slots that take the card, those that put it to use first."""
    taken = {item.slot for item in survivor.gear}
    free = [s for s in table.box.slots if s not in taken and fits(table, survivor.id, card, s)]
    return sorted(free, key=lambda slot: not is_its_place(table, survivor.id, card, slot))


def is_armed(table: Table, survivor: Survivor) -> bool:
    return any(table.box.equipment[item.card].attacks for item in survivor.gear)


def free_backpack_slot(table: Table, survivor: Survivor) -> SlotId | None:
    backpack = (slot for slot, kind in table.box.slots.items() if kind == "backpack")
    return next((slot for slot in backpack if survivor.item_in(slot) is None), None)


def in_use(table: Table, survivor: Survivor, card: CardId) -> Sequence[Item]:
    return table.kit(survivor).cards.get(card, ())


def bearers(held: Held) -> list[CardId]:
    """The cards in use that give this trait."""
    equipment = held.table.box.equipment
    cards = (item.card for item in held.table.kit(held.owner).in_use)
    return [card for card in cards if held.trait in equipment[card].traits]


def cards_in_use(table: Table, survivor: Survivor) -> Iterable[CardId]:
    """Each card once, however many copies there are."""
    return table.kit(survivor).cards


def use_fault(table: Table, survivor: Survivor, card: CardId) -> Reason | None:
    if card in table.kit(survivor).cards:
        return None
    carried = any(item.card == card for item in survivor.gear)
    too_soon = carried and not _is_seasoned_for(table, survivor, card)
    return Reason.LEVEL_TOO_LOW if too_soon else Reason.NOT_IN_HAND


def put(table: Table, survivor: Survivor, item: Item) -> None:
    """Sets a slot's content. Gear stays in the order of the slots."""
    by_slot = {held.slot: held for held in (*survivor.gear, item)}
    survivor.gear = tuple(by_slot[slot] for slot in table.box.slots if slot in by_slot)


def lift(survivor: Survivor, item: Item) -> None:
    survivor.gear = without(survivor.gear, item)


def spend(table: Table, survivor: Survivor, item: Item) -> None:
    """The card is used up or lost, which is not the same as choosing to discard it."""
    lift(survivor, item)
    put_on_discards(table, item.card, starting=item.starting)


def use_up(table: Table, survivor: Survivor, card: CardId) -> None:
    spend(table, survivor, in_use(table, survivor, card)[-1])


def discard(table: Table, survivor: Survivor, item: Item) -> Steps:
    """The card has its say first, while it is still carried."""
    parting = ON_DISCARD.of(table, survivor, table.box.equipment[item.card], ())
    spend(table, survivor, item)
    table.announce(Discarded(survivor.id, item.card))
    return parting
