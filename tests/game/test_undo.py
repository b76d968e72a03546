import pytest

from shamble import Game, Refused
from shamble.game.situations import staged_game

POSITION = '''
rules = "black-plague"
plan = """
+---+---+---+
| a O A D B |
+---+---+---+
"""
objectives = ["A"]
survivors.nelly = { at = "A", hands = ["axe", "short-bow"], backpack = ["water"], xp = 2 }
survivors.ann = { at = "A" }
zombies.a = { walker = 1 }
'''


def test_undo_restores_free_actions_and_the_action_that_yellow_gave():
    game = staged_game(POSITION)
    saves = []
    for answer in (
        {"do": "noise"},
        {"do": "noise"},
        {"do": "take-objective"},
        {"do": "noise"},
        {"do": "move", "path": ["a"]},
        {"do": "discard", "who": "nelly", "slot": "pack1", "card": "water"},
        {"do": "end-turn"},
    ):
        saves.append(game.save())
        game.play(answer)
    while saves:
        assert game.can_undo
        game.undo()
        assert game.save() == saves.pop()
    assert not game.can_undo


@pytest.mark.parametrize(
    "answers",
    [
        [{"do": "attack", "kind": "ranged", "card": "short-bow", "at": "a"}],
        [{"do": "search"}],
        [{"do": "open", "to": "B", "card": "axe"}],
    ],
    ids=["a roll", "a search", "an opened building"],
)
def test_undo_stops_at_what_was_hidden(answers):
    game = staged_game(POSITION)
    for answer in ({"do": "noise"}, *answers):
        game.play(answer)
    assert not game.can_undo
    with pytest.raises(Refused) as refusal:
        game.undo()
    assert refusal.value.reason == "nothing-to-undo"


def test_undo_stops_at_a_spawn():
    game = Game.new("black-plague/danse-macabre", players=[["ann"]])
    game.play({"do": "end-turn"})
    assert not game.can_undo


@pytest.mark.parametrize(("zone", "undoable"), [("A", True), ("C", False)])
def test_only_a_face_down_objective_stops_undo(zone, undoable):
    game = Game.new("black-plague/danse-macabre")
    game._table.survivor("ann").zone = zone
    game.play({"do": "take-objective"})
    assert game.can_undo is undoable


def test_undo_survives_a_save():
    game = staged_game(POSITION)
    view = game.view()
    game.play({"do": "noise"})
    loaded = Game.load(game.save())
    loaded.undo()
    assert loaded.view() == view
