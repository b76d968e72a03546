"""Any skill of a rule set can be given to a survivor of a quest's own, and played."""

import pytest

from shamble.rules import RULE_SETS
from tests.support.random_play import play_at_random
from tests.support.talents import gifted_game, teams


@pytest.mark.parametrize(
    ("rules", "seed", "skills"),
    [(rules, seed, skills) for rules in RULE_SETS for seed, skills in enumerate(teams(rules))],
)
def test_a_team_with_these_skills_plays_to_the_end(rules, seed, skills):
    game = gifted_game(rules, skills, seed)
    team = list(game.view()["survivors"].values())
    assert [survivor["skills"][0] for survivor in team[: len(skills)]] == skills
    play_at_random(game, seed)
    assert game.result
