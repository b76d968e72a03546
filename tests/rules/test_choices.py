"""Who is asked what, and what the game suggests."""

import pytest

from shamble import Refused
from shamble.engine.state import Deck
from tests.rules.staging import carried, do, end_turns, question, stage, survivor


def bitten(ann, clovis, horde):
    game = stage(
        "a   b",
        f'survivors.ann = {{ at = "a", {ann} }}',
        f'survivors.clovis = {{ at = "a", {clovis} }}',
        f"zombies.a = {{ {horde} }}",
    )
    end_turns(game, 2)
    return game


@pytest.mark.parametrize(
    ("ann", "clovis", "walkers"),
    [(a, c, n) for a in range(3) for c in range(3) for n in range(1, 5 - a - c)],
)
def test_the_suggested_split_never_kills_when_another_need_not(ann, clovis, walkers):
    game = bitten(f"wounds = {ann}", f"wounds = {clovis}", f"walker = {walkers}")
    game.play(game.options()[0])
    wounds = [survivor(game, who)["wounds"] for who in ("ann", "clovis")]
    assert max(wounds) < 3
    assert sum(wounds) == ann + clovis + walkers


def test_when_someone_must_die_the_suggested_split_kills_only_one():
    game = bitten("wounds = 2", "wounds = 2", "walker = 4")
    game.play(game.options()[0])
    assert [s["status"] for s in game.view()["survivors"].values()].count("dead") == 1


def test_the_suggested_split_gives_an_ironclad_survivor_what_he_ignores():
    game = bitten(
        "wounds = 0", 'wounds = 2, skills = ["Ironclad: Walker"]', "walker = 3, fatty = 1"
    )
    game.play(game.options()[0])
    assert [survivor(game, who)["wounds"] for who in ("ann", "clovis")] == [1, 2]


def test_the_first_player_of_the_round_shares_the_wounds_and_must_share_them_all():
    game = bitten("wounds = 0", "wounds = 0", "walker = 2")
    assert (question(game)["ask"], game.asked) == ("share", 0)
    (source,) = question(game)["hits"]
    with pytest.raises(Refused):
        do(game, "share", hits={"ann": {source: 1}})
    do(game, "share", hits={"ann": {source: 2}})
    end_turns(game, 2)
    assert (question(game)["ask"], game.asked) == ("share", 1)


def test_the_shooter_shares_his_own_misses():
    friends = [f'survivors.{who} = {{ at = "b" }}' for who in ("ann", "clovis")]
    shooter = f'survivors.silas = {{ at = "a", hands = {["repeating-crossbow"] * 2} }}'
    game = stage("a   b", *friends, shooter)
    end_turns(game, 2)
    do(game, "attack", kind="ranged", card="repeating-crossbow", at="b", dual=True)
    assert (question(game)["ask"], game.asked) == ("share", 2)


def test_the_killer_picks_the_spawn_token_and_cannot_decline():
    thrower = 'survivors.silas = { at = "a", hands = ["torch"] }'
    board = [
        "zombies.b.necromancer = 1",
        'bile = ["b"]',
        'spawns = ["c"]',
        'necromancer_spawn = "b"',
    ]
    game = stage("a   b   c", 'survivors.ann = { at = "a" }', thrower, *board)
    do(game, "end-turn")
    do(game, "use", card="torch", at="b")
    assert game.asked == 1
    assert {option["zone"] for option in game.options()} == {"b", "c"}
    with pytest.raises(Refused):
        do(game, "decline")


def test_the_first_player_steers_an_abomination():
    team = ['survivors.ann = { at = "a" }', 'survivors.silas = { at = "c" }']
    game = stage("a   b   c", *team, "zombies.b.abomination = 1")
    end_turns(game, 2)
    assert (question(game)["why"], game.asked) == ("steer", 0)
    do(game, "pick-zone", zone="c")
    assert game.view()["zombies"] == {"c": {"abomination": 1}}


