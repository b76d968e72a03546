"""Nothing sent to a seat depends on the decks' order, face-down Objectives or the dice to come."""

import random

import pytest

from shamble import Game
from tests.support.wire import QUEST, asked, play

PLAYERS = [["ann", "baldric", "clovis"], ["nelly", "samson", "silas"]]


def shows_a_secret(game, answer):
    trial = game.copy()
    trial.play(answer)
    return not trial.can_undo


def script_for(game, choose):
    """Answers that show nothing hidden, for as long as there are any, and then one that does."""
    game, quiet = game.copy(), []
    while game.result is None:
        harmless = [answer for answer in game.options() if not shows_a_secret(game, answer)]
        telling = [answer for answer in game.options() if answer not in harmless]
        if not harmless or (telling and len(quiet) >= 6):
            return quiet, choose(telling)
        quiet.append(choose(harmless))
        game.play(quiet[-1])
    return quiet, None


def everything_sent(visitor, table):
    for wire in table:
        wire.sync()
    summary = str(visitor.http.get(f"/api/rooms/{table[0].code}").json() | {"expires": None})
    texts = [summary, *(frame for wire in table for frame in wire.frames)]
    return [text.replace(table[0].code, "CODE") for text in texts]


def record(visitor, game, quiet, telling):
    """Every byte that two seats get before the telling answer, and after it."""
    table = visitor.planted(game)
    for answer in quiet:
        wire = asked(table)
        wire.refused("play", answer={"do": "pick-zone", "zone": "nowhere"})
        wire.do("play", answer=answer)
        wire.do("undo")
        for other in table:
            other.catch_up(wire.version)
        play(table, answer)
    before = everything_sent(visitor, table)
    if telling:
        play(table, telling)
    return before, everything_sent(visitor, table)


@pytest.mark.parametrize("deal", [1, 2])
def test_rooms_that_differ_only_in_secrets_are_sent_the_same_bytes_until_one_is_shown(
    visitor, deal
):
    choose = random.Random(deal).choice
    game = Game.new(QUEST, seed=deal, players=PLAYERS)
    diverged = 0
    for other_seed in range(100, 112):
        if game.result:
            break
        quiet, telling = script_for(game, choose)
        before, after = record(visitor, game.copy(), quiet, telling)
        other_before, other_after = record(visitor, game.redealt(other_seed), quiet, telling)

        assert before == other_before

        diverged += after != other_after
        for answer in filter(None, [*quiet, telling]):
            game.play(answer)
    assert diverged >= 3, "the recording cannot see secrets even when they are shown"
