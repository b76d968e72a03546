"""Makes sure that everything a quest names exists, so that it can be set up and played."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from shamble.engine.board import Board, Vault
from shamble.engine.content import Box
from shamble.engine.ids import ZoneId
from shamble.engine.plan import read_plan
from shamble.engine.text import require_known
from shamble.quests.format import RANDOM_ARTIFACT, Quest
from shamble.quests.goals import Exit, TakeArtifacts, TakeObjectives
from shamble.quests.special import ReadAs, SetAside
from shamble.rules import RULE_SETS


def board_of(quest: Quest) -> Board:
    """Games of one map share a board, and with it the sight and routes worked out so far."""
    return _board(quest.plan, tuple(quest.vaults.items()))


@lru_cache(maxsize=64)
def _board(plan: str, vaults: tuple[tuple[ZoneId, Vault], ...]) -> Board:
    return Board(read_plan(plan), dict(vaults))


def check_quest(quest: Quest) -> None:
    """Raises ValueError for the first fault, naming its key."""
    require_known("rule set", quest.rules, RULE_SETS, "rules")
    box, board = RULE_SETS[quest.rules].box, board_of(quest)
    for where, zone in _zones(quest):
        require_known("zone", zone, board.kinds, where)
    for kind in quest.one_box:
        require_known("Zombie", kind, box.zombies, "one_box")
    for mode in quest.modes:
        require_known("mode", mode, box.modes, "modes")
    require_known("deck", quest.deck, box.decks, "deck")
    for companion in quest.companions:
        require_known("companion", companion, box.companions, "companions")
    families = [zombie.family for zombie in box.zombies.values()]
    for where, kind in _named(quest, ("zombie", "means", "zombies")):
        known = [*box.zombies, *(families if where.startswith("goals") else ())]
        require_known("Zombie", kind, known, where)
    for where, card in _named(quest, ("card", "cards")):
        require_known("card", card, box.equipment, where)
    for zone, horde in quest.zombies.items():
        for kind in horde:
            require_known("Zombie", kind, box.zombies, f"zombies.{zone}")
    for zone, cards in quest.loot.items():
        for card in cards:
            require_known("card", card, [*box.equipment, RANDOM_ARTIFACT], f"loot.{zone}")
    for fault in _faults(quest, box, board):
        raise ValueError(fault)


def _zones(quest: Quest) -> Iterator[tuple[str, ZoneId]]:
    places: dict[str, Iterable[ZoneId]] = {
        "start": [quest.start],
        "exit": [quest.exit] if quest.exit is not None else [],
        "looks": quest.looks,
        "dark": quest.dark,
        "companions": quest.companions.values(),
        "loot": quest.loot,
        "zombies": quest.zombies,
        "spawns": [token.at for token in quest.spawns],
        "objectives": [token.at for token in quest.objectives],
        "locks": [zone for lock in quest.locks for zone in lock.between],
    }
    yield from ((where, zone) for where, zones in places.items() for zone in zones)
    yield from _named(quest, ("zone", "zones"))


def _named(quest: Quest, fields: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    """The ids that the goals and special rules give under these keys."""
    for section, clauses in (("goals", quest.goals), ("special", quest.special)):
        for place, clause in enumerate(clauses):
            for field in fields:
                value = getattr(clause, field, None)
                for name in [value] if isinstance(value, str) else value or ():
                    yield f"{section}[{place}].{field}", name


def _faults(quest: Quest, box: Box, board: Board) -> Iterator[str]:
    if not (quest.name and all(text.strip() for text in quest.name.values())):
        yield "name: give it in at least one language, and leave none blank"
    if quest.team.min > quest.team.max:
        yield "team: min is above max"
    for one, other in (lock.between for lock in quest.locks):
        if other not in board.doors_of[one]:
            yield f"locks: no door joins {one!r} and {other!r}"
    zones = Counter(token.at for token in quest.objectives)
    yield from (f"objectives: {zone!r} has more than one" for zone in zones if zones[zone] > 1)
    if len(quest.hidden) > quest.plain_objectives:
        yield "hidden: more colours than Objectives without one"
    yield from _shortages(quest, box)
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, Exit) and quest.exit is None:
            yield f"goals[{place}]: the quest has no exit"
        if isinstance(goal, TakeObjectives) and not (zones and zones.keys() >= set(goal.zones)):
            yield f"goals[{place}]: there is no such Objective to take"
        if isinstance(goal, TakeArtifacts) and goal.count > _artifacts(box):
            yield f"goals[{place}]: the box has only {_artifacts(box)} artifacts"
    for place, rule in enumerate(quest.special):
        for kind in (rule.zombie, rule.means) if isinstance(rule, ReadAs) else ():
            if box.zombies[kind].unique:
                yield f"special[{place}]: {kind!r} is one of a kind, and is read only as himself"
        if isinstance(rule, SetAside) and not (rule.cards or rule.zombies):
            yield f"special[{place}]: it sets nothing aside"


def _artifacts(box: Box) -> int:
    return sum(card.artifacts for card in box.equipment.values())


def _shortages(quest: Quest, box: Box) -> Iterator[str]:
    placed: Counter[str] = sum(map(Counter, quest.zombies.values()), Counter())
    for kind, count in placed.items():
        if count > box.zombies[kind].miniatures:
            yield f"zombies: the box has only {box.zombies[kind].miniatures} of {kind!r}"
    loot = Counter(card for cards in quest.loot.values() for card in cards)
    artifacts = loot.pop(RANDOM_ARTIFACT, 0)
    for name, count in loot.items():
        card = box.equipment[name]
        artifacts += count if card.artifacts else 0
        if count > card.copies + card.artifacts or not card.fits:
            yield f"loot: the box cannot spare {count} of {name!r}"
    if artifacts > _artifacts(box):
        yield f"loot: the box has only {_artifacts(box)} artifacts"
