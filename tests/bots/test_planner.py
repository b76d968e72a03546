"""What the planner promises in any game: a legal answer, an end, and no peeking."""

import os
import subprocess
import sys
from collections import Counter

import pytest

from shamble import Game
from shamble.bots.planner import decide
from shamble.bots.planning.ways import ways_of
from shamble.engine.answers import Activate, Arrange
from shamble.engine.plan import Cell, Edge, Plan, draw_plan
from shamble.quests.library import built_in, lessons
from shamble.quests.reading import sound_quest
from tests.support.random_play import motley_game

ONE_OF_EACH_RULE_SET = ["black-plague/big-game-hunting", "second-edition/signed-for"]
MOST_DECISIONS_A_ROUND = 400


def positions(game, rounds, **settings):
    """Each question of a planner's game, with what it decided."""
    asked = Counter()
    while game.result is None and game.round <= rounds:
        asked[game.round] += 1
        assert asked[game.round] < MOST_DECISIONS_A_ROUND
        decision = decide(game, **settings)
        yield game, decision
        game.play(decision.answer)


@pytest.mark.parametrize("quest", ONE_OF_EACH_RULE_SET)
def test_it_chooses_the_same_whatever_the_hidden_cards_and_dice_are(quest):
    futures_differ = 0
    for game, decision in positions(Game.new(quest, seed=1), rounds=6):
        twin = game.redealt(game.round + 99)
        assert decide(twin) == decision
        ahead = game.copy()
        for world in (ahead, twin):
            world.play(decision.answer)
        futures_differ += ahead.view() != twin.view()
    assert futures_differ > 10


@pytest.mark.parametrize("quest", ONE_OF_EACH_RULE_SET)
def test_it_chooses_the_same_after_a_restart_and_leaves_the_game_as_it_was(quest):
    for step, (game, decision) in enumerate(positions(Game.new(quest, seed=2), rounds=4)):
        if step % 10 == 0:
            saved = game.save()
            assert decide(Game.load(saved)) == decide(game) == decision
            assert game.save() == saved


def test_a_seed_gives_the_same_game_whatever_the_process_has_played_before():
    script = (
        "import sys; from shamble.bots.simulation import play\n"
        "games = [play('black-plague/danse-macabre', 'planner', int(s)) for s in sys.argv[1:]]\n"
        "print(games[-1][:5])"
    )
    games = {
        subprocess.check_output(
            [sys.executable, "-c", script, *seeds], env=os.environ | {"PYTHONHASHSEED": hashing}
        )
        for hashing, seeds in {"1": ["5"], "2": ["3", "4", "5"]}.items()
    }
    assert len(games) == 1


@pytest.mark.parametrize(("seed", "quest"), list(enumerate(built_in())))
def test_it_answers_legally_and_never_loops_with_any_team_skills_and_options(seed, quest):
    assert sum(1 for _ in positions(motley_game(quest, seed), rounds=3)) > 0


@pytest.mark.parametrize("lesson", lessons())
def test_it_wins_a_quest_that_it_was_never_tuned_on(lesson):
    game = Game.new(lessons()[lesson].file, seed=0)
    for _ in positions(game, rounds=30):
        pass
    assert game.result == "won"


def test_with_some_of_a_players_survivors_it_activates_and_takes_from_no_other():
    team = ["ann", "baldric", "clovis", "nelly", "samson", "silas"]
    game, hands = Game.new(ONE_OF_EACH_RULE_SET[0], seed=3, players=[team]), team[::2]
    trades = 0
    while game.result is None and game.round <= 6:
        ours = game.asked_of().who in hands
        answer = decide(game, hands=hands if ours else None).answer
        if ours and isinstance(answer, Activate):
            assert answer.who in hands
        if ours and isinstance(answer, Arrange):
            assert {shift.owner for shift in answer.shifts} <= set(hands)
            trades += 1
        game.play(answer)
    assert trades


def test_there_is_nothing_to_decide_once_the_game_is_over():
    game = Game.new(ONE_OF_EACH_RULE_SET[0], seed=0)
    game.concede()
    with pytest.raises(ValueError, match="the game is over"):
        decide(game)


def test_a_board_of_900_rooms_is_not_searched_once_for_each():
    cells = {Cell(n // 30, n % 30): f"{'ABCDEFGHI'[n // 100]}{n % 100}" for n in range(900)}
    doors = {Edge(c.x, c.y, "west"): "closed-door" for c in cells if c.x}
    doors |= {Edge(0, y, "north"): "closed-door" for y in range(1, 30)}
    plan = draw_plan(Plan(30, 30, cells, doors))
    keys = {"format": 1, "rules": "black-plague", "name": "Cells", "start": "A0", "plan": plan}
    game = Game.new(sound_quest(keys | {"goals": [{"goal": "hold-out", "rounds": 9}]}), seed=1)
    ways = ways_of(game.table)
    assert "search" in {decision.intent.aim for _, decision in positions(game, rounds=1)}
    assert 0 < len(ways._costs) < 100
