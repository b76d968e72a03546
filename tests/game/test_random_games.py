"""A quick seeded part of benchmarks/random_games.py."""

import pytest

from shamble import Game
from shamble.quests.library import built_in
from tests.support.random_play import motley_game, play_at_random
from tests.support.walkthrough import QUEST, winning_line


@pytest.mark.parametrize("seed", range(3))
def test_the_first_quest_equals_a_twin_saved_and_loaded_at_every_question(seed):
    game = Game.new(QUEST, seed=seed)
    play_at_random(game, seed, reload=lambda twin: Game.load(twin.save()))
    assert game.result is not None


@pytest.mark.parametrize("quest", built_in())
@pytest.mark.parametrize("seed", range(3))
def test_a_random_team_with_random_skills_plays_to_the_end(quest, seed):
    game = motley_game(quest, seed)
    play_at_random(game, seed)
    assert game.result is not None


def test_the_first_quest_can_be_won_with_everyone_alive():
    players = [["ann", "baldric", "clovis"], ["nelly", "samson", "silas"]]
    seed, answers = winning_line(players)
    game = Game.new(QUEST, seed=seed, players=players)
    for answer in answers:
        game.play(answer)
    assert game.result == "won"
    assert {survivor["status"] for survivor in game.view()["survivors"].values()} == {"escaped"}
