"""The six heroes, their skill trees, and the skills that a situation cannot show."""

import pytest

from shamble.game.situations.position import skill_named
from shamble.rules import RULE_SETS
from tests.rules.second_edition.city import BOX, HEROES, mission, staged

STARTING_SKILLS = {
    "asya": "+1 die: Melee",
    "mark": "Medic",
    "kira": "+1 free Move Action",
    "lev": "+1 die: Combat",
    "elena": "Sniper",
    "boris": "Search: 2 cards",
}
AS_IN_BLACK_PLAGUE = [
    "+1 Action",
    "+1 Damage: Melee",
    "+1 Damage: Ranged",
    "+1 free Move Action",
    "+1 free Search Action",
    "+1 max Range",
    "+1 Zone per Move",
    "Ambidextrous",
    "Barbarian",
    "Break-in",
    "Destiny",
    "Free reload",
    "Hit & run",
    "Is that all you've got?",
    "Lifesaver",
    "Low profile",
    "Lucky",
    "Matching set",
    "Point-blank",
    "Regeneration",
    "Scavenger",
    "Shove",
    "Sprint",
    "Steady hand",
    "Super strength",
    "Swordmaster",
    "Tactician",
    "Zombie link",
] + [
    skill.format(kind)
    for skill in (
        "+1 die: {}",
        "+1 free {} Action",
        "+1 to dice roll: {}",
        "Reaper: {}",
        "Roll 6: +1 die {}",
    )
    for kind in ("Melee", "Ranged", "Combat")
]


def names(skills):
    return [BOX.skills[skill] for skill in skills]


def test_the_heroes_start_unhurt_with_one_skill_each(tmp_path):
    city = mission(tmp_path, "a", 'start = "a"\ngoals = [{ goal = "hold-out", rounds = 9 }]')
    heroes = city.view["survivors"]
    assert {who: names(hero["skills"]) for who, hero in heroes.items()} == {
        who: [skill] for who, skill in STARTING_SKILLS.items()
    }
    assert {(hero["wounds"], hero["xp"]) for hero in heroes.values()} == {(0, 0)}


def test_the_trees_use_15_skills_with_slippery_and_no_long_move():
    trees = [BOX.survivors[who].skills for who in HEROES]
    chosen = {skill for tree in trees for skill in (*tree["orange"], *tree["red"])}
    assert len({skill.partition(":")[0] for skill in chosen}) >= 15
    assert "Slippery" in names(chosen)
    long_moves = ("+1 Zone per Move", "Sprint", "Jump", "Charge", "Blitz", "Bloodlust", "Field")
    assert not [name for name in names(chosen) if name.startswith(long_moves)]


@pytest.mark.parametrize("name", AS_IN_BLACK_PLAGUE)
def test_a_skill_that_means_the_same_in_both_games_is_the_same_skill(name):
    assert skill_named(BOX, name) == skill_named(RULE_SETS["black-plague"].box, name)


@pytest.mark.parametrize("who", HEROES)
@pytest.mark.parametrize(("xp", "choices"), [(7, 0), (19, 2), (43, 3)])
def test_yellow_gives_an_action_and_orange_and_red_a_choice(who, xp, choices):
    city = staged("a", f'survivors.{who} = {{ at = "a", xp = {xp - 3}, backpack = ["water"] }}')
    before = city.hero(who)["skills"]
    city.play("use", card="water")
    gained = "extra-action"
    if choices:
        options = city.game.options()
        assert [option["do"] for option in options] == ["pick-skill"] * choices
        gained = options[-1]["skill"]
        city.play("pick-skill", skill=gained)
    assert city.hero(who)["skills"] == [*before, gained]
    assert city.view["turn"]["actions"] == 4


def test_two_levels_at_once_give_both_rewards():
    city = staged(
        "a   b", 'survivors.kira = { at = "a", hands = ["molotov"] }\nzombies.b = { walker = 19 }'
    )
    city.play("use", card="molotov", at="b")
    city.play("pick-skill", skill=skill_named(BOX, "Slippery"))
    assert names(city.hero("kira")["skills"]) == ["+1 free Move Action", "+1 Action", "Slippery"]
    assert (city.view["turn"]["actions"], city.view["danger"]) == (3, "orange")


def test_a_skill_works_in_the_turn_that_earned_it():
    city = staged(
        "a   b",
        """survivors.kira = { at = "a", xp = 18, hands = ["crowbar"] }
        zombies.a = { walker = 9 }""",
    )
    city.play("attack", kind="melee", card="crowbar", at="a")
    city.play("pick-skill", skill=skill_named(BOX, "Slippery"))
    city.play("move", path=["b"])
    assert (city.hero("kira")["zone"], city.view["turn"]["actions"]) == ("b", 3)


TACTICIAN = """survivors.asya = { at = "a" }
survivors.kira = { at = "a", skills = ["Tactician"] }
survivors.lev = { at = "a" }"""


def turns_left(city):
    order = []
    while city.view["round"] == 1:
        order.append(city.question["who"])
        city.play("end-turn")
    return order


def test_a_tactician_may_go_early():
    city = staged("a", TACTICIAN)
    assert city.refusal("go-next", who="lev")
    city.play("go-next", player=1, who="kira")
    assert turns_left(city) == ["kira", "asya", "lev"]


def test_a_tactician_may_go_late():
    city = staged("a", TACTICIAN)
    city.play("end-turn")
    city.play("skill", skill="tactician")
    assert turns_left(city) == ["lev", "kira"]


def test_starts_with_brings_its_card_out_of_the_deck():
    city = staged("a", 'survivors.asya = { at = "a", skills = ["Starts with a Katana"] }')
    assert list(city.gear("asya").values()) == ["katana"]
    assert city.state.equipment.cards.count("katana") == 1


@pytest.mark.parametrize("skill", ["Destiny", "Matching set"])
def test_a_search_skill_may_be_declined(skill):
    city = staged("A", f'survivors.boris = {{ at = "A", skills = ["{skill}"] }}')
    city.next_come(equipment=["katana"])
    city.play("search")
    city.play("decline")
    assert city.question["cards"] == ["katana"]


def test_is_that_all_youve_got_may_be_declined():
    city = staged(
        "a",
        """survivors.lev = { at = "a", hands = ["katana"], skills = ["Is that all you've got?"] }
        zombies.a = { walker = 1 }""",
    )
    city.end_turns()
    city.play("decline")
    assert (city.hero("lev")["wounds"], city.gear("lev")) == (1, {"hand1": "katana"})
