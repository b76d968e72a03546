"""Getting into a room: a new seat, an old one on a new device, and leaving."""

from typing import get_args

from msgspec.structs import replace

from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Change, Party, Room
from shamble.rooms.seats import Knock, Member, hashed
from shamble.rooms.view import MAX_ONLOOKERS, MAX_SEATS, Role, SeatColor, SeatId
from shamble.rooms.words import read_name

MAX_KNOCKS = 6
MAX_TOKENS = 8


def admit(room: Room, name: str, token: str) -> Change:
    """Gives a newcomer the next seat, which is the change's `by`. A latecomer has no Survivor."""
    party, seat = room.party, room.party.next_seat
    _require_unlocked(party)
    if len(party.seats("player")) >= MAX_SEATS:
        raise refusal(RoomReason.ROOM_FULL)
    party = seated(party, read_name(name), "player", token)
    return Change(room.next(party if room.game else with_room_for_people(party)), seat)


def admit_onlooker(room: Room, name: str, token: str, attendance: Attendance) -> Change:
    party, seat = room.party, room.party.next_seat
    _require_unlocked(party)
    if not party.settings.onlookers:
        raise refusal(RoomReason.NO_ONLOOKERS)
    if len(onlookers := party.seats("onlooker")) >= MAX_ONLOOKERS:
        gone = [other for other in onlookers if other not in attendance.present]
        if not gone:
            raise refusal(RoomReason.ROOM_FULL, f"{MAX_ONLOOKERS} onlookers are watching already.")
        party = without(party, gone[0])
    return Change(room.next(seated(party, read_name(name), "onlooker", token)), seat)


def knock(room: Room, seat: SeatId, token: str, attendance: Attendance) -> Change:
    """Asks the host for an absent player's seat. A lock keeps out only strangers."""
    party = room.party
    if party.member(seat, "player").id in attendance.present:
        raise refusal(RoomReason.NOT_AWAY)
    waiting, token_hash = party.knocks[1 - MAX_KNOCKS :], hashed(token)
    number = 100 + int(token_hash, 16) % 800
    while any(other.number == number for other in waiting):
        number += 1
    knocks = (*waiting, Knock(seat, number, token_hash))
    return Change(room.next(replace(party, knocks=knocks)), seat)


def answer_knock(party: Party, number: int, allow: bool) -> Party:
    """The device that lost the seat cannot use it any more, in case someone has found it."""
    knock = next((knock for knock in party.knocks if knock.number == number), None)
    if knock is None:
        raise refusal(RoomReason.STALE)
    if not allow:
        return replace(party, knocks=tuple(other for other in party.knocks if other != knock))
    party = party.with_member(knock.seat, token_hashes=(knock.token_hash,), spare_hash=None)
    return replace(party, knocks=tuple(k for k in party.knocks if k.seat != knock.seat))


def with_spare_token(room: Room, token: str) -> Change:
    """A second way into the host's seat, which replaces a spare that was never used."""
    host = room.party.host
    return Change(room.next(room.party.with_member(host, spare_hash=hashed(token))), host)


def with_token_in_use(party: Party, seat: SeatId, token: str) -> Party:
    if not (member := party.member(seat)).has_spare(token):
        return party
    hashes = (*member.token_hashes[1 - MAX_TOKENS :], hashed(token))
    return party.with_member(seat, token_hashes=hashes, spare_hash=None)


def with_room_for_people(party: Party) -> Party:
    """In a lobby bots give up their seats, and their Survivors to those who have the fewest."""
    while len(party.seats("player", "bot")) > MAX_SEATS:
        heir = min(reversed(party.seats("player")), key=lambda seat: len(party.held_by(seat)))
        party = without(party, party.seats("bot")[-1], heir)
    return party


def seated(party: Party, name: str, role: Role, token: str | None = None) -> Party:
    taken = {member.color for member in party.members if member.role != "onlooker"}
    free = [color for color in get_args(SeatColor) if color not in taken]
    if role == "player" and not free:  # Bots have the rest, and may share.
        people = {member.color for member in party.members if member.role == "player"}
        free = [color for color in get_args(SeatColor) if color not in people]
    color: SeatColor = free[0] if free and role != "onlooker" else "silver"
    member = Member(party.next_seat, name, role, color, (hashed(token),) if token else ())
    return replace(party, members=(*party.members, member), next_seat=member.id + 1)


def leave(room: Room, leaver: SeatId, attendance: Attendance) -> Party:
    """A host passes the role on, to someone who is here if it can. In a game the host inherits."""
    party = room.party
    others = [seat for seat in party.seats("player") if seat != party.member(leaver).id]
    if not others:
        if room.status == "playing":
            raise refusal(RoomReason.LAST_PLAYER)
        return replace(party, members=())
    if leaver == party.host:
        party = replace(party, host=max(others, key=lambda seat: seat in attendance.present))
    return without(party, leaver, heir=party.host if room.game else None)


def without(party: Party, leaver: SeatId, heir: SeatId | None = None) -> Party:
    """With no heir, the leaver's Survivors are left unclaimed."""
    claims = {who: heir if seat == leaver else seat for who, seat in party.lobby.claims.items()}
    lobby = replace(
        party.lobby,
        claims={who: seat for who, seat in claims.items() if seat is not None},
        first_seat=party.host if party.lobby.first_seat == leaver else party.lobby.first_seat,
    )
    return replace(
        party,
        members=tuple(member for member in party.members if member.id != leaver),
        lobby=lobby,
        loans={w: loan for w, loan in party.loans.items() if loan.to not in (leaver, claims[w])},
        knocks=tuple(knock for knock in party.knocks if knock.seat != leaver),
        speaker=None if party.speaker == leaver else party.speaker,
        vote=None if party.vote and leaver in party.vote.ayes else party.vote,
    )


def _require_unlocked(party: Party) -> None:
    if party.settings.locked:
        raise refusal(RoomReason.ROOM_LOCKED)
