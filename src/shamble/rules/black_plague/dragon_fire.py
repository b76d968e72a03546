"""Dragon Fire: a pool of Dragon Bile, and a Torch thrown into it."""

from collections.abc import Sequence

from shamble.engine.answers import PickZone, UseCard
from shamble.engine.asks import AskZone
from shamble.engine.events import FireBurned
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.engine.state import Survivor, without
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.inventory import in_use, spend
from shamble.rules.core.kills import Spoils, slay
from shamble.rules.core.powers import Power, card_power
from shamble.rules.core.wounds import eliminate

BILE_TOKENS = 3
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
        spend(table, me, in_use(table, me, use.card)[0])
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
class ThrowTorch(Power[UseCard]):
    """No roll, no Noise, and not a Combat Action."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        zones = _within_a_throw(table, me)
        return [UseCard(name, at=zone) for zone in zones if zone in table.state.bile]

    def endangers(self, table: Table, me: Survivor, use: UseCard) -> tuple[SurvivorId, ...]:
        return tuple(survivor.id for survivor in table.on_board() if survivor.zone == use.at)

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        assert use.at is not None
        spend(table, me, in_use(table, me, use.card)[0])
        return [Burn(me.id, use.at), Spoils(me.id, by_attack=False)]


class Burn(Step, frozen=True, tag="burn"):
    """Every Actor in the Zone dies, the thrower too."""

    who: SurvivorId
    zone: ZoneId

    def run(self, table: Table) -> Steps:
        table.state.bile = without(table.state.bile, self.zone)
        table.announce(FireBurned(self.who, self.zone))
        slay(table, self.who, self.zone, table.zombies_in(self.zone))
        for survivor in table.survivors_in(self.zone):
            eliminate(table, survivor)
        return ()
