"""Reloadable Weapons."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.engine.answers import Reload
from shamble.engine.events import Reloaded
from shamble.engine.hooks import Value
from shamble.engine.refusals import Reason
from shamble.engine.scenario import Kit
from shamble.engine.state import Item, Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, action
from shamble.rules.core.inventory import in_use, put, use_fault
from shamble.rules.core.prices import Price
from shamble.rules.core.weapons import aim, is_dual

RELOADS_FREE: Value[None, bool] = Value()


def unload(table: Table, me: Survivor, fired: Sequence[Item]) -> None:
    if not RELOADS_FREE.of(table, me, None, False):
        for item in fired:
            put(table, me, replace(item, empty=True))


@action(Reload)
class Reloading(Action[Reload]):
    may_cost_nothing = True

    def suits(self, kit: Kit) -> bool:
        return any(item.empty for item in kit.in_use)

    def candidates(self, table: Table, me: Survivor) -> Sequence[Reload]:
        empty = (item.card for item in table.kit(me).in_use if item.empty)
        return [Reload(card) for card in dict.fromkeys(empty)]

    def fault(self, table: Table, me: Survivor, answer: Reload) -> Reason | None:
        empty = any(item.empty for item in in_use(table, me, answer.card))
        return use_fault(table, me, answer.card) or (None if empty else Reason.LOADED)

    def price(self, table: Table, me: Survivor, answer: Reload) -> Price:
        return Price(actions=0 if RELOADS_FREE.of(table, me, None, False) else 1)

    def do(self, table: Table, me: Survivor, answer: Reload) -> Steps:
        """One Action reloads both of a Dual pair."""
        pair = is_dual(table, me, aim(table, me, "ranged", answer.card, me.zone))
        empty = [item for item in in_use(table, me, answer.card) if item.empty]
        for item in empty[: 2 if pair else 1]:
            put(table, me, replace(item, empty=False))
        table.announce(Reloaded(me.id, answer.card))
        return ()
