"""Seeded positions from the middle of a Turn, with any team, skills, Wounds and horde."""

import random

from shamble.engine.asks import AskAction
from shamble.game.situations import staged_game
from shamble.quests.library import built_in
from tests.support.random_play import motley_game

QUESTS = list(built_in())
PER_GAME = 10


def staged(row, *lines, rules="black-plague"):
    edge = "+" + "---+" * ((len(row) + 3) // 4)
    return staged_plan(f"{edge}\n| {row} |\n{edge}", *lines, rules=rules)


def staged_plan(plan, *lines, rules="black-plague"):
    return staged_game("\n".join([f'rules = "{rules}"', f'plan = """\n{plan}\n"""', *lines]))


def _at_a_turn(game):
    while game.result is None and not isinstance(game.typed_view().question, AskAction):
        game.play(game.options()[0])
    return game.result is None


def _scatter(table, rng):
    state, zones = table.state, list(table.board.kinds)
    state.seed = rng.randbytes(16)
    state.open_doors = tuple(sorted(door for door in table.board.doors if rng.random() < 0.6))
    state.noise = {zone: rng.randint(1, 3) for zone in rng.sample(zones, rng.randint(0, 2))}
    camps = rng.sample(zones, 3)
    for survivor in table.heroes():
        survivor.zone = rng.choice(camps)
        survivor.wounds = rng.choice([0, 0, 0, *range(table.box.health)])
    near = [zone for camp in camps for zone in (camp, *table.layout.exits[camp])]
    kinds = [kind for kind in table.box.zombies if table.scenario.miniatures[kind]]
    for _ in range(rng.randint(2, 9)):
        kind = rng.choice(["walker", "runner", "runner", rng.choice(kinds)])
        zone = rng.choice(rng.choice([zones, zones, near]))
        table.add_zombies(zone, kind, min(rng.randint(1, 4), table.spare(kind)))


def positions(count):
    """As games. The quests of both rule sets come round in turn."""
    made = seed = 0
    while made < count:
        seed += 1
        game, rng = motley_game(QUESTS[seed % len(QUESTS)], seed), random.Random(seed)
        for _ in range(min(PER_GAME, count - made) if _at_a_turn(game) else 0):
            table = game.table.copy()
            _scatter(table, rng)
            made += 1
            yield game.at(table)
