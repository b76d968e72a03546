"""Between the missions of a campaign: what each Survivor keeps."""

from collections.abc import Sequence

from shamble.engine.answers import Accept
from shamble.engine.asks import AskKeepRolls
from shamble.engine.events import Die, KeepRolled, Kept
from shamble.engine.ids import SurvivorId
from shamble.engine.secrets import FACES
from shamble.engine.state import Item, Survivor, without
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.inventory import discard, free_slots, is_armed, put, spend


def _at_stake(table: Table, me: Survivor) -> list[Item]:
    """Starting copies have no keep number."""
    return [item for item in me.gear if table.box.equipment[item.card].keep and not item.starting]


class KeepRolls(Question[Accept], frozen=True, tag="keep-rolls"):
    """Each card rolls its own dice, unmodified, and any 1 loses it."""

    who: SurvivorId

    def run(self, table: Table) -> Steps | None:
        """There is no choice in it, but the dice are the player's to throw."""
        return None if _at_stake(table, table.survivor(self.who)) else ()

    def ask(self, table: Table) -> AskKeepRolls:
        cards = tuple(item.card for item in _at_stake(table, table.survivor(self.who)))
        return AskKeepRolls(table.player_of(self.who), self.who, cards)

    def options(self, table: Table) -> Sequence[Accept]:
        return [Accept()]

    def answer(self, table: Table, answer: Accept) -> Steps:
        me = table.survivor(self.who)
        for item in _at_stake(table, me):
            faces = [table.reveal("die", FACES) for _ in range(table.box.equipment[item.card].keep)]
            dice = tuple(Die(face, face != 1) for face in faces)
            table.announce(KeepRolled(self.who, item.card, dice, 1 not in faces))
            if 1 in faces:
                spend(table, me, item)
        return ()


class Rearm(Step, frozen=True, tag="rearm"):
    """A Survivor left with no weapon gets a starting one, even at the cost of the last card."""

    who: SurvivorId

    def run(self, table: Table) -> Steps:
        me, state = table.survivor(self.who), table.state
        if is_armed(table, me):
            return ()
        pool = [card for card in state.retired if table.box.equipment[card].starting]
        wishes = table.scenario.id_cards[self.who].prefers
        card = next((card for card in wishes if card in pool), pool[0])
        parting = () if free_slots(table, me, card) else discard(table, me, me.gear[-1])
        slot = free_slots(table, me, card)[0]
        state.retired = without(state.retired, card)
        put(table, me, Item(slot, card, starting=True))
        table.announce(Kept(self.who, card, slot))
        return parting
