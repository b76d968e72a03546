"""A room as everyone in it sees it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.options import Options

SeatId: TypeAlias = int
"""Never used twice in one room."""

RoomStatus: TypeAlias = Literal["lobby", "playing", "won", "lost"]

MAX_SEATS = 6
MAX_NAME_LENGTH = 24


class SeatView(Struct, frozen=True):
    id: SeatId
    name: str


class Lobby(Struct, frozen=True):
    """What the next game will be, or what the running one began as."""

    quest: str
    team: tuple[SurvivorId, ...]
    claims: dict[SurvivorId, SeatId]
    """Who plays whom. An unclaimed Survivor is left out."""
    gear: dict[SurvivorId, tuple[CardId, ...]]
    """Each Survivor's starting cards."""
    first_seat: SeatId
    """Who starts with the first-player token; if that seat has no Survivor, the next that has."""
    options: Options


class RoomView(Struct, frozen=True):
    code: str
    status: RoomStatus
    host: SeatId
    seats: tuple[SeatView, ...]
    """In seating order."""
    lobby: Lobby
    players: tuple[SeatId, ...]
    """The seat of each of the view's `players`. A seat not listed only follows the game."""


class Summary(Struct, frozen=True, omit_defaults=True):
    """What anyone who knows a room's code may learn about it."""

    code: str
    status: RoomStatus
    host: str
    """The host's name."""
    quest: str
    seats: int
    """How many are taken."""
    round: int | None = None
    """Left out in the lobby."""
