"""What Equipment cards do besides their printed figures."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.engine.answers import UseCard
from shamble.engine.events import Switched
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.fire import Firebrand, set_alight
from shamble.rules.core.inventory import in_use, put, use_up
from shamble.rules.core.noise import make_noise
from shamble.rules.core.powers import Power, card_power
from shamble.rules.core.prices import Price
from shamble.rules.core.weapons import is_pinned
from shamble.rules.core.wounds import Heal


@card_power("molotov")
class ThrowMolotov(Firebrand):
    """A Ranged Action at Range 1 exactly, with no roll. The Noise is where it was thrown from."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        sight = table.layout.sight(me.zone)
        return [UseCard(name, at=zone) for zone, distance in sight.items() if distance == 1]

    def fault(self, table: Table, me: Survivor, use: UseCard) -> Reason | None:
        if is_pinned(table, me):
            return Reason.PINNED
        return Reason.OUT_OF_RANGE if super().fault(table, me, use) else None

    def price(self, table: Table, me: Survivor, use: UseCard) -> Price:
        return Price("ranged")

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        assert use.at is not None
        use_up(table, me, use.card)
        make_noise(table, me)
        return set_alight(me.id, use.at, by_attack=True)


@card_power("medkit")
class UseMedkit(Power[UseCard]):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        return [UseCard(name, on=other.id) for other in table.survivors_in(me.zone) if other.wounds]

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        assert use.on is not None
        use_up(table, me, use.card)
        return [Heal(use.on, 1)]


@card_power("flashlight")
class SwitchFlashlight(Power[UseCard]):
    """Free on its owner's Turn. It is offered only where there can be a night."""

    tells_itself = True

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        return [UseCard(name)] if "night" in table.scenario.modes else []

    def fault(self, table: Table, me: Survivor, use: UseCard) -> Reason | None:
        return None if use == UseCard(use.card) else Reason.NO_TARGET

    def price(self, table: Table, me: Survivor, use: UseCard) -> Price:
        return Price(actions=0)

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        flashlights = in_use(table, me, use.card)
        lit = not any(item.lit for item in flashlights)
        for item in flashlights:
            put(table, me, replace(item, lit=lit))
        table.announce(Switched(me.id, use.card, lit))
        return ()
