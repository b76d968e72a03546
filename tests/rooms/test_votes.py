"""Going back past a die or a card needs the whole table."""

import pytest

from shamble.engine.answers import EndTurn
from shamble.engine.events import Rewound
from shamble.rooms import commands as ask
from tests.rooms.sitting import GUEST, HOST, THIRD, Table


def play_round(table):
    """Returns the view at the start of the next."""
    this_round = table.view.round
    while table.view.round == this_round:
        answers = table.room.game.answers()
        table.do(table.room.asked(), ask.Play(EndTurn() if EndTurn() in answers else answers[0]))
    return table.view


def aye(round):
    return ask.VoteToRewind(round, agree=True)


@pytest.fixture
def table():
    table = Table(3)
    table.do(HOST, ask.Start())
    return table


def test_it_passes_when_all_who_are_here_agree_and_is_marked(table):
    opening = table.view
    play_round(table)
    table.away = {THIRD}

    table.do(GUEST, aye(1), aye(1))
    assert (table.view.round, table.room.view().vote.ayes) == (2, (GUEST,))
    table.do(HOST, aye(1))

    room = table.room.view()
    assert (table.view, table.change.events) == (opening, (Rewound(1),))
    assert (room.vote, room.rewinds, room.rounds) == (None, 1, (1,))
    assert table.refused(HOST, ask.Undo()) == "nothing-to-undo"


def test_one_voice_against_ends_it(table):
    table.do(HOST, aye(1))
    table.do(GUEST, aye(1))
    table.do(THIRD, ask.VoteToRewind(1, agree=False), aye(1))
    assert (table.room.view().vote.ayes, table.room.view().rewinds) == ((THIRD,), 0)


def test_ayes_for_one_round_do_not_count_for_another(table):
    play_round(table)
    table.do(HOST, aye(2))
    table.do(GUEST, aye(2))
    table.do(THIRD, aye(1))
    assert (table.view.round, table.room.view().vote.ayes) == (2, (THIRD,))


def test_it_reaches_this_round_and_the_last_and_no_further(table):
    second = play_round(table)
    table.do(HOST, aye(1))
    play_round(table)
    assert (table.room.view().rounds, table.room.view().vote) == ((2, 3), None)
    assert table.refused(HOST, aye(1)) == table.refused(HOST, aye(4)) == "no-round"
    for seat in (HOST, GUEST, THIRD):
        table.do(seat, aye(2))
    assert table.view == second


def test_what_was_seen_is_dealt_afresh_even_after_a_defeat(table):
    first_seed = table.room.game.table.state.seed
    table.do(HOST, ask.Concede())
    table.away = {GUEST, THIRD}
    rewound = table.room.game.fork()
    rewound.rewind(1, seed=4)
    table.do(HOST, aye(1))

    assert table.room.status == "playing"
    assert rewound.view() == table.room.game.view()
    assert rewound.table.state.seed not in (first_seed, table.room.game.table.state.seed)
