import json
import random

import pytest

from shamble import Game, Options, Refused

QUEST = "black-plague/danse-macabre"


def play_on(game, decisions, seed=0):
    rng = random.Random(seed)
    for _ in range(decisions):
        if game.result is None:
            game.play(rng.choice(game.options()))
    return game


def test_a_game_played_at_random_ends_and_then_takes_nothing():
    game = play_on(Game.new(QUEST, seed=7), 20_000)
    assert game.result in ("won", "lost")
    assert game.options() == game.anytime() == []
    with pytest.raises(Refused, match="over"):
        game.play({"do": "end-turn"})


def test_by_default_six_players_have_a_survivor_and_a_starting_card_each():
    view = Game.new(QUEST).view()
    assert [len(team) for team in view["players"]] == [1] * 6
    cards = [item["card"] for s in view["survivors"].values() for item in s["gear"].values()]
    assert sorted(cards) == ["hammer", "mana-blast", "short-bow", *["short-sword"] * 3]
    assert all(len(survivor["gear"]) == 1 for survivor in view["survivors"].values())


def test_options_and_views_are_plain_json_that_the_caller_may_spoil():
    game = play_on(Game.new(QUEST, seed=1), 30)
    options, view = json.dumps(game.options()), json.dumps(game.view())
    assert (json.loads(options), json.loads(view)) == (game.options(), game.view())
    assert "null" not in view
    game.options()[0].clear()
    game.view()["survivors"].clear()
    assert (json.dumps(game.options()), json.dumps(game.view())) == (options, view)


def test_the_same_seed_gives_the_same_game_and_another_seed_another():
    views = [play_on(Game.new(QUEST, seed=seed), 80).view() for seed in (5, 5, 6)]
    assert views[0] == views[1] != views[2]


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        (None, "malformed"),
        ("end-turn", "malformed"),
        ({"do": "fly"}, "malformed"),
        ({"do": "move"}, "malformed"),
        ({"do": "move", "path": "h"}, "malformed"),
        ({"do": "end-turn", "twice": True}, "malformed"),
        ({"do": "move", "path": []}, "no-way"),
        ({"do": "move", "path": ["nowhere"]}, "no-way"),
        ({"do": "move", "path": ["E"]}, "no-way"),
        ({"do": "move", "path": ["h", "b"]}, "too-far"),
        ({"do": "search"}, "not-a-room"),
        ({"do": "open", "to": "h", "card": "short-sword"}, "no-door"),
        ({"do": "open", "to": "E", "card": "axe"}, "not-in-hand"),
        ({"do": "open", "to": "E"}, "no-skill"),
        ({"do": "attack", "kind": "melee", "card": "short-sword", "at": "g"}, "no-target"),
        ({"do": "attack", "kind": "magic", "card": "short-sword", "at": "g"}, "wrong-card"),
        ({"do": "attack", "kind": "melee", "card": "short-sword", "at": "?"}, "out-of-sight"),
        ({"do": "use", "card": "no-such-card"}, "not-in-hand"),
        ({"do": "skill", "skill": "taunt", "at": "h"}, "no-skill"),
        ({"do": "activate", "who": "silas"}, "not-offered"),
        ({"do": "discard", "who": "nobody", "slot": "hand1", "card": "axe"}, "not-carried"),
        ({"do": "go-next", "who": "silas"}, "not-offered"),
        ({"do": "arrange", "shifts": []}, "malformed"),
        ({"do": "keep", "slot": "hand2"}, "not-asked"),
        ({"do": "escape"}, "no-exit"),
    ],
)
def test_a_refusal_names_its_reason_and_changes_nothing(option, reason):
    game = Game.new(QUEST, seed=1)
    before = game.save()
    with pytest.raises(Refused) as refusal:
        game.play(option)
    assert refusal.value.reason == reason
    assert str(refusal.value)
    assert game.save() == before


def test_a_step_that_raises_leaves_the_game_as_it_was(monkeypatch):
    game = Game.new(QUEST, seed=1)
    before = game.save()
    monkeypatch.setattr("shamble.rules.core.noise.stir", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.play({"do": "noise"})
    assert game.save() == before


def test_a_copy_has_the_same_future_and_neither_disturbs_the_other():
    game = play_on(Game.new(QUEST, seed=2), 20)
    twin, view = game.copy(), game.view()
    assert not twin.can_undo
    play_on(twin, 60)
    assert game.view() == view
    assert play_on(game, 60).view() == twin.view()


def test_a_redealt_copy_looks_the_same_and_has_a_future_of_its_own():
    game = play_on(Game.new(QUEST, seed=2), 10)
    copies = [game.redealt(seed) for seed in (1, 2)]
    assert all((c.view(), c.options()) == (game.view(), game.options()) for c in copies)
    assert play_on(copies[0], 60).view() != play_on(copies[1], 60).view()


def test_a_redealt_copy_keeps_nothing_of_the_secrets_it_was_made_from():
    for decisions in range(0, 100, 10):
        game = play_on(Game.new(QUEST, seed=3), decisions)
        assert game.redealt(8).redealt(9).save() == game.redealt(9).save()
    assert Game.new(QUEST, seed=1).redealt(9).save() == Game.new(QUEST, seed=2).redealt(9).save()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"quest": "black-plague/danse-macabr"}, "did you mean 'black-plague/danse-macabre'"),
        ({"players": []}, "takes 1 to 12 survivors, not 0"),
        ({"players": [["ann"], []]}, "every player needs"),
        ({"players": [["ann"], ["ann"]]}, "'ann' is in the team twice"),
        ({"players": [["anne"]]}, "did you mean 'ann'"),
        ({"first_player": 6}, "from 0 to 5"),
        ({"players": [["ann"]], "gear": {"ann": []}}, "at least one card"),
        ({"players": [["ann"]], "gear": {"ann": ["inferno"]}}, "no 'inferno'"),
        ({"players": [["ann"]], "gear": {"ann": ["hammer", "hammer"]}}, "no 'hammer'"),
        ({"options": Options(boxes=0)}, "boxes"),
        ({"options": Options(cabal=("grin",))}, "each of 6 cards"),
        ({"options": Options(cabal=("walker",) * 6)}, "unknown Necromancer 'walker'"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Game.new(**{"quest": QUEST} | arguments)


def test_starting_gear_goes_where_the_team_deals_it():
    gear = {"ann": ["short-bow", "hammer", "mana-blast"], "silas": ["short-sword"]}
    view = Game.new(QUEST, players=[["ann", "silas"]], gear=gear).view()
    ann = view["survivors"]["ann"]["gear"]
    assert {slot: item["card"] for slot, item in ann.items()} == {
        "hand1": "short-bow",
        "hand2": "hammer",
        "pack1": "mana-blast",
    }
    assert view["equipment_deck"] == {"left": 63, "discarded": 2}
