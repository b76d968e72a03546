"""Rooms that open with their game under way: a lesson, or a game from a file."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.game.catalog import catalog
from shamble.game.dealing import suggest_gear
from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.rooms.playing import Seeds, begin
from shamble.rooms.room import Change, Room
from shamble.rooms.view import Lobby


def lesson(quest: str | None, seeds: Seeds) -> Game | None:
    for entry in catalog().lessons:
        if entry.id == quest:
            return Game.new(entry.id, seed=seeds(), players=[entry.team])
    return None


def with_game(room: Room, game: Game, past: Sequence[Entry] = ()) -> Change:
    """The room's players take the game's in turn, so a host alone has the whole team."""
    view, seats = game.typed_view(), room.party.seats("player")
    claims = {who: seats[n % len(seats)] for n, group in enumerate(view.players) for who in group}
    team = tuple(claims)
    gear = suggest_gear(view.rules, team, view.id_cards)
    lobby = Lobby(view.quest.id, team, claims, gear, room.party.host, game.table.options)
    change = begin(room, room.party.host, game, replace(room.party, lobby=lobby))
    rewinds = sum(event["event"] == "rewound" for entry in past for event in entry.events)
    return change.with_party(rewinds=rewinds)
