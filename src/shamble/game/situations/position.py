"""Sets out the position that a situation starts from."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from shamble.engine.board import Board
from shamble.engine.content import Box, IdCard
from shamble.engine.ids import SlotKind, TraitId
from shamble.engine.options import Options
from shamble.engine.secrets import seed_from
from shamble.engine.state import Item, SpawnToken, Survivor
from shamble.engine.table import Table
from shamble.engine.text import parse_toml, require_known
from shamble.game.game import Game
from shamble.game.setup import Setup, begin, lay_out
from shamble.game.situations.format import Figure, Situation
from shamble.quests.checks import check_quest
from shamble.quests.format import FORMAT, Quest, Token
from shamble.quests.goals import Escort, Exit, Goal
from shamble.rules import RULE_SETS
from shamble.rules.core.inventory import fits, put

YELLOW_SKILL = "extra-action"
_DUSK = 19


def printed_skills(box: Box) -> dict[str, TraitId]:
    return {
        printed.replace("*", card.replace("-", " ").title()): skill.replace("*", card)
        for skill, printed in box.skills.items()
        for card in (box.equipment if "*" in skill else [""])
    }


def skill_named(box: Box, name: str) -> TraitId:
    """By its printed name, in any letter case."""
    skills = printed_skills(box)
    plain = {_plain(printed): skill for printed, skill in skills.items()}
    if _plain(name) not in plain:
        require_known("skill", name, skills)
    return plain[_plain(name)]


def _plain(name: str) -> str:
    words = name.lower().replace("’", "'").replace("-", " ").replace("!", "").split()
    return " ".join("a" if word == "an" else word for word in words)


def set_out(situation: Situation, *, seed: int = 0, staged: bool = False) -> tuple[Setup, Table]:
    require_known("rule set", situation.rules, RULE_SETS, "rules")
    if not situation.survivors:
        raise ValueError("survivors: name at least one")
    setup = _setup(situation, RULE_SETS[situation.rules].box, staged=staged)
    check_quest(setup.quest)
    table = lay_out(setup, seed_from(seed))
    for where, zone in _zones(situation):
        require_known("zone", zone, table.board.kinds, where)
    for who, figure in situation.survivors.items():
        _equip(table, table.survivor(who), figure)
    if not staged:
        _take_carried_cards_from_deck(table)
    _scatter(table, situation)
    _set_doors(table, situation)
    return setup, table


def staged_game(text: str, *, seed: int = 0) -> Game:
    """A position as an ordinary game, with real dice and rounds and the box's own ID cards."""
    data = parse_toml(text)
    situation = msgspec.convert(data["situation"][0] if "situation" in data else data, Situation)
    setup, table = set_out(situation, seed=seed, staged=True)
    begin(table)
    return Game(setup, [table])


def _setup(situation: Situation, box: Box, *, staged: bool) -> Setup:
    figures = situation.survivors
    players = situation.players or tuple((who,) for who in figures)
    if Counter(who for team in players for who in team) != Counter(figures.keys()):
        raise ValueError("players: name each survivor once")
    quest = Quest(
        format=FORMAT,
        rules=situation.rules,
        name={"en": situation.name.strip() or "Situation"},
        plan=situation.plan,
        vaults=situation.vaults,
        start=next(iter(figures.values())).at,
        companions=situation.companions,
        dark=situation.dark,
        modes=situation.modes,
        hour=_DUSK if situation.hour is None else situation.hour,
        exit=situation.exit,
        objectives=tuple(map(Token, situation.objectives)),
        objective_xp=situation.objective_xp,
        locks=situation.locks,
        special=situation.special,
        loot=situation.loot,
        goals=_goals(situation),
    )
    id_cards = {
        who: box.survivors[who]
        if staged and who in box.survivors
        else IdCard({"yellow": (YELLOW_SKILL,)}, {"body": figure.body_also})
        for who, figure in figures.items()
    }
    placed: Counter[str] = sum(map(Counter, situation.zombies.values()), Counter())
    for kind in (*placed, *situation.spare):
        require_known("Zombie", kind, box.zombies)
    miniatures = {kind: placed[kind] + spare for kind, spare in situation.spare.items()}
    small_choices = (
        not staged if situation.ask_small_choices is None else situation.ask_small_choices
    )
    options = Options(ask_small_choices=small_choices, cabal=situation.cabal)
    return Setup("situation", quest, players, id_cards, options, miniatures)


