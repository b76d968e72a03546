"""A room at one version. It never changes: an input makes a new room, or is refused."""

from msgspec import Struct

from shamble.game.game import Game
from shamble.rooms.lobby import new_lobby
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.seats import Member, new_member
from shamble.rooms.view import Lobby, RoomStatus, RoomView, SeatId, SeatView


class Mark(Struct, frozen=True):
    """Who sent an input to the game, and the version that it made."""

    seat: SeatId
    version: int


class Table(Struct, frozen=True):
    """All of a room but its game. This is save format."""

    members: tuple[Member, ...]
    host: SeatId
    next_seat: SeatId
    lobby: Lobby
    players: tuple[SeatId, ...] = ()
    """The seat of each of the game's players."""
    undoable: tuple[Mark, ...] = ()
    """The inputs that the game could take back, oldest first."""

    @property
    def seats(self) -> tuple[SeatId, ...]:
        return tuple(member.id for member in self.members)


class Room(Struct, frozen=True):
    code: str
    version: int
    table: Table
    game: Game | None = None
    """Only ever played on as a fork."""

    @property
    def status(self) -> RoomStatus:
        return "lobby" if self.game is None else self.game.result or "playing"

    def seat_of(self, token: str) -> SeatId:
        for member in self.table.members:
            if member.holds(token):
                return member.id
        raise refusal(RoomReason.BAD_TOKEN)

    @property
    def undoer(self) -> SeatId | None:
        """The one seat that may undo now."""
        return self.table.undoable[-1].seat if self.table.undoable else None

    def view(self) -> RoomView:
        table = self.table
        seats = tuple(SeatView(member.id, member.name) for member in table.members)
        return RoomView(self.code, self.status, table.host, seats, table.lobby, table.players)


def new_room(code: str, quest: str | None, host_name: str, host_token: str) -> Room:
    host = new_member(0, host_name, host_token)
    return Room(code, 1, Table((host,), host.id, next_seat=1, lobby=new_lobby(quest, host.id)))
