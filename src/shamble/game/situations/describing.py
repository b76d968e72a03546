"""A view in the notation of situations. A view holds no secret, so neither does this."""

from collections import Counter
from typing import Any

from msgspec import to_builtins

from shamble.engine.ids import SurvivorId, ZoneId
from shamble.engine.state import without
from shamble.game.changes import Json
from shamble.game.setup import Setup
from shamble.game.situations.position import YELLOW_SKILL, printed_skills
from shamble.game.view import View


def position_of(setup: Setup, view: View) -> Json:
    """The dead and those who have left are not in it."""
    quest, doors, turn = setup.quest, view.board.doors, view.turn
    seated = view.players[view.first_player :] + view.players[: view.first_player]
    teams = ([who for who in team if view.survivors[who].zone] for team in seated)
    players = list(filter(None, teams))
    spawns = [token for token in view.spawns if token.active]
    companions = {who: one for who, one in view.companions.items() if one.zone}
    spent = turn.of - turn.actions if turn else 0
    locks = [{"between": doors[door].zones, "key": doors[door].key} for door in view.locked_doors]
    sometimes = given(
        turn=turn and spent and {"who": turn.who, "spent": spent},
        zombies=view.zombies,
        noise=view.noise,
        spawns=[token.zone for token in spawns if not token.owner],
        necromancer_spawn={token.owner: token.zone for token in spawns if token.owner},
        cabal=setup.options.cabal,
        vaults=to_builtins(quest.vaults),
        locks=locks,
        dark=quest.dark,
        modes=view.modes,
        companions={who: one.zone for who, one in companions.items()},
        escorts={who: one.escort for who, one in companions.items() if one.escort},
        bile=view.bile,
        objectives=list(view.objectives),
        loot=view.loot,
        exit=view.board.exit,
        special=list(to_builtins(quest.special)),
        spare=_unusual_spares(setup, view),
    )
    return {
        "rules": view.rules,
        "plan": quest.plan,
        "players": players,
        "survivors": {who: _figure(setup, view, who) for team in players for who in team},
        **sometimes,
        **({"hour": view.clock.hour} if view.clock else {}),
        "open_doors": _open_doors(view),
        "unopened": view.unopened,
        "objective_xp": quest.objective_xp,
        "ask_small_choices": setup.options.ask_small_choices,
    }


def outcome_of(view: View, among: list[SurvivorId]) -> Json:
    """As `expect` would have it."""
    survivors = {
        who: {"at": one.zone, "wounds": one.wounds, "xp": one.xp}
        | {"carries": [item.card for item in one.gear.values()]}
        if one.zone
        else {"dead": one.status == "dead"}
        for who, one in view.survivors.items()
        if who in among
    }
    return {
        "survivors": survivors,
        "zombies": view.zombies,
        "noise": view.noise,
        "open_doors": _open_doors(view),
    }


def given(**keys: Any) -> Json:
    """Those with something to say."""
    return {key: value for key, value in keys.items() if value}


def _open_doors(view: View) -> list[tuple[ZoneId, ...]]:
    return [view.board.doors[door].zones for door in view.open_doors]


def _unusual_spares(setup: Setup, view: View) -> dict[str, int]:
    placed: Counter[str] = sum(map(Counter, view.zombies.values()), Counter())
    spares = {kind: view.spare.get(kind, 0) for kind in (*placed, *view.spare)}
    box = setup.box.zombies
    return {kind: n for kind, n in spares.items() if placed[kind] + n != box[kind].miniatures}


def _figure(setup: Setup, view: View, who: SurvivorId) -> Json:
    box, one = setup.box, view.survivors[who]
    printed = {skill: name for name, skill in printed_skills(box).items()}
    skills = without(one.skills, YELLOW_SKILL) if one.xp >= box.levels["yellow"] else one.skills

    def cards_in(kind: str) -> list[str]:
        slots = (slot for slot in box.slots if box.slots[slot] == kind and slot in one.gear)
        return [one.gear[slot].card for slot in slots]

    return given(
        at=one.zone,
        hands=cards_in("hand"),
        body=next(iter(cards_in("body")), None),
        backpack=cards_in("backpack"),
        empty=[item.card for item in one.gear.values() if item.empty],
        lit=[item.card for item in one.gear.values() if item.lit],
        skills=[printed[skill] for skill in skills],
        conditions=one.conditions,
        xp=one.xp,
        wounds=one.wounds,
        body_also=view.id_cards[who].also.get("body"),
    )
