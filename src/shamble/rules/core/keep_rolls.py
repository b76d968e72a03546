"""Between the missions of a campaign: what each Survivor keeps."""

from collections.abc import Sequence

from shamble.engine.answers import Accept
from shamble.engine.asks import AskKeepRolls
from shamble.engine.events import Die, KeepRolled
from shamble.engine.ids import SlotId, SurvivorId
from shamble.engine.secrets import FACES
from shamble.engine.state import Item, Survivor, without
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.finds import keep
from shamble.rules.core.inventory import is_armed, lift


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
                _lose(table, me, item)
        return ()


def _lose(table: Table, me: Survivor, item: Item) -> None:
    """It was lost before this mission began, so it is there to be found again."""
    lift(me, item)
    state = table.state
    if table.box.equipment[item.card].artifacts:
        state.artifacts = tuple(sorted((*state.artifacts, item.card)))
    else:
        state.equipment = state.equipment.discard(item.card).reshuffled()


class Rearm(Step, frozen=True, tag="rearm"):
    """A Survivor left with no weapon gets a starting one, in Hand."""

    who: SurvivorId

    def run(self, table: Table) -> Steps:
        me, state = table.survivor(self.who), table.state
        if is_armed(table, me):
            return ()
        pool = [card for card in state.retired if table.box.equipment[card].starting]
        wishes = table.scenario.id_cards[self.who].prefers
        card = next((card for card in wishes if card in pool), pool[0])
        state.retired = without(state.retired, card)
        return keep(table, me, Item(_hand_to_spare(table, me), card, starting=True))


def _hand_to_spare(table: Table, me: Survivor) -> SlotId:
    """An empty one, or else the one whose card is cheapest to lose."""
    worth = {item.slot: table.box.equipment[item.card].keep for item in me.gear}
    hands = [slot for slot, kind in table.box.slots.items() if kind == "hand"]
    return min(hands, key=lambda slot: worth.get(slot, -1))
