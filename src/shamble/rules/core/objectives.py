"""Taking Objectives and cards that lie on the board, and leaving by the Exit."""

from collections.abc import Sequence

from shamble.engine.answers import Escape, TakeCard, TakeObjective
from shamble.engine.events import Escaped, ObjectiveTaken, Signal, SpawnChanged
from shamble.engine.ids import Color, SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor, without
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, Merit, action
from shamble.rules.core.decks import take_loot
from shamble.rules.core.experience import GainXp, watching_danger
from shamble.rules.core.finds import hand_over
from shamble.rules.core.moving import party
from shamble.rules.core.prices import Price


class ObjectiveClaimed(Signal, frozen=True):
    """An Objective's experience has been earned, so what else it does may follow."""

    who: SurvivorId
    color: Color


class Claim(Step, frozen=True, tag="claim"):
    who: SurvivorId
    color: Color

    def run(self, table: Table) -> Steps:
        table.announce(ObjectiveClaimed(self.who, self.color))
        return ()


@action(TakeObjective)
class TakingAnObjective(Action[TakeObjective]):
    def candidates(self, table: Table, me: Survivor) -> Sequence[TakeObjective]:
        return [TakeObjective()] if me.zone in table.state.objectives else ()

    def fault(self, table: Table, me: Survivor, answer: TakeObjective) -> Reason | None:
        return None if me.zone in table.state.objectives else Reason.NOTHING_HERE

    def merit(self, table: Table, me: Survivor, answer: TakeObjective) -> float:
        return Merit.HELPFUL + 1

    def do(self, table: Table, me: Survivor, answer: TakeObjective) -> Steps:
        state = table.state
        color = state.objectives.pop(me.zone)
        if color is None:
            color = table.reveal("objective", state.face_down)
            state.face_down = without(state.face_down, color)
        awake = state.active_spawns()
        state.keys += (color,)
        table.announce(ObjectiveTaken(me.id, me.zone, color))
        for token in state.active_spawns():
            if token not in awake:
                table.announce(SpawnChanged(token.zone, "woken"))
        return [GainXp(me.id, table.scenario.objective_xp), Claim(me.id, color)]


@action(TakeCard)
class TakingACard(Action[TakeCard]):
    def candidates(self, table: Table, me: Survivor) -> Sequence[TakeCard]:
        pile = table.state.loot.get(me.zone)
        return [TakeCard(card) for card in dict.fromkeys(pile)] if pile else ()

    def fault(self, table: Table, me: Survivor, answer: TakeCard) -> Reason | None:
        return None if answer.card in table.state.loot.get(me.zone, ()) else Reason.NOTHING_HERE

    def merit(self, table: Table, me: Survivor, answer: TakeCard) -> float:
        return Merit.HELPFUL

    def do(self, table: Table, me: Survivor, answer: TakeCard) -> Steps:
        take_loot(table.state, me.zone, answer.card)
        return hand_over(table, me.id, answer.card)


@action(Escape)
class Escaping(Action[Escape]):
    ends_turn = True
    may_cost_nothing = True

    def candidates(self, table: Table, me: Survivor) -> Sequence[Escape]:
        return [Escape()] if me.zone == table.scenario.exit else ()

    def fault(self, table: Table, me: Survivor, answer: Escape) -> Reason | None:
        if me.zone != table.scenario.exit:
            return Reason.NO_EXIT
        if not table.scenario.exit_is_open(table):
            return Reason.EXIT_SHUT
        return Reason.ZOMBIES_HERE if table.zombies_in(me.zone) else None

    def price(self, table: Table, me: Survivor, answer: Escape) -> Price:
        return Price(actions=0)

    def merit(self, table: Table, me: Survivor, answer: Escape) -> float:
        return Merit.DECISIVE

    def do(self, table: Table, me: Survivor, answer: Escape) -> Steps:
        with watching_danger(table):
            for leaver in party(table, me):
                leaver.escaped, leaver.marks = True, ()
                table.announce(Escaped(leaver.id))
        return ()
