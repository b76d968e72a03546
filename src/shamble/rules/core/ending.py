"""Winning and Losing."""

from shamble.engine.events import Died, Escaped, GameEnded, GoalMet, LevelReached, Signal
from shamble.engine.hooks import clause
from shamble.engine.ids import Ending
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table


def end_game(table: Table, cause: Ending) -> None:
    if table.state.result is None:
        table.state.result = "won" if cause == "goals" else "lost"
        table.announce(GameEnded(table.state.result, cause))


@clause(Died, Escaped)
def last_one_down(table: Table, signal: Signal) -> Steps:
    """The loss waits a step, so that a goal met by the same stroke still wins."""
    return () if table.heroes() else [Defeat()]


class Defeat(Step, frozen=True, tag="defeat"):
    def run(self, table: Table) -> Steps:
        end_game(table, "all-dead")
        return ()


class DeadCounted(Signal, frozen=True):
    """Every hit of an Action, by a Survivor or by the horde, has landed."""


class CountTheDead(Step, frozen=True, tag="count-the-dead"):
    def run(self, table: Table) -> Steps:
        if anyone_dead(table):
            table.announce(DeadCounted())
        return ()


def anyone_dead(table: Table) -> bool:
    return any(survivor.dead for survivor in table.state.survivors.values())


@clause(DeadCounted, GoalMet, LevelReached)
def one_death_loses(table: Table, signal: Signal) -> Steps:
    """The Action's other hits land first, but it brings no win and no new skill."""
    if anyone_dead(table):
        end_game(table, "death")
    return ()
