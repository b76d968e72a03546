"""What people change about their seats and the room. The game is not touched."""

from typing import assert_never

from msgspec.structs import replace

from shamble.rooms import commands, door
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Party, Room
from shamble.rooms.view import MAX_SEATS, RoomSettings, SeatColor, SeatId
from shamble.rooms.words import read_name


def edit(room: Room, by: SeatId, command: commands.SeatCommand, attendance: Attendance) -> Party:
    party = room.party
    match command:
        case commands.Rename(name):
            return party.with_member(by, name=read_name(name))
        case commands.ChooseColor(color):
            return _with_color(party, by, color)
        case commands.ShareScreen(partner):
            return party.with_member(by, partner=None if partner is None else read_name(partner))
        case commands.Ready(ready):
            room.require_lobby()
            return party.with_member(by, ready=ready)
        case commands.Leave():
            return door.leave(room, by, attendance)
        case commands.Remove(seat):
            return door.leave(room, seat, attendance)
        case commands.AnswerKnock(number, allow):
            return door.answer_knock(party, number, allow)
        case commands.PassHost(seat):
            return replace(party, host=party.member(seat, "player").id)
        case commands.TakeHost():
            if party.host in attendance.present or attendance.host_just_left:
                raise refusal(RoomReason.HOST_HERE)
            return replace(party, host=by)
        case commands.Configure(settings):
            return _configured(party, settings)
        case commands.Reseat(order):
            room.require_lobby()
            return _reseated(party, order)
        case commands.AddBot():
            room.require_lobby()
            if len(party.seats("player", "bot")) >= MAX_SEATS:
                raise refusal(RoomReason.ROOM_FULL)
            return door.seated(party, "Bot", "bot")
        case _:
            assert_never(command)


def _with_color(party: Party, seat: SeatId, color: SeatColor) -> Party:
    """A bot that has the colour takes the old one in exchange."""
    old = party.member(seat).color
    for other in party.members:
        if other.color == color and other.id != seat and other.role != "onlooker":
            if other.role == "player":
                raise refusal(RoomReason.COLOR_TAKEN)
            party = party.with_member(other.id, color=old)
    return party.with_member(seat, color=color)


def _configured(party: Party, settings: RoomSettings) -> Party:
    for onlooker in () if settings.onlookers else party.seats("onlooker"):
        party = door.without(party, onlooker)
    return replace(party, settings=settings)


def _reseated(party: Party, order: tuple[SeatId, ...]) -> Party:
    if sorted(order) != sorted(party.seats("player", "bot")):
        raise refusal(RoomReason.STALE, "The order must name every player and bot once.")
    return replace(party, members=tuple(map(party.member, (*order, *party.seats("onlooker")))))