def test_the_opener_may_choose_the_order_of_the_rooms():
    team = ['survivors.ann = { at = "a" }', 'survivors.silas = { at = "a", hands = ["axe"] }']
    game = stage("a D A   B", *team, "ask_small_choices = true")
    do(game, "end-turn")
    do(game, "open", to="A", card="axe")
    assert (question(game)["why"], game.asked) == ("room", 1)
    do(game, "pick-zone", zone="B")
    assert next(event.zone for event in game.events if hasattr(event, "effect")) == "B"


def test_giving_up_cards_for_wounds_is_the_owners_choice_card_by_card():
    skills = ["Is that all you've got?"]
    ann = f'survivors.ann = {{ at = "a", backpack = ["axe", "sword"], skills = {skills} }}'
    game = stage("a | b", 'survivors.silas = { at = "b" }', ann, "zombies.a.walker = 2")
    end_turns(game, 2)
    assert game.asked == 1
    do(game, "sacrifice", slot="pack2", card="sword")
    do(game, "decline")
    assert (survivor(game, "ann")["wounds"], carried(game, "ann")) == (1, {"pack1": "axe"})


def test_the_move_that_speed_gives_is_its_targets_to_take_or_leave():
    game = stage(
        "a   b", 'survivors.ann = { at = "a", hands = ["speed"] }', 'survivors.silas = { at = "a" }'
    )
    do(game, "use", card="speed", on="silas")
    assert game.asked == 1
    do(game, "decline")
    assert (survivor(game, "silas")["zone"], question(game)["who"]) == ("a", "ann")


@pytest.mark.parametrize(("reply", "ends_in"), [("accept", "a"), ("decline", "b")])
def test_another_player_may_decline_a_lifesavers_rescue(reply, ends_in):
    game = stage(
        "a   b",
        'survivors.gerda = { at = "a", skills = ["Lifesaver"] }',
        'survivors.ann = { at = "b" }',
        "zombies.b = { walker = 1 }",
    )
    do(game, "skill", skill="lifesaver", at="b", on=["ann"])
    game.play({"do": reply}, player=1)
    assert survivor(game, "ann")["zone"] == ends_in


def test_food_found_with_a_full_backpack_can_be_eaten_on_the_spot():
    ann = 'survivors.ann = { at = "A", backpack = ["torch", "torch", "axe", "axe", "sword"] }'
    game = stage("A", ann)
    game._table.state.equipment = Deck(("apples",))
    do(game, "search")
    game.play(game.options()[0])
    assert (survivor(game, "ann")["xp"], len(survivor(game, "ann")["gear"])) == (1, 5)


def test_a_noisy_spell_with_no_zombies_in_reach_is_offered_as_a_lure_away_from_friends():
    baldric = 'survivors.baldric = { at = "a", hands = ["mana-blast", "short-bow"] }'
    game = stage("a   b", baldric, 'survivors.ann = { at = "a" }')
    (lure,) = [option for option in game.options() if option["do"] == "attack"]
    assert (lure["card"], lure["at"]) == ("mana-blast", "b")
    game.play(lure)
    assert game.view()["noise"] == {"a": 1}


def test_a_hit_may_be_wasted_on_a_fatty_even_where_that_is_not_offered():
    samson = 'survivors.samson = { at = "a", hands = ["sword"] }'
    for seed in range(20):
        game = stage("a", samson, "zombies.a = { walker = 2, runner = 2, fatty = 1 }", seed=seed)
        do(game, "attack", kind="melee", card="sword", at="a")
        if question(game)["ask"] == "kill":
            break
    do(game, "kill", zombies={})
    assert game.view()["zombies"]["a"] == {"walker": 2, "fatty": 1, "runner": 2}


def test_the_zone_that_loud_made_noisiest_is_shown_after_its_maker_has_left():
    game = stage("a   b", 'survivors.oswin = { at = "a", skills = ["Loud"] }')
    do(game, "skill", skill="loud")
    do(game, "move", path=["b"])
    assert game.view()["loudest"] == "a"
