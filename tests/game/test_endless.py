"""A position that no rule could have led to cannot keep the engine running."""

import pytest

from shamble.rules.core.searching import Rummage
from tests.rules.staging import do, stage


def test_an_input_that_leads_to_no_question_fails_and_changes_nothing():
    game = stage("a   b", 'survivors.ann = { at = "a" }')
    game._table.stack[-1:-1] = [Rummage("ann", 0)] * 60_000
    before = game.view()
    with pytest.raises(RuntimeError, match="no question"):
        do(game, "end-turn")
    assert game.view() == before
