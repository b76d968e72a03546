"""Plays a situation's steps through the real engine. Only the listed steps run."""

from copy import copy

from shamble.engine.answers import EndTurn
from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason, Refused
from shamble.engine.steps import Step
from shamble.engine.table import Table
from shamble.engine.text import require_known
from shamble.game.situations.choices import Choices
from shamble.game.situations.format import BegunTurn, Mismatch, Play, listed
from shamble.game.situations.moves import action_for
from shamble.game.situations.script import Script
from shamble.rules.core.inputs import after_input
from shamble.rules.core.rounds import ActivationStep, EndPhase, SpawnStep
from shamble.rules.core.turn import Turn

_PHASES: dict[str, Step] = {
    "zombies": ActivationStep(),
    "spawn": SpawnStep(),
    "end-phase": EndPhase(),
}


class Run:
    def __init__(self, table: Table, *, clock_runs: bool) -> None:
        self._script = table.chance = Script()
        self._clock_runs = clock_runs
        table.state.round = 1
        self.table = table
        self._finished: dict[SurvivorId, int] = {}
        """Those whose Turn in this Players' Phase is over, with the Actions they had left."""

    def resume(self, turn: BegunTurn) -> None:
        require_known("survivor", turn.who, self.table.scenario.seats, "turn")
        self._start(Turn(turn.who, begun=True, spent=turn.spent))

    def perform(self, play: Play) -> None:
        _check_names(self.table, play)
        self._script.begin(play)
        attempt = copy(self)
        try:
            attempt._attempt(play)
        except Refused as refusal:
            if not play.refused or play.reason not in (None, refusal.reason):
                raise Mismatch(f"it was refused ({refusal.reason}): {refusal}") from refusal
        except Mismatch:
            if not play.refused:
                raise
            raise Mismatch("expected a refusal, but it was allowed") from None
        else:
            if play.refused:
                raise Mismatch("expected a refusal, but it was allowed")
            self.table, self._finished = attempt.table, attempt._finished
        self._script.end(keep=self._extra_turns())

    def finish(self) -> None:
        """Ends any extra Turn, so that the step which it interrupted can run to its end."""
        while self._extra_turns():
            self._end_turn(Choices(Play("end-turn")))
        self._script.end(keep=0)

    def actions_left(self, who: SurvivorId) -> int:
        if who in self._finished:
            return self._finished[who]
        turn = self.table.enclosing(Turn)
        return (turn if turn and turn.who == who else Turn(who)).purse(self.table).actions

    def _attempt(self, play: Play) -> None:
        choices = Choices(play)
        if play.who is None:
            while self._turn:
                self._end_turn(choices)
            self._start(_PHASES[play.do])
            if play.do == "end-phase":
                self._finished = {}
                self.table.state.round += self._clock_runs
        else:
            if play.do != "discard":
                self._give_turn_to(play.who, choices)
            turn = self._turn
            action = action_for(self.table, self.table.survivor(play.who), play)
            self.table = after_input(self.table, action)
            if play.do == "end-turn" and turn and not turn.extra:
                self._finished = self._finished | {play.who: 0}
        self._settle(choices)

    def _give_turn_to(self, who: SurvivorId, choices: Choices) -> None:
        while (turn := self._turn) and turn.who != who:
            self._end_turn(choices)
        if not turn:
            if who in self._finished or self.table.survivor(who) not in self.table.heroes():
                raise Refused(Reason.NOT_ASKED, f"{who} has no Turn to play.")
            self._start(Turn(who))

    def _end_turn(self, choices: Choices) -> None:
        if (turn := self._turn) and not turn.extra:
            self._finished = self._finished | {turn.who: turn.purse(self.table).actions}
        self.table = after_input(self.table, EndTurn())
        self._settle(choices)

    def _start(self, step: Step) -> None:
        self.table = self.table.copy()
        if isinstance(step, Turn):
            self.table.state.phase = "players"
        self.table.proceed([step])

    def _settle(self, choices: Choices) -> None:
        while (question := self.table.question) and not isinstance(question, Turn):
            self.table = after_input(self.table, choices.answer(self.table, question))

    @property
    def _turn(self) -> Turn | None:
        return self.table.question if isinstance(self.table.question, Turn) else None

    def _extra_turns(self) -> int:
        waiting = self.table.stack if self.table.question else []
        return sum(isinstance(step, Turn) and step.extra for step in waiting)


def _check_names(table: Table, play: Play) -> None:
    """A misspelt name would be refused too, and so pass for the refusal that a step expects."""
    if (play.who is None) != (play.do in _PHASES):
        raise ValueError("it takes no `who`" if play.who else "it needs `who`")
    handlers = [who for put in play.put for who in (put.owner, put.to)]
    shares = [play.wounds] if isinstance(play.wounds, dict) else play.wounds
    zones = (play.at, play.also_at, play.remove_spawn, *listed(play.to), *listed(play.toward))
    for what, names, known in (
        ("survivor", (play.who, *listed(play.on), *handlers), table.state.survivors),
        ("survivor", [who for share in shares for who in share], table.state.survivors),
        ("zone", zones, table.board.kinds),
        ("card", (play.card, *play.cards, *(put.card for put in play.put)), table.box.equipment),
        ("Zombie", (*(play.kill or ()), *play.abominations), table.box.zombies),
        ("Zombie card", map(str, play.zombie_cards), list(map(str, table.scenario.zombie_cards))),
    ):
        for name in filter(None, names):
            require_known(what, name, known)
