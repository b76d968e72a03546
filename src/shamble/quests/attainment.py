"""Finds a goal with nothing to meet it, and a quest that is won before it starts."""

from collections import Counter
from collections.abc import Iterator

from shamble.engine.board import Board
from shamble.engine.content import Box
from shamble.engine.faults import Fault, KeyPath
from shamble.engine.ids import ZoneId
from shamble.quests import goals
from shamble.quests.causes import Because
from shamble.quests.format import Quest
from shamble.quests.supply import Supply
from shamble.quests.survivors import first_cards


def no_goals(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    if not quest.goals:
        yield Because.NO_GOALS.at("goals")


def won_at_once(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    if quest.goals and all(_met_at_once(goal, quest, box) for goal in quest.goals):
        yield Because.WON_AT_ONCE.at("goals")


def _met_at_once(goal: goals.Goal, quest: Quest, box: Box) -> bool:
    match goal:
        case goals.ReachLevel():
            return box.levels[goal.level] == 0
        case goals.CornerSpawns() if quest.spawns:
            return not _stray_spawns(quest, goal.zone)
        case goals.Gather() if goal.cards:
            dealt = Counter({name: card.starting for name, card in box.equipment.items()})
            return Counter(goal.cards) <= dealt + Counter(first_cards(quest))
        case goals.TakeArtifacts():
            return goal.count <= sum(box.equipment[card].artifacts for card in first_cards(quest))
        case goals.Escort():
            return set(quest.companions.values()) == {quest.start}
    return False


def _stray_spawns(quest: Quest, zone: ZoneId) -> list[ZoneId]:
    """The tokens elsewhere that are awake from the start."""
    return [t.at for t in quest.spawns if t.at != zone and t.color in (None, "red")]


def misplaced_goals(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    """These are wrong wherever the team starts."""
    for place, goal in enumerate(quest.goals):
        match goal:
            case goals.Exit() if any(other.stage > goal.stage for other in quest.goals):
                yield Because.EXIT_TOO_EARLY.at("goals", place)
            case goals.Exit() if quest.companions and not _escorted_by(quest, goal.stage):
                yield Because.COMPANION_LEFT.at("goals", place, zones=quest.companions.values())
            case goals.CornerSpawns() if not quest.spawns:
                yield Because.NO_SPAWNS.at("goals", place)
            case goals.Gather() if not goal.cards:
                yield Because.NOTHING_GATHERED.at("goals", place)
            case goals.Escort() if not quest.companions:
                yield Because.NO_COMPANIONS.at("goals", place)


def unmeetable_goals(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    supply = Supply(quest, board)
    for place, goal in enumerate(quest.goals):
        yield from _wants(goal, ("goals", place), quest, supply)


def _wants(goal: goals.Goal, path: KeyPath, quest: Quest, supply: Supply) -> Iterator[Fault]:
    match goal:
        case goals.Kill() if goal.count > (count := supply.zombies()[goal.zombie]):
            cause = Because.TOO_FEW_TO_KILL if count else Because.NOTHING_TO_KILL
            yield cause.at(*path, zombie=goal.zombie, count=count)
        case goals.ReachLevel() if supply.rules.box.levels[goal.level] > supply.experience():
            yield Because.TOO_LITTLE_EXPERIENCE.at(*path, level=goal.level)
        case goals.TakeArtifacts() if goal.count > supply.artifacts():
            yield Because.ARTIFACTS_NOT_OFFERED.at(*path, count=supply.artifacts())
        case goals.Burn() if not supply.has_fire():
            yield Because.NO_FIRE.at(*path, zones=[goal.zone])
        case goals.CornerSpawns() | goals.Burn(every_spawn=True):
            if (strays := _stray_spawns(quest, goal.zone)) and not supply.zombies()["necromancer"]:
                yield Because.SPAWNS_STAY.at(*path, zones=strays)
        case goals.Gather():
            for card, count in goal.cards.items():
                if count > supply.copies(card):
                    yield Because.CARDS_NOT_OFFERED.at(*path, "cards", card, count=count, card=card)


def _escorted_by(quest: Quest, stage: int) -> bool:
    return any(isinstance(goal, goals.Escort) and goal.stage < stage for goal in quest.goals)
