"""What people change about their seats and the room. The game is not touched."""

from typing import assert_never

from msgspec.structs import replace

from shamble.rooms import commands, door
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Room, Table
from shamble.rooms.view import MAX_SEATS, RoomSettings, SeatColor, SeatId
from shamble.rooms.words import read_name


def edit(room: Room, by: SeatId, command: commands.SeatCommand, attendance: Attendance) -> Table:
    table = room.table
    match command:
        case commands.Rename(name):
            return table.with_member(by, name=read_name(name))
        case commands.ChooseColor(color):
            return _with_color(table, by, color)
        case commands.ShareScreen(partner):
            return table.with_member(by, partner=None if partner is None else read_name(partner))
        case commands.Ready(ready):
            room.require_lobby()
            return table.with_member(by, ready=ready)
        case commands.Leave():
            return door.leave(room, by, attendance)
        case commands.Remove(seat):
            return door.leave(room, seat, attendance)
        case commands.AnswerKnock(number, allow):
            return door.answer_knock(table, number, allow)
        case commands.PassHost(seat):
            return replace(table, host=table.member(seat, "player").id)
        case commands.TakeHost():
            if table.host in attendance.present or attendance.host_just_left:
                raise refusal(RoomReason.HOST_HERE)
            return replace(table, host=by)
        case commands.Configure(settings):
            return _configured(table, settings)
        case commands.Reseat(order):
            room.require_lobby()
            return _reseated(table, order)
        case commands.AddBot():
            room.require_lobby()
            if len(table.seats("player", "bot")) >= MAX_SEATS:
                raise refusal(RoomReason.ROOM_FULL)
            return door.seated(table, "Bot", "bot")
        case _:
            assert_never(command)


def _with_color(table: Table, seat: SeatId, color: SeatColor) -> Table:
    """A bot that has the colour takes the old one in exchange."""
    old = table.member(seat).color
    for other in table.members:
        if other.color == color and other.id != seat and other.role != "onlooker":
            if other.role == "player":
                raise refusal(RoomReason.COLOR_TAKEN)
            table = table.with_member(other.id, color=old)
    return table.with_member(seat, color=color)


def _configured(table: Table, settings: RoomSettings) -> Table:
    for onlooker in () if settings.onlookers else table.seats("onlooker"):
        table = door.without(table, onlooker)
    return replace(table, settings=settings)


def _reseated(table: Table, order: tuple[SeatId, ...]) -> Table:
    if sorted(order) != sorted(table.seats("player", "bot")):
        raise refusal(RoomReason.STALE, "The order must name every player and bot once.")
    return replace(table, members=tuple(map(table.member, (*order, *table.seats("onlooker")))))
