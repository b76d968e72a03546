"""A room's games: beginning one, its inputs, taking them back, and what follows its end."""

from collections.abc import Callable, Iterator
from typing import TypeAlias, assert_never

from msgspec.structs import replace

from shamble.engine.answers import Answer, Aside, EndTurn
from shamble.engine.refusals import Reason, Refused
from shamble.game.game import Game
from shamble.rooms import commands, door, lending, lobby
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Attendance, Change, Mark, Party, Room
from shamble.rooms.view import SeatId, Vote

Seeds: TypeAlias = Callable[[], int]
"""Gives each game its secret seed."""

MAX_UNDO = 200
"""Some inputs are free, so the states that undo keeps need a bound. No round comes near it."""


def judge(
    room: Room, seat: SeatId, command: commands.GameCommand, attendance: Attendance, seeds: Seeds
) -> Change:
    match command:
        case commands.Play():
            return _play(room, seat, command)
        case commands.Undo():
            return _undo(room, seat)
        case commands.EndWait():
            return _end_wait(room, seat, attendance)
        case commands.VoteToRewind(round, agree):
            return _vote(room, seat, round, attendance, seeds) if agree else _veto(room, seat)
        case commands.Concede():
            game = room.running_game().fork()
            game.concede()
            return _played(room, seat, game)
        case commands.Start():
            return _start(room, seat, attendance, seeds)
        case commands.TryAgain():
            return begin(room, seat, _ended_game(room).again(seeds()), room.party)
        case commands.NextMission():
            return _next_mission(room, seat, seeds)
        case commands.BackToLobby():
            played = _ended_game(room).setup.quest
            party = door.with_room_for_people(lending.without_loans(_between_games(room.party)))
            reopened, own = lobby.reopened(party.lobby, played, party.host)
            after = room.next(replace(party, lobby=reopened))
            return Change(replace(after, game=None, own_quest=own), seat)
        case _:
            assert_never(command)


def begin(room: Room, seat: SeatId, game: Game, party: Party) -> Change:
    """`party` must have a claim on each of the game's Survivors."""
    begun = _moved_on(replace(room, party=_between_games(party), own_quest=None), game, ())
    return Change(begun, seat, events=tuple(game.events), begins=True)


def _play(room: Room, seat: SeatId, play: commands.Play) -> Change:
    game, answer = room.running_game().fork(), play.answer
    decider = room.party.holder(answer.who) if isinstance(answer, Aside) else room.asked()
    if decider not in (seat, None):
        raise Refused(Reason.NOT_YOURS)

    def as_far_as_foreseen(ahead: Game) -> Iterator[Answer]:
        asked = ahead.asked_of()
        yield answer
        for later in play.further:
            if not ahead.can_undo or ahead.asked_of() != asked:
                return
            yield later

    if play.further and (
        isinstance(answer, Aside) or any(isinstance(a, Aside) for a in play.further)
    ):
        raise Refused(Reason.MALFORMED, "What may be done at any time is an input of its own.")
    if play.further:
        game.play_all(as_far_as_foreseen)
    else:
        game.play(answer)
    return _played(room, seat, game, answer)


def _end_wait(room: Room, host: SeatId, attendance: Attendance) -> Change:
    game, absent = room.running_game().fork(), room.asked()
    if absent is None:
        raise Refused(Reason.GAME_OVER)
    if absent in attendance.present:
        raise refusal(RoomReason.NOT_AWAY)

    # A round's end stops it, or a team that is all away would be played to its death.
    def until_another_is_asked(ahead: Game) -> Iterator[Answer]:
        while ahead.round == game.round and replace(room, game=ahead).asked() == absent:
            answers = [offer.answer for offer in ahead.prompt().offers]
            yield EndTurn() if EndTurn() in answers else answers[0]

    game.play_all(until_another_is_asked)
    return _played(room, host, game)


def _played(room: Room, seat: SeatId, game: Game, answer: Answer | None = None) -> Change:
    marks, events = (*room.party.undoable, Mark(seat, room.version + 1)), tuple(game.events)
    if game.undo_depth > MAX_UNDO:
        game = game.fork(undoable=False)
    after = _moved_on(room, game, marks[-game.undo_depth :] if game.can_undo else ())
    return Change(after, seat, answer, events)


def _undo(room: Room, seat: SeatId) -> Change:
    game = room.running_game().fork()
    if room.undoer is None:
        raise Refused(Reason.NOTHING_TO_UNDO)
    if room.undoer != seat:
        raise Refused(Reason.NOT_YOURS, "Only the sender of the last input can take it back.")
    game.undo()
    *earlier, last = room.party.undoable
    return Change(_moved_on(room, game, tuple(earlier)), seat, undone=last.version)


def _moved_on(room: Room, game: Game, undoable: tuple[Mark, ...]) -> Room:
    vote = room.party.vote if room.party.vote and room.party.vote.round in game.rounds else None
    party = replace(room.party, undoable=undoable, vote=vote, played_at=room.version + 1)
    return replace(room.next(party), game=game)


def _vote(room: Room, seat: SeatId, round: int, attendance: Attendance, seeds: Seeds) -> Change:
    game, party = room.running_game().fork(), room.party
    if round not in game.rounds:
        raise refusal(RoomReason.NO_ROUND)
    earlier = party.vote.ayes if party.vote and party.vote.round == round else ()
    vote = Vote(round, tuple(dict.fromkeys((*earlier, seat))))
    if attendance.present.intersection(party.seats("player")).difference(vote.ayes):
        return Change(room.next(replace(party, vote=vote)), seat)
    game.rewind(round, seeds())
    rewound = replace(room, party=replace(party, vote=None, rewinds=party.rewinds + 1))
    return _played(rewound, seat, game)


def _veto(room: Room, seat: SeatId) -> Change:
    return Change(room.next(replace(room.party, vote=None)), seat)


def _start(room: Room, seat: SeatId, attendance: Attendance, seeds: Seeds) -> Change:
    room.require_lobby()
    away = set(room.party.seats("player")) - attendance.present
    claimed = lobby.shared_out(room.party.lobby, room.party.members, away)
    game = lobby.begin(claimed, room.quest, room.party.seats("player", "bot"), seeds())
    return begin(room, seat, game, replace(room.party, lobby=claimed))


def _next_mission(room: Room, seat: SeatId, seeds: Seeds) -> Change:
    won = _ended_game(room)
    quest = won.typed_view().quest.next
    if won.result != "won" or quest is None:
        raise refusal(RoomReason.NO_NEXT_MISSION)
    party = replace(room.party, lobby=replace(room.party.lobby, quest=quest))
    return begin(room, seat, won.next_mission(seeds()), party)


def _between_games(party: Party) -> Party:
    members = tuple(replace(member, ready=False) for member in party.members)
    return replace(party, members=members, undoable=(), vote=None, rewinds=0)


def _ended_game(room: Room) -> Game:
    if room.running_game().result is None:
        raise refusal(RoomReason.NOT_OVER)
    return room.running_game()
