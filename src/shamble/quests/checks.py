"""Finds what would keep a quest from being set up. A situation or a save need pass no more."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

import msgspec

from shamble.engine.board import Board, Vault
from shamble.engine.content import Box
from shamble.engine.faults import Fault, Faulty, KeyPath
from shamble.engine.ids import Words, ZoneId
from shamble.engine.plan import read_plan
from shamble.quests.causes import Because
from shamble.quests.format import RANDOM_ARTIFACT, Quest
from shamble.quests.goals import Exit, TakeArtifacts, TakeObjectives
from shamble.quests.shape import Draft, draft_of
from shamble.quests.special import ReadAs, SetAside
from shamble.quests.survivors import survivor_faults
from shamble.rules import RULE_SETS

Check: TypeAlias = Callable[[Quest, Box, Board], Iterator[Fault]]
Checks: TypeAlias = Mapping[Check, str]
"""Each with the keys that it must wait for, since it would misjudge a quest without them."""


def board_of(quest: Quest) -> Board:
    """Games of one map share a board, and with it the sight and routes worked out so far."""
    return _board(quest.plan, tuple(quest.vaults.items()))


@lru_cache(maxsize=64)
def _board(plan: str, vaults: tuple[tuple[ZoneId, Vault], ...]) -> Board:
    return Board(read_plan(plan), dict(vaults))


def check_quest(quest: Quest) -> None:
    """Raises ValueError unless the quest can be set up just as it is."""
    if faults := faults_of(draft_of(msgspec.to_builtins(quest), exact=True), SETUP_CHECKS):
        raise Faulty(*faults)


def faults_of(draft: Draft, checks: Checks) -> list[Fault]:
    quest, unread, faults, _ = draft
    if quest is None:
        return faults
    try:
        box, board = RULE_SETS[quest.rules].box, board_of(quest)
    except Faulty as faulty:
        return [*faults, *faulty.faults]
    due = (check for check, keys in checks.items() if unread.isdisjoint(keys.split()))
    return [*faults, *(fault for check in due for fault in check(quest, box, board))]


def names_in(quest: Quest) -> Iterator[tuple[KeyPath, Words]]:
    yield ("name",), quest.name
    yield from ((("survivors", who, "name"), s.name) for who, s in quest.survivors.items())


def _names(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    for path, words in names_in(quest):
        if not (words and all(words.values())):
            yield Because.NO_NAME.at(*path)


def _team(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    if quest.team.min > quest.team.max:
        yield Because.TEAM_BACKWARDS.at("team")
    yield from survivor_faults(quest, box)


def _locks(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    for place, lock in enumerate(quest.locks):
        one, other = lock.between
        if other not in board.doors_of[one]:
            yield Because.NO_SUCH_DOOR.at("locks", place, zones=lock.between, one=one, other=other)


def _objectives(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    zones = [token.at for token in quest.objectives]
    for place, zone in enumerate(zones):
        if zone in zones[:place]:
            yield Because.OBJECTIVES_SHARE_A_ZONE.at("objectives", place, zones=[zone], zone=zone)
    if len(quest.hidden) > quest.plain_objectives:
        yield Because.TOO_MANY_HIDDEN.at("hidden")
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, TakeObjectives):
            bare = [zone for zone in goal.zones if zone not in zones]
            if bare or not zones:
                yield Because.NO_SUCH_OBJECTIVE.at("goals", place, zones=bare)


def _exit(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, Exit) and quest.exit is None:
            yield Because.NO_EXIT.at("goals", place)


def _special_rules(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    for place, rule in enumerate(quest.special):
        for kind in (rule.zombie, rule.means) if isinstance(rule, ReadAs) else ():
            if box.zombies[kind].unique:
                yield Because.READ_AS_UNIQUE.at("special", place, zombie=kind)
        if isinstance(rule, SetAside) and not (rule.cards or rule.zombies):
            yield Because.NOTHING_SET_ASIDE.at("special", place)


def _miniatures(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    placed: Counter[str] = sum(map(Counter, quest.zombies.values()), Counter())
    for kind, count in placed.items():
        if count > (most := box.zombies[kind].miniatures):
            zones = (zone for zone, horde in quest.zombies.items() if kind in horde)
            yield Because.TOO_FEW_MINIATURES.at("zombies", zones=zones, count=most, zombie=kind)


def _cards(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    in_the_box = sum(card.artifacts for card in box.equipment.values())
    loot = Counter(card for cards in quest.loot.values() for card in cards)
    artifacts = loot.pop(RANDOM_ARTIFACT, 0)
    for name, count in loot.items():
        card = box.equipment[name]
        artifacts += count if card.artifacts else 0
        if count > card.copies + card.artifacts or not card.fits:
            zones = (zone for zone, cards in quest.loot.items() if name in cards)
            yield Because.TOO_FEW_CARDS.at("loot", zones=zones, count=count, card=name)
    if artifacts > in_the_box:
        yield Because.TOO_FEW_ARTIFACTS.at("loot", count=in_the_box)
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, TakeArtifacts) and goal.count > in_the_box:
            yield Because.TOO_FEW_ARTIFACTS.at("goals", place, count=in_the_box)


SETUP_CHECKS: Checks = {
    _names: "name",
    _team: "",
    _locks: "",
    _objectives: "objectives",
    _exit: "exit",
    _special_rules: "",
    _miniatures: "",
    _cards: "",
}
