"""What cards are worth to a Survivor, and which of them belong in Hand."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from shamble.bots.planning.arms import Arms, Strike, arms_with
from shamble.bots.planning.memo import Memo
from shamble.engine.ids import CardId, SlotId
from shamble.engine.state import Item, Survivor
from shamble.engine.table import Table
from shamble.rules import RULE_SETS
from shamble.rules.core.inventory import fits, is_its_place

_BY_DAMAGE = (0.0, 1.0, 1.8, 2.6)
_CARRIED = {"dragon-bile": 3.5, "torch": 1.5, "molotov": 5.0, "medkit": 1.5, "flashlight": 1.5}
_HELD = {"torch": 1.2, "healing": 3.0, "repulse": 0.6, "invisibility": 0.4, "molotov": 0.3}
_FOR_THE_QUEST = 15.0
_FIRE_KIT = 8.0
_LIGHT_TO_SEEK_BY = 4.0
_FIRE_IN_HAND = 100.0
"""More than any weapons, which must make way."""
_DOOR_AHEAD = 25.0


class Needs(NamedTuple):
    """What the moment adds to the worth of cards."""

    keep: tuple[CardId, ...] = ()
    """The quest cannot be won without these."""
    wield: tuple[CardId, ...] = ()
    """These must be in Hand together, for a fire."""
    door: bool = False
    seeking: bool = False
    """The deck is being searched for a card."""


class Loadout(NamedTuple):
    worth: float
    in_use: tuple[Item, ...]


_BEST: Memo[Loadout | None] = Memo()
_WORKING: Memo[float] = Memo()


@cache
def fire_kit(rules: str) -> tuple[CardId, ...]:
    """The cards that make a fire, in the order that they are used."""
    cards = RULE_SETS[rules].box.equipment.items()
    traits = ("dragon-bile", "torch", "molotov")
    return tuple(name for trait in traits for name, card in cards if trait in card.traits)


def cards_of(hero: Survivor) -> list[CardId]:
    return [item.card for item in hero.gear]


def fighting_worth(arms: Arms) -> float:
    """The better of fighting at hand and from afar, and a part of the other."""
    close = far = 0.0
    for strike in arms.strikes:
        punch = _punch(strike) * (1 + 0.25 * arms.free.count(strike.kind))
        if strike.farthest:
            far = max(far, punch * (1.1 if strike.farthest > 1 else 1))
        elif not strike.hurts_friends:
            close = max(close, punch)
    door = 2 * arms.opener.chance * arms.opener.chance if arms.opener else 0
    heavy = 2 if arms.damage > 1 else 0
    return 10 * max(close, far) + 4.5 * min(close, far) + 9 * arms.save + door + heavy


def _punch(strike: Strike) -> float:
    """Hits beyond the first are ever more often wasted."""
    return 4 * strike.rate / (3 + strike.rate) * _BY_DAMAGE[min(strike.damage, 3)]


def worth_as_held(table: Table, hero: Survivor, gear: Sequence[Item], needs: Needs) -> float:
    working = [item for item in gear if _works(table, hero, item)]
    carried = _carried_worth(table, [item.card for item in gear], needs)
    return carried + _working_worth(table, hero, working, needs)


def best_loadout(
    table: Table, hero: Survivor, cards: Sequence[CardId], needs: Needs
) -> Loadout | None:
    """None if the Survivor has no room for all these cards."""
    cards = sorted(cards)
    also = tuple(table.scenario.id_cards[hero.id].also.items())
    key = (table.scenario.rules.id, hero.skills, also, needs, *cards)
    if key in _BEST:
        return _BEST[key]
    carried = _carried_worth(table, cards, needs)
    loadouts = (
        Loadout(carried + _working_worth(table, hero, (*worn, *passive), needs), worn)
        for worn, passive in _ways_to_wear(table, hero, cards)
    )
    return _BEST.keep(key, max(loadouts, key=lambda loadout: loadout.worth, default=None))


def slots_of_kind(table: Table, kind: str) -> list[SlotId]:
    return [slot for slot, its_kind in table.box.slots.items() if its_kind == kind]


def _ways_to_wear(
    table: Table, hero: Survivor, cards: list[CardId]
) -> Iterator[tuple[tuple[Item, ...], list[Item]]]:
    """The cards on the Body and in Hand, and those that work from the Backpack."""
    hands, pack = slots_of_kind(table, "hand"), slots_of_kind(table, "backpack")
    stored = [Item(pack[0], card) for card in cards]
    passive = [item for item in stored if _works(table, hero, item)]
    bodies = [
        (Item(slot, card),)
        for slot in slots_of_kind(table, "body")
        for card in dict.fromkeys(cards)
        if is_its_place(table, hero.id, card, slot)
    ]
    graspable = [card for card in cards if fits(table, hero.id, card, hands[0])]
    for body in [*bodies, ()]:
        rest = list(cards)
        for item in body:
            rest.remove(item.card)
        handy = [card for card in rest if card in graspable]
        if len(rest) - (filled := min(len(hands), len(handy))) <= len(pack):
            for held in dict.fromkeys(combinations(handy, filled)):
                worn = (*body, *map(Item, hands, held))
                yield worn, [item for item in passive if item.card not in held]


def _works(table: Table, hero: Survivor, item: Item) -> bool:
    """Of the cards that work from the Backpack, only ammunition changes a fight."""
    card = table.box.equipment[item.card]
    if table.box.slots[item.slot] != "backpack":
        return card.anywhere or is_its_place(table, hero.id, item.card, item.slot)
    return any(trait.startswith("ammunition") for trait in card.traits)


def _working_worth(table: Table, hero: Survivor, items: Sequence[Item], needs: Needs) -> float:
    cards = sorted([item.card for item in items])
    key = (table.scenario.rules.id, hero.skills, *needs[1:], *cards)
    if (worth := _WORKING.get(key)) is not None:
        return worth
    arms = arms_with(table, hero, items)
    worth = fighting_worth(arms) + _DOOR_AHEAD * bool(needs.door and arms.opener)
    for card in dict.fromkeys(cards):
        for trait in table.box.equipment[card].traits:
            worth += _HELD.get(trait, 0) + _LIGHT_TO_SEEK_BY * (needs.seeking and trait == "torch")
    if needs.wield and all(card in cards for card in needs.wield):
        worth += _FIRE_IN_HAND
    return _WORKING.keep(key, worth)


def _carried_worth(table: Table, cards: Sequence[CardId], needs: Needs) -> float:
    """Whoever carries them, so that a card is kept for the teammate who can use it."""
    worth = 0.0
    for name in sorted(cards):
        card = table.box.equipment[name]
        worth += _FOR_THE_QUEST * (name in needs.keep) + (7 - (card.armor or 7)) / 4
        worth += 0.15 * max((w.dice * w.damage for w in (card.attacks or {}).values()), default=0)
        worth += bool(card.door and not card.door.accuracy)
        worth += sum(_CARRIED.get(trait, 0.2) for trait in card.traits if card.type != "food")
    kit = fire_kit(table.scenario.rules.id)
    return worth + _FIRE_KIT * (len(kit) > 1 and all(card in cards for card in kit))
