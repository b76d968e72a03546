"""Judges each input to a room: who may send it, when, and what it makes of the room."""

from collections.abc import Callable, Collection
from typing import Any, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.answers import Answer, Aside, EndTurn
from shamble.engine.events import Event
from shamble.engine.refusals import Reason, Refused
from shamble.game.game import Game
from shamble.rooms import commands, lobby
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Mark, Room
from shamble.rooms.seats import new_member, read_name
from shamble.rooms.view import MAX_SEATS, SeatId

Seeds: TypeAlias = Callable[[], int]
"""Gives each new game its secret seed."""

_HOSTS_POWERS = (
    commands.ChooseQuest,
    commands.ChooseTeam,
    commands.ChooseFirst,
    commands.ChooseOptions,
    commands.Deal,
    commands.Start,
    commands.EndWait,
    commands.Concede,
    commands.BackToLobby,
    commands.TryAgain,
    commands.NextMission,
)


class Change(Struct, frozen=True):
    """An accepted input."""

    room: Room
    by: SeatId
    events: tuple[Event, ...] = ()
    undone: int | None = None
    """The version of the input that this one takes back."""
    begins: bool = False
    """Whether the room's game is a new one."""


def admit(room: Room, name: str, token: str) -> Change:
    """Gives a newcomer the next seat, which is the change's `by`."""
    table = room.table
    _require_lobby(room)
    if len(table.members) >= MAX_SEATS:
        raise refusal(RoomReason.ROOM_FULL)
    member = new_member(table.next_seat, name, token)
    members = (*table.members, member)
    return Change(_next(room, room.game, members=members, next_seat=member.id + 1), member.id)


def judge(
    room: Room,
    seat: SeatId,
    seen: int,
    command: commands.Command,
    seeds: Seeds,
    away: Collection[SeatId] = (),
) -> Change:
    """Applies the command of a seat that was looking at version `seen`, or raises `Refused`."""
    if seat not in room.table.seats:
        raise refusal(RoomReason.BAD_TOKEN)
    if seat != room.table.host and _needs_host(room, seat, command):
        raise refusal(RoomReason.HOST_ONLY)
    if seen > room.version or (seen < room.version and _needs_latest(command)):
        raise refusal(RoomReason.STALE)
    match command:
        case commands.Play(answer):
            return _play(room, seat, answer)
        case commands.Undo():
            return _undo(room, seat)
        case commands.Start():
            return _start(room, seat, seeds)
        case commands.EndWait():
            return _end_wait(room, seat, away)
        case commands.Concede():
            game = _game(room).fork()
            game.concede()
            return _played(room, seat, game)
        case commands.BackToLobby():
            _ended_game(room)
            return Change(_next(room, None, players=(), undoable=()), seat)
        case commands.TryAgain():
            return _begin(room, seat, _ended_game(room).again(seeds()))
        case commands.NextMission():
            return _next_mission(room, seat, seeds)
        case commands.Rename(name):
            return _rename(room, seat, read_name(name))
        case commands.Leave():
            return _leave(room, seat)
        case _:
            _require_lobby(room)
            edited = lobby.edit(room.table.lobby, command, seat, room.table.seats)
            return Change(_next(room, None, lobby=edited), seat)


def _needs_host(room: Room, seat: SeatId, command: commands.Command) -> bool:
    if isinstance(command, commands.Release):
        return room.table.lobby.claims.get(command.who, seat) != seat
    return isinstance(command, _HOSTS_POWERS)


def _needs_latest(command: commands.Command) -> bool:
    """The other commands name all that they mean, so it is enough that they are still legal."""
    if isinstance(command, commands.Play):
        return not isinstance(command.answer, Aside)
    return isinstance(command, commands.Undo | commands.EndWait | commands.Concede)


def _play(room: Room, seat: SeatId, answer: Answer) -> Change:
    game = _game(room).fork()
    if seat not in room.table.players:
        raise Refused(Reason.NOT_YOURS)
    game.play(answer, player=room.table.players.index(seat))
    return _played(room, seat, game)


def _end_wait(room: Room, host: SeatId, away: Collection[SeatId]) -> Change:
    game = _game(room).fork()
    if game.asked is None:
        raise Refused(Reason.GAME_OVER)
    if room.table.players[game.asked] not in away:
        raise refusal(RoomReason.NOT_AWAY)
    answers = [offer.answer for offer in game.prompt().offers]
    game.play(EndTurn() if EndTurn() in answers else answers[0])
    return _played(room, host, game)


def _played(room: Room, seat: SeatId, game: Game) -> Change:
    marks = (*room.table.undoable, Mark(seat, room.version + 1))
    undoable = marks[-game.undo_depth :] if game.can_undo else ()
    return Change(_next(room, game, undoable=undoable), seat, tuple(game.events))


def _undo(room: Room, seat: SeatId) -> Change:
    game = _game(room).fork()
    if room.undoer is None:
        raise Refused(Reason.NOTHING_TO_UNDO)
    if room.undoer != seat:
        raise Refused(Reason.NOT_YOURS, "Only the sender of the last input can take it back.")
    game.undo()
    *earlier, last = room.table.undoable
    return Change(_next(room, game, undoable=tuple(earlier)), seat, undone=last.version)


def _start(room: Room, seat: SeatId, seeds: Seeds) -> Change:
    _require_lobby(room)
    claimed = lobby.shared_out(room.table.lobby, room.table.seats)
    game, players = lobby.begin(claimed, room.table.seats, seeds())
    return _begin(room, seat, game, lobby=claimed, players=players)


def _next_mission(room: Room, seat: SeatId, seeds: Seeds) -> Change:
    won = _ended_game(room)
    quest = won.typed_view().quest.next
    if won.result != "won" or quest is None:
        raise refusal(RoomReason.NO_NEXT_MISSION)
    game = won.next_mission(seeds())
    return _begin(room, seat, game, lobby=replace(room.table.lobby, quest=quest))


def _begin(room: Room, seat: SeatId, game: Game, **table: Any) -> Change:
    return Change(_next(room, game, undoable=(), **table), seat, tuple(game.events), begins=True)


def _rename(room: Room, seat: SeatId, name: str) -> Change:
    members = tuple(replace(m, name=name) if m.id == seat else m for m in room.table.members)
    return Change(_next(room, room.game, members=members), seat)


def _leave(room: Room, seat: SeatId) -> Change:
    _require_lobby(room)
    members = tuple(member for member in room.table.members if member.id != seat)
    host = members[0].id if members and seat == room.table.host else room.table.host
    left = lobby.without_seat(room.table.lobby, seat, host)
    return Change(_next(room, None, members=members, host=host, lobby=left), seat)


def _next(room: Room, game: Game | None, **table: Any) -> Room:
    return Room(room.code, room.version + 1, replace(room.table, **table), game)


def _game(room: Room) -> Game:
    if room.game is None:
        raise refusal(RoomReason.NOT_STARTED)
    return room.game


def _ended_game(room: Room) -> Game:
    if _game(room).result is None:
        raise refusal(RoomReason.NOT_OVER)
    return _game(room)


def _require_lobby(room: Room) -> None:
    if room.game is not None:
        raise refusal(RoomReason.STARTED)
