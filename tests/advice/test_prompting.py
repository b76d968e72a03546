"""Reach, a door's chance, the Danger Level's warning, and why a thing is not on offer."""

import pytest

from shamble.advice.obstacles import obstacles
from shamble.advice.prompting import advised_prompt
from shamble.advice.reach import routes
from shamble.engine.answers import Move, OpenDoor, TakeObjective, UseCard
from shamble.engine.asks import Route
from shamble.rules.core.inputs import after_input
from shamble.rules.core.turn_order import open_turn
from tests.advice.positions import positions, staged

STREET = "a   b   c   d   e   f   g"


def ann(**details):
    return "survivors.ann = { " + ", ".join(f"{k} = {v!r}" for k, v in details.items()) + " }"


def costs(game):
    return {zone: route.cost for zone, route in routes(game.table, open_turn(game.table)).items()}


def by_playing(table):
    """The fewest Actions that each Zone is reached for, over every run of Moves on offer."""
    cheapest, seen, tables = {}, set(), [table]
    for now in tables:
        turn = open_turn(now)
        if (state := (now.survivor(turn.who).zone, turn)) not in seen:
            seen.add(state)
            cheapest[state[0]] = min(turn.spent, cheapest.get(state[0], turn.spent))
            moves = [move for move in now.question.options(now) if isinstance(move, Move)]
            tables += [after_input(now, move) for move in moves]
    del cheapest[table.survivor(open_turn(table).who).zone]
    return cheapest


def test_reach_is_what_playing_every_run_of_moves_comes_to():
    for game in list(positions(360))[::3]:
        turn = open_turn(game.table)
        assert costs(game) == by_playing(game.table)
        for zone, route in routes(game.table, turn).items():
            table = game.table
            for path in route.moves:
                table = after_input(table, Move(path))
            assert (table.survivor(turn.who).zone, open_turn(table).spent) == (zone, route.cost)


@pytest.mark.parametrize(
    ("skills", "zombies", "expected"),
    [
        ([], "{}", {"b": 1, "c": 2, "d": 3}),
        ([], "{ b = { walker = 1 } }", {"b": 1, "c": 3}),
        (["Slippery"], "{ a = { walker = 5 } }", {"b": 1, "c": 2, "d": 3}),
        (["+1 free Move Action"], "{}", {"b": 0, "c": 1, "d": 2, "e": 3}),
        # The Sprint is kept for after the Walker, where it covers three Zones.
        (["Sprint"], "{ b = { walker = 1 } }", {"b": 1, "c": 3, "d": 3, "e": 3}),
    ],
)
def test_reach_counts_tolls_and_skills(skills, zombies, expected):
    assert costs(staged(STREET, ann(at="a", skills=skills), f"zombies = {zombies}")) == expected


def test_the_prompt_has_routes_only_beyond_one_move():
    prompt = advised_prompt(staged(STREET, ann(at="a", skills=[])).table)
    assert prompt.routes == (Route((("b",), ("c",)), 2), Route((("b",), ("c",), ("d",)), 3))


def offer(game, answer):
    return next(offer for offer in advised_prompt(game.table).offers if offer.answer == answer)


def test_a_door_has_its_chance():
    """A Sword has two dice, and opens on 4+."""
    game = staged("a D A", ann(at="a", hands=["sword"], skills=[]))
    assert offer(game, OpenDoor("A", "sword")).chance == 0.75


@pytest.mark.parametrize(
    ("xp", "friends_xp", "raises"), [(1, 0, None), (2, 0, "yellow"), (2, 7, None)]
)
def test_an_objective_warns_only_when_it_raises_the_teams_level(xp, friends_xp, raises):
    friend = f'survivors.bob = {{ at = "a", xp = {friends_xp} }}'
    game = staged("a   b", ann(at="a", xp=xp), friend, 'objectives = ["a"]')
    assert offer(game, TakeObjective()).raises == raises


def test_so_does_a_fire():
    lines = [ann(at="a", hands=["molotov"]), "zombies.b = { walker = 7 }"]
    game = staged("a   b", *lines, rules="second-edition")
    assert offer(game, UseCard("molotov", at="b")).raises == "yellow"


def test_everything_that_is_not_on_offer_has_its_reason():
    game = staged(
        "A D a   b   c",
        ann(at="a", hands=["short-bow"], backpack=["sword", "torch"], skills=["Loud", "Lucky"]),
        "zombies = { a = { walker = 3 }, c = { walker = 1 } }",
    )
    game.play({"do": "skill", "skill": "loud"})
    assert obstacles(game.table).barred == {
        "objective": "nothing-here",
        "escape": "no-exit",
        "zone:b": "toll",
        "door:A-a": "not-in-hand",
        "attack:c:short-bow": "out-of-range",
        "attack:a:sword": "not-in-hand",
        "attack:c:sword": "not-in-hand",
        "card:sword": "not-in-hand",
        "card:torch": "not-in-hand",
        "skill:loud": "once-per-turn",
    }
