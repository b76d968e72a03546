"""Random quests. `benchmarks.random_quests` tries 500."""

import re
from itertools import product

import pytest

from shamble import Game
from shamble.quests.checks import board_of
from shamble.quests.generator import random_quest
from shamble.quests.reading import check
from shamble.quests.writing import write_quest
from shamble.rules import RULE_SETS
from tests.support.random_play import play_at_random

CELLS = {"small": 36, "medium": 54, "large": 81}
KINDS = list(product(RULE_SETS, CELLS, ("easy", "medium", "hard")))


@pytest.fixture(scope="module")
def many():
    return [random_quest(*kind, seed) for kind in KINDS for seed in range(100, 104)]


@pytest.mark.parametrize(("seed", "kind"), list(enumerate(KINDS)), ids=map(" ".join, KINDS))
def test_a_random_quest_is_written_checked_and_played_to_its_end(seed, kind):
    quest = random_quest(*kind, seed)
    assert (quest.rules, len(board_of(quest).plan.cells)) == (kind[0], CELLS[kind[1]])
    assert check(write_quest(quest).encode()) == ([], quest)
    game = Game.new(quest, seed=seed)
    play_at_random(game, seed, reload=lambda twin: twin)
    assert game.result is not None


def test_each_passes_the_checker_and_is_a_town(many):
    for quest in many:
        assert check(quest).faults == []
        board = board_of(quest)
        streets = [zone for zone, kind in board.kinds.items() if kind == "street"]
        rooms = [zone for zone, kind in board.kinds.items() if kind == "room"]
        buildings = {tuple(board.building(room)) for room in rooms}
        assert 0.25 < len(streets) / len(board.plan.cells) < 0.6
        assert len(buildings) >= 4
        assert len(rooms) > len(buildings)
        assert all(any(board.doors_of[room].keys() & streets for room in b) for b in buildings)
        assert quest.looks.keys() >= set(rooms)
        assert quest.locks
        assert quest.vaults or quest.dark


def test_they_differ_in_their_streets_and_goals(many):
    assert len({quest.plan for quest in many}) == len(many) // 3
    assert len({tuple(map(type, quest.goals)) for quest in many}) == 8


def test_each_is_told_in_both_languages(many):
    for words in (words for quest in many for words in (quest.name, quest.briefing)):
        assert re.fullmatch(r"[A-Z][^{}а-я]+", words["en"])
        assert re.fullmatch(r"[А-Я][^{}a-z]+", words["ru"])
