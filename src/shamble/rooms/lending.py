"""Survivors changing hands. The game knows nothing of it."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason, Refused
from shamble.rooms import commands, door
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Loan, Party, Room
from shamble.rooms.view import SeatId


def edit(room: Room, by: SeatId, command: commands.LendingCommand, attendance: Attendance) -> Party:
    room.running_game()
    party = room.party
    match command:
        case commands.Lend(team, to):
            for who in team:
                if by != party.holder(who):
                    _require_say_over(party, by, who, attendance)
            return _without_idle_bots(_lent(party, team, to, attendance))
        case commands.TakeBack():
            return _without_idle_bots(_returned(party, by, party.lobby.team))
        case commands.HandOver(who, to):
            _require_say_over(party, by, who, attendance)
            party = _returned(party, party.lobby.claims[who], [who])
            claim = {who: party.member(to, "player", "bot").id}
            return _without_idle_bots(party.with_claims(party.lobby.claims | claim))
        case _:
            assert_never(command)


def welcomed_back(party: Party, owner: SeatId) -> Party:
    """Ends the loans that were made because their owner was away."""
    back = _returned(party, owner, [who for who, loan in party.loans.items() if loan.until_return])
    return party if back == party else _without_idle_bots(back)


def without_loans(party: Party) -> Party:
    return _without_idle_bots(replace(party, loans={}))


def _require_say_over(party: Party, by: SeatId, who: SurvivorId, attendance: Attendance) -> None:
    """The owner has it. So has the host, while the owner is away or a bot."""
    owner = party.lobby.claims.get(who)
    if owner is None:
        raise refusal(RoomReason.BAD_TEAM, f"{who!r} is not in the team.")
    if by == owner:
        return
    if by != party.host:
        raise Refused(Reason.NOT_YOURS)
    if owner in attendance.present:
        raise refusal(RoomReason.NOT_AWAY)


def _lent(
    party: Party, team: Sequence[SurvivorId], to: SeatId | None, attendance: Attendance
) -> Party:
    if to is None:
        if not party.seats("bot"):
            party = door.seated(party, "Bot", "bot")
        to = party.seats("bot")[0]
    borrower, loans = party.member(to, "player", "bot").id, dict(party.loans)
    for who in team:
        owner = party.lobby.claims[who]
        loans.pop(who, None)
        if owner != borrower:
            loans[who] = Loan(borrower, until_return=owner not in attendance.present)
    return replace(party, loans=loans)


def _returned(party: Party, owner: SeatId, team: Sequence[SurvivorId]) -> Party:
    ended = {who for who in team if party.lobby.claims.get(who) == owner}
    return replace(party, loans={w: loan for w, loan in party.loans.items() if w not in ended})


def _without_idle_bots(party: Party) -> Party:
    busy = {*party.lobby.claims.values(), *(loan.to for loan in party.loans.values())}
    for bot in set(party.seats("bot")) - busy:
        party = door.without(party, bot)
    return party
