"""Cards that work alike in every rule set: ammunition and food."""

from collections.abc import Sequence

from shamble.engine.answers import UseCard
from shamble.engine.hooks import Held
from shamble.engine.ids import TraitId
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.experience import GainXp
from shamble.rules.core.inventory import bearers, use_up
from shamble.rules.core.powers import Power, card_power
from shamble.rules.core.prices import Price
from shamble.rules.core.rolls import REROLLS, Trial


@REROLLS.modifier("ammunition")
def ammunition(held: Held, trial: Trial, sources: tuple[TraitId, ...]) -> tuple[TraitId, ...]:
    return (*sources, bearers(held)[0])


@card_power("food")
class Eat(Power[UseCard]):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        return [UseCard(name)]

    def price(self, table: Table, me: Survivor, use: UseCard) -> Price:
        return Price(actions=0)

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        use_up(table, me, use.card)
        return [GainXp(me.id, table.box.equipment[use.card].xp)]
