"""Whole rounds: their order, who is asked what, the clock, evacuation and defeat."""

import pytest

from shamble.engine.events import GameEnded, PhaseBegan
from shamble.engine.options import Options
from tests.rules.second_edition.city import HEROES, mission, staged

ENDLESS = 'start = "a"\ngoals = [{ goal = "hold-out", rounds = 99 }]'
THREE = """survivors.asya = { at = "a", hands = ["pistol", "molotov"] }
survivors.kira = { at = "b", wounds = 1 }
survivors.lev = { at = "b", hands = ["pistol"] }
"""
ERRAND = """start = "a"
exit = "a"
objectives = [{ at = "a" }]
goals = [{ goal = "take-objectives" }, { goal = "exit", stage = 2 }]"""
ESCORT = """start = "a"
exit = "a"
companions.courier = "a"
goals = [{ goal = "escort" }, { goal = "exit", stage = 2 }]"""


def test_zombies_act_then_spawn_then_the_noise_goes_and_the_first_player_changes():
    city = staged("a   b   c", f'{THREE}zombies.c = {{ fatty = 1 }}\nspawns = ["c"]\nnoise.b = 1')
    city.next_come(zombie=[1])
    city.end_turns()
    phases = [event.phase for event in city.game.events if isinstance(event, PhaseBegan)]
    assert phases[:3] == ["activation", "spawn", "end"]
    assert city.view["zombies"] == {"b": {"fatty": 1}, "c": {"walker": 1}}
    assert (city.view["noise"], city.view["first_player"], city.game.asked) == ({}, 1, 1)


def test_a_player_picks_any_of_their_heroes_and_finishes_with_that_one_first():
    city = staged("a   b", f'{THREE}players = [["asya", "kira"], ["lev"]]')
    assert city.refusal("activate", who="lev")
    city.play("activate", who="kira")
    city.play("noise")
    assert city.refusal("activate", who="asya")
    city.play("end-turn")
    assert city.question["who"] == "asya"


@pytest.mark.parametrize("count", range(1, 7))
def test_one_to_six_players_share_the_six_heroes(tmp_path, count):
    players = [HEROES[seat::count] for seat in range(count)]
    city = mission(tmp_path, "a", ENDLESS, players=players)
    assert (city.view["players"], set(city.view["survivors"])) == (players, set(HEROES))


def test_the_first_player_shares_wounds_among_other_players_heroes():
    city = staged("a | b", f"{THREE}zombies.b = {{ walker = 1 }}")
    for first in (0, 1):
        city.end_turns()
        assert (city.question["ask"], city.game.asked) == ("share", first)
        hits = {("kira", "lev")[first]: city.question["hits"]}
        assert city.refusal("share", player=2, hits=hits) == "not-yours"
        city.play("share", player=first, hits=hits)
    assert [city.hero(who)["wounds"] for who in ("kira", "lev")] == [2, 1]


def test_the_first_player_shares_misses_too_and_the_shooter_picks_kills():
    city = staged(
        "a   b",
        f"""{THREE}survivors.elena = {{ at = "a", hands = ["pistol"] }}
        survivors.boris = {{ at = "a", hands = ["pistol"] }}
        players = [["asya"], ["elena", "boris"], ["kira", "lev"]]
        zombies.b = {{ walker = 1, runner = 1 }}""",
    )
    city.play("end-turn")
    city.play("attack", kind="ranged", card="pistol", at="b")
    assert (city.question["ask"], city.game.asked) == ("kill", 1)
    city.play("kill", zombies={"runner": 1})
    city.play("end-turn")
    city.next_come(die=[1])
    city.play("attack", kind="ranged", card="pistol", at="b")
    assert (city.question["ask"], city.game.asked) == ("share", 0)


def test_a_sole_victim_is_not_asked_about():
    city = staged("a | b", f"{THREE}zombies.a = {{ walker = 2 }}")
    city.end_turns()
    assert (city.view["round"], city.hero("asya")["wounds"]) == (2, 2)


def test_the_healthiest_hero_is_suggested_and_the_courier_comes_last():
    city = staged("a | b", f'{THREE}zombies.b = {{ walker = 1 }}\ncompanions.courier = "b"')
    city.end_turns()
    assert city.question["among"][-1] == "courier"
    assert list(city.game.options()[0]["hits"]) == ["lev"]


def test_a_hero_at_deaths_door_is_still_suggested_before_the_courier():
    city = staged(
        "a",
        """survivors.asya = { at = "a", wounds = 2 }
        companions.courier = "a"
        zombies.a = { walker = 1 }""",
    )
    city.end_turns()
    assert list(city.game.options()[0]["hits"]) == ["asya"]


def test_every_wound_must_be_given_out():
    city = staged("a | b", f"{THREE}zombies.b = {{ walker = 9 }}")
    city.end_turns()
    (source,) = city.question["hits"]
    assert city.refusal("share", hits={"kira": {source: 2}, "lev": {source: 3}}) == "bad-share"
    assert city.refusal("share", hits={"asya": {source: 9}}) == "bad-share"
    city.play("share", hits={"kira": {source: 9}})
    assert (city.game.result, city.hero("lev")["wounds"]) == ("lost", 0)
    assert city.game.events[-1] == GameEnded("lost", "death")
    assert city.refusal("end-turn") == "game-over"


