"""Reorganize/Trade."""

from collections.abc import Iterator

from msgspec.structs import replace

from shamble.engine.answers import Arrange, Shift
from shamble.engine.events import Reorganized, Signal, Traded
from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.state import Item, Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, action
from shamble.rules.core.inventory import fits, free_slots, is_its_place, lift, put
from shamble.rules.core.prices import Price


class Arranged(Signal, frozen=True):
    who: SurvivorId
    partner: SurvivorId | None


@action(Arrange)
class Arranging(Action[Arrange]):
    def candidates(self, table: Table, me: Survivor) -> Iterator[Arrange]:
        """Of the countless arrangements, those that put one idle card to use."""
        mine = table.kit(me).idle
        for item in mine:
            yield from _equip(table, me, item, me)
        for partner in table.survivors_in(me.zone):
            if partner is not me and not table.is_companion(partner.id):
                for item in mine:
                    yield from _equip(table, me, item, partner)
                for item in table.kit(partner).idle:
                    yield from _equip(table, partner, item, me)

    def fault(self, table: Table, me: Survivor, answer: Arrange) -> Reason | None:
        partners = _partners(me, answer)
        if len(partners) > 1 or not partners <= {s.id for s in table.heroes_in(me.zone)}:
            return Reason.NO_PARTNER
        cards = {
            (who, item.slot): item.card
            for who in (me.id, *partners)
            for item in table.survivor(who).gear
        }
        for shift in answer.shifts:
            if cards.pop((shift.owner, shift.slot), None) != shift.card:
                return Reason.NOT_CARRIED
        for shift in answer.shifts:
            place = (shift.to, shift.to_slot)
            if place in cards or not fits(table, shift.to, shift.card, shift.to_slot):
                return Reason.DOES_NOT_FIT
            cards[place] = shift.card
        moves = any((s.owner, s.slot) != (s.to, s.to_slot) for s in answer.shifts)
        return None if moves else Reason.MALFORMED

    def price(self, table: Table, me: Survivor, answer: Arrange) -> Price:
        return Price("reorganize", partner=next(iter(_partners(me, answer)), None))

    def do(self, table: Table, me: Survivor, answer: Arrange) -> Steps:
        lifted = []
        for shift in answer.shifts:
            owner = table.survivor(shift.owner)
            item = owner.item_in(shift.slot)
            assert item is not None
            lift(owner, item)
            lifted.append((table.survivor(shift.to), replace(item, slot=shift.to_slot)))
        for owner, item in lifted:
            put(table, owner, item)
        partner = next(iter(_partners(me, answer)), None)
        if partner:
            given = tuple(s.card for s in answer.shifts if s.owner == me.id != s.to)
            taken = tuple(s.card for s in answer.shifts if s.to == me.id != s.owner)
            table.announce(Traded(me.id, partner, given, taken))
        else:
            table.announce(Reorganized(me.id))
        table.announce(Arranged(me.id, partner))
        return ()


def _partners(me: Survivor, answer: Arrange) -> set[SurvivorId]:
    return {who for shift in answer.shifts for who in (shift.owner, shift.to)} - {me.id}


def _equip(table: Table, owner: Survivor, item: Item, to: Survivor) -> Iterator[Arrange]:
    """Into an empty slot where it works; failing that, its owner may swap it for a card in use."""
    for slot in free_slots(table, to, item.card)[:1]:
        if is_its_place(table, to.id, item.card, slot):
            yield Arrange((Shift(item.card, owner.id, item.slot, to.id, slot),))
            return
    if to is owner:
        for held in owner.gear:
            if held.card != item.card and is_its_place(table, to.id, item.card, held.slot):
                drawn = Shift(item.card, to.id, item.slot, to.id, held.slot)
                yield Arrange((drawn, Shift(held.card, to.id, held.slot, to.id, item.slot)))
