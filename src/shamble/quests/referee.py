"""Watches a quest's goals, and calls the win or the loss the moment that it comes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from shamble.engine.events import GoalMet, Signal
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.quests.goals import Exit, Goal
from shamble.rules.core.ending import end_game


@dataclass(frozen=True)
class Referee:
    goals: Sequence[Goal]

    def status(self, table: Table, place: int) -> Literal["later", "open", "met"]:
        met = table.state.goals_met
        if place in met:
            return "met"
        stage = self.goals[place].stage
        behind = any(g.stage < stage and n not in met for n, g in enumerate(self.goals))
        return "later" if behind else "open"

    def exit_is_open(self, table: Table) -> bool:
        exits = (place for place, goal in enumerate(self.goals) if isinstance(goal, Exit))
        return any(self.status(table, place) == "open" for place in exits)

    def __call__(self, table: Table, signal: Signal) -> Steps:
        state = table.state
        for place in [n for n in range(len(self.goals)) if self.status(table, n) == "open"]:
            goal = self.goals[place]
            progress = int(goal.progress(table, signal, state.progress[place]))
            if progress != state.progress[place]:
                state.progress = (*state.progress[:place], progress, *state.progress[place + 1 :])
            if progress >= goal.target(table):
                state.goals_met += (place,)
                table.announce(GoalMet(place))
        if isinstance(signal, GoalMet) and len(state.goals_met) == len(self.goals):
            end_game(table, "goals")
        return ()
