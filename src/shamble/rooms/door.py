"""Getting into a room: a new seat, an old one on a new device, and leaving."""

from typing import get_args

from msgspec.structs import replace

from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Change, Room, Table
from shamble.rooms.seats import Knock, Member, hashed
from shamble.rooms.view import MAX_ONLOOKERS, MAX_SEATS, Role, SeatColor, SeatId
from shamble.rooms.words import read_name

MAX_KNOCKS = 6
MAX_TOKENS = 8


def admit(room: Room, name: str, token: str) -> Change:
    """Gives a newcomer the next seat, which is the change's `by`. A latecomer has no Survivor."""
    table, seat = room.table, room.table.next_seat
    _require_unlocked(table)
    if len(table.seats("player")) >= MAX_SEATS:
        raise refusal(RoomReason.ROOM_FULL)
    table = seated(table, read_name(name), "player", token)
    return Change(room.next(table if room.game else with_room_for_people(table)), seat)


def admit_onlooker(room: Room, name: str, token: str, attendance: Attendance) -> Change:
    table, seat = room.table, room.table.next_seat
    _require_unlocked(table)
    if not table.settings.onlookers:
        raise refusal(RoomReason.NO_ONLOOKERS)
    if len(onlookers := table.seats("onlooker")) >= MAX_ONLOOKERS:
        gone = [other for other in onlookers if other not in attendance.present]
        if not gone:
            raise refusal(RoomReason.ROOM_FULL, f"{MAX_ONLOOKERS} onlookers are watching already.")
        table = without(table, gone[0])
    return Change(room.next(seated(table, read_name(name), "onlooker", token)), seat)


def knock(room: Room, seat: SeatId, token: str, attendance: Attendance) -> Change:
    """Asks the host for an absent player's seat. A lock keeps out only strangers."""
    table = room.table
    if table.member(seat, "player").id in attendance.present:
        raise refusal(RoomReason.NOT_AWAY)
    waiting, token_hash = table.knocks[1 - MAX_KNOCKS :], hashed(token)
    number = 100 + int(token_hash, 16) % 800
    while any(other.number == number for other in waiting):
        number += 1
    knocks = (*waiting, Knock(seat, number, token_hash))
    return Change(room.next(replace(table, knocks=knocks)), seat)


def answer_knock(table: Table, number: int, allow: bool) -> Table:
    """The device that lost the seat cannot use it any more, in case someone has found it."""
    knock = next((knock for knock in table.knocks if knock.number == number), None)
    if knock is None:
        raise refusal(RoomReason.STALE)
    if not allow:
        return replace(table, knocks=tuple(other for other in table.knocks if other != knock))
    table = table.with_member(knock.seat, token_hashes=(knock.token_hash,), spare_hash=None)
    return replace(table, knocks=tuple(k for k in table.knocks if k.seat != knock.seat))


def with_spare_token(room: Room, token: str) -> Change:
    """A second way into the host's seat, which replaces a spare that was never used."""
    host = room.table.host
    return Change(room.next(room.table.with_member(host, spare_hash=hashed(token))), host)


def with_token_in_use(table: Table, seat: SeatId, token: str) -> Table:
    if not (member := table.member(seat)).has_spare(token):
        return table
    hashes = (*member.token_hashes[1 - MAX_TOKENS :], hashed(token))
    return table.with_member(seat, token_hashes=hashes, spare_hash=None)


def with_room_for_people(table: Table) -> Table:
    """In a lobby bots give up their seats, and their Survivors to those who have the fewest."""
    while len(table.seats("player", "bot")) > MAX_SEATS:
        heir = min(reversed(table.seats("player")), key=lambda seat: len(table.held_by(seat)))
        table = without(table, table.seats("bot")[-1], heir)
    return table


def seated(table: Table, name: str, role: Role, token: str | None = None) -> Table:
    taken = {member.color for member in table.members if member.role != "onlooker"}
    free = [color for color in get_args(SeatColor) if color not in taken]
    if role == "player" and not free:  # Bots have the rest, and may share.
        people = {member.color for member in table.members if member.role == "player"}
        free = [color for color in get_args(SeatColor) if color not in people]
    color: SeatColor = free[0] if free and role != "onlooker" else "silver"
    member = Member(table.next_seat, name, role, color, (hashed(token),) if token else ())
    return replace(table, members=(*table.members, member), next_seat=member.id + 1)


def leave(room: Room, leaver: SeatId, attendance: Attendance) -> Table:
    """A host passes the role on, to someone who is here if it can. In a game the host inherits."""
    table = room.table
    others = [seat for seat in table.seats("player") if seat != table.member(leaver).id]
    if not others:
        if room.status == "playing":
            raise refusal(RoomReason.LAST_PLAYER)
        return replace(table, members=())
    if leaver == table.host:
        table = replace(table, host=max(others, key=lambda seat: seat in attendance.present))
    return without(table, leaver, heir=table.host if room.game else None)


def without(table: Table, leaver: SeatId, heir: SeatId | None = None) -> Table:
    """With no heir, the leaver's Survivors are left unclaimed."""
    claims = {who: heir if seat == leaver else seat for who, seat in table.lobby.claims.items()}
    lobby = replace(
        table.lobby,
        claims={who: seat for who, seat in claims.items() if seat is not None},
        first_seat=table.host if table.lobby.first_seat == leaver else table.lobby.first_seat,
    )
    return replace(
        table,
        members=tuple(member for member in table.members if member.id != leaver),
        lobby=lobby,
        loans={w: loan for w, loan in table.loans.items() if loan.to not in (leaver, claims[w])},
        knocks=tuple(knock for knock in table.knocks if knock.seat != leaver),
        speaker=None if table.speaker == leaver else table.speaker,
        vote=None if table.vote and leaver in table.vote.ayes else table.vote,
    )


def _require_unlocked(table: Table) -> None:
    if table.settings.locked:
        raise refusal(RoomReason.ROOM_LOCKED)
