"""Search."""

from collections.abc import Sequence

from shamble.engine.answers import Search
from shamble.engine.events import Found, Searched, Signal
from shamble.engine.hooks import Value
from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, Merit, action
from shamble.rules.core.decks import draw_equipment, put_on_discards
from shamble.rules.core.finds import Find
from shamble.rules.core.prices import Price
from shamble.rules.core.spawning import Place

CAN_SEARCH_HERE: Value[None, bool] = Value()
CARDS_PER_SEARCH: Value[None, int] = Value()


class Drew(Signal, frozen=True):
    """The card is the last one in the enclosing `Rummage`, and has had no effect yet."""

    who: SurvivorId
    card: CardId


@action(Search)
class Searching(Action[Search]):
    button = "search"

    def candidates(self, table: Table, me: Survivor) -> Sequence[Search]:
        return [Search()]

    def fault(self, table: Table, me: Survivor, answer: Search) -> Reason | None:
        if not CAN_SEARCH_HERE.of(table, me, None, table.board.kinds[me.zone] == "room"):
            return Reason.NOT_A_ROOM
        return Reason.ZOMBIES_HERE if table.zombies_in(me.zone) else None

    def price(self, table: Table, me: Survivor, answer: Search) -> Price:
        return Price("search", once="search")

    def merit(self, table: Table, me: Survivor, answer: Search) -> float:
        return Merit.HELPFUL

    def do(self, table: Table, me: Survivor, answer: Search) -> Steps:
        table.announce(Searched(me.id, me.zone))
        return [Rummage(me.id, CARDS_PER_SEARCH.of(table, me, None, 1))]


class Rummage(Step, frozen=True, tag="rummage"):
    """Draws one card at a time, since any of them may end the Search."""

    who: SurvivorId
    draws: int
    found: tuple[CardId, ...] = ()
    fresh: bool = False
    """Whether the last card was just drawn, and no skill has been used on it."""

    def cards_held(self) -> tuple[CardId, ...]:
        return self.found

    def run(self, table: Table) -> Steps:
        if self.found and (zombie := table.box.equipment[self.found[-1]].ambush):
            put_on_discards(table, self.found[-1])
            return [
                Place(table.survivor(self.who).zone, zombie, 1),
                Find(self.who, self.found[:-1]),
            ]
        card = draw_equipment(table) if self.draws else None
        if card is None:
            return [Find(self.who, self.found)]
        table.announce(Found(self.who, card))
        table.announce(Drew(self.who, card))
        return [Rummage(self.who, self.draws - 1, (*self.found, card), fresh=True)]
