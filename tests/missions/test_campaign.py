"""From one mission to the next, and from a lost one back to its start."""

import pytest

from shamble import Game
from tests.missions.routes import do_tasks, win, won
from tests.missions.squad import HEROES, MISSIONS, Squad, mission_id
from tests.support.random_play import census, play_at_random

MOVE = "free-action:move"


def sequel(squad):
    """The next mission at its first Turn, with every keep roll passed."""
    following = squad.onward()
    following.settle()
    return following


def moves_in_a_turn(squad, who):
    """Paces between the start and the Zone next to it for as long as the Turn allows."""
    squad = squad.twin()
    if squad.view["question"]["who"] != who:
        squad.play({"do": "activate", "who": who})
    moves = 0
    while move := next((o for o in squad.game.options() if o["do"] == "move"), None):
        squad.play(move)
        moves += 1
    return moves


def test_wounds_points_and_level_skills_are_left_behind():
    squad = Squad.on("closing-time")
    squad.table.survivor("asya").xp = 15
    do_tasks(squad).end_round()
    squad.table.survivor("lev").wounds = 2
    squad.place("f3")
    for who in HEROES:
        squad.act("escape", who)
    assert "break-in" in squad.hero("asya")["skills"]
    assert (squad.hero("asya")["xp"], squad.hero("lev")["wounds"]) == (25, 2)
    after = sequel(squad)
    assert {(after.hero(who)["xp"], after.hero(who)["wounds"]) for who in HEROES} == {(0, 0)}
    assert after.hero("asya")["skills"] == ["bonus-die:melee", MOVE]
    assert after.view["danger"] == "blue"


def test_the_lasting_move_is_earned_once_and_stacks_with_kiras_own():
    squad, moves = Squad.on("closing-time"), []
    for _ in range(3):
        moves.append([moves_in_a_turn(squad, who) for who in HEROES])
        squad = sequel(win(squad))
    assert moves == [[3, 3, 4, 3, 3, 3], [4, 4, 5, 4, 4, 4], [4, 4, 5, 4, 4, 4]]


def test_the_same_players_keep_their_heroes_and_their_lobby_switches():
    players = [HEROES[4:], HEROES[:4]]
    view = sequel(won("closing-time", players=players, modes={"night": True}, deck="hard")).view
    assert [list(team) for team in view["players"]] == players
    assert (set(view["modes"]), view["deck"]) == ({"night", "all-out"}, "hard")


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("closing-time", ["kukri", "machete", "machete"]),
        ("closing-time", ["water", "water"]),
        ("signed-for", ["flashlight", "flashlight"]),
        ("last-light", ["molotov"] * 4),
    ],
)
def test_carried_cards_are_not_also_in_the_deck_or_on_the_map(name, cards):
    squad = won(name)
    squad.equip(*cards, who="lev")
    after, fresh = sequel(squad), Game.new(squad.quest.next)
    assert [card for card in after.cards("lev") if card in cards] == cards
    assert [census(after.game)[card] for card in cards] == [census(fresh)[card] for card in cards]


@pytest.mark.parametrize(("die", "holders"), [(6, ["lev"]), (1, ["asya"])])
def test_a_super_weapon_is_awarded_again_only_if_it_was_lost(die, holders):
    squad = won("doctors-orders")
    squad.equip("rescue-saw", who="lev")
    after = squad.onward()
    after.will_draw(die=[die])
    after.settle()
    after.take_objective("R")
    assert [who for who in HEROES if "rescue-saw" in after.cards(who)] == holders


def test_a_lost_mission_starts_again_with_the_gear_it_began_with():
    squad = won("closing-time")
    squad.equip("kukri", "katana", "medkit", who="lev")
    attempt = squad.onward()
    attempt.will_draw(die=[6, 6, 6, 6, 1])
    attempt.settle()
    opening = attempt.view
    assert attempt.cards("lev") == ["kukri", "medkit"]
    for _ in range(2):
        attempt.take_objective("F1")
        attempt.take_loot("P2")
        attempt.fall("lev")
        attempt = Squad(Game.load(attempt.game.save())).again()
        for key in ("survivors", "objectives", "loot", "zombies", "round", "question"):
            assert attempt.view[key] == opening[key], key


def test_the_first_mission_starts_again_with_the_starting_weapons_and_no_lasting_move():
    squad = Squad.on("closing-time")
    opening = squad.view["survivors"]
    squad.act("search", "asya")
    squad.fall("asya")
    assert squad.again().view["survivors"] == opening


def test_only_a_win_leads_on_and_only_an_ended_game_starts_again():
    squad = Squad.on("closing-time")
    for step in (squad.game.next_mission, squad.game.again):
        with pytest.raises(ValueError, match="only a"):
            step()
    squad.fall("lev")
    with pytest.raises(ValueError, match="that was won"):
        squad.game.next_mission()


def test_the_six_missions_are_won_in_a_row_through_saves_and_then_the_campaign_ends():
    squad, played = Squad.on(MISSIONS[0]), []
    for name in MISSIONS:
        played.append((squad.view["quest"]["id"], win(squad).game.result))
        squad = Squad(Game.load(squad.game.save()))
        if name != MISSIONS[-1]:
            squad = sequel(squad)
    assert played == [(mission_id(name), "won") for name in MISSIONS]
    assert "rescue-saw" in squad.cards("asya")
    with pytest.raises(ValueError, match="leads on to another"):
        squad.game.next_mission()


@pytest.mark.parametrize("seed", range(2))
def test_random_play_from_the_keep_rolls_ends_like_its_reloaded_twin(seed):
    game = won("shopping-list").game.next_mission(seed=seed)
    assert play_at_random(game, seed)["keep-rolls"] == 1
