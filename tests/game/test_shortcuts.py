"""What the engine skips or remembers for speed changes no answer."""

import pickle
import random
from copy import deepcopy

import pytest

from shamble import Game, Refused
from shamble.game import saves
from shamble.game.changes import diff
from shamble.game.viewer import change_of_view
from shamble.rules.core.actions import ACTIONS
from shamble.rules.core.turn_order import open_turn
from tests.rules.staging import stage
from tests.support.random_play import motley_game

QUEST = "black-plague/the-shepherds"
ANN = 'survivors.ann = { at = "a" }'


@pytest.mark.parametrize("quest", [QUEST, "second-edition/last-light"])
@pytest.mark.parametrize("seed", range(4))
def test_a_turn_offers_exactly_the_candidates_that_pass_the_full_check(quest, seed):
    game, rng, turns = motley_game(quest, seed), random.Random(seed), 0
    while game.result is None and turns < 100:
        table = game._table
        if turn := open_turn(table):
            turns += 1
            me = table.survivor(turn.who)
            candidates = [one for rule in ACTIONS.values() for one in rule.candidates(table, me)]
            legal = {one for one in candidates if turn.fault(table, one) is None}
            assert set(turn.options(table)) == legal
        game.play(rng.choice(game.options()))
    assert turns


@pytest.mark.parametrize("quest", [QUEST, "second-edition/last-light"])
def test_the_change_between_typed_views_is_that_between_plain_ones(quest):
    game, rng = motley_game(quest, 0), random.Random(0)
    while game.result is None:
        before = game.copy()
        game.play(rng.choice(game.options()))
        for old, new in ((before, game), (game, before)):
            patch = change_of_view(old.typed_view(), new.typed_view())
            assert patch == diff(old.view(), new.view())


def test_an_option_listed_before_a_move_is_judged_again_after_it():
    game, to_b = stage("a   b   c", ANN), {"do": "move", "path": ["b"]}
    assert to_b in game.options()
    game.play(to_b)
    with pytest.raises(Refused, match="No open way"):
        game.play(to_b)


def test_an_option_listed_before_an_undo_is_judged_again_after_it():
    game, to_c = stage("a   b   c", ANN), {"do": "move", "path": ["c"]}
    game.play({"do": "move", "path": ["b"]})
    assert to_c in game.options()
    game.undo()
    with pytest.raises(Refused, match="No open way"):
        game.play(to_c)


def test_an_option_that_its_caller_has_changed_is_judged():
    game = stage("a   b   c", ANN)
    move = next(option for option in game.options() if option["do"] == "move")
    move["path"][0] = "c"
    with pytest.raises(Refused, match="No open way"):
        game.play(move)


def test_games_of_a_quest_share_one_board_which_no_caller_of_view_can_spoil():
    game = Game.new(QUEST, seed=1)
    other = Game.new(QUEST, seed=2, players=[["ann"]])
    other = saves.restore(saves.dump_setup(other), [saves.dump_position(other)])
    assert game.typed_view().board is other.typed_view().board
    before = deepcopy(game.view())
    game.view()["board"]["zones"].clear()
    game.view()["quest"]["name"].clear()
    assert game.view() == before


def test_a_pickled_game_keeps_its_past_and_its_future():
    game = Game.new(QUEST, seed=1)
    game.play({"do": "noise"})
    twin = pickle.loads(pickle.dumps(game))
    assert twin.can_undo
    for _ in range(20):
        option = game.options()[0]
        game.play(option)
        twin.play(option)
    assert twin.view() == game.view()


def test_an_edited_quest_file_is_not_mistaken_for_its_earlier_self():
    short, long = stage("a   b", ANN), stage("a   b   c", ANN)
    assert list(short.view()["board"]["zones"]) == ["a", "b"]
    assert list(long.view()["board"]["zones"]) == ["a", "b", "c"]
