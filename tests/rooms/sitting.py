"""A room played through its referee, with no server."""

from collections import Counter

import pytest

from shamble import Refused
from shamble.game.situations import staged_game
from shamble.rooms.door import admit
from shamble.rooms.opening import with_game
from shamble.rooms.referee import judge
from shamble.rooms.room import Attendance, new_room

HOST, GUEST, THIRD = 0, 1, 2


class Table:
    """Seat `n` has the token `token n`, and everyone is here unless they are put in `away`."""

    def __init__(self, seats, game=None):
        self.room = new_room("ROT-742", None, "Host", "token 0")
        self.away = set()
        self.host_just_left = False
        for seat in range(1, seats):
            self.room = admit(self.room, f"Guest {seat}", f"token {seat}").room
        if game:
            self.room = with_game(self.room, staged_game(game)).room

    @property
    def attendance(self):
        people = frozenset(self.room.party.seats("player", "onlooker"))
        return Attendance(people - self.away, self.host_just_left)

    def do(self, seat, *commands, seen=None, found=None):
        for command in commands:
            version = seen or self.room.version
            self.change = judge(
                self.room, seat, version, command, lambda: 3, self.attendance, found
            )
            self.room = self.change.room

    def refused(self, seat, command, match=None, seen=None):
        return reason_for(lambda: self.do(seat, command, seen=seen), match)

    @property
    def lobby(self):
        return self.room.party.lobby

    @property
    def view(self):
        return self.room.game.typed_view()

    def shares(self):
        counts = Counter(self.lobby.claims.values())
        return [counts[seat] for seat in self.room.party.seats()]


def reason_for(attempt, match=None):
    with pytest.raises(Refused, match=match) as refusal:
        attempt()
    return refusal.value.reason
