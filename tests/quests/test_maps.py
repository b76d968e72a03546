"""The maps are ours, but their counts are those of the published ones."""

from collections import Counter
from itertools import pairwise, permutations
from math import atan2
from pathlib import Path

import pytest

import shamble
from shamble.engine.layout import Layout
from shamble.quests.checks import board_of
from tests.quests.crew import QUESTS, quest_named

each_quest = pytest.mark.parametrize("name", QUESTS)

# Tiles across and down, street Zones, rooms, plain doors, Objectives, and whether it has an Exit.
SIZES = {
    "danse-macabre": (2, 1, 8, 8, 3, 3, True),
    "big-game-hunting": (2, 2, 14, 14, 10, 7, False),
    "the-black-book": (2, 2, 18, 16, 4, 5, False),
    "the-shepherds": (3, 2, 29, 21, 11, 6, False),
    "famine": (3, 2, 29, 20, 11, 4, False),
    "the-commandry": (3, 2, 25, 21, 11, 6, True),
    "in-caligine-abditus": (3, 2, 29, 19, 8, 4, True),
    "dead-trail": (3, 2, 25, 24, 12, 6, True),
    "the-evil-temple": (3, 2, 24, 19, 9, 4, False),
    "the-hellhole": (3, 2, 20, 24, 12, 4, False),
    "trial-by-fire": (3, 3, 37, 31, 12, 3, False),
}
BOTH = ["blue", "green"]
# Red and green Spawn tokens, hidden colours, coloured doors, and the key of each vault door.
TOKENS = {
    "danse-macabre": (1, 1, ["green"], BOTH, {"violet": [None, None]}),
    "big-game-hunting": (3, 0, ["blue"], [], {"violet": [None, None], "yellow": [None, None]}),
    "the-black-book": (3, 1, BOTH, BOTH, {"violet": [None, None], "yellow": [None, None]}),
    "the-shepherds": (4, 0, BOTH, [], {"violet": [None, None], "yellow": [None, None]}),
    "famine": (4, 0, ["blue"], [], {"yellow": ["blue", "blue"]}),
    "the-commandry": (3, 0, BOTH, BOTH, {"violet": [None, None], "yellow": [None, None]}),
    "in-caligine-abditus": (4, 0, BOTH, BOTH, {"violet": ["blue", "blue"], "yellow": ["green"]}),
    "dead-trail": (4, 0, BOTH, [], {"violet": ["blue", "blue"], "yellow": ["green"]}),
    "the-evil-temple": (3, 0, BOTH, [], {"violet": ["blue"], "yellow": ["green"]}),
    "the-hellhole": (4, 0, [], [], {}),
    "trial-by-fire": (3, 0, ["blue"], [], {"violet": ["all"]}),
}
# Difficulty, minutes and the advised team. Famine's time is printed as variable.
HEADINGS = {
    "danse-macabre": ("easy", 45, 4),
    "big-game-hunting": ("easy", 60, 6),
    "the-black-book": ("easy", 60, 6),
    "the-shepherds": ("medium", 90, 6),
    "famine": ("medium", None, 6),
    "the-commandry": ("medium", 120, 6),
    "in-caligine-abditus": ("medium", 120, 6),
    "dead-trail": ("medium", 150, 6),
    "the-evil-temple": ("hard", 120, 6),
    "the-hellhole": ("hard", 150, 6),
    "trial-by-fire": ("hard", 180, 6),
}


def doors_with_keys(quest):
    keys = {frozenset(lock.between): lock.key for lock in quest.locks}
    return [(door, keys.get(frozenset(door.zones))) for door in board_of(quest).doors.values()]


def reach(quest, keys, barred=()):
    doors = (d for d, key in doors_with_keys(quest) if key in {None, *keys})
    opened = tuple(door.id for door in doors if not set(door.zones) & set(barred))
    return Layout(board_of(quest), opened, frozenset()).distances(quest.start).keys()


def layout_at_start(quest):
    board = board_of(quest)
    opened = tuple(door.id for door in board.doors.values() if door.starts_open)
    return Layout(board, opened, frozenset())


def test_the_quests_are_numbered_from_0_to_10():
    assert [(quest_named(name).number, name) for name in QUESTS] == list(enumerate(SIZES))


@each_quest
def test_a_quest_has_its_printed_difficulty_time_and_team(name):
    quest, (difficulty, minutes, advised) = quest_named(name), HEADINGS[name]
    assert (quest.difficulty, quest.team.advised) == (difficulty, advised)
    assert minutes in (quest.minutes, None)


@each_quest
def test_a_quest_has_its_words_in_both_languages(name):
    quest = quest_named(name)
    assert quest.name.keys() == quest.briefing.keys() == {"en", "ru"}


