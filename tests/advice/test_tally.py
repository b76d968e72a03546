"""The tally, from histories written by hand and from a real game."""

import pytest

from shamble.advice.tally import Luck, RoundEnd, tally
from shamble.game import codec
from shamble.game.history import Entry
from shamble.game.situations import staged_game

OPENING = Entry(
    None,
    [],
    {"round": 1, "zombies": {"a": {"walker": 2}}, "survivors": {"ann": {"xp": 0}, "bo": {"xp": 0}}},
)


def did(*events, **change):
    return Entry({}, list(events), change)


def rolled(who, needs, *faces):
    dice = [{"face": face, "success": face >= needs} for face in faces]
    return {"event": "rolled", "who": who, "purpose": "attack", "dice": dice, "needs": needs}


def killed(who, **zombies):
    return {"event": "killed", "who": who, "zone": "a", "zombies": zombies}


def wounded(who, wounds):
    return {"event": "wounded", "who": who, "wounds": wounds}


def test_dice_are_set_against_what_each_needed():
    counted = tally([OPENING, did(rolled("ann", 4, 4, 1), rolled("bo", 6, 6, 6, 6))])

    assert counted.survivors["ann"].luck == Luck(2, 1, 1, "fair")
    assert counted.survivors["bo"].luck == Luck(3, 3, 0.5, "blessed")
    assert (counted.luck.dice, counted.luck.successes, counted.luck.expected) == (5, 4, 1.5)
    assert counted.faces == (1, 0, 0, 1, 0, 3)


@pytest.mark.parametrize(
    ("hits", "fortune"),
    [(3, "cruel"), (4, "poor"), (6, "fair"), (10, "fair"), (11, "kind"), (13, "blessed")],
)
def test_sixteen_even_chances_expect_eight_give_or_take_two(hits, fortune):
    roll = rolled("ann", 4, *[5] * hits, *[2] * (16 - hits))
    assert tally([OPENING, did(roll)]).luck.fortune == fortune


def test_each_deed_goes_to_its_doer_and_an_honour_only_to_the_best():
    door = {"event": "door-opened", "who": "ann", "door": "a-A", "to": "A"}
    search = {"event": "searched", "who": "bo", "zone": "A"}
    prize = {"event": "objective-taken", "who": "ann", "zone": "A", "color": "red"}
    deeds = [killed("ann", walker=2), killed("ann", walker=1, fatty=1), killed("bo", runner=3)]
    history = [OPENING, did(*deeds, door, prize, search, search, wounded("bo", 2))]

    ann, bo = tally(history).survivors.values()

    assert (ann.kills, ann.doors, ann.objectives) == ({"walker": 3, "fatty": 1}, 1, 1)
    assert (bo.searches, bo.wounds, bo.doors, ann.searches, ann.wounds) == (2, 2, 0, 0, 0)
    assert (ann.honour, bo.honour) == ("slayer", "scavenger")


def test_what_a_rewind_took_back_is_not_counted():
    history = [
        OPENING,
        did(killed("ann", walker=1), round=2, zombies={"a": {"walker": 5}}),
        did(killed("ann", walker=4), survivors={"ann": {"xp": 4}}, round=3),
        did(wounded("bo", 1), rolled("bo", 4, 1)),
        did({"event": "rewound", "round": 2}, round=2, survivors={"ann": {"xp": 0}}),
        did(killed("bo", walker=2), survivors={"bo": {"xp": 2}}, zombies={"a": {"walker": 3}}),
    ]
    counted = tally(history)

    ann, bo = counted.survivors.values()
    assert (ann.kills, bo.kills, bo.wounds, bo.luck.dice) == ({"walker": 1}, {"walker": 2}, 0, 0)
    assert counted.rounds == (RoundEnd(0, 2, 0, 0), RoundEnd(1, 5, 0, 0), RoundEnd(2, 3, 2, 1))


def test_a_real_game_rewound_to_its_second_round():
    game = staged_game("""
        rules = "black-plague"
        plan = "+---+---+\\n| a   b |\\n+---+---+"
        survivors.ann = { at = "a" }
    """)
    for answer in [
        {"do": "move", "path": ["b"]},
        {"do": "end-turn"},
        {"do": "move", "path": ["a"]},
    ]:
        game.play(answer)
    game.rewind(2, seed=1)
    game.concede()

    counted = tally(codec.unpack(game.save()).history)

    assert counted.survivors["ann"].zones == 1
    assert [(end.round, end.rewinds) for end in counted.rounds] == [(0, 0), (1, 0), (2, 1)]
