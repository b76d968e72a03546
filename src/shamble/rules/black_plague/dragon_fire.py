"""Dragon Fire: a pool of Dragon Bile, and a Torch thrown into it."""

from collections.abc import Sequence

from shamble.engine.answers import PickZone, UseCard
from shamble.engine.asks import AskZone
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.engine.state import Survivor, without
from shamble.engine.steps import Question, Steps
from shamble.engine.table import Table
from shamble.rules.core.fire import Firebrand, set_alight
from shamble.rules.core.inventory import use_up
from shamble.rules.core.powers import Power, card_power

BILE_TOKENS = 6
"""In each box."""


def _within_a_throw(table: Table, me: Survivor) -> list[ZoneId]:
    return [zone for zone, distance in table.layout.sight(me.zone).items() if distance <= 1]


@card_power("dragon-bile")
class PourBile(Power[UseCard]):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        zones = _within_a_throw(table, me)
        return [UseCard(name, at=zone) for zone in zones if zone not in table.state.bile]

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        assert use.at is not None
        use_up(table, me, use.card)
        table.state.bile += (use.at,)
        return [MoveBile(me.id)]


class MoveBile(Question[PickZone], frozen=True, tag="move-bile"):
    """With every token already out, one of the older pools gives up its own."""

    who: SurvivorId

    def ask(self, table: Table) -> AskZone:
        return AskZone(table.player_of(self.who), "move-bile")

    def options(self, table: Table) -> Sequence[PickZone]:
        older = table.state.bile[:-1]
        short = len(older) >= BILE_TOKENS * table.options.boxes
        return [PickZone(zone) for zone in older] if short else []

    def answer(self, table: Table, answer: PickZone) -> Steps:
        table.state.bile = without(table.state.bile, answer.zone)
        return ()


@card_power("torch")
class ThrowTorch(Firebrand):
    """No roll, no Noise, and not a Combat Action."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        zones = _within_a_throw(table, me)
        return [UseCard(name, at=zone) for zone in zones if zone in table.state.bile]

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        assert use.at is not None
        use_up(table, me, use.card)
        table.state.bile = without(table.state.bile, use.at)
        return set_alight(me.id, use.at, by_attack=False)
