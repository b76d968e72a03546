"""What a player is told about an attack before making it."""

import pytest

from shamble.engine.answers import Attack
from shamble.game.situations import staged_game


def staged(*lines, seed=0):
    plan = 'plan = """\n+---+---+\n| a O A |\n+---+---+\n"""'
    return staged_game("\n".join(['rules = "second-edition"', plan, *lines]), seed=seed)


def prospect(*lines):
    offers = staged(*lines).prompt().offers
    return next(offer.prospect for offer in offers if isinstance(offer.answer, Attack))


@pytest.mark.parametrize(
    ("skills", "reaches", "picks"), [("[]", {}, False), ('["Sniper"]', {"walker": 2}, True)]
)
def test_a_fatty_screens_walkers_from_all_but_a_sniper(skills, reaches, picks):
    shot = prospect(
        f'survivors.lev = {{ at = "a", hands = ["pistol"], skills = {skills} }}',
        "zombies.A = { walker = 2, fatty = 1 }",
    )
    assert (shot.reaches, shot.picks_targets) == (reaches, picks)


@pytest.mark.parametrize(
    ("mode", "backpack", "blind"),
    [
        ("night", '["flashlight"]', "night"),
        ("dark-rooms", "[]", "dark-rooms"),
        ("dark-rooms", '["flashlight"]', None),
    ],
)
def test_a_shot_that_needs_a_six_says_why(mode, backpack, blind):
    shot = prospect(
        f'modes = ["{mode}"]',
        'dark = ["A"]',
        f'survivors.lev = {{ at = "a", hands = ["pistol"], backpack = {backpack} }}',
        "zombies.A = { walker = 1 }",
    )
    assert shot.blind == blind


def test_a_re_roll_shows_the_all_out_dice_that_it_leaves_alone():
    game = staged(
        'modes = ["all-out"]',
        'survivors.mark = { at = "a", hands = ["shotgun"], backpack = ["plenty-of-shells"] }',
        "zombies.A = { walker = 9 }",
        seed=1,
    )
    game.play({"do": "attack", "kind": "ranged", "card": "shotgun", "at": "A", "all_out": True})
    question = game.view()["question"]
    assert (question["ask"], len(question["dice"]), len(question["fixed"])) == ("reroll", 2, 2)
