"""Requests over HTTP. Bodies are JSON, and any failure's body is a `Refusal`.

GET  /api/catalog                      -> Catalog
POST /api/rooms             NewRoom    -> Grant
GET  /api/rooms/CODE                   -> Summary
POST /api/rooms/CODE/seats  NewSeat    -> Grant
POST /api/rooms/CODE/knocks NewKnock   -> Grant
GET  /api/rooms/CODE/quest             -> QuestEntry, of the room's own copy
GET  /api/rooms/CODE/game              -> a saved game, for `Authorization: Bearer TOKEN`
POST /api/games?name=NAME   that file  -> Grant
POST /api/quests            a quest    -> QuestEntry, or `FaultyQuest`
GET  /api/quests/ID                    -> QuestEntry
GET  /api/quests/ID/source             -> Quest

A quest is sent as its file, or as JSON with that `Content-Type`. Its id is then `shared/HASH`, and
its page /q/HASH. The other ids are those of the catalog.

A code may be given in any case, with or without its dash. The invite link is /r/CODE.
"""

from msgspec import Struct

from shamble.engine.faults import Fault
from shamble.rooms.refusals import RoomReason
from shamble.rooms.view import SeatId

MAX_GAME_BYTES = 2**21


class NewRoom(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """POST /api/rooms: opens a lobby with the sender as its host. Answered by a `Grant`."""

    name: str
    quest: str | None = None
    """Built in, from the server's folder, or shared. By default the catalog's first."""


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


class FaultyQuest(Struct, frozen=True):
    """The `Refusal` of a quest that does not pass the checker."""

    reason: RoomReason
    message: str
    faults: tuple[Fault, ...]