def _goals(situation: Situation) -> tuple[Goal, ...]:
    if situation.exit is None:
        return ()
    return (Escort(), Exit(stage=2)) if situation.companions else (Exit(),)


def _entries(situation: Situation) -> dict[str, str]:
    entry = situation.necromancer_spawn
    return {"necromancer": entry} if isinstance(entry, str) else entry


def _zones(situation: Situation) -> Iterator[tuple[str, str]]:
    yield from ((f"survivors.{who}", figure.at) for who, figure in situation.survivors.items())
    yield from (("necromancer_spawn", zone) for zone in _entries(situation).values())
    for key in ("zombies", "noise", "spawns", "bile", "unopened"):
        yield from ((key, zone) for zone in getattr(situation, key) or ())
    yield from (("open_doors", zone) for door in situation.open_doors or () for zone in door)


def _equip(table: Table, survivor: Survivor, figure: Figure) -> None:
    box, where = table.box, f"survivors.{survivor.id}"
    if figure.wounds >= box.health:
        raise ValueError(f"{where}: {figure.wounds} Wounds is dead")
    survivor.zone, survivor.xp, survivor.wounds = figure.at, figure.xp, figure.wounds
    if figure.skills is not None:
        survivor.skills = tuple(skill_named(box, name) for name in figure.skills)
    if figure.xp >= box.levels["yellow"]:
        survivor.skills += (YELLOW_SKILL,)
    for condition in figure.conditions:
        require_known("condition", condition, box.conditions, where)
    survivor.marks = figure.conditions
    carried: dict[SlotKind, tuple[str, ...]] = {
        "hand": figure.hands,
        "body": (figure.body,) if figure.body else (),
        "backpack": figure.backpack,
    }
    for kind, cards in carried.items():
        slots = [slot for slot in box.slots if box.slots[slot] == kind]
        if len(cards) > len(slots):
            raise ValueError(f"{where}: {len(cards)} cards for {len(slots)} {kind} slots")
        for slot, card in zip(slots, cards, strict=False):
            require_known("card", card, box.equipment, where)
            if not fits(table, survivor.id, card, slot):
                raise ValueError(f"{where}: {card!r} does not fit a {kind} slot")
            printed = box.equipment[card]
            put(table, survivor, Item(slot, card, starting=printed.starting > printed.copies == 0))
    for state, cards in (("empty", figure.empty), ("lit", figure.lit)):
        for card in cards:
            copies = [i for i in survivor.gear if i.card == card and not getattr(i, state)]
            if not copies:
                raise ValueError(f"{where}: it carries no {card!r} to be {state}")
            put(table, survivor, msgspec.structs.replace(copies[0], **{state: True}))


def _take_carried_cards_from_deck(table: Table) -> None:
    for item in (item for survivor in table.heroes() for item in survivor.gear):
        table.state.equipment = table.state.equipment.less(item.card)


def _scatter(table: Table, situation: Situation) -> None:
    state = table.state
    for zone, horde in situation.zombies.items():
        for kind, count in horde.items():
            table.add_zombies(zone, kind, count)
    state.noise = dict(+Counter(situation.noise))
    state.bile = tuple(dict.fromkeys(situation.bile))
    state.entries = dict(_entries(situation))
    brought = (SpawnToken(zone, owner=kind) for kind, zone in state.entries.items())
    state.spawns = (*map(SpawnToken, situation.spawns), *brought)
    for companion, escort in situation.escorts.items():
        require_known("companion", companion, situation.companions, "escorts")
        require_known("survivor", escort, situation.survivors, "escorts")
        table.survivor(companion).escort = escort


def _set_doors(table: Table, situation: Situation) -> None:
    state, board = table.state, table.board
    if situation.open_doors is not None:
        for one, other in situation.open_doors:
            if other not in board.doors_of[one]:
                raise ValueError(f"open_doors: no door joins {one!r} and {other!r}")
        doors = {board.doors_of[one][other] for one, other in situation.open_doors}
        state.open_doors = tuple(sorted(doors))
        if situation.unopened is None:
            raise ValueError("open_doors: give `unopened` too, as the plan no longer tells")
    # Here only a street opens a building, and never a vault.
    above_ground = Board(board.plan, {})
    sealed = above_ground.sealed_rooms({s.zone for s in table.heroes()} - board.vaults.keys())
    state.unopened = sealed if situation.unopened is None else situation.unopened
