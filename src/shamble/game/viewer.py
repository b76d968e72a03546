"""Builds the view. It lists what may be seen, so nothing secret can reach it by being forgotten."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from shamble.engine.asks import Ask, AskShare
from shamble.engine.board import Board
from shamble.engine.hooks import family
from shamble.engine.ids import SurvivorId
from shamble.engine.state import Deck, Survivor
from shamble.engine.steps import Question
from shamble.engine.table import Table
from shamble.game import view
from shamble.game.changes import Json, diff
from shamble.game.setup import Setup
from shamble.quests.checks import board_of
from shamble.quests.format import Quest
from shamble.quests.referee import Referee
from shamble.quests.special import SpecialRule
from shamble.rules.core.clock import hour, is_night, next_twilight
from shamble.rules.core.doors import is_locked
from shamble.rules.core.experience import danger_level, level_at
from shamble.rules.core.noise import drowning_zone
from shamble.rules.core.turn import Turn
from shamble.rules.core.turn_order import PlayersPhase, open_turn


class _Printed(NamedTuple):
    """The parts of a view that the quest alone settles."""

    quest: view.QuestView
    board: view.BoardView
    json: dict[str, Any]


def as_json(data: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(data))


def shared_json(setup: Setup, table: Table) -> dict[str, Any]:
    """The view as plain data. What never changes is the same object in every game of a quest."""
    printed = _printed(setup)
    changing = as_json(replace(_view(setup, table, printed), quest=None, board=None))
    return {**changing, **printed.json}


def as_preview(opening: view.View, quest: Quest) -> view.View:
    """With the loot as the quest names it, since each game draws its own random artifacts."""
    loot = {zone: tuple(sorted(cards)) for zone, cards in quest.loot.items() if cards}
    return replace(opening, loot=loot)


def change_of_view(old: view.View, new: view.View) -> Json:
    """The `diff` of the two as plain data. Only what differs is ever made plain."""
    was, now = _apart(asdict(old), asdict(new))
    return diff(*as_json((was, now)))


def _apart(old: Json, new: Json) -> tuple[Json, Json]:
    """Each without what the other has too, and without its Nones."""
    was, now = {}, {}
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if before is after or before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict):
            before, after = _apart(before, after)
        if before is not None:
            was[key] = before
        if after is not None:
            now[key] = after
    return was, now


def view_of(setup: Setup, table: Table) -> view.View:
    return _view(setup, table, _printed(setup))


def _view(setup: Setup, table: Table, printed: _Printed) -> view.View:
    state, quest, turn = table.state, setup.quest, open_turn(table)
    referee, awake = Referee(quest.goals), state.active_spawns()
    kinds = _kinds_in_play(table)
    fleeing = any(table.box.zombies[kind].family == "necromancer" for kind in kinds)
    return view.View(
        rules=quest.rules,
        quest=printed.quest,
        modes=table.scenario.modes,
        deck=setup.deck,
        board=printed.board,
        id_cards=setup.id_cards,
        players=setup.players,
        first_player=state.first_player,
        status=state.result or "playing",
        round=state.round,
        phase=state.phase,
        danger=danger_level(table),
        goals=tuple(_goal(table, referee, place) for place in range(len(quest.goals))),
        survivors={who: _survivor(table, table.survivor(who), turn) for who in setup.id_cards},
        companions={who: _companion(table.survivor(who)) for who in quest.companions},
        zombies=dict(state.zombies),
        spare={kind: table.spare(kind) for kind in kinds},
        noise=dict(state.noise),
        bile=state.bile,
        open_doors=state.open_doors,
        locked_doors=tuple(door for door in table.scenario.locks if is_locked(table, door)),
        unopened=state.unopened,
        objectives={zone: view.ObjectiveView(color) for zone, color in state.objectives.items()},
        keys=state.keys,
        loot=dict(state.loot),
        spawns=tuple(view.SpawnView(t.zone, t.color, t in awake, t.owner) for t in state.spawns),
        equipment_deck=_deck(state.equipment),
        zombie_deck=_deck(state.zombie_cards),
        spawn_limit=table.scenario.spawn_limit if fleeing else None,
        loudest=drowning_zone(table),
        clock=_clock(table) if "night" in table.scenario.modes else None,
        turn=_turn(table, turn) if turn else None,
        question=_ask(table, table.question) if table.question else None,
    )


def _ask(table: Table, question: Question[Any]) -> Ask:
    """Weighing the splits is dear, so only a view does it, and never `ask` itself."""
    ask = question.ask(table)
    if isinstance(ask, AskShare):
        return replace(ask, suggested=question.options(table)[0].hits)
    return ask


def _kinds_in_play(table: Table) -> list[str]:
    dealt = table.scenario.dealt.union(*table.state.zombies.values())
    # A card may call for a family rather than for one of its kinds.
    families = dealt - table.box.zombies.keys()
    return [kind for kind, z in table.box.zombies.items() if kind in dealt or z.family in families]


def _printed(setup: Setup) -> _Printed:
    return _print(setup.quest_id, msgspec.json.encode(setup.quest))


@lru_cache(maxsize=64)
def _print(quest_id: str, encoded: bytes) -> _Printed:
    """By content, since a loaded game has a copy of the quest, and perhaps an older one."""
    quest = msgspec.json.decode(encoded, type=Quest)
    told, drawn = _quest(quest_id, quest), _board(board_of(quest), quest)
    return _Printed(told, drawn, as_json({"quest": told, "board": drawn}))


def _quest(quest_id: str, quest: Quest) -> view.QuestView:
    special = tuple(map(_special_rule, quest.special))
    own = {
        who: view.OwnSurvivorView(s.name, s.portrait, s.gender)
        for who, s in quest.survivors.items()
    }
    return view.QuestView(
        quest_id, quest.name, quest.briefing, quest.objective_xp, special, quest.next, own or None
    )


def _special_rule(rule: SpecialRule) -> view.SpecialRuleView:
    """The view gives every rule the same few keys."""
    data = msgspec.to_builtins(rule)
    if "means" in data:
        data["zombies"] = (data["zombie"], data["means"])
    if "card" in data:
        data["cards"] = (data["card"],)
    return msgspec.convert(data, view.SpecialRuleView)


def _goal(table: Table, referee: Referee, place: int) -> view.GoalView:
    goal = referee.goals[place]
    data = msgspec.to_builtins(goal)
    if "zone" in data:
        data["zones"] = (data["zone"],)
    status, target = referee.status(table, place), goal.target(table)
    progress = target if status == "met" else table.state.progress[place]
    return msgspec.convert(
        data | {"status": status, "progress": progress, "of": target}, view.GoalView
    )


def _board(board: Board, quest: Quest) -> view.BoardView:
    zones = {
        zone: view.ZoneView(
            number=board.numbers[zone],
            kind=kind,
            cells=tuple(board.cells[zone]),
            color=board.vaults[zone].color if kind == "vault" else None,
            look=quest.looks.get(zone),
            dark=zone in quest.dark,
        )
        for zone, kind in board.kinds.items()
    }
    keys = {frozenset(lock.between): lock.key for lock in quest.locks}
    doors = {
        name: view.DoorView(door.zones, door.edges, keys.get(frozenset(door.zones)))
        for name, door in board.doors.items()
    }
    plan = board.plan
    return view.BoardView(
        plan.width, plan.height, zones, board.walls, doors, quest.start, quest.exit
    )


def _survivor(table: Table, survivor: Survivor, turn: Turn | None) -> view.SurvivorView:
    in_use = table.kit(survivor).in_use
    conditions = (family(mark) for mark in survivor.marks)
    return view.SurvivorView(
        player=table.player_of(survivor.id),
        status=_status(table, survivor, turn.who if turn else None),
        wounds=survivor.wounds,
        xp=survivor.xp,
        level=level_at(table.box, survivor.xp),
        skills=survivor.skills,
        conditions=tuple(mark for mark in conditions if mark in table.box.conditions),
        gear={
            i.slot: view.ItemView(i.card, i in in_use, i.empty, i.lit, i.starting)
            for i in survivor.gear
        },
        zone=survivor.zone if survivor.on_board else None,
    )


def _companion(companion: Survivor) -> view.CompanionView:
    if companion.on_board:
        return view.CompanionView("here", companion.zone, companion.escort)
    return view.CompanionView("dead" if companion.dead else "escaped")


def _status(
    table: Table, survivor: Survivor, acting: SurvivorId | None
) -> Literal["waiting", "acting", "done", "escaped", "dead"]:
    if not survivor.on_board:
        return "dead" if survivor.dead else "escaped"
    if survivor.id == acting:
        return "acting"
    phase = table.enclosing(PlayersPhase)
    return "waiting" if phase and survivor.id in phase.waiting else "done"


def _turn(table: Table, turn: Turn) -> view.TurnView:
    purse = turn.purse(table)
    free = tuple(view.FreeActionView(f.source, f.kinds) for f in (*purse.grants, *purse.free))
    return view.TurnView(turn.who, purse.actions, turn.allowance(table), free, turn.extra)


def _clock(table: Table) -> view.ClockView:
    return view.ClockView(hour(table), is_night(table), next_twilight(table))


def _deck(deck: Deck[Any]) -> view.DeckView:
    return view.DeckView(len(deck.cards), len(deck.discards))
