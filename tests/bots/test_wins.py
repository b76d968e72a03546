"""Every quest can be won from its real start, by real inputs and with no dictated luck."""

import pytest

from shamble.game.catalog import catalog
from shamble.quests.library import built_in
from tests.bots.recording import replayed


@pytest.mark.parametrize("quest", built_in())
def test_the_recorded_game_wins(quest):
    """If a changed map or rule breaks it, run `python -m tests.bots.recording`."""
    assert replayed(quest).result == "won"


def test_every_quest_has_been_measured_and_won():
    measured = {entry.id: entry.measured for entry in catalog().quests}
    assert measured.keys() == built_in().keys()
    assert [
        q for q, m in measured.items() if not (m and m.games >= 30 and m.wins and m.rounds)
    ] == []
