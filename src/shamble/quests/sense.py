"""Finds what would play, but not as its author meant: a goal that cannot be met, an idle rule."""

from collections import Counter
from collections.abc import Iterator

from shamble.engine.board import Board
from shamble.engine.ids import Color, ZoneId
from shamble.engine.text import require_known
from shamble.quests import goals, special
from shamble.quests.checks import board_of
from shamble.quests.format import Quest
from shamble.quests.reach import sure_reach
from shamble.quests.shelf import shelf
from shamble.quests.supply import Supply


def check_sense(quest: Quest) -> None:
    """Raises ValueError for the first fault in a quest that has passed `check_quest`."""
    if quest.next is not None:
        require_known(f"{quest.rules} quest", quest.next, shelf(quest.rules), "next")
    for fault in _faults(quest, Supply(quest), board_of(quest)):
        raise ValueError(fault)


def _faults(quest: Quest, supply: Supply, board: Board) -> Iterator[str]:
    if not quest.goals:
        yield "goals: a quest needs at least one"
    if not quest.team.min <= quest.team.advised <= quest.team.max:
        yield f"team: advised is {quest.team.advised}; give one from min to max"
    yield from _door_faults(quest, board)
    for where, color in _colors_awaited(quest):
        if color not in supply.colors():
            yield f"{where}: no Objective is {color}"
    for place, rule in enumerate(quest.special):
        yield from (f"special[{place}]: {fault}" for fault in _rule_faults(rule, quest, supply))
    # Each Double Spawn calls for two more cards, so at half the deck they never stop.
    deck = supply.zombie_cards()
    if 2 * sum(card["blue"].effect == "double-spawn" for card in deck.values()) >= len(deck):
        yield "special: so much is set aside that the Double Spawns would never end"
    for place, goal in enumerate(quest.goals):
        yield from (f"goals[{place}]: {fault}" for fault in _goal_faults(goal, quest, supply))
    reach = sure_reach(quest, board)
    for where, zone in _destinations(quest):
        if zone not in reach:
            yield f"{where}: {zone!r} is walled off, or behind a lock whose key may lie behind it"


def _door_faults(quest: Quest, board: Board) -> Iterator[str]:
    if len({vault.color for vault in quest.vaults.values()}) < len(quest.vaults):
        yield "vaults: two have the same color, so their doors could not be told apart"
    doors = Counter(board.doors_of[lock.between[0]][lock.between[1]] for lock in quest.locks)
    for door, locks in doors.items():
        if locks > 1:
            yield f"locks: the door {door} has more than one"
        if board.doors[door].starts_open:
            yield f"locks: the door {door} starts open"


def _colors_awaited(quest: Quest) -> Iterator[tuple[str, Color]]:
    yield from (("locks", lock.key) for lock in quest.locks if lock.key != "all")
    yield from (("spawns", t.color) for t in quest.spawns if t.color and t.color != "red")
    for place, rule in enumerate(quest.special):
        if isinstance(rule, special.OnObjective) and rule.color:
            yield f"special[{place}]", rule.color


def _destinations(quest: Quest) -> Iterator[tuple[str, ZoneId]]:
    yield from (("objectives", token.at) for token in quest.objectives)
    yield from (("loot", zone) for zone in quest.loot)
    yield from (("companions", zone) for zone in quest.companions.values())
    if quest.exit is not None:
        yield "exit", quest.exit
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, goals.Shelter | goals.Burn):
            yield f"goals[{place}].zone", goal.zone


def _rule_faults(rule: special.SpecialRule, quest: Quest, supply: Supply) -> Iterator[str]:
    match rule:
        case special.OnObjective() if not quest.objectives:
            yield "the quest has no Objectives"
        case special.ObjectiveSummons(zombies=()):
            yield "it summons nothing"
        case special.ObjectiveGives(card=str(card)):
            gift = supply.rules.box.equipment[card]
            if not (gift.fits and (gift.artifacts or supply.in_deck(card))):
                yield f"the Equipment deck has no {card!r} to give"
        case special.SetAside(zombies=kinds) if kinds:
            if rule.rewrite(supply.rules.zombie_cards) == supply.rules.zombie_cards:
                yield f"no Zombie card brings only {' or '.join(map(repr, kinds))}; try read-as"


def _goal_faults(goal: goals.Goal, quest: Quest, supply: Supply) -> Iterator[str]:
    match goal:
        case goals.Exit() if any(other.stage > goal.stage for other in quest.goals):
            yield "nobody would be left for the later stages; give the exit the last"
        case goals.Exit() if quest.companions and not _escorted_by(quest, goal.stage):
            yield "a companion could be left behind; put an escort goal in an earlier stage"
        case goals.Kill() if goal.zombie not in supply.families():
            yield f"no Zombie of the family {goal.zombie!r} ever appears"
        case goals.TakeArtifacts() if goal.count > supply.artifacts():
            yield f"loot and Objectives offer only {supply.artifacts()} artifacts"
        case goals.CornerSpawns() if not quest.spawns:
            yield "the quest has no Spawn tokens"
        case goals.Gather() if not goal.cards:
            yield "it gathers nothing"
        case goals.Gather():
            for card, count in goal.cards.items():
                if count > supply.copies(card):
                    yield f"the team cannot come by {count} of {card!r}"
        case goals.Burn() if not supply.has_fire():
            yield "the team cannot come by the cards that make a fire"
        case goals.Escort() if not quest.companions:
            yield "the quest has no companions"


def _escorted_by(quest: Quest, stage: int) -> bool:
    return any(isinstance(goal, goals.Escort) and goal.stage < stage for goal in quest.goals)