def test_nobody_is_asked_to_split_the_horde_or_to_order_the_rooms():
    city = staged(
        "a   b   c D A   B",
        """survivors.asya = { at = "c", hands = ["crowbar"] }
        survivors.lev = { at = "a" }
        dark = ["A", "B"]
        zombies.b = { walker = 1, patient-zero = 1 }""",
    )
    city.play("open", to="A", card="crowbar")
    city.end_turns()
    assert (city.view["round"], city.view["zombies"]) == (
        2,
        {"a": {"walker": 1, "patient-zero": 1}},
    )


@pytest.mark.parametrize(
    ("there", "endangered"),
    [
        ("", ()),
        ('survivors.lev = { at = "b", skills = ["Low profile"] }', ("lev",)),
        ('companions.courier = "b"', ("courier",)),
        ('survivors.lev = { at = "b" }\nzombies.b = { abominawild = 1 }', ()),
    ],
)
def test_a_molotov_is_flagged_for_confirmation_when_it_would_burn_an_ally(there, endangered):
    city = staged("a   b", f'survivors.elena = {{ at = "a", hands = ["molotov"] }}\n{there}')
    offers = city.game.prompt().offers
    (throw,) = (offer for offer in offers if getattr(offer.answer, "card", None) == "molotov")
    assert throw.endangers == endangered


def test_a_death_ends_the_mission_before_any_new_skill_is_asked_for():
    city = staged("a   b", f"{THREE}zombies.b = {{ walker = 19 }}")
    city.play("use", card="molotov", at="b")
    assert city.game.result == "lost"


def test_a_death_loses_even_if_the_same_fire_meets_the_last_goal(tmp_path):
    city = mission(
        tmp_path,
        "a   b",
        """start = "a"
        zombies.b = { fatty = 1 }
        loot.a = ["molotov"]
        goals = [{ goal = "kill", zombie = "fatty" }]""",
    )
    city.play("move", path=["b"])
    city.play("end-turn")
    city.play("take-card", card="molotov")
    city.play("keep", slot="hand2")
    city.play("use", card="molotov", at="b")
    assert city.game.result == "lost"


def test_the_medic_heals_after_the_spawn_and_picks_the_skill_that_it_earns():
    city = staged("a", 'survivors.mark = { at = "a", xp = 18 }\nspawns = ["a"]')
    city.next_come(zombie=[11])
    city.end_turns()
    assert (city.hero("mark")["wounds"], city.hero("mark")["xp"]) == (0, 19)
    assert (city.question["ask"], city.question["level"]) == ("skill", "orange")


def test_the_medic_comes_too_late_for_a_third_wound():
    city = staged("a", 'survivors.mark = { at = "a", wounds = 2 }\nzombies.a = { walker = 1 }')
    city.end_turns()
    assert city.game.result == "lost"


def test_the_exit_opens_once_the_tasks_are_done_and_everyone_must_leave(tmp_path):
    city = mission(tmp_path, "a", ERRAND)
    assert city.refusal("escape") == "exit-shut"
    city.play("take-objective")
    for who in HEROES:
        assert (city.game.result, city.question["who"]) == (None, who)
        city.play("escape")
    assert city.game.result == "won"


def test_the_rescued_take_no_turns_and_their_player_is_not_first(tmp_path):
    city = mission(tmp_path, "a", ERRAND)
    city.play("take-objective")
    city.play("end-turn")
    city.play("escape")
    city.end_turns()
    assert (city.view["first_player"], city.question["who"]) == (2, "kira")


def test_a_first_player_whose_heroes_left_this_round_still_shares_the_wounds():
    city = staged("a | b", f'{THREE}exit = "a"\nzombies.b = {{ walker = 1 }}')
    city.play("escape")
    city.end_turns()
    assert (city.question["ask"], city.game.asked) == ("share", 0)


def test_nobody_leaves_before_the_courier_is_found_and_he_leaves_with_his_escort(tmp_path):
    city = mission(tmp_path, "a", ESCORT)
    assert city.refusal("escape") == "exit-shut"
    city.play("escort", companion="courier", by="asya")
    city.play("end-turn")
    city.play("escape")
    assert city.view["companions"]["courier"]["status"] == "here"
    city.end_turns()
    while city.question["who"] != "asya":
        city.play("escape")
    city.play("escape")
    assert (city.view["companions"]["courier"]["status"], city.game.result) == ("escaped", "won")


def test_each_round_is_an_hour_and_night_lasts_from_19_to_6(tmp_path):
    city = mission(tmp_path, "a", f'{ENDLESS}\nmodes = ["night"]\nhour = 17')
    clock = []
    for _ in range(16):
        clock.append((city.view["clock"]["hour"], city.view["clock"]["night"]))
        city.end_turns()
    night = [(hour, True) for hour in (19, 20, 21, 22, 23, 0, 1, 2, 3, 4, 5, 6)]
    assert clock == [(17, False), (18, False), *night, (7, False), (8, False)]


def test_each_mode_is_a_switch_of_its_own_over_the_missions_default(tmp_path):
    options = Options(modes={"night": False, "abomination-fest": True})
    city = mission(tmp_path, "a", f'{ENDLESS}\nmodes = ["night", "dark-rooms"]', options=options)
    assert sorted(city.view["modes"]) == ["abomination-fest", "dark-rooms"]
    assert "clock" not in city.view


def test_the_abomination_that_comes_is_any_of_those_not_on_the_board():
    for kind in ("hobomination", "abominawild", "patient-zero"):
        city = staged(
            "a | b",
            """survivors.asya = { at = "a" }
            modes = ["abomination-fest"]
            spawns = ["b"]
            zombies.b = { abominacop = 1 }""",
        )
        city.next_come(zombie=[35], abomination=[kind])
        city.end_turns()
        assert city.view["zombies"] == {"b": {"abominacop": 1, kind: 1}}
