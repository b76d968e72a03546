"""Watches a quest's goals, and calls the win or the loss the moment that it comes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from shamble.engine.events import GoalMet, RoundBegan, Signal
from shamble.engine.hooks import Clause
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.quests.goals import Exit, Goal
from shamble.rules.core.ending import end_game
from shamble.rules.core.rounds import GameBegan


@dataclass(frozen=True)
class Referee:
    goals: Sequence[Goal]
    _open: dict[tuple[int, ...], list[int]] = field(default_factory=dict)
    """A memo by the goals met, since every signal asks."""

    def status(self, table: Table, place: int) -> Literal["later", "open", "met"]:
        met = table.state.goals_met
        return "met" if place in met else "open" if place in self._open_after(met) else "later"

    def exit_is_open(self, table: Table) -> bool:
        return any(isinstance(self.goals[n], Exit) for n in self._open_after(table.state.goals_met))

    def _open_after(self, met: tuple[int, ...]) -> list[int]:
        """The places of the unmet goals of the earliest stage that has any."""
        if met not in self._open:
            unmet = {n: goal.stage for n, goal in enumerate(self.goals) if n not in met}
            self._open[met] = [n for n, stage in unmet.items() if stage == min(unmet.values())]
        return self._open[met]

    def clause(self) -> Clause:
        """A goal may be met as it opens, so the starts and the other goals are heard too."""
        moving = (kind for goal in self.goals for kind in goal.moved_by)
        return Clause((GameBegan, RoundBegan, GoalMet, *moving), self._hear)

    def _hear(self, table: Table, signal: Signal) -> Steps:
        state = table.state
        for place in self._open_after(state.goals_met):
            goal = self.goals[place]
            progress = goal.progress(table, signal, state.progress[place])
            if progress != state.progress[place]:
                before, after = state.progress[:place], state.progress[place + 1 :]
                state.progress = (*before, int(progress), *after)
            if progress >= goal.target(table):
                state.goals_met += (place,)
                table.announce(GoalMet(place))
        if len(state.goals_met) == len(self.goals) and isinstance(signal, GoalMet):
            end_game(table, "goals")
        return ()
