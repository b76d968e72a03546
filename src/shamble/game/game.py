"""The one class that programs play through."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from shamble.engine.answers import Answer, Aside
from shamble.engine.asks import Prompt
from shamble.engine.events import Event, Rewound
from shamble.engine.ids import Result, SurvivorId
from shamble.engine.options import Options
from shamble.engine.refusals import Reason, Refused
from shamble.engine.secrets import seed_from
from shamble.engine.table import Table
from shamble.game import campaign, codec
from shamble.game.dealing import Gear, deal, suggest_gear
from shamble.game.history import Entry, History
from shamble.game.setup import Setup, begin, choose_team, lay_out, scenario_of
from shamble.game.view import View
from shamble.game.viewer import as_json, shared_json, view_of
from shamble.quests.format import Quest
from shamble.quests.library import find_quest
from shamble.quests.reading import sound_quest
from shamble.quests.survivors import roster
from shamble.rules.core.asides import asides
from shamble.rules.core.inputs import after_conceding, after_input, after_legal_input
from shamble.rules.core.turn_order import open_turn

_UNLISTED = "custom"
"""The id of a quest that comes from no file."""


class Asked(NamedTuple):
    """Whose keeper answers the open question."""

    who: SurvivorId
    for_the_team: bool


class Game:
    """A game stopped at a question, or at its end.

    A table is never changed once a game holds it: each input makes a new one. So copies share
    theirs, undo keeps the old ones, and an input that fails leaves no trace.
    """

    def __init__(
        self,
        setup: Setup,
        tables: Sequence[Table],
        entries: Sequence[Entry] = (),
        round_starts: Sequence[Table] = (),
    ) -> None:
        self._setup = setup
        *self._kept, self._table = tables
        self._round_starts = round_starts
        self._history = History(entries, self._table)
        self._events: Sequence[Any] = ()
        self._listed: tuple[Table | None, Sequence[Answer]] = (None, ())
        """The options last worked out, which need no second check at the same table."""

    @classmethod
    def new(
        cls,
        quest: str | Path | Quest,
        *,
        seed: int | None = None,
        players: Sequence[Sequence[SurvivorId]] | None = None,
        first_player: int = 0,
        gear: Gear | None = None,
        options: Options | None = None,
    ) -> "Game":
        """Starts a built-in quest by its id, a file, or a `Quest`. A bad set-up raises ValueError.

        `players` gives each player's Survivors in seating order, by default six players of one.
        """
        if isinstance(quest, Quest):
            quest_id, quest = _UNLISTED, sound_quest(quest)
        else:
            quest_id, _, quest = find_quest(quest)
        return cls.of_checked(quest_id, quest, seed, players, first_player, gear, options)

    @property
    def result(self) -> Result | None:
        return self._table.state.result

    @property
    def asked(self) -> int | None:
        """The player whom the open question is for."""
        question = self._table.question
        return question.ask(self._table).player if question else None

    def options(self) -> list[Any]:
        """Answers to the open question, the suggested one first."""
        return list(as_json(self.answers()))

    def anytime(self) -> list[Any]:
        """What may be played whoever is being asked, such as a discard."""
        return list(as_json(self.asides()))

    def play(self, option: Any, player: int | None = None) -> None:
        """Takes any legal answer and runs to the next question, or raises `Refused`.

        With `player`, what is another player's to decide is refused too.
        """
        answer = _parse(option)
        if player is not None and self._decider(answer) not in (player, None):
            raise Refused(Reason.NOT_YOURS)
        table, options = self._listed
        after = after_legal_input if table is self._table and answer in options else after_input
        self._advance(after(self._table, answer))
        self._history.record(answer)

    def view(self) -> dict[str, Any]:
        """The position as the players may see it."""
        return dict(as_json(self.typed_view()))

    @property
    def can_undo(self) -> bool:
        return bool(self._kept)

    def undo(self) -> None:
        """Takes back the last input, unless it rolled a die or showed something hidden."""
        if not self._kept:
            raise Refused(Reason.NOTHING_TO_UNDO)
        self._table, self._events = self._kept.pop(), ()
        self._forget_later_rounds()
        self._history.forget_last(self._table)

    def copy(self) -> "Game":
        """An independent game with the same future, and no history."""
        return self.at(self._table)

    def redealt(self, seed: int) -> "Game":
        """A copy with the same view, whose dice, decks and face-down Objectives follow `seed`."""
        return self.at(redealt(self._table, seed))

    def save(self) -> bytes:
        setup = msgspec.Raw(codec.encode_setup(self._setup))
        positions = [msgspec.Raw(codec.encode_position(t)) for t in (*self._kept, self._table)]
        rounds = [msgspec.Raw(codec.encode_position(t)) for t in self._round_starts]
        history = self._history.entries(self._view_of)
        return codec.pack(codec.Saved(setup, positions, rounds, history))

    @classmethod
    def load(cls, data: bytes) -> "Game":
        """Raises ValueError for data that is damaged, or from a newer format."""
        saved = codec.unpack(data)
        return cls._assemble(saved.setup, saved.positions, saved.rounds, saved.history)

    def __reduce__(self) -> tuple[Callable[[bytes], "Game"], tuple[bytes]]:
        """A game is pickled as its save, without the rules and memos that its tables refer to."""
        return type(self).load, (self.save(),)

    # What follows serves the rest of this package, and is not promised.

    @classmethod
    def of_checked(
        cls,
        quest_id: str,
        quest: Quest,
        seed: int | None,
        players: Sequence[Sequence[SurvivorId]] | None = None,
        first_player: int = 0,
        gear: Gear | None = None,
        options: Options | None = None,
    ) -> "Game":
        """Like `new`, for a quest that has passed the checker already."""
        team = choose_team(quest, players)
        seats = tuple(map(tuple, players or [[who] for who in team]))
        if first_player not in range(len(seats)):
            raise ValueError(f"first_player must be from 0 to {len(seats) - 1}")
        id_cards = {who: roster(quest)[who] for who in team}
        checked = msgspec.convert(msgspec.to_builtins(options or Options()), Options)
        setup = Setup(quest_id, quest, seats, id_cards, checked, first_player=first_player)
        table = lay_out(setup, _secret(seed))
        deal(table, suggest_gear(quest.rules, team, id_cards) if gear is None else gear)
        begin(table)
        return cls._opening(setup, table)

    @property
    def events(self) -> Sequence[Event]:
        """Of the last input, or of the set-up."""
        return self._events

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def table(self) -> Table:
        """To read or to copy, never to change."""
        return self._table

    def at(self, table: Table) -> "Game":
        """Like `copy`, at another table of the same game."""
        return Game(self._setup, [table])

    @property
    def undo_depth(self) -> int:
        return len(self._kept)

    @property
    def round(self) -> int:
        return self._table.state.round

    @property
    def round_starts(self) -> Sequence[Table]:
        return self._round_starts

    @property
    def rounds(self) -> tuple[int, ...]:
        """Those whose start `rewind` can go back to."""
        return tuple(table.state.round for table in self._round_starts)

    def asked_of(self) -> Asked | None:
        table = self._table
        if table.question is None:
            return None
        ask = table.question.ask(table)
        group = table.scenario.players[ask.player]
        if (who := getattr(ask, "who", None)) in group:
            return Asked(who, for_the_team=False)
        turn = open_turn(table)
        standing = (who for who in group if table.survivor(who).on_board)
        who = turn.who if turn and turn.who in group else next(standing, group[0])
        return Asked(who, for_the_team=True)

    def typed_view(self) -> View:
        return view_of(self._setup, self._table)

    def answers(self) -> Sequence[Answer]:
        """The `options`, typed."""
        question = self._table.question
        answers = tuple(question.options(self._table)) if question else ()
        self._listed = self._table, answers
        return answers

    def prompt(self) -> Prompt:
        question = self._table.question
        return question.prompt(self._table) if question else Prompt(())

    def asides(self) -> list[Aside]:
        return asides(self._table)

    def fork(self, undoable: bool = True) -> "Game":
        """Like `copy`, but it can rewind, and undo, what this game can."""
        kept = self._kept if undoable else ()
        return Game(self._setup, [*kept, self._table], (), self._round_starts)

    def play_all(self, answers: Callable[["Game"], Iterable[Answer]]) -> None:
        """Several answers as one input. `answers` is given a game that plays each as it comes."""
        ahead, played = self.copy(), []
        for answer in answers(ahead):
            ahead._advance(after_input(ahead._table, answer))
            played.append((answer, ahead._table))
        after = ahead._table
        after.events = [event for _, table in played for event in table.events]
        after.revealed = any(table.revealed for _, table in played)
        self._leap(after, played[0][0])

    def rewind(self, round: int, seed: int) -> None:
        """Back to the start of one of `rounds`. Whatever was seen since is dealt afresh."""
        after = redealt(self._round_starts[self.rounds.index(round)], seed)
        after.events, after.revealed = [Rewound(round)], True
        self._leap(after)

    def concede(self) -> None:
        self._leap(after_conceding(self._table))

    def next_mission(self, seed: int | None = None) -> "Game":
        """After a win in a campaign. Raises ValueError where there is none to go on to."""
        return self._opening(*campaign.next_mission(self._setup, self._table, _secret(seed)))

    def again(self, seed: int | None = None) -> "Game":
        """A game that is over, from its start. Raises ValueError while it is still being played."""
        return self._opening(
            self._setup, campaign.same_again(self._setup, self._table, _secret(seed))
        )

    @classmethod
    def _opening(cls, setup: Setup, table: Table) -> "Game":
        game = cls(setup, [table])
        game._events = table.events
        game._round_starts = [table] if table.state.round else []
        return game

    @classmethod
    def _assemble(
        cls,
        setup_data: bytes | msgspec.Raw,
        positions: Sequence[bytes | msgspec.Raw],
        rounds: Sequence[bytes | msgspec.Raw] = (),
        entries: Sequence[Entry] = (),
    ) -> "Game":
        try:
            setup = codec.decode_setup(setup_data)
            scenario = scenario_of(setup)
            tables = [codec.decode_position(scenario, data) for data in positions]
            round_starts = [codec.decode_position(scenario, data) for data in rounds]
            game = cls(setup, tables, entries, round_starts)
            game.typed_view()
        except (msgspec.DecodeError, LookupError, RecursionError) as error:
            raise ValueError(f"the saved game is damaged: {error}") from error
        return game

    def _leap(self, after: Table, answer: Answer | None = None) -> None:
        """To a table that no one answer leads to."""
        self._advance(after)
        self._history.record(answer, after)

    def _advance(self, after: Table) -> None:
        before = self._table
        self._kept = [] if after.revealed else [*self._kept, before]
        self._table, self._events = after, after.events
        if after.state.round > before.state.round:
            self._round_starts = [*self._round_starts[-1:], after]
        elif after.state.round < before.state.round:
            self._forget_later_rounds()

    def _forget_later_rounds(self) -> None:
        self._round_starts = [t for t in self._round_starts if t.state.round <= self.round]

    def _view_of(self, table: Table) -> dict[str, Any]:
        return shared_json(self._setup, table)

    def _decider(self, answer: Answer) -> int | None:
        if isinstance(answer, Aside):
            known = answer.who in self._table.state.survivors
            return self._table.player_of(answer.who) if known else None
        return self.asked


def redealt(table: Table, seed: int) -> Table:
    twin = table.copy()
    twin.state.seed, twin.state.draws = seed_from(seed), 0
    return twin


def _secret(seed: int | None) -> bytes:
    return seed_from(secrets.randbits(128) if seed is None else seed)


class _Input(msgspec.Struct):
    """msgspec remembers how to read a Struct's fields, but studies a bare union on every call."""

    answer: Answer


def _parse(option: Any) -> Answer:
    try:
        return msgspec.convert({"answer": option}, _Input).answer
    except msgspec.ValidationError as error:
        cause = str(error).replace(" - at `$.answer`", "").replace("`$.answer", "`$")
        raise Refused(Reason.MALFORMED, f"That is not an answer: {cause}") from error
