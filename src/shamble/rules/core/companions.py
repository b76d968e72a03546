"""Companions: taken along for one Action, and passed from escort to escort by Trade."""

from collections.abc import Sequence

from shamble.engine.answers import Escort
from shamble.engine.events import Escorted
from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, Merit, action
from shamble.rules.core.prices import Price
from shamble.rules.core.trading import Arranged


@action(Escort)
class Escorting(Action[Escort]):
    def candidates(self, table: Table, me: Survivor) -> Sequence[Escort]:
        if not table.scenario.companions:
            return ()
        here = table.survivors_in(me.zone)
        heroes = [hero.id for hero in table.heroes_in(me.zone)]
        return [
            Escort(companion.id, by)
            for companion in here
            if companion.id not in heroes
            for by in (heroes if companion.escort == me.id else [me.id])
            if by != companion.escort
        ]

    def fault(self, table: Table, me: Survivor, answer: Escort) -> Reason | None:
        return None if answer in self.candidates(table, me) else Reason.NOTHING_HERE

    def price(self, table: Table, me: Survivor, answer: Escort) -> Price:
        partner = _partner(table, me, answer)
        return Price("reorganize", partner=partner) if partner else Price()

    def merit(self, table: Table, me: Survivor, answer: Escort) -> float:
        return Merit.NEEDS_A_PLAN if _partner(table, me, answer) else Merit.HELPFUL

    def do(self, table: Table, me: Survivor, answer: Escort) -> Steps:
        if partner := _partner(table, me, answer):
            table.announce(Arranged(me.id, partner))
        table.survivor(answer.companion).escort = answer.by
        table.announce(Escorted(answer.by, answer.companion))
        return ()


def _partner(table: Table, me: Survivor, answer: Escort) -> SurvivorId | None:
    return table.survivor(answer.companion).escort if answer.by == me.id else answer.by
