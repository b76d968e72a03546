"""What holds in every position that play can reach. A position from a stranger is held to it."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from shamble.engine.ids import CardId
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.game.dealing import starting_pool

# Far above anything in play. Beyond them one step could take minutes.
_LARGEST_COUNT = 300
_LARGEST_SCORE = 100_000
_MOST_SKILLS = 50
_MOST_STARTING_SETS = 10


def breaches(table: Table) -> Iterator[str]:
    """Each in words. Take only the first: the later checks rely on the earlier."""
    yield from _names(table)
    yield from _sizes(table)
    for survivor in table.state.survivors.values():
        yield from _survivor(table, survivor)
    yield from _supplies(table)
    if table.state.result is None and not (table.question and table.heroes()):
        yield "it is not over, yet nobody is asked anything"


def equipment_census(table: Table) -> Counter[CardId]:
    """Every Equipment card, wherever it is."""
    state = table.state
    piles = [state.equipment.cards, state.equipment.discards, state.artifacts, state.retired]
    piles += [tuple(item.card for item in survivor.gear) for survivor in state.survivors.values()]
    piles += [*state.loot.values(), *(step.cards_held() for step in table.stack)]
    return Counter(card for pile in piles for card in pile)


def _names(table: Table) -> Iterator[str]:
    state, box, scenario = table.state, table.box, table.scenario
    zones = [*state.zombies, *state.noise, *state.bile, *state.unopened, *state.objectives]
    zones += [*state.loot, *state.entries.values(), *(token.zone for token in state.spawns)]
    zones += [survivor.zone for survivor in state.survivors.values()]
    kinds = [*state.entries, *(kind for horde in state.zombies.values() for kind in horde)]
    numbers = [*state.zombie_cards.cards, *state.zombie_cards.discards]
    named: dict[str, tuple[Any, Any]] = {
        "Zone": (zones, table.board.kinds),
        "door": (state.open_doors, table.board.doors),
        "Zombie": (kinds, box.zombies),
        "Zombie card": (numbers, scenario.zombie_cards),
        "card": (equipment_census(table), box.equipment),
        "player": ([state.first_player], range(len(scenario.players))),
    }
    for what, (names, known) in named.items():
        yield from (f"there is no {what} {name!r}" for name in names if name not in known)
    team = {who: survivor.id for who, survivor in state.survivors.items()}
    if team != {who: who for who in scenario.id_cards}:
        yield "its Survivors are not those that it began with"


def _sizes(table: Table) -> Iterator[str]:
    state = table.state
    counts = _numbers(to_builtins([table.stack, state.zombies, state.noise]))
    scores = [state.round, *state.progress, *(survivor.xp for survivor in state.survivors.values())]
    if not all(0 <= score <= _LARGEST_SCORE for score in scores) or not all(
        abs(count) <= _LARGEST_COUNT for count in counts
    ):
        yield "a number in it is out of all proportion"


def _numbers(data: Any) -> Iterator[int]:
    """The length of each list too."""
    if isinstance(data, int):
        yield data
    elif isinstance(data, list | tuple | dict):
        yield len(data) if isinstance(data, list | tuple) else 0
        for part in data.values() if isinstance(data, dict) else data:
            yield from _numbers(part)


def _survivor(table: Table, survivor: Survivor) -> Iterator[str]:
    who, box, health = survivor.id, table.box, table.health(survivor.id)
    if not 0 <= survivor.wounds <= health or (survivor.wounds == health) != survivor.dead:
        yield f"{who!r} is {'dead' if survivor.dead else 'alive'} with {survivor.wounds} Wounds"
    if len(survivor.skills) + len(survivor.marks) > _MOST_SKILLS:
        yield f"{who!r} has more skills than anyone can learn"
    if survivor.dead and survivor.gear:
        yield f"{who!r} is dead and still holds cards"
    if len({item.slot for item in survivor.gear}) < len(survivor.gear):
        yield f"{who!r} has two cards in one slot"
    for item in survivor.gear:
        also = table.scenario.id_cards[who].also.get(item.slot, ())
        if box.slots.get(item.slot) not in box.equipment[item.card].fits and item.card not in also:
            yield f"{who!r} has {item.card!r} in a slot that does not take it"


def _supplies(table: Table) -> Iterator[str]:
    state, box = table.state, table.box
    if any(count < 1 for horde in state.zombies.values() for count in horde.values()):
        yield "a Zone holds fewer than one of some Zombie"
    for kind in box.zombies:
        if table.spare(kind) < 0:
            yield f"more of {kind!r} are on the board than there are miniatures"
    # A team that goes on or tries again brings its starting cards to a fresh set of them.
    starting = starting_pool(box, len(table.scenario.id_cards))
    for card, count in equipment_census(table).items():
        printed = box.equipment[card]
        if count > printed.copies + printed.artifacts + starting[card] * _MOST_STARTING_SETS:
            yield f"it has more of {card!r} than the box does"
    numbers = [*state.zombie_cards.cards, *state.zombie_cards.discards]
    if len(set(numbers)) < len(numbers):
        yield "a Zombie card is in it twice"
