"""What the team starts with: the starting cards, or what it carried out of the last mission."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from msgspec.structs import replace

from shamble.engine.content import Box, IdCard
from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.state import Item, State, without
from shamble.engine.table import Table
from shamble.engine.text import require_known
from shamble.rules import RULE_SETS
from shamble.rules.core.decks import put_on_discards, take_loot
from shamble.rules.core.inventory import free_slots, put

Gear: TypeAlias = Mapping[SurvivorId, Sequence[CardId]]


def starting_pool(box: Box, team_size: int) -> Counter[CardId]:
    pool = Counter({name: card.starting for name, card in box.equipment.items() if card.starting})
    return pool + Counter(box.more_starting[: max(team_size - len(box.team), 0)])


def suggest_gear(
    rules: str, team: Sequence[SurvivorId], id_cards: Mapping[SurvivorId, IdCard] | None = None
) -> dict[SurvivorId, tuple[CardId, ...]]:
    """Round after round, each Survivor gets a card: first those whose favourite is still there.

    One who is not of the box has favourites only if `id_cards` gives them.
    """
    cards = id_cards or RULE_SETS[rules].box.survivors
    favourites = tuple(cards[who].prefers if who in cards else () for who in team)
    return dict(_suggestion(rules, tuple(team), favourites))


@lru_cache(maxsize=64)
def _suggestion(
    rules: str, team: tuple[SurvivorId, ...], favourites: tuple[tuple[CardId, ...], ...]
) -> dict[SurvivorId, tuple[CardId, ...]]:
    box = RULE_SETS[rules].box
    pool = starting_pool(box, len(team))
    gear: dict[SurvivorId, tuple[CardId, ...]] = dict.fromkeys(team, ())
    while team and pool.total() and len(gear[team[0]]) < len(box.slots):
        wishes = {who: [*best, *pool] for who, best in zip(team, favourites, strict=True)}
        waiting = list(team)
        for rank in range(max(map(len, wishes.values()))):
            for who in [who for who in waiting if rank < len(wishes[who])]:
                if pool[card := wishes[who][rank]]:
                    pool[card] -= 1
                    gear[who] += (card,)
                    waiting.remove(who)
    return gear


def deal(table: Table, gear: Gear) -> None:
    """Starting cards that nobody takes are discarded."""
    team = {hero.id: hero for hero in table.heroes()}
    pool = starting_pool(table.box, len(team))
    for who in gear:
        require_known("survivor", who, team, "gear")
    for who, survivor in team.items():
        if not gear.get(who):
            raise ValueError(f"gear: {who!r} must start with at least one card")
        for card in gear[who]:
            if not pool[card]:
                raise ValueError(f"gear: the starting cards hold no {card!r} for {who!r}")
            pool[card] -= 1
            if not (slots := free_slots(table, survivor, card)):
                raise ValueError(f"gear: {who!r} has no slot left for {card!r}")
            put(table, survivor, Item(slots[0], card, starting=True))
    for card in pool.elements():
        put_on_discards(table, card, starting=True)


def carry_in(table: Table, gear: Mapping[SurvivorId, Sequence[Item]]) -> None:
    """Carried cards leave the decks. A fresh set of starting cards waits for anyone unarmed."""
    state = table.state
    state.retired = tuple(sorted(starting_pool(table.box, len(gear)).elements()))
    for who, items in gear.items():
        table.survivor(who).gear = tuple(replace(i, empty=False, lit=False) for i in items)
        for card in (item.card for item in items if not item.starting):
            _withdraw(state, card)


def _withdraw(state: State, card: CardId) -> None:
    """From the board only if the mission has laid out every copy that is left."""
    if card in state.equipment.cards or card in state.artifacts:
        state.equipment = state.equipment.less(card)
        state.artifacts = without(state.artifacts, card)
    elif zone := next((zone for zone, cards in state.loot.items() if card in cards), None):
        take_loot(state, zone, card)
