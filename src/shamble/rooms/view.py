"""A room as everyone in it sees it."""

from datetime import datetime
from typing import Literal, TypeAlias

from msgspec import Struct

from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.options import Options

SeatId: TypeAlias = int
"""Never used twice in one room."""

RoomStatus: TypeAlias = Literal["lobby", "playing", "won", "lost"]
Role: TypeAlias = Literal["player", "bot", "onlooker"]
SeatColor: TypeAlias = Literal["mint", "amber", "sky", "rose", "lemon", "violet", "coral", "silver"]
BotPace: TypeAlias = Literal["slow", "steady", "fast"]

MAX_SEATS = 6
MAX_ONLOOKERS = 12
MAX_NAME_LENGTH = 24
MAX_CHAT_LENGTH = 500
HOST_GRACE_SECONDS = 10
"""A host who has been away for less is only reloading, and keeps the role."""


class SeatView(Struct, frozen=True, omit_defaults=True):
    id: SeatId
    name: str
    role: Role
    color: SeatColor
    """No two players share one."""
    ready: bool = False
    partner: str | None = None
    """A second person at the same screen. The seat is dealt a share of the team for each."""


class Lobby(Struct, frozen=True):
    """What the next game will be, or what the running one began as."""

    quest: str
    team: tuple[SurvivorId, ...]
    claims: dict[SurvivorId, SeatId]
    """Whose each Survivor is, in the lobby and in the game. An unclaimed one is left out."""
    gear: dict[SurvivorId, tuple[CardId, ...]]
    """Each Survivor's starting cards."""
    first_seat: SeatId
    """Who starts with the first-player token; if that seat has no Survivor, the next that has."""
    options: Options


class RoomSettings(Struct, frozen=True, forbid_unknown_fields=True):
    locked: bool = False
    """Nobody new gets in."""
    onlookers: bool = False
    forecast: bool = True
    bot_pace: BotPace = "steady"


class KnockView(Struct, frozen=True):
    """Someone on a new device says that this seat is theirs."""

    seat: SeatId
    number: int
    """They see it too, so the host can ask."""


class Vote(Struct, frozen=True):
    """On going back to the start of a round. It passes once every player who is here agrees."""

    round: int
    ayes: tuple[SeatId, ...]
    """The first of them proposed it."""


class RoomView(Struct, frozen=True, omit_defaults=True):
    code: str
    status: RoomStatus
    host: SeatId
    seats: tuple[SeatView, ...]
    """In seating order."""
    lobby: Lobby
    settings: RoomSettings
    loans: dict[SurvivorId, SeatId]
    """Who plays these Survivors for now, in place of the seat that claims them."""
    knocks: tuple[KnockView, ...]
    rounds: tuple[int, ...]
    """Those whose start a vote can go back to."""
    rewinds: int
    """How often this game has gone back."""
    vote: Vote | None = None


class Summary(Struct, frozen=True, omit_defaults=True):
    """What anyone who knows a room's code may learn about it."""

    code: str
    status: RoomStatus
    host: str
    """The host's name."""
    quest: str
    seats: int
    """How many players have one."""
    locked: bool
    onlookers: bool
    """Whether they are allowed."""
    away: tuple[SeatView, ...]
    """The players whose seats can be knocked for."""
    expires: datetime
    """Each action puts it off."""
    round: int | None = None
    """Left out in the lobby."""
