"""All 40 Zombie cards at all four levels, and the three decks."""

import pytest

from shamble.engine.options import Options
from tests.rules.second_edition.city import faults, mission

XP = (0, 7, 19, 43)
RUSHES = {5, 6, 7, 8, 11, 12, 23, 24, 25, 26, 29, 30}
ARRIVALS = {
    "walker": {
        (1, 5): (1, 2, 4, 6),
        (2, 6): (2, 3, 5, 7),
        (3, 7, 20, 24): (3, 5, 7, 9),
        (4, 8, 21, 25): (4, 6, 8, 10),
        (19, 23): (2, 4, 6, 8),
        (22, 26): (6, 8, 10, 12),
    },
    "fatty": {
        (9,): (1, 1, 2, 3),
        (10,): (2, 3, 4, 4),
        (11,): (0, 1, 2, 3),
        (12, 27, 29): (1, 2, 3, 4),
        (28,): (3, 4, 5, 6),
        (30,): (2, 3, 4, 5),
    },
    "runner": {
        (13,): (0, 1, 2, 3),
        (14,): (1, 1, 2, 3),
        (15, 31, 32): (1, 2, 3, 4),
        (16,): (2, 3, 4, 4),
        (33,): (2, 3, 4, 5),
        (34,): (3, 4, 5, 6),
    },
    "patient-zero": {(17, 18): (0, 1, 1, 1), (35, 36): (1, 1, 1, 1)},
}
CARDS = {
    number: (kind, counts)
    for kind, rows in ARRIVALS.items()
    for numbers, counts in rows.items()
    for number in numbers
}
STREET = "a   b   c   d"
A_STREET = """
start = "a"
spawns = [{ at = "b", penned = true }]
goals = [{ goal = "hold-out", rounds = 99 }]
"""


@pytest.mark.parametrize("number", range(1, 37))
def test_what_a_card_brings_at_each_level(number):
    kind, counts = CARDS[number]
    for xp, count in zip(XP, counts, strict=True):
        drawn = [kind] * count if kind == "patient-zero" else []
        assert not faults(
            STREET,
            f"""survivors.asya = {{ at = "d", xp = {xp} }}
            spawns = ["a"]
            play = [{{ do = "spawn", zombie_cards = [{number}], abominations = {drawn} }}]
            expect.zombies.{"b" if number in RUSHES else "a"} = {{ {kind} = {count} }}""",
        )


@pytest.mark.parametrize(
    ("number", "kind", "reaches"),
    [(37, "walker", "b"), (38, "walker", "b"), (39, "fatty", "b"), (40, "runner", "c")],
)
def test_an_extra_activation_works_from_yellow(number, kind, reaches):
    for xp in XP:
        assert not faults(
            STREET,
            f"""survivors.asya = {{ at = "d", xp = {xp} }}
            zombies.a = {{ {kind} = 1 }}
            spawns = ["a"]
            play = [{{ do = "spawn", zombie_cards = [{number}] }}]
            expect.zombies.{reaches if xp else "a"} = {{ {kind} = 1 }}""",
        )


@pytest.mark.parametrize(("xp", "walkers"), [(6, 1), (7, 2), (18, 2), (19, 4), (42, 4), (43, 6)])
def test_the_levels_begin_at_7_19_and_43(xp, walkers):
    assert not faults(
        STREET,
        f"""survivors.asya = {{ at = "d", xp = {xp} }}
        spawns = ["a"]
        play = [{{ do = "spawn", zombie_cards = [1] }}]
        expect.zombies.a = {{ walker = {walkers} }}""",
    )


@pytest.mark.parametrize(
    ("deck", "numbers"), [("easy", range(1, 19)), ("hard", range(19, 37)), ("full", range(1, 37))]
)
def test_each_deck_is_its_set_with_the_extra_activations(tmp_path, deck, numbers):
    by_mission = mission(tmp_path, "a | b", f'{A_STREET}\ndeck = "{deck}"')
    by_lobby = mission(tmp_path, "a | b", f'{A_STREET}\ndeck = "hard"', options=Options(deck=deck))
    for city in (by_mission, by_lobby):
        assert city.state.zombie_cards.cards == (*numbers, 37, 38, 39, 40)


def test_an_empty_deck_is_rebuilt_from_its_discards(tmp_path):
    city = mission(tmp_path, "a | b", f'{A_STREET}\ndeck = "easy"')
    city.next_come(zombie=[*city.state.zombie_cards.cards, 1])
    for _ in range(22):
        city.end_turns()
    assert city.view["zombie_deck"] == {"left": 0, "discarded": 22}
    city.end_turns()
    assert city.view["zombie_deck"] == {"left": 21, "discarded": 1}
