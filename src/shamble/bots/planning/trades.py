"""Reorganizing and trading, so that each card ends up with whoever gets the most from it."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from shamble.bots.planning.gear import (
    Needs,
    best_loadout,
    cards_of,
    fire_kit,
    slots_of_kind,
    worth_as_held,
)
from shamble.bots.planning.memo import Memo
from shamble.engine.answers import Arrange, Shift
from shamble.engine.ids import CardId, SlotId, SurvivorId
from shamble.engine.state import Item, Survivor
from shamble.engine.table import Table
from shamble.rules.core.inventory import free_slots

_WORTH_A_MOVE = 0.25
_CARDS_IN_A_TRADE = 3


class Deal(NamedTuple):
    gain: float
    answer: Arrange


_DEALS: Memo[Deal | None] = Memo()


def reorganize(table: Table, me: Survivor, needs: Needs) -> Deal | None:
    key = (needs, *_inventory(table, me))
    if key in _DEALS:
        return _DEALS[key]
    return _DEALS.keep(key, _deal(table, [(me, cards_of(me))], needs))


def trade(
    table: Table, me: Survivor, partner: Survivor, needs: Needs, *, may_take: bool
) -> Deal | None:
    """Unless it `may_take`, it only gives, and leaves the partner's cards where they lie."""
    key = (needs, may_take, *_inventory(table, me), *_inventory(table, partner))
    if key in _DEALS:
        return _DEALS[key]
    return _DEALS.keep(key, (_barter if may_take else _gift)(table, me, partner, needs))


def _inventory(table: Table, hero: Survivor) -> tuple[object, ...]:
    also = table.scenario.id_cards[hero.id].also.items()
    return table.scenario.rules.id, hero.id, hero.skills, hero.gear, tuple(also)


def _barter(table: Table, me: Survivor, partner: Survivor, needs: Needs) -> Deal | None:
    def worth(shares: tuple[list[CardId], list[CardId]]) -> float:
        mine = best_loadout(table, me, shares[0], needs)
        theirs = best_loadout(table, partner, shares[1], needs)
        return mine.worth + theirs.worth if mine and theirs else 0

    shares = start = cards_of(me), cards_of(partner)
    in_use = [item.card for hero in (me, partner) for item in table.kit(hero).in_use]
    swappable = [card for card in in_use if table.box.equipment[card].attacks]
    swappable += fire_kit(table.scenario.rules.id)
    for _ in range(_CARDS_IN_A_TRADE):
        better = max(_exchanges(table, *shares, swappable), key=worth, default=shares)
        if worth(better) < worth(shares) + _WORTH_A_MOVE:
            break
        shares = better
    return None if shares is start else _deal(table, [(me, shares[0]), (partner, shares[1])], needs)


def _exchanges(
    table: Table, mine: list[CardId], theirs: list[CardId], swappable: Sequence[CardId]
) -> Iterator[tuple[list[CardId], list[CardId]]]:
    """One card changes hands, or one does for another."""
    gifts, takes = (
        [card for card in dict.fromkeys(cards) if table.box.equipment[card].type != "food"]
        for cards in (mine, theirs)
    )
    for card in gifts:
        yield _less(mine, card), [*theirs, card]
    for card in takes:
        yield [*mine, card], _less(theirs, card)
    for given, taken in product(gifts, takes):
        if given != taken and given in swappable and taken in swappable:
            yield [*_less(mine, given), taken], [*_less(theirs, taken), given]


def _less(cards: list[CardId], card: CardId) -> list[CardId]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _gift(table: Table, me: Survivor, partner: Survivor, needs: Needs) -> Deal | None:
    def worth(hero: Survivor, cards: list[CardId]) -> float:
        loadout = best_loadout(table, hero, cards, needs)
        return loadout.worth if loadout else 0

    before = worth(me, cards_of(me)) + worth(partner, cards_of(partner))
    deals = []
    for item in me.gear:
        for slot in free_slots(table, partner, item.card)[:1]:
            left = [other for other in me.gear if other is not item]
            after = worth_as_held(table, me, left, needs)
            after += worth(partner, [*cards_of(partner), item.card])
            shift = Shift(item.card, me.id, item.slot, partner.id, slot)
            deals.append(Deal(after - before, Arrange((shift,))))
    best = max(deals, key=lambda deal: deal.gain, default=None)
    return best if best and best.gain >= _WORTH_A_MOVE else None


def _deal(
    table: Table, shares: Sequence[tuple[Survivor, list[CardId]]], needs: Needs
) -> Deal | None:
    """The shifts that leave each Survivor with these cards, placed at their best."""
    gain = 0.0
    lifted = [(hero.id, item) for hero, _ in shares for item in hero.gear]
    places: list[tuple[SurvivorId, Item]] = []
    for hero, cards in shares:
        if (loadout := best_loadout(table, hero, cards, needs)) is None:
            return None
        gain += loadout.worth - worth_as_held(table, hero, hero.gear, needs)
        places += [(hero.id, item) for item in _placed(table, hero, cards, loadout.in_use)]
    if gain < _WORTH_A_MOVE:
        return None
    unmoved = [(who, Item(item.slot, item.card)) for who, item in lifted]
    lifted = [held for held in unmoved if held not in places]
    shifts = []
    for to, place in (place for place in places if place not in unmoved):
        copies = (held for held in lifted if held[1].card == place.card)
        owner, item = source = min(copies, key=lambda held: held[0] != to)
        lifted.remove(source)
        shifts.append(Shift(item.card, owner, item.slot, to, place.slot))
    return Deal(gain, Arrange(tuple(shifts)))


def _placed(
    table: Table, hero: Survivor, cards: list[CardId], in_use: Sequence[Item]
) -> Iterator[Item]:
    """Every card in a slot, and in the one where it lies if that will do."""
    rest = cards
    for item in in_use:
        rest = _less(rest, item.card)
    for kind in dict.fromkeys(table.box.slots.values()):
        worn = [item.card for item in in_use if table.box.slots[item.slot] == kind]
        coming = rest if kind == "backpack" else worn
        free: list[SlotId] = slots_of_kind(table, kind)
        for item in hero.gear:
            if item.slot in free and item.card in coming:
                free.remove(item.slot)
                coming = _less(coming, item.card)
                yield Item(item.slot, item.card)
        yield from map(Item, free, coming)
