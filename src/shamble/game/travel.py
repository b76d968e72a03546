"""A game as a file that goes from one server to another. Neither end can use it to peek."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated, NamedTuple

from msgspec import Meta, Raw, ValidationError, convert

from shamble.engine.answers import EndTurn
from shamble.engine.events import Event
from shamble.engine.table import Table
from shamble.game import codec, saves
from shamble.game.changes import Json, apply, diff
from shamble.game.game import Game, redealt
from shamble.game.history import Entry
from shamble.game.invariants import breaches
from shamble.game.setup import Setup, choose_team, scenario_of
from shamble.game.view import View
from shamble.quests.checks import check_quest
from shamble.quests.reading import LARGEST_FILE

LARGEST_UNPACKED = 2**22
LARGEST_PART = 2**17
MOST_ENTRIES = 20_000
_MOST_EVENTS = 1000
_LONGEST_ID = 300
_TRIAL_INPUTS = 60


class Arrived(NamedTuple):
    """In the pieces that a database keeps, since another process may have unpacked it."""

    setup: bytes
    position: bytes
    round_starts: list[bytes]
    history: list[Entry]
    """Its changes add up to the position's view."""

    def game(self) -> Game:
        return saves.restore(self.setup, [self.position], self.round_starts)


def pack_for_travel(game: Game, history: Sequence[Entry], seed: int) -> bytes:
    """A save that `Game.load` opens too, with its secrets dealt afresh and nothing to undo."""
    position, *round_starts = map(Raw, _dealt_afresh(game, seed))
    return codec.pack(
        codec.Saved(Raw(saves.dump_setup(game)), [position], round_starts, list(history))
    )


def unpack_on_arrival(data: bytes, seed: int) -> Arrived:
    """Raises ValueError, with the cause, unless the game is whole and can be played on."""
    saved = codec.unpack(data, LARGEST_UNPACKED)
    besides_the_quest = len(saved.setup) - LARGEST_FILE
    if max(besides_the_quest, *map(len, (*saved.positions, *saved.rounds))) > LARGEST_PART:
        raise ValueError(f"the saved game is damaged: a part of it is over {LARGEST_PART} bytes")
    if len(saved.rounds) > 2:
        raise ValueError("the saved game is damaged: it keeps more than two rounds")
    try:
        setup = codec.decode_setup(saved.setup)
        _check_setup(setup)
        positions = (saved.positions[-1], *saved.rounds)
        now, *starts = (codec.decode_position(scenario_of(setup), data) for data in positions)
        game = Game(setup, [now], round_starts=starts)
        for table in (now, *starts):
            _check_table(game, table)
        if list(game.rounds) != sorted({round for round in game.rounds if round <= game.round}):
            raise ValueError("its rounds are out of order")
        history = _checked_history(saved.history, game.view())
    except (ValueError, ValidationError, RecursionError) as fault:
        raise ValueError(f"the saved game is damaged: {fault}") from fault
    except Exception as fault:  # The rules trust their state, and fail in any way on a false one.
        raise ValueError(f"the saved game is damaged: it cannot be played ({fault!r})") from fault
    position, *round_starts = _dealt_afresh(game, seed)
    return Arrived(saves.dump_setup(game), position, round_starts, history)


def _dealt_afresh(game: Game, seed: int) -> list[bytes]:
    return [codec.encode_position(redealt(t, seed)) for t in (game.table, *game.round_starts)]


def _check_setup(setup: Setup) -> None:
    check_quest(setup.quest)
    if len(setup.quest_id) > _LONGEST_ID:
        raise ValueError("its quest's id is too long")
    if sorted(choose_team(setup.quest, setup.players)) != sorted(setup.id_cards):
        raise ValueError("its ID cards are not those of its team")
    if setup.miniatures:
        raise ValueError("it has miniatures that are not the box's")


def _check_table(game: Game, table: Table) -> None:
    """The steps that wait on the stack are checked by running them, on into the next round."""
    if breach := next(breaches(table), None):
        raise ValueError(breach)
    trial = game.at(table)
    for _ in range(_TRIAL_INPUTS):
        for show in (trial.view, trial.prompt, trial.asides):
            show()
        if trial.result or trial.round > table.state.round:
            return
        answers = trial.answers()
        trial.play(EndTurn() if EndTurn() in answers else answers[0])


def _checked_history(history: list[Entry], view: Json) -> list[Entry]:
    """An earlier release may have shown the same position otherwise, so a gap is no fault."""
    if not 0 < len(history) <= MOST_ENTRIES:
        raise ValueError(f"its history must have 1 to {MOST_ENTRIES} entries")
    for entry in history:
        convert(entry.events, Annotated[list[Event], Meta(max_length=_MOST_EVENTS)])
    convert(history[0].change, View)
    shown = reduce(apply, (entry.change for entry in history), Json())
    convert(shown, View)
    gap = diff(shown, view)
    return [*history, Entry(None, [], gap)] if gap else history
