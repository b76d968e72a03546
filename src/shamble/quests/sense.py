"""Finds what would play, but not as its author meant: an idle rule, a lock with no key."""

import re
from collections.abc import Iterator

from shamble.engine.board import Board
from shamble.engine.content import Box
from shamble.engine.faults import Fault, KeyPath
from shamble.engine.ids import Color, ZoneId
from shamble.quests import drawing, special
from shamble.quests.attainment import misplaced_goals, no_goals, unmeetable_goals, won_at_once
from shamble.quests.causes import Because
from shamble.quests.checks import Checks, names_in
from shamble.quests.format import Quest
from shamble.quests.reach import door_of, keys_out_of_reach, walled_off
from shamble.quests.supply import Supply
from shamble.quests.survivors import most_armed
from shamble.rules import RULE_SETS

LONGEST_NAME = 100
LONGEST_BRIEFING = 4000
LONGEST_ID = 24
RESERVED_IDS = (
    *("constructor", "toString", "toLocaleString", "valueOf", "hasOwnProperty"),
    *("isPrototypeOf", "propertyIsEnumerable"),
)
"""Every JavaScript object has these keys."""

_ID = re.compile(rf"[^\W\d_][\w-]{{0,{LONGEST_ID - 1}}}")


def _words(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    titles = ((("goals", n, "title"), goal.title or {}) for n, goal in enumerate(quest.goals))
    for path, words in (*names_in(quest), *titles, (("briefing",), quest.briefing)):
        most = LONGEST_BRIEFING if path == ("briefing",) else LONGEST_NAME
        for language, text in words.items():
            if len(text) > most:
                yield Because.TEXT_TOO_LONG.at(*path, language, most=most, count=len(text))
    for key, names in (("vaults", quest.vaults), ("survivors", quest.survivors)):
        for name in names:
            if not _ID.fullmatch(name):
                yield Because.BAD_ID.at(key, name, name=name, most=LONGEST_ID - 1)
            elif name in RESERVED_IDS:
                yield Because.RESERVED_ID.at(key, name, name=name)


def _team(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    team = quest.team
    if team.min <= team.max and not team.min <= team.advised <= team.max:
        yield Because.ADVISED_OUTSIDE.at("team", advised=team.advised)
    if max(team.min, team.advised) > most_armed(box):
        yield Because.TEAM_TOO_LARGE.at("team", most=most_armed(box))


def _locks(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    doors = [door_of(board, lock) for lock in quest.locks]
    for place, door in enumerate(doors):
        if door and door in doors[:place]:
            yield Because.LOCKED_TWICE.at("locks", place, doors=[door], door=door)
        if door and board.doors[door].starts_open:
            yield Because.LOCKED_OPEN.at("locks", place, doors=[door], door=door)


def _colors(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    colors = Supply(quest, board).colors()
    for path, color, zones in _colors_awaited(quest):
        if color not in colors:
            yield Because.NO_SUCH_COLOR.at(*path, zones=zones, color=color)
    for place, rule in enumerate(quest.special):
        if isinstance(rule, special.OnObjective) and not (quest.objectives or rule.color):
            yield Because.NO_OBJECTIVES.at("special", place)
    for place, lock in enumerate(quest.locks):
        if lock.key == "all" and not quest.objectives:
            yield Because.NO_OBJECTIVES.at("locks", place, zones=lock.between)


def _colors_awaited(quest: Quest) -> Iterator[tuple[KeyPath, Color, tuple[ZoneId, ...]]]:
    for place, lock in enumerate(quest.locks):
        if lock.key != "all":
            yield ("locks", place), lock.key, lock.between
    for place, token in enumerate(quest.spawns):
        if token.color and token.color != "red":
            yield ("spawns", place), token.color, (token.at,)
    for place, rule in enumerate(quest.special):
        if isinstance(rule, special.OnObjective) and rule.color:
            yield ("special", place), rule.color, ()


def _objective_rules(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    supply = Supply(quest, board)
    for place, rule in enumerate(quest.special):
        match rule:
            case special.ObjectiveSummons(zombies=()):
                yield Because.NOTHING_SUMMONED.at("special", place)
            case special.ObjectiveGives(card=str(card)) if not supply.can_give(card):
                yield Because.NOTHING_TO_GIVE.at("special", place, card=card)


def _deck_rules(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    """Each works on what the rules before it have left."""
    cards = RULE_SETS[quest.rules].zombie_cards
    for place, rule in enumerate(quest.special):
        before, cards = cards, rule.rewrite(cards)
        match rule:
            case special.ReadAs() if cards == before and not box.zombies[rule.zombie].unique:
                yield Because.NOTHING_READ_AS.at("special", place)
            case special.SetAside(zombies=kinds):
                if kinds and cards == before:
                    zombies = " or ".join(map(repr, dict.fromkeys(kinds)))
                    yield Because.NO_SUCH_ZOMBIE_CARD.at("special", place, zombies=zombies)
                for card in (card for card in rule.cards if not box.equipment[card].copies):
                    yield Because.NOT_IN_THE_DECK.at("special", place, card=card)
    # A Double Spawn calls for two more cards, and a Necromancer for one. Spawning is sure to end
    # only if one pass through the deck calls for fewer cards than it draws.
    effects = [card["blue"].effect for card in Supply(quest, board).zombie_cards().values()]
    if 2 * effects.count("double-spawn") + effects.count("necromancer") >= len(effects):
        yield Because.ENDLESS_SPAWNS.at("special")


SENSE_CHECKS: Checks = {
    _words: "",
    _team: "",
    drawing.zones_in_doubt: "",
    drawing.buildings: "",
    drawing.ways: "",
    drawing.scenery: "",
    _locks: "",
    _colors: "objectives hidden",
    _objective_rules: "",
    _deck_rules: "",
    walled_off: "start",
    keys_out_of_reach: "start objectives hidden",
    no_goals: "goals",
    misplaced_goals: "spawns companions",
    won_at_once: "goals start spawns companions",
    unmeetable_goals: (
        "start spawns objectives hidden objective_xp loot zombies dark deck companions special"
        " team survivors"
    ),
}
