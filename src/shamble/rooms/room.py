"""A room at one version. It never changes: an input makes a new room, or is refused."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.answers import Answer
from shamble.engine.events import Event
from shamble.engine.ids import SurvivorId
from shamble.game.game import Game
from shamble.quests.format import Quest
from shamble.rooms.lobby import first_quest, new_lobby, quest_named
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.seats import Knock, Member, hashed
from shamble.rooms.view import Lobby, Role, RoomSettings, RoomStatus, RoomView, SeatId, Vote
from shamble.rooms.words import read_name


class Mark(Struct, frozen=True):
    """Who sent an input to the game, and the version that it made."""

    seat: SeatId
    version: int


class Loan(Struct, frozen=True):
    to: SeatId
    until_return: bool
    """It was made while the owner was away, and ends as they connect."""


class Party(Struct, frozen=True, omit_defaults=True):
    """All of a room but its game. This is save format."""

    members: tuple[Member, ...]
    host: SeatId
    next_seat: SeatId
    lobby: Lobby
    settings: RoomSettings
    loans: dict[SurvivorId, Loan] = {}
    knocks: tuple[Knock, ...] = ()
    speaker: SeatId | None = None
    """Who makes the team's choices in place of a bot: a player who was here at the last input."""
    vote: Vote | None = None
    rewinds: int = 0
    played_at: int = 0
    """The version at which the game last changed. A knock or a new name makes no move stale."""
    undoable: tuple[Mark, ...] = ()
    """The inputs that the game could take back, oldest first."""

    def seats(self, *roles: Role) -> tuple[SeatId, ...]:
        """In seating order. With no role named, all."""
        return tuple(member.id for member in self.members if not roles or member.role in roles)

    def member(self, seat: SeatId, *roles: Role) -> Member:
        for member in self.members:
            if member.id == seat and (not roles or member.role in roles):
                return member
        raise refusal(RoomReason.NO_SEAT)

    def holder(self, who: SurvivorId) -> SeatId | None:
        """The seat that plays this Survivor now."""
        return self.loans[who].to if who in self.loans else self.lobby.claims.get(who)

    def held_by(self, seat: SeatId) -> tuple[SurvivorId, ...]:
        return tuple(who for who in self.lobby.claims if self.holder(who) == seat)

    def with_member(self, seat: SeatId, **fields: Any) -> "Party":
        members = (replace(m, **fields) if m.id == seat else m for m in self.members)
        return replace(self, members=tuple(members))

    def with_claims(self, claims: dict[SurvivorId, SeatId]) -> "Party":
        return replace(self, lobby=replace(self.lobby, claims=claims))


class Room(Struct, frozen=True):
    code: str
    version: int
    party: Party
    game: Game | None = None
    """Only ever played on as a fork."""
    own_quest: Quest | None = None
    """The lobby's copy of a quest that is not built in. A game carries its own."""

    @property
    def quest(self) -> Quest:
        if self.game:
            return self.game.setup.quest
        return quest_named(self.party.lobby.quest, self.own_quest)

    @property
    def status(self) -> RoomStatus:
        return "lobby" if self.game is None else self.game.result or "playing"

    def seat_of(self, token: str) -> SeatId:
        for member in self.party.members:
            if member.holds(token):
                return member.id
        knocking = any(knock.holds(token) for knock in self.party.knocks)
        raise refusal(RoomReason.KNOCKING if knocking else RoomReason.BAD_TOKEN)

    def asked(self) -> SeatId | None:
        """The seat that is waited for."""
        asked, party = self.game.asked_of() if self.game else None, self.party
        if asked is None:
            return None
        seat = party.holder(asked.who)
        if asked.for_the_team and party.speaker is not None and seat in party.seats("bot"):
            return party.speaker
        return seat

    @property
    def undoer(self) -> SeatId | None:
        """The one seat that may undo now."""
        return self.party.undoable[-1].seat if self.party.undoable else None

    def running_game(self) -> Game:
        if self.game is None:
            raise refusal(RoomReason.NOT_STARTED)
        return self.game

    def require_lobby(self) -> None:
        if self.game is not None:
            raise refusal(RoomReason.STARTED)

    def next(self, party: Party) -> "Room":
        return Room(self.code, self.version + 1, party, self.game, self.own_quest)

    def view(self) -> RoomView:
        party = self.party
        return RoomView(
            code=self.code,
            status=self.status,
            host=party.host,
            seats=tuple(member.view() for member in party.members),
            lobby=party.lobby,
            settings=party.settings,
            loans={who: loan.to for who, loan in party.loans.items()},
            knocks=tuple(knock.view() for knock in party.knocks),
            rounds=self.game.rounds if self.game else (),
            rewinds=party.rewinds,
            vote=party.vote,
        )


class Change(Struct, frozen=True):
    """An accepted input."""

    room: Room
    by: SeatId
    answer: Answer | None = None
    events: tuple[Event, ...] = ()
    undone: int | None = None
    """The version of the input that this one takes back."""
    begins: bool = False
    """Whether the room's game is a new one."""

    def with_party(self, **fields: Any) -> "Change":
        return replace(self, room=replace(self.room, party=replace(self.room.party, **fields)))


class Attendance(Struct, frozen=True):
    """Who is connected. A room has no clock or sockets, so the server tells it."""

    present: frozenset[SeatId]
    host_just_left: bool = False
    """Less than `HOST_GRACE_SECONDS` ago."""


def new_room(
    code: str, quest: str | None, host_name: str, host_token: str, own_quest: Quest | None = None
) -> Room:
    """`own_quest` is what the server found under the id `quest`, if that is not built in."""
    host = Member(0, read_name(host_name), "player", "mint", (hashed(host_token),))
    id = first_quest() if quest is None else quest
    lobby = new_lobby(id, quest_named(id, own_quest), host.id)
    return Room(code, 1, Party((host,), host.id, 1, lobby, RoomSettings()), own_quest=own_quest)
