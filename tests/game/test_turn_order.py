import pytest

from shamble import Game, Refused

QUEST = "black-plague/danse-macabre"
ONE = [["ann", "baldric", "clovis", "nelly", "samson", "silas"]]
TWO = [["ann", "baldric", "clovis"], ["nelly", "samson", "silas"]]
FOUR = [["ann", "baldric"], ["clovis", "nelly"], ["samson"], ["silas"]]


def quiet_game(players, first_player=0):
    game = Game.new(QUEST, seed=1, players=players, first_player=first_player)
    game._table.state.zombies.clear()
    game._table.state.spawns = ()
    return game


def play_round(game):
    """Each Turn's player and Survivor, ending every Turn as it comes."""
    turns, number = [], game.view()["round"]
    while (view := game.view())["round"] == number:
        turns.append((view["question"]["player"], view["question"]["who"]))
        game.play({"do": "end-turn"})
    return turns


def choices(game):
    return [option["who"] for option in game.options() if option["do"] == "activate"]


@pytest.mark.parametrize(
    ("players", "first", "rounds"),
    [
        (ONE, 0, [[0], [0]]),
        (TWO, 1, [[1, 0], [0, 1], [1, 0]]),
        (FOUR, 2, [[2, 3, 0, 1], [3, 0, 1, 2], [0, 1, 2, 3], [1, 2, 3, 0], [2, 3, 0, 1]]),
    ],
    ids=["one", "two", "four"],
)
def test_each_player_plays_all_their_survivors_and_the_token_passes_left(players, first, rounds):
    game = quiet_game(players, first)
    for order in rounds:
        assert game.view()["first_player"] == order[0]
        assert play_round(game) == [(player, who) for player in order for who in players[player]]


def test_a_player_picks_among_their_own_survivors_who_have_not_played():
    game = quiet_game(TWO)
    assert choices(game) == ["baldric", "clovis"]
    game.play({"do": "activate", "who": "clovis"})
    assert choices(game) == ["ann", "baldric"]
    game.play({"do": "end-turn"})
    game.play({"do": "activate", "who": "baldric"})
    assert choices(game) == ["ann"]
    assert [who for _, who in play_round(game)] == ["baldric", "ann", *TWO[1]]


def test_a_turn_once_begun_is_finished_before_another_starts():
    game = quiet_game(ONE)
    game.play({"do": "noise"})
    assert choices(game) == []
    with pytest.raises(Refused):
        game.play({"do": "activate", "who": "baldric"})


def test_the_token_skips_a_player_with_nobody_on_the_board():
    game = quiet_game(FOUR, first_player=1)
    game._table.survivor("samson").escaped = True
    assert [player for player, _ in play_round(game)] == [1, 1, 3, 0, 0]
    assert game.view()["first_player"] == 3


def test_only_its_own_player_answers_for_a_survivor_or_discards_their_cards():
    game = quiet_game(TWO)
    discard = {"do": "discard", "who": "silas", "slot": "hand1", "card": "short-bow"}
    for answer, player in (({"do": "end-turn"}, 1), (discard, 0)):
        with pytest.raises(Refused) as refusal:
            game.play(answer, player)
        assert refusal.value.reason == "not-yours"
    game.play(discard, 1)
    assert game.view()["survivors"]["silas"]["gear"] == {}
    assert game.view()["question"] == {"ask": "action", "player": 0, "who": "ann"}
