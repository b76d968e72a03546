"""What a view adds to a question for the players who are not asked."""

from tests.rules.staging import end_turns, question, stage


def test_everyone_sees_the_split_that_spares_a_survivor_one_wound_from_death():
    game = stage(
        "a   b",
        'survivors.ann = { at = "a", wounds = 2 }',
        'survivors.nelly = { at = "a" }',
        "zombies.a = { walker = 2 }",
    )
    end_turns(game, 2)
    assert question(game)["suggested"] == {"nelly": {"zombie": 2}}
