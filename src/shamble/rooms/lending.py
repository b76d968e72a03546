"""Survivors changing hands. The game knows nothing of it."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason, Refused
from shamble.rooms import commands, door
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Loan, Room, Table
from shamble.rooms.view import SeatId


def edit(room: Room, by: SeatId, command: commands.LendingCommand, attendance: Attendance) -> Table:
    room.running_game()
    table = room.table
    match command:
        case commands.Lend(team, to):
            for who in team:
                if by != table.holder(who):
                    _require_say_over(table, by, who, attendance)
            return _without_idle_bots(_lent(table, team, to, attendance))
        case commands.TakeBack():
            return _without_idle_bots(_returned(table, by, table.lobby.team))
        case commands.HandOver(who, to):
            _require_say_over(table, by, who, attendance)
            table = _returned(table, table.lobby.claims[who], [who])
            claim = {who: table.member(to, "player", "bot").id}
            return _without_idle_bots(table.with_claims(table.lobby.claims | claim))
        case _:
            assert_never(command)


def welcomed_back(table: Table, owner: SeatId) -> Table:
    """Ends the loans that were made because their owner was away."""
    back = _returned(table, owner, [who for who, loan in table.loans.items() if loan.until_return])
    return table if back == table else _without_idle_bots(back)


def without_loans(table: Table) -> Table:
    return _without_idle_bots(replace(table, loans={}))


def _require_say_over(table: Table, by: SeatId, who: SurvivorId, attendance: Attendance) -> None:
    """The owner has it. So has the host, while the owner is away or a bot."""
    owner = table.lobby.claims.get(who)
    if owner is None:
        raise refusal(RoomReason.BAD_TEAM, f"{who!r} is not in the team.")
    if by == owner:
        return
    if by != table.host:
        raise Refused(Reason.NOT_YOURS)
    if owner in attendance.present:
        raise refusal(RoomReason.NOT_AWAY)


def _lent(
    table: Table, team: Sequence[SurvivorId], to: SeatId | None, attendance: Attendance
) -> Table:
    if to is None:
        if not table.seats("bot"):
            table = door.seated(table, "Bot", "bot")
        to = table.seats("bot")[0]
    borrower, loans = table.member(to, "player", "bot").id, dict(table.loans)
    for who in team:
        owner = table.lobby.claims[who]
        loans.pop(who, None)
        if owner != borrower:
            loans[who] = Loan(borrower, until_return=owner not in attendance.present)
    return replace(table, loans=loans)


def _returned(table: Table, owner: SeatId, team: Sequence[SurvivorId]) -> Table:
    ended = {who for who in team if table.lobby.claims.get(who) == owner}
    return replace(table, loans={w: loan for w, loan in table.loans.items() if w not in ended})


def _without_idle_bots(table: Table) -> Table:
    busy = {*table.lobby.claims.values(), *(loan.to for loan in table.loans.values())}
    for bot in set(table.seats("bot")) - busy:
        table = door.without(table, bot)
    return table
