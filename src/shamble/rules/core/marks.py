"""Conditions: traits that a Survivor has for a while."""

from shamble.engine.events import Signal
from shamble.engine.hooks import Held, trigger
from shamble.engine.ids import SurvivorId, TraitId
from shamble.engine.state import without
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table


class Mark(Step, frozen=True, tag="mark"):
    who: SurvivorId
    mark: TraitId

    def run(self, table: Table) -> Steps:
        table.survivor(self.who).marks += (self.mark,)
        return ()


class Unmark(Step, frozen=True, tag="unmark"):
    who: SurvivorId
    mark: TraitId

    def run(self, table: Table) -> Steps:
        survivor = table.survivor(self.who)
        survivor.marks = without(survivor.marks, self.mark)
        return ()


def lasts_until(mark: str, *ends: type[Signal]) -> None:
    """Declares that a condition is lost at the first of these signals."""

    def lose(held: Held, signal: Signal) -> Steps:
        return [Unmark(held.owner.id, held.trait)]

    for end in ends:
        trigger(mark, on=end)(lose)
