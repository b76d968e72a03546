"""Judges each input to a room: who may send it, when, and what it makes of the room."""

from msgspec.structs import replace

from shamble.engine.answers import Aside
from shamble.quests.format import Quest
from shamble.rooms import commands, door, lending, lobby, playing, seating
from shamble.rooms.playing import Seeds
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Change, Room
from shamble.rooms.view import SeatId


def judge(
    room: Room,
    seat: SeatId,
    seen: int,
    command: commands.Command,
    seeds: Seeds,
    attendance: Attendance,
    found: Quest | None = None,
) -> Change:
    """Applies the command of a seat that was looking at version `seen`, or raises `Refused`.

    `found` is what the server has under the id that a `ChooseQuest` names, unless it is built in.
    """
    _require_right(room, seat, command)
    if seen > room.version or (seen < room.party.played_at and _needs_latest(command)):
        raise refusal(RoomReason.STALE)
    return _with_speaker(_apply(room, seat, command, seeds, attendance, found), attendance)


def welcome_back(room: Room, seat: SeatId, token: str, attendance: Attendance) -> Change | None:
    """What a player's return changes, if anything."""
    party = lending.welcomed_back(door.with_token_in_use(room.party, seat, token), seat)
    if party == room.party:
        return None
    return _with_speaker(Change(room.next(party), seat), attendance)


def _require_right(room: Room, seat: SeatId, command: commands.Command) -> None:
    party = room.party
    if seat not in party.seats():
        raise refusal(RoomReason.BAD_TOKEN)
    if party.member(seat).role == "onlooker" and not isinstance(command, commands.OnlookersCommand):
        raise refusal(RoomReason.ONLOOKER)
    if seat == party.host:
        return
    if isinstance(command, commands.HostsCommand):
        raise refusal(RoomReason.HOST_ONLY)
    gives_up = isinstance(command, commands.Release | commands.Swap) and command.who
    if gives_up and party.lobby.claims.get(gives_up, seat) != seat:
        raise refusal(RoomReason.HOST_ONLY)


def _needs_latest(command: commands.Command) -> bool:
    """These need the game as it is now. Others name all that they mean, and need only be legal."""
    if isinstance(command, commands.Play):
        return not isinstance(command.answer, Aside)
    return isinstance(command, commands.Undo | commands.EndWait | commands.Concede)


def _apply(
    room: Room,
    seat: SeatId,
    command: commands.Command,
    seeds: Seeds,
    attendance: Attendance,
    found: Quest | None,
) -> Change:
    if isinstance(command, commands.ChooseQuest):
        return Change(_with_quest(room, command.quest, found), seat)
    if isinstance(command, commands.GameCommand):
        return playing.judge(room, seat, command, attendance, seeds)
    if isinstance(command, commands.SeatCommand):
        party = seating.edit(room, seat, command, attendance)
    elif isinstance(command, commands.LendingCommand):
        party = lending.edit(room, seat, command, attendance)
    else:
        room.require_lobby()
        edited = lobby.edit(room.party.lobby, room.quest, command, seat, room.party.members)
        party = replace(room.party, lobby=edited)
    return Change(room.next(party), seat)


def _with_quest(room: Room, id: str, own: Quest | None) -> Room:
    room.require_lobby()
    if own is None and id == room.party.lobby.quest:  # The room's copy may be the last.
        own = room.own_quest
    chosen = lobby.with_quest(room.party.lobby, room.quest, id, lobby.quest_named(id, own))
    return replace(room.next(replace(room.party, lobby=chosen)), own_quest=own)


def _with_speaker(change: Change, attendance: Attendance) -> Change:
    """Someone who has lent all their Survivors may well have left the screen, and so comes last."""
    party = change.room.party
    if not party.seats("bot"):
        return change
    here = [seat for seat in party.seats("player") if seat in attendance.present]
    speaker = max(here, key=lambda seat: bool(party.held_by(seat)), default=None)
    return change.with_party(speaker=speaker)
