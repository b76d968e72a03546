"""A player who is gone keeps their seat, and the host can play on without them."""

import pytest
from msgspec.structs import replace

from shamble import Refused
from shamble.game.situations import staged_game
from shamble.rooms.commands import EndWait
from shamble.rooms.referee import admit, judge
from shamble.rooms.room import Room, new_room

HOST, GUEST = 0, 1
GUEST_IS_FIRST = '''
rules = "second-edition"
plan = """
+---+
| a |
+---+
"""
survivors.asya = { at = "a", hands = ["fire-axe"], wounds = 1 }
survivors.lev = { at = "a" }
zombies.a = { walker = 1 }
'''


@pytest.fixture
def room():
    table = admit(new_room("RKT-742", None, "Host", "one"), "Guest", "two").room.table
    return Room("RKT-742", 5, replace(table, players=(GUEST, HOST)), staged_game(GUEST_IS_FIRST))


def end_wait(room, by=HOST, away=(GUEST,), seen=None):
    return judge(room, by, seen or room.version, EndWait(), lambda: 0, away).room


def test_their_turn_ends_with_nothing_done_and_their_choice_takes_the_first_option(room):
    room = end_wait(room)
    view = room.game.view()
    assert (view["question"]["who"], view["zombies"]) == ("lev", {"a": {"walker": 1}})

    room.game.play({"do": "end-turn"})
    assert room.game.view()["question"]["ask"] == "share"
    survivors = end_wait(room).game.view()["survivors"]
    assert (survivors["asya"]["wounds"], survivors["lev"]["wounds"]) == (1, 1), "the healthiest"


@pytest.mark.parametrize(
    ("how", "reason"),
    [({"away": ()}, "not-away"), ({"by": GUEST}, "host-only"), ({"seen": 4}, "stale")],
)
def test_only_the_host_ends_a_wait_and_only_for_someone_who_is_away_now(room, how, reason):
    with pytest.raises(Refused) as refusal:
        end_wait(room, **how)
    assert refusal.value.reason == reason
