"""The forecast against the Activation step itself, and in positions worked out by hand."""

import random
from collections import Counter

import pytest

from shamble.advice.forecast import Assault, Flight, Leg, forecast
from shamble.engine.answers import Attack
from shamble.engine.events import Died, Motive, Wounded, ZombiesAttacked, ZombiesMoved
from shamble.rules.core.rounds import ActivationStep
from tests.advice.positions import positions, staged, staged_plan

RING = """\
+---+---+---+
| a   b   c |
+   +---+   +
| d | A | e |
+   +---+   +
| f   g   h |
+---+---+---+"""


def activated(game, choose):
    """The table after a real Activation step, with the game's own dice."""
    table = game.table.copy()
    table.stack = []
    table.proceed([ActivationStep()])
    while question := table.question:
        table.stack.pop()
        table.proceed(question.answer(table, choose(question.options(table))))
    return table


def marched(events):
    steps = Counter()
    for event in events:
        for march in event.marches if isinstance(event, ZombiesMoved) else ():
            steps[march.origin, march.to, march.kind] += march.count
    return steps


def foretold(legs):
    steps = Counter()
    for leg in legs:
        for kind, count in leg.zombies.items() if leg.to else ():
            steps[leg.motive.origin, leg.to, kind] += count
    return steps


def bites(assaults):
    return Counter((a.zone, *sorted(a.zombies.items())) for a in assaults)


def check(game, choose, suggested):
    """Says how much of this position's forecast was settled, and how much there was."""
    told, after = forecast(game.table), activated(game, choose)
    legs = [leg for leg in told.legs if not leg.open]
    assaults = [assault for assault in told.assaults if not assault.open]
    moves = marched(after.events)
    attacks = bites(event for event in after.events if isinstance(event, ZombiesAttacked))
    whole = len(legs) == len(told.legs) and len(assaults) == len(told.assaults)
    cut_short = after.state.result is not None
    if not cut_short:
        assert foretold(legs) <= moves
        assert bites(assaults) <= attacks
    if whole and not cut_short and not told.loses:
        assert (foretold(legs), bites(assaults)) == (moves, attacks)
        motives = {m for e in after.events if isinstance(e, ZombiesMoved) for m in e.motives}
        assert told.assaults or motives == {leg.motive for leg in legs if leg.to}
    if whole and suggested and not any(assault.saves for assault in assaults):
        wounds = sum(event.wounds for event in after.events if isinstance(event, Wounded))
        dead = [event.who for event in after.events if isinstance(event, Died)]
        assert (after.state.result == "lost") == (told.loses is not None)
        if not cut_short:
            assert sum(assault.wounds for assault in assaults) == wounds
            assert [who for assault in assaults for who in assault.doomed] == dead
    return Counter(settled=len(legs) + len(assaults), told=len(told.legs) + len(told.assaults))


def test_over_1200_positions_it_is_what_the_activation_step_then_does():
    tally, rules, rng = Counter(), Counter(), random.Random(0)
    for place, game in enumerate(positions(1200)):
        suggested = place % 2 == 0
        tally += check(game, (lambda options: options[0]) if suggested else rng.choice, suggested)
        rules[game.table.box.health] += 1
    assert min(rules.values()) > 300, "both rule sets"
    assert tally["settled"] > 0.75 * tally["told"], "marking everything open would prove nothing"


def test_it_is_the_same_whatever_the_seed_and_leaves_the_game_alone():
    for game in positions(40):
        before = game.save()
        assert forecast(game.table) == forecast(game.redealt(7).table)
        assert game.save() == before


def test_a_runner_closes_in_and_bites_with_its_second_action():
    game = staged("a   b   c", 'survivors.ann = { at = "a" }', "zombies.b = { runner = 1 }")
    told = forecast(game.table)
    assert told.legs == (Leg({"runner": 1}, Motive("b", "sight", ("a",), ("ann",)), "a"),)
    assert told.assaults == (Assault("a", {"runner": 1}, wounds=1, onward=True),)


def test_those_who_see_nobody_go_for_the_most_noise_and_split_between_equal_ways():
    game = staged_plan(
        RING, 'survivors.ann = { at = "h" }', "noise.h = 2", "zombies.a = { walker = 3 }"
    )
    heard = Motive("a", "noise", ("h",), noise=3, split=True)
    assert forecast(game.table).legs == (
        Leg({"walker": 2}, heard, "b"),
        Leg({"walker": 2}, heard, "d"),
    )


def test_an_abominations_fork_is_open_and_leaves_the_others_settled():
    game = staged_plan(
        RING,
        'survivors.ann = { at = "h" }',
        "zombies = { a = { abomination = 1 }, c = { walker = 1 } }",
    )
    ways = [(leg.motive.origin, leg.to, leg.open) for leg in forecast(game.table).legs]
    assert sorted(ways) == [("a", "b", "choice"), ("a", "d", "choice"), ("c", "e", None)]


@pytest.mark.parametrize(("body", "doubt"), [("", None), (', body = "plate-armor"', "dice")])
def test_a_way_that_hangs_on_an_armor_roll_is_open(body, doubt):
    """If Ann lives, her Noise draws the far Walker. If she dies it turns to Bob."""
    game = staged(
        "a   b   c   d   e",
        f'survivors.ann = {{ at = "a", wounds = 2{body} }}',
        'survivors.bob = { at = "e" }',
        "noise.a = 1",
        "zombies = { a = { walker = 1 }, c = { walker = 1 } }",
    )
    told = forecast(game.table)
    assert [(leg.to, leg.open) for leg in told.legs] == [("d", doubt)]
    assert told.assaults == (Assault("a", {"walker": 1}, 1, ("ann",), saves=bool(body)),)


def test_it_says_when_the_bites_would_lose_the_mission_and_still_shows_the_rest():
    game = staged(
        "a   b   c",
        'survivors = { ann = { at = "a", wounds = 1 }, bob = { at = "b" } }',
        "zombies = { a = { walker = 2 }, c = { walker = 1 } }",
        rules="second-edition",
    )
    told = forecast(game.table)
    assert (told.loses, [leg.to for leg in told.legs]) == ("death", ["b"])


def test_a_noisy_attack_turns_the_horde_and_leaves_its_target_open():
    game = staged(
        "a   b   c   d   e",
        'survivors.ann = { at = "a", hands = ["fireball"] }',
        'survivors.bob = { at = "e" }',
        "zombies = { b = { fatty = 1, walker = 1 }, c = { walker = 2 } }",
    )

    def ways(attack):
        legs = forecast(game.table, attack).legs
        return {(leg.motive.origin, leg.to, *leg.zombies, leg.open) for leg in legs}

    assert {("c", "b", "walker", None), ("c", "d", "walker", None)} <= ways(None)
    assert ways(Attack("magic", "fireball", "b")) == {
        ("b", "a", "walker", "dice"),
        ("b", "a", "fatty", None),
        ("c", "b", "walker", None),
    }


@pytest.mark.parametrize(
    ("zone", "flight"),
    [
        ("b", Flight("necromancer", "b", ("c", "d"))),
        ("d", Flight("necromancer", "d", (), escapes=True)),
    ],
)
def test_a_necromancer_shows_his_way_to_the_exit(zone, flight):
    game = staged(
        "a   b   c   d",
        'survivors.ann = { at = "a" }',
        f"zombies.{zone} = {{ necromancer = 1 }}",
        'spawns = ["d"]',
        'necromancer_spawn = "a"',
    )
    told = forecast(game.table)
    assert told.flights == (flight,)
    assert [leg.motive.cause for leg in told.legs] == ["exit"] * (not flight.escapes)
