"""A game reported as a situation file."""

import random
import tomllib

import msgspec
import pytest
from msgspec.structs import replace

from shamble import Game
from shamble.game import codec
from shamble.game.catalog import catalog
from shamble.game.situations import run_text, staged_game
from shamble.game.situations.format import Situation
from shamble.game.situations.position import set_out
from shamble.game.situations.report import report

DUEL = """
rules = "black-plague"
plan = '''
+---+---+---+
| a   b D A |
+---+---+---+
'''
survivors.ann = { at = "a", hands = ["sword"], skills = ["Lucky"] }
zombies.a = { fatty = 1, walker = 3 }
"""
SWING = {"do": "attack", "kind": "melee", "card": "sword", "at": "a"}


def history(game):
    return codec.unpack(game.save()).history


def reported(game, note=""):
    return report(game.setup, history(game), note)


def situations(text):
    return [msgspec.convert(raw, Situation) for raw in tomllib.loads(text)["situation"]]


def pieces(table):
    """All that lies on the table, read from the state, which the report never sees."""
    state, slots = table.state, table.box.slots
    survivors = {
        one.id: (
            (one.zone, one.wounds, one.xp, one.escort, sorted(one.skills)),
            sorted((slots[item.slot], item.card, item.empty, item.lit) for item in one.gear),
        )
        for one in table.on_board()
    }
    return {
        "sight": {zone: table.layout.sight(zone) for zone in table.board.kinds},
        "doors": (sorted(state.open_doors), sorted(state.unopened)),
        "survivors": survivors,
        "zombies": state.zombies,
        "spare": {kind: table.spare(kind) for kind in table.box.zombies},
        "spawns": sorted(token.zone for token in state.active_spawns()),
        "tokens": (state.noise, sorted(state.bile), sorted(state.objectives), state.loot),
        "modes": table.scenario.modes,
    }


@pytest.mark.parametrize("quest", [quest.id for quest in catalog().quests])
def test_a_report_of_a_random_game_runs_and_stages_the_same_position(quest):
    game, rng = Game.new(quest, seed=3), random.Random(quest)
    written, retold = game.table, []
    for played in range(120):
        view = game.view()
        at_an_action = view.get("question", {}).get("ask") == "action" and not view["turn"]["extra"]
        if at_an_action:
            written = game.table
        if game.result or played % 17 == 16:
            text = reported(game)
            now, *last = situations(text)
            assert [outcome.faults for outcome in run_text(text)] == [[]] * (1 + len(last))
            assert pieces(set_out(now)[1]) == pieces(written)
            assert ("input(s) earlier" in text.replace("\n# ", " ")) == (not at_an_action)
            retold += [bool(situation.play) for situation in last if at_an_action]
        if game.result:
            game = game.again(seed=played)
            written = game.table
        options = game.options()
        game.play(rng.choice(options[:1] if rng.random() < 0.6 else options))
    assert sum(retold) > len(retold) * 0.7, "most Actions can be played again as they went"


def test_the_last_action_is_played_again_with_its_dice_and_a_changed_outcome_fails():
    game = staged_game(DUEL, seed=1)
    game.play(SWING)
    dice = [die.face for event in game.events for die in getattr(event, "dice", ())]
    if game.view()["question"]["ask"] == "reroll":
        game.play({"do": "decline"})
    text = reported(game)

    now, last = situations(text)
    (step,) = last.play
    assert (step.who, step.do, step.card, list(step.dice)) == ("ann", "melee", "sword", dice)
    assert (now.turn.who, now.turn.spent, last.turn) == ("ann", 1, None)
    assert "# Round 1, ann: attack (kind melee, card sword, at a)" in text
    disputed = text.replace("expect.noise = {}", "expect.noise = { a = 1 }")
    assert run_text(disputed)[1].faults == ["noise: expected {'a': 1}, got {}"]


def test_the_token_removed_for_a_necromancer_is_retold():
    tokens = 'spawns = ["b"]\nnecromancer_spawn = "A"\nbile = ["b"]\nzombies.b.necromancer = 1'
    game = staged_game(DUEL.replace("sword", "torch") + tokens)
    game.play({"do": "use", "card": "torch", "at": "b"})
    game.play({"do": "pick-zone", "zone": "b"})
    text = reported(game)

    (step,) = situations(text)[1].play
    assert (step.remove_spawn, step.toward) == ("b", ())
    assert run_text(text + 'expect.spawns = ["A"]')[1].faults == []


def test_a_twin_taken_from_the_deck_is_retold_as_a_skill_and_not_as_a_draw():
    searcher = DUEL.replace('at = "a"', 'at = "A"').replace("Lucky", "Matching set!")
    for seed in range(50):
        game = staged_game(searcher, seed=seed)
        game.play({"do": "search"})
        if {"do": "accept"} in game.options():
            break
    game.play({"do": "accept"})
    card = game.view()["question"]["cards"][0]
    game.play({"do": "keep", "slot": "pack1"})
    game.play({"do": "keep", "slot": "pack2"})

    (step,) = situations(reported(game))[1].play
    assert (step.cards, step.using) == ((card,), ("Matching set!",))


def test_the_example_runs_once_its_comment_signs_are_gone():
    head, example = reported(staged_game(DUEL)).split("as here.\n")
    assert run_text(head + "\n" + example.replace("# ", ""))[0].faults == []


def test_a_report_does_not_depend_on_a_secret():
    game = Game.new(catalog().quests[1].id, seed=1)
    assert reported(game.redealt(2)) == reported(game.redealt(3))


@pytest.mark.parametrize(
    "text", ['"""\n[[situation]]\nname = "x', "a\rb\x00\x7f\u2028\\", "Зомби 🧟 '''\n#", "x" * 999]
)
def test_text_cannot_break_out(text):
    game = staged_game(DUEL.replace("| a   b", "| a   б"))
    entries = history(game)
    entries[0].change["quest"]["name"] = {"ru": text}
    written = report(replace(game.setup, quest_id=text), entries, text).encode().decode()

    assert tomllib.loads(written) == tomllib.loads(reported(game))
    assert [outcome.faults for outcome in run_text(written)] == [[]]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ('turn = { who = "ann", spent = 2 }\nexpect.survivors.ann.actions = 1', None),
        ('turn = { who = "bob", spent = 2 }', "bob"),
        ('open_doors = [["A", "b"]]\nunopened = []\nexpect.sees.a = ["b", "A"]', None),
        ('open_doors = [["a", "b"]]\nunopened = []', "no door joins"),
        ('open_doors = [["A", "b"]]', "unopened"),
        ('escorts.courier = "ann"', "courier"),
        ('survivors.bob = { at = "a", empty = ["sword"] }', "carries no"),
        ('survivors.bob = { at = "a", conditions = ["sleepy"] }', "sleepy"),
    ],
)
def test_the_keys_that_reports_need(keys, fault):
    (outcome,) = run_text(f"[[situation]]{DUEL}{keys}")
    assert [fault in found for found in outcome.faults] == ([True] if fault else [])


def test_the_action_that_a_table_rewound_can_still_be_reported():
    game = staged_game(DUEL.replace("zombies.a", "zombies.b"))
    game.play({"do": "end-turn"})
    game.play({"do": "end-turn"})
    assert game.result == "lost"
    game.rewind(2, seed=1)
    text = reported(game)

    now, last = situations(text)
    assert now.survivors["ann"].wounds == 0
    assert [step.do for step in last.play] == ["end-turn", "zombies"]
    assert last.expect.survivors["ann"].dead
    assert [outcome.faults for outcome in run_text(text)] == [[], []]
