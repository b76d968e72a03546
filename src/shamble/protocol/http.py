"""Requests over HTTP. Bodies are JSON, and any failure's body is a `Refusal`.

GET  /api/catalog                      -> Catalog
POST /api/rooms             NewRoom    -> Grant
GET  /api/rooms/CODE                   -> Summary
POST /api/rooms/CODE/seats  NewSeat    -> Grant
POST /api/rooms/CODE/knocks NewKnock   -> Grant
GET  /api/rooms/CODE/game              -> a saved game, for `Authorization: Bearer TOKEN`
POST /api/games?name=NAME   that file  -> Grant

A code may be given in any case, with or without its dash. The invite link is /r/CODE.
"""

from msgspec import Struct

from shamble.rooms.view import SeatId

MAX_GAME_BYTES = 2**21


class NewRoom(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """POST /api/rooms: opens a lobby with the sender as its host. Answered by a `Grant`."""

    name: str
    quest: str | None = None
    """By default the catalog's first."""


class NewSeat(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """POST /api/rooms/CODE/seats: joins a room, before its game or in it. Answered by a `Grant`."""

    name: str
    onlooker: bool = False


class NewKnock(Struct, frozen=True, forbid_unknown_fields=True):
    """POST /api/rooms/CODE/knocks: asks the host for an absent player's seat.

    The token of its `Grant` is refused as `knocking` until the host has answered.
    """

    seat: SeatId


class Grant(Struct, frozen=True, omit_defaults=True):
    """A new seat. Keep the token: it is the only way back, and the server holds only its hash."""

    code: str
    """As the room writes it: `RKT-742`."""
    seat: SeatId
    token: str
    knock: int | None = None
    """The number that the host sees beside a knock."""
