"""Finds what would play, but not as its author meant: an idle rule, a lock with no key."""

import re
from collections.abc import Iterator

from shamble.engine.board import Board
from shamble.engine.content import Box
from shamble.engine.faults import Fault, KeyPath
from shamble.engine.ids import Color, ZoneId
from shamble.quests import special
from shamble.quests.attainment import misplaced_goals, no_goals, unmeetable_goals, won_at_once
from shamble.quests.causes import Because
from shamble.quests.checks import Checks, names_in
from shamble.quests.format import Quest
from shamble.quests.reach import door_of, keys_out_of_reach, walled_off
from shamble.quests.supply import Supply
from shamble.quests.survivors import most_armed

LONGEST_NAME = 100
LONGEST_BRIEFING = 4000
LONGEST_ID = 24
LARGEST_BUILDING = 50
"""Every room may draw Zombie cards on one input, and all that they set off must end in time."""
MOST_WAYS = 12
"""Out of one Zone. Finding all that a fast Survivor can reach takes about their square."""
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


def _buildings(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    seen: set[ZoneId] = set()
    for zone in board.kinds:
        rooms = [] if zone in seen else board.building(zone)
        seen.update(rooms)
        if len(rooms) > LARGEST_BUILDING:
            yield Because.BUILDING_TOO_LARGE.at(
                "plan", zones=rooms, zone=zone, count=len(rooms), most=LARGEST_BUILDING
            )
    if len({vault.color for vault in quest.vaults.values()}) < len(quest.vaults):
        yield Because.VAULTS_ALIKE.at("vaults", zones=quest.vaults)


def _ways(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    for zone in board.kinds:
        if (count := len({*board.openings[zone], *board.doors_of[zone]})) > MOST_WAYS:
            path = ("vaults", zone) if zone in quest.vaults else ("plan",)
            yield Because.TOO_MANY_WAYS.at(
                *path, zones=[zone], zone=zone, count=count, most=MOST_WAYS
            )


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


def _special_rules(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    supply = Supply(quest, board)
    for place, rule in enumerate(quest.special):
        match rule:
            case special.ObjectiveSummons(zombies=()):
                yield Because.NOTHING_SUMMONED.at("special", place)
            case special.ObjectiveGives(card=str(card)):
                gift = box.equipment[card]
                if not (gift.fits and (gift.artifacts or supply.in_deck(card))):
                    yield Because.NOTHING_TO_GIVE.at("special", place, card=card)
            case special.SetAside(zombies=kinds) if kinds:
                if rule.rewrite(supply.rules.zombie_cards) == supply.rules.zombie_cards:
                    zombies = " or ".join(map(repr, dict.fromkeys(kinds)))
                    yield Because.NO_SUCH_ZOMBIE_CARD.at("special", place, zombies=zombies)
    # A Double Spawn calls for two more cards, and a Necromancer for one. Spawning is sure to end
    # only if one pass through the deck calls for fewer cards than it draws.
    effects = [card["blue"].effect for card in supply.zombie_cards().values()]
    if 2 * effects.count("double-spawn") + effects.count("necromancer") >= len(effects):
        yield Because.ENDLESS_SPAWNS.at("special")


SENSE_CHECKS: Checks = {
    _words: "",
    _team: "",
    _buildings: "",
    _ways: "",
    _locks: "",
    _colors: "objectives hidden",
    _special_rules: "",
    walled_off: "start",
    keys_out_of_reach: "start objectives hidden",
    no_goals: "goals",
    misplaced_goals: "spawns companions",
    won_at_once: "goals start spawns companions",
    unmeetable_goals: (
        "start spawns objectives hidden objective_xp loot zombies dark deck companions special"
    ),
}
