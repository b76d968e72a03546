"""Finds what would play, but not as its author meant: a goal that cannot be met, an idle rule."""

from collections import Counter
from collections.abc import Iterator

from shamble.engine.board import Board
from shamble.engine.ids import Color, ZombieKind, ZoneId
from shamble.engine.scenario import RuleSet, ZombieCards
from shamble.quests import goals, special
from shamble.quests.checks import board_of
from shamble.quests.format import RANDOM_ARTIFACT, Quest
from shamble.quests.reach import sure_reach
from shamble.rules import RULE_SETS


def check_sense(quest: Quest) -> None:
    """Raises ValueError for the first fault in a quest that has passed `check_quest`."""
    for fault in _faults(quest, RULE_SETS[quest.rules], board_of(quest)):
        raise ValueError(fault)


def _faults(quest: Quest, rules: RuleSet, board: Board) -> Iterator[str]:
    if not quest.goals:
        yield "goals: a quest needs at least one"
    if not quest.team.min <= quest.team.advised <= quest.team.max:
        yield f"team: advised is {quest.team.advised}; give one from min to max"
    yield from _door_faults(quest, board)
    for where, color in _colors_awaited(quest):
        if color not in _colors(quest):
            yield f"{where}: no Objective is {color}"
    for place, rule in enumerate(quest.special):
        yield from (f"special[{place}]: {fault}" for fault in _rule_faults(rule, quest, rules))
    # Each Double Spawn calls for two more cards, so at half the deck they never stop.
    deck = _zombie_deck(quest, rules)
    if 2 * sum(card["blue"].effect == "double-spawn" for card in deck.values()) >= len(deck):
        yield "special: so much is set aside that the Double Spawns would never end"
    for place, goal in enumerate(quest.goals):
        yield from (f"goals[{place}]: {fault}" for fault in _goal_faults(goal, quest, rules))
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


def _colors(quest: Quest) -> Counter[Color]:
    colors: Counter[Color] = Counter(token.color or "red" for token in quest.objectives)
    colors["red"] -= len(quest.hidden)
    colors.update(quest.hidden)
    return +colors


def _colors_awaited(quest: Quest) -> Iterator[tuple[str, Color]]:
    yield from (("locks", lock.key) for lock in quest.locks if lock.key != "all")
    yield from (("spawns", t.color) for t in quest.spawns if t.color and t.color != "red")
    for place, rule in enumerate(quest.special):
        if isinstance(rule, special.OnObjective) and rule.color:
            yield f"special[{place}]", rule.color


def _destinations(quest: Quest) -> Iterator[tuple[str, ZoneId]]:
    yield from (("objectives", token.at) for token in quest.objectives)
    yield from (("loot", zone) for zone in quest.loot)
    if quest.exit is not None:
        yield "exit", quest.exit
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, goals.Shelter | goals.Burn):
            yield f"goals[{place}].zone", goal.zone


def _zombie_deck(quest: Quest, rules: RuleSet) -> ZombieCards:
    cards = rules.zombie_cards
    for rule in quest.special:
        cards = rule.rewrite(cards)
    return cards


def _in_deck(card: str, quest: Quest, rules: RuleSet) -> int:
    aside = any(isinstance(r, special.SetAside) and card in r.cards for r in quest.special)
    return 0 if aside else rules.box.equipment[card].copies


def _rule_faults(rule: special.SpecialRule, quest: Quest, rules: RuleSet) -> Iterator[str]:
    match rule:
        case special.OnObjective() if not quest.objectives:
            yield "the quest has no Objectives"
        case special.ObjectiveSummons(zombies=()):
            yield "it summons nothing"
        case special.ObjectiveGives(card=str(card)):
            if not (_in_deck(card, quest, rules) and rules.box.equipment[card].fits):
                yield f"the Equipment deck has no {card!r} to give"
        case special.SetAside(zombies=kinds) if kinds:
            if rule.rewrite(rules.zombie_cards) == rules.zombie_cards:
                yield f"no Zombie card brings only {' or '.join(map(repr, kinds))}; try read-as"


def _goal_faults(goal: goals.Goal, quest: Quest, rules: RuleSet) -> Iterator[str]:
    match goal:
        case goals.Exit() if any(other.stage > goal.stage for other in quest.goals):
            yield "nobody would be left for the later stages; give the exit the last"
        case goals.Kill() if goal.zombie not in _families(quest, rules):
            yield f"no Zombie of the family {goal.zombie!r} ever appears"
        case goals.TakeArtifacts() if goal.count > _artifacts_offered(quest, rules):
            yield f"loot and Objectives offer only {_artifacts_offered(quest, rules)} artifacts"
        case goals.CornerSpawns() if not quest.spawns:
            yield "the quest has no Spawn tokens"
        case goals.Gather() if not goal.cards:
            yield "it gathers nothing"
        case goals.Gather():
            for card, count in goal.cards.items():
                if count > _copies_offered(card, quest, rules):
                    yield f"the team cannot come by {count} of {card!r}"
        case goals.Burn():
            for card in ("dragon-bile", "torch"):
                if not _copies_offered(card, quest, rules):
                    yield f"there is no {card!r} to make a fire with"


def _families(quest: Quest, rules: RuleSet) -> set[ZombieKind]:
    kinds = {line.kind for card in _zombie_deck(quest, rules).values() for line in card.values()}
    kinds.update(*quest.zombies.values())
    kinds.update(*(r.zombies for r in quest.special if isinstance(r, special.ObjectiveSummons)))
    return {rules.box.zombies[kind].family for kind in kinds if kind}


def _loot(quest: Quest) -> list[str]:
    return [card for cards in quest.loot.values() for card in cards]


def _artifacts_offered(quest: Quest, rules: RuleSet) -> int:
    equipment, colors = rules.box.equipment, _colors(quest)
    lying = sum(card == RANDOM_ARTIFACT or equipment[card].artifacts for card in _loot(quest))
    gifts = (r for r in quest.special if isinstance(r, special.ObjectiveGives) and not r.card)
    return lying + sum(colors[gift.color] if gift.color else colors.total() for gift in gifts)


def _copies_offered(name: str, quest: Quest, rules: RuleSet) -> int:
    card = rules.box.equipment[name]
    found = max(_in_deck(name, quest, rules), _loot(quest).count(name))
    artifacts = min(card.artifacts, _artifacts_offered(quest, rules))
    return max(found + card.starting, artifacts) if card.fits else 0