@each_quest
def test_a_map_fills_its_tiles_with_the_published_zones_doors_and_objectives(name):
    quest = quest_named(name)
    board = board_of(quest)
    across, down, streets, rooms, doors, objectives, has_exit = SIZES[name]
    kinds = Counter(board.kinds.values())
    plain = [d for d, key in doors_with_keys(quest) if d.edges and not key and not d.starts_open]
    assert (board.plan.width, board.plan.height) == (3 * across, 3 * down)
    assert len(board.plan.cells) == 9 * across * down
    assert (kinds["street"], kinds["room"], len(plain)) == (streets, rooms, doors)
    assert (len(quest.objectives), quest.exit is not None) == (objectives, has_exit)
    assert all(len(board.cells[z]) == 1 for z, kind in board.kinds.items() if kind == "street")


@each_quest
def test_a_map_has_the_published_tokens_locks_and_vaults(name):
    quest, (red, green, hidden, colored, vaults) = quest_named(name), TOKENS[name]
    doors = doors_with_keys(quest)
    hatches = {
        vault.color: [key for door, key in doors if zone in door.zones]
        for zone, vault in quest.vaults.items()
    }
    assert Counter(token.color or "red" for token in quest.spawns) == Counter(red=red, green=green)
    assert sorted(quest.hidden) == hidden
    assert sorted(key for door, key in doors if door.edges and key) == colored
    assert hatches == vaults


@each_quest
def test_everything_can_be_reached_wherever_the_hidden_colours_lie(name):
    quest = quest_named(name)
    fixed = {token.at: token.color for token in quest.objectives}
    scenery = {"Z"} if name == "trial-by-fire" else set()
    for places in permutations([z for z in fixed if not fixed[z]], len(quest.hidden)):
        colors, keys = fixed | dict(zip(places, quest.hidden, strict=True)), set()
        for _ in colors:
            taken = colors.keys() & reach(quest, keys)
            keys = {colors[zone] for zone in taken} | ({"all"} if taken == colors.keys() else set())
        assert board_of(quest).kinds.keys() - reach(quest, keys) == scenery, places


@each_quest
def test_spawn_zones_lie_on_the_rim_in_clockwise_order(name):
    quest = quest_named(name)
    plan = (board := board_of(quest)).plan
    cells = [board.cells[token.at][0] for token in quest.spawns]
    assert all(c.x in (0, plan.width - 1) or c.y in (0, plan.height - 1) for c in cells)
    angles = [atan2(2 * c.y + 1 - plan.height, 2 * c.x + 1 - plan.width) for c in cells]
    assert sum(after < before for before, after in pairwise([*angles, angles[0]])) == 1


@each_quest
def test_open_streets_join_the_start_and_every_spawn_zone_outdoors(name):
    quest = quest_named(name)
    outdoors = {token.at for token in quest.spawns if token.at.islower()}
    assert outdoors <= layout_at_start(quest).distances(quest.start).keys()


@pytest.mark.parametrize("name", ["the-commandry", "in-caligine-abditus"])
def test_the_way_out_takes_both_keys(name):
    quest = quest_named(name)
    assert quest.exit not in reach(quest, {"blue"}) | reach(quest, {"green"})


def test_the_only_way_out_of_the_commandry_is_the_underpass():
    quest = quest_named("the-commandry")
    assert quest.exit not in reach(quest, BOTH, barred=["V"])


def test_the_commandry_has_a_spawn_token_on_the_starting_zone():
    quest = quest_named("the-commandry")
    assert quest.start in [token.at for token in quest.spawns]


@pytest.mark.parametrize("name", ["the-evil-temple", "trial-by-fire"])
def test_the_abomination_starts_in_a_temple_of_six_cells(name):
    quest = quest_named(name)
    (zone,) = quest.zombies
    assert (quest.looks[zone], len(board_of(quest).cells[zone])) == ("temple", 6)


def test_two_spawn_tokens_start_in_the_hellhole():
    quest = quest_named("the-hellhole")
    assert [quest.looks.get(token.at) for token in quest.spawns].count("hellhole") == 2


def test_the_north_eastern_room_of_trial_by_fire_has_no_way_in_and_no_objective():
    quest = quest_named("trial-by-fire")
    board = board_of(quest)
    assert [(cell.x, cell.y) for cell in board.cells["Z"]] == [(8, 0)]
    assert (board.openings["Z"], board.doors_of["Z"]) == (set(), {})
    assert "Z" not in [token.at for token in quest.objectives]


def test_no_code_names_a_quest():
    titles = [title for name in QUESTS for title in quest_named(name).name.values()]
    package = Path(shamble.__file__).parent
    client = Path(__file__).parents[2] / "web" / "src"
    sources = [*package.rglob("*.py"), *client.rglob("*.ts"), *client.rglob("*.tsx")]
    texts = {f: f.read_text(encoding="utf-8") for f in sources if ".test." not in f.name}
    assert len(texts) > 100
    assert [(f.name, n) for f, text in texts.items() for n in QUESTS + titles if n in text] == []
