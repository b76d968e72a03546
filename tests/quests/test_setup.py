"""What each quest puts on the table, for teams of every size."""

from collections import Counter

import pytest

from shamble import Game
from tests.quests.crew import BOX, QUESTS, Crew, quest_named

ARTIFACTS = ["inferno", "orcish-crossbow"]
SEEDS = range(12)


def loot_by_color(name, seed):
    view = Game.new(f"black-plague/{name}", seed=seed).view()
    return {view["board"]["zones"][zone]["color"]: cards for zone, cards in view["loot"].items()}


@pytest.mark.parametrize("name", QUESTS)
def test_only_three_quests_start_with_zombies(name):
    expected = {
        "danse-macabre": [{"walker": 1}, {"fatty": 1}, {"runner": 1}],
        "the-evil-temple": [{"abomination": 1}],
        "trial-by-fire": [{"abomination": 1}],
    }
    assert list(Crew(name).view["zombies"].values()) == expected.get(name, [])


@pytest.mark.parametrize("name", QUESTS)
def test_objectives_lie_face_down_unless_their_colour_is_fixed(name):
    face_up = {"danse-macabre": ["blue"], "the-black-book": ["red"], "the-hellhole": ["red"] * 4}
    objectives = Crew(name).view["objectives"].values()
    assert [token["color"] for token in objectives if token] == face_up.get(name, [])


@pytest.mark.parametrize(
    "name", ["big-game-hunting", "the-black-book", "the-shepherds", "the-commandry", "dead-trail"]
)
def test_each_vault_gets_one_artifact_at_random(name):
    deals = [loot_by_color(name, seed) for seed in SEEDS]
    assert {(*deal["violet"], *deal["yellow"]) for deal in deals} == {
        ("inferno", "orcish-crossbow"),
        ("orcish-crossbow", "inferno"),
    }


def test_famine_has_one_artifact_at_random():
    assert {tuple(loot_by_color("famine", seed)["yellow"]) for seed in SEEDS} == {
        ("inferno",),
        ("orcish-crossbow",),
    }


@pytest.mark.parametrize(
    ("name", "loot"),
    [
        ("danse-macabre", {}),
        ("in-caligine-abditus", {"yellow": ARTIFACTS}),
        ("the-evil-temple", {"violet": ARTIFACTS, "yellow": ["dragon-bile", "torch"]}),
        ("the-hellhole", {}),
        ("trial-by-fire", {"violet": ["dragon-bile"] * 4}),
    ],
)
def test_the_other_vaults_hold_what_their_quests_say(name, loot):
    assert loot_by_color(name, 0) == loot


@pytest.mark.parametrize("name", QUESTS)
def test_only_quests_8_and_10_take_bile_or_torches_out_of_the_deck(name):
    bile, torches = {"the-evil-temple": (0, 0), "trial-by-fire": (0, 4)}.get(name, (4, 4))
    deck = Counter(Crew(name).state.equipment.cards)
    assert (deck["dragon-bile"], deck["torch"]) == (bile, torches)
    assert deck.total() == 55 + bile + torches


@pytest.mark.parametrize("name", QUESTS)
def test_only_the_tutorial_sets_the_necromancer_cards_aside(name):
    aside = set(range(41, 47)) if name == "danse-macabre" else set()
    assert set(Crew(name).state.zombie_cards.cards) == set(range(1, 55)) - aside


@pytest.mark.parametrize(
    ("size", "extra", "limit"),
    [
        *((size, 0, 6) for size in range(1, 7)),
        *[(7, 1, 7), (8, 1, 7), (9, 2, 8), (10, 2, 8), (11, 3, 9), (12, 3, 9)],
    ],
)
def test_a_large_team_brings_more_spawn_tokens_a_higher_limit_and_more_cards(size, extra, limit):
    crew = Crew("big-game-hunting", size)
    assert len(crew.spawns) == 3 + extra
    assert set(crew.spawns) == {token.at for token in crew.quest.spawns}
    assert crew.view["spawn_limit"] == limit
    assert sum(len(crew.cards(who)) for who in crew.team) == max(size, 6)
    assert all(map(crew.cards, crew.team))


@pytest.mark.parametrize("name", [name for name in QUESTS if name != "famine"])
def test_a_quest_takes_a_team_of_1_or_of_12(name):
    alone, twelve = Crew(name, 1), Crew(name, 12)
    assert {s["zone"] for s in twelve.view["survivors"].values()} == {quest_named(name).start}
    assert len(twelve.spawns) == len(alone.spawns) + 3


@pytest.mark.parametrize("size", [1, 5, 7, 12])
def test_famine_takes_exactly_six(size):
    with pytest.raises(ValueError, match=f"takes 6 survivors, not {size}"):
        Game.new("black-plague/famine", players=[list(BOX.survivors)[:size]])
