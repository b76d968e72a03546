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
from shamble.quests.killing import level_to_kill
from shamble.quests.special import NoDeaths
from shamble.quests.supply import Supply
from shamble.quests.survivors import first_cards, largest_team, roster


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
            return not _stray_spawns(quest, goal)
        case goals.Gather() if goal.cards:
            dealt = Counter({name: card.starting for name, card in box.equipment.items()})
            return Counter(goal.cards) <= dealt + Counter(first_cards(quest))
        case goals.TakeArtifacts():
            return goal.count <= sum(box.equipment[card].artifacts for card in first_cards(quest))
        case goals.Escort():
            return set(quest.companions.values()) == {quest.start}
    return False


def _stray_spawns(quest: Quest, goal: goals.CornerSpawns | goals.Burn) -> list[ZoneId]:
    """The tokens elsewhere that are sure to be awake as the goal opens."""
    earlier = (other for other in quest.goals if other.stage < goal.stage)
    woken = any(isinstance(other, goals.TakeObjectives) and not other.zones for other in earlier)
    return [t.at for t in quest.spawns if t.at != goal.zone and (woken or t.color in (None, "red"))]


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
            case goals.Gather() if slots := _too_few_slots(quest, box, goal):
                yield Because.TOO_MUCH_TO_CARRY.at("goals", place, most=slots)
            case goals.Burn() if _needs_a_throw(quest, box) and not any(board.rays(goal.zone)):
                yield Because.NO_THROW.at("goals", place, zones=[goal.zone], zone=goal.zone)
            case goals.Escort() if not quest.companions:
                yield Because.NO_COMPANIONS.at("goals", place)


def _too_few_slots(quest: Quest, box: Box, goal: goals.Gather) -> int | None:
    """The team's slots of some sort, if more of the cards can lie nowhere else."""
    extras = [extra for card in roster(quest).values() for extra in card.also.items()]
    homes = {
        card: {slot for slot, kind in box.slots.items() if kind in box.equipment[card].fits}
        | {slot for slot, cards in extras if card in cards}
        for card in goal.cards
    }
    for sort in filter(None, (set(box.slots), *homes.values())):
        slots = largest_team(quest) * len(sort)
        if sum(count for card, count in goal.cards.items() if homes[card] <= sort) > slots:
            return slots
    return None


def unmeetable_goals(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    families = {zombie.family for zombie in box.zombies.values()}
    supply = Supply(quest, board, {f for f in families if not level_to_kill(quest, board, f)})
    for place, goal in enumerate(quest.goals):
        yield from _wants(goal, ("goals", place), quest, board, supply)


def _wants(
    goal: goals.Goal, path: KeyPath, quest: Quest, board: Board, supply: Supply
) -> Iterator[Fault]:
    box = supply.rules.box
    match goal:
        case goals.Kill():
            yield from _wants_prey(goal, path, quest, board, supply)
        case goals.ReachLevel() if box.levels[goal.level] > supply.experience(supply.skills):
            yield Because.TOO_LITTLE_EXPERIENCE.at(*path, level=goal.level)
        case goals.TakeArtifacts() if goal.count > supply.artifacts():
            yield Because.ARTIFACTS_NOT_OFFERED.at(*path, count=supply.artifacts())
        case goals.Burn() if _fires_by(quest, goal.stage) > supply.fires():
            yield Because.NO_FIRE.at(*path, zones=[goal.zone])
        case goals.CornerSpawns() | goals.Burn(every_spawn=True):
            strays = _stray_spawns(quest, goal)
            if strays and not supply.zombies()["necromancer"]:
                yield Because.SPAWNS_STAY.at(*path, zones=strays)
            elif not supply.can_gather_spawns(goal.zone, len(strays)):
                yield Because.NECROMANCERS_ELSEWHERE.at(*path, zones=[goal.zone], zone=goal.zone)
        case goals.Gather():
            for card, count in goal.cards.items():
                if count > supply.copies(card):
                    yield Because.CARDS_NOT_OFFERED.at(*path, "cards", card, count=count, card=card)


def _wants_prey(
    goal: goals.Kill, path: KeyPath, quest: Quest, board: Board, supply: Supply
) -> Iterator[Fault]:
    """One kill counts for every goal of its stage, and for no later one."""
    kind = supply.rules.box.zombies.get(goal.zombie)
    if kind and kind.family != goal.zombie:
        yield Because.KILL_BY_FAMILY.at(*path, "zombie", family=kind.family)
        return
    earlier: Counter[int] = Counter()
    for other in quest.goals:
        if isinstance(other, goals.Kill) and other.zombie == goal.zombie:
            earlier |= Counter({other.stage: other.count} if other.stage < goal.stage else {})
    if earlier.total() + goal.count > (count := supply.zombies()[goal.zombie]):
        cause = Because.TOO_FEW_TO_KILL if count else Because.NOTHING_TO_KILL
        yield cause.at(*path, zombie=goal.zombie, count=count)
    elif not level_to_kill(quest, board, goal.zombie):
        yield Because.TOO_TOUGH.at(*path, zombie=goal.zombie)


def _fires_by(quest: Quest, stage: int) -> int:
    burns = (goal for goal in quest.goals if isinstance(goal, goals.Burn))
    return len({(goal.stage, goal.zone) for goal in burns if goal.stage <= stage})


def _needs_a_throw(quest: Quest, box: Box) -> bool:
    """A Molotov flies to Range 1 exactly. Dragon Fire can be lit underfoot, by one who dies."""
    return "molotov" in box.equipment or NoDeaths() in quest.special


def _escorted_by(quest: Quest, stage: int) -> bool:
    return any(isinstance(goal, goals.Escort) and goal.stage < stage for goal in quest.goals)
