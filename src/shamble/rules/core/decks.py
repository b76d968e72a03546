"""Drawing and discarding. A deck that runs out is made anew from its discards."""

from shamble.engine.events import Reshuffled
from shamble.engine.ids import CardId, ZoneId
from shamble.engine.state import Deck, State, without
from shamble.engine.table import Table


def draw_equipment(table: Table) -> CardId | None:
    state = table.state
    if not state.equipment.cards:
        if not state.equipment.discards:
            return None
        state.equipment = state.equipment.reshuffled()
        table.announce(Reshuffled("equipment"))
    card = table.reveal("equipment", state.equipment.cards)
    state.equipment = state.equipment.less(card)
    return card


def fetch_equipment(table: Table, card: CardId) -> bool:
    """Takes a card from among the artifacts, the deck or the discards, if it is in one."""
    if card in table.state.artifacts:
        table.state.artifacts = without(table.state.artifacts, card)
        return True
    deck = table.state.equipment
    table.revealed = True
    if card in deck.cards:
        table.state.equipment = deck.less(card)
    else:
        table.state.equipment = Deck(deck.cards, without(deck.discards, card))
    return table.state.equipment != deck


def draw_artifact(table: Table) -> CardId | None:
    if not table.state.artifacts:
        return None
    card = table.reveal("artifact", table.state.artifacts)
    table.state.artifacts = without(table.state.artifacts, card)
    return card


def take_loot(state: State, zone: ZoneId, card: CardId) -> None:
    if left := without(state.loot.pop(zone), card):
        state.loot[zone] = left


def put_on_discards(table: Table, card: CardId, *, starting: bool = False) -> None:
    """Artifacts are never shuffled back, nor in some rule sets the starting cards."""
    if table.box.equipment[card].artifacts or (
        starting and not table.policies.starting_cards_return
    ):
        table.state.retired = tuple(sorted((*table.state.retired, card)))
    else:
        table.state.equipment = table.state.equipment.discard(card)


def draw_zombie_card(table: Table) -> int | None:
    state = table.state
    if not state.zombie_cards.cards:
        if not state.zombie_cards.discards:
            return None
        state.zombie_cards = state.zombie_cards.reshuffled()
        table.announce(Reshuffled("zombie"))
    number = table.reveal("zombie", state.zombie_cards.cards)
    state.zombie_cards = state.zombie_cards.less(number).discard(number)
    return number
