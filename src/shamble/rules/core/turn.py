"""A Survivor's Turn. It stays on the stack beneath each of its Actions, so Turns can nest."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from shamble.engine.answers import Answer, EndTurn
from shamble.engine.asks import Arranging, AskAction, Offer, Prompt
from shamble.engine.events import Signal, TurnEnded
from shamble.engine.hooks import Value
from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor, without
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import ACTIONS, Action, Merit, action, worth_trying
from shamble.rules.core.prices import FreeAction, Payment, Price, Purse

BASE_ACTIONS = 3
_MERIT = itemgetter(0)

GENERAL_ACTIONS: Value[None, int] = Value()
FREE_ACTIONS: Value[None, tuple[FreeAction, ...]] = Value()


class TurnBegan(Signal, frozen=True):
    who: SurvivorId


class Stirred(Signal, frozen=True):
    """The Survivor attacked or made Noise."""

    who: SurvivorId


class QuietTurnEnded(Signal, frozen=True):
    who: SurvivorId


class Turn(Question[Answer], frozen=True, tag="turn"):
    """Only what was spent is kept, so an Action gained midway can be used at once."""

    who: SurvivorId
    extra: bool = False
    begun: bool = False
    stirred: bool = False
    spent: int = 0
    spent_free: tuple[FreeAction, ...] = ()
    used: tuple[str, ...] = ()
    """What has been done of the things limited to once in a Turn."""
    grants: tuple[FreeAction, ...] = ()
    """Free Actions that lapse as soon as anything else is done."""
    credits: tuple[FreeAction, ...] = ()
    """Free Actions earned during the Turn, that last until its end."""

    def run(self, table: Table) -> Steps | None:
        """Asked even with nothing left but to end it, so that the last Action can be undone."""
        return None if table.survivor(self.who).on_board else ()

    def ask(self, table: Table) -> AskAction:
        return AskAction(table.player_of(self.who), self.who)

    def allowance(self, table: Table) -> int:
        return GENERAL_ACTIONS.of(table, table.survivor(self.who), None, BASE_ACTIONS)

    def purse(self, table: Table) -> Purse:
        free = FREE_ACTIONS.of(table, table.survivor(self.who), None, self.credits)
        for spent in self.spent_free:
            free = without(free, spent)
        left = self.allowance(table) - self.spent
        return Purse(left if left > 0 else 0, self.grants, free, self.used)

    def options(self, table: Table) -> Sequence[Answer]:
        return [answer for _, _, answer, _ in self._possible(table)]

    def fault(self, table: Table, answer: Answer) -> Reason | None:
        rule = ACTIONS.get(type(answer))
        if rule is None:
            return Reason.NOT_ASKED
        verdict = _judge(table, table.survivor(self.who), self.purse(table), rule, answer)
        return verdict if isinstance(verdict, Reason) else None

    def answer(self, table: Table, answer: Answer) -> Steps:
        rule = ACTIONS[type(answer)]
        if not self.begun:
            table.announce(TurnBegan(self.who))
        if rule.ends_turn:
            return [FinishTurn(self.who, self.stirred), Act(self.who, answer)]
        price = rule.price(table, table.survivor(self.who), answer)
        payment = self.purse(table).payment(price)
        assert isinstance(payment, Payment)
        return [Act(self.who, answer), self._after(price, payment)]

    def prompt(self, table: Table) -> Prompt:
        me, purse = table.survivor(self.who), self.purse(table)
        offers: list[Offer] = []
        for _, rule, answer, payment in self._possible(table):
            source = payment.free and payment.free.source
            offers.append(replace(rule.offer(table, me, answer), cost=payment.actions, free=source))
        offered = {type(offer.answer) for offer in offers}
        barred = {
            rule.button: _why_not(table, me, purse, rule)
            for kind, rule in ACTIONS.items()
            if rule.button and kind not in offered
        }
        arranging = _arranging(table, me, purse)
        if isinstance(arranging, Reason):
            return Prompt(tuple(offers), None, barred | {"arrange": arranging})
        return Prompt(tuple(offers), arranging, barred)

    def _possible(self, table: Table) -> list[tuple[float, Action[Any], Answer, Payment]]:
        """The one of most merit first."""
        me, purse = table.survivor(self.who), self.purse(table)
        possible = []
        for rule in worth_trying(table.kit(me), purse.is_empty):
            for answer in rule.candidates(table, me):
                if rule.candidates_are_legal or not rule.fault(table, me, answer):
                    payment = purse.payment(rule.price(table, me, answer))
                    if isinstance(payment, Payment):
                        possible.append((rule.merit(table, me, answer), rule, answer, payment))
        possible.sort(key=_MERIT, reverse=True)
        return possible

    def _after(self, price: Price, payment: Payment) -> "Turn":
        free, granted = payment.free, payment.granted
        grants = self.grants
        if grants and not granted:
            grants = tuple(grant for grant in grants if grant.lasting and not price.actions)
        return replace(
            self,
            begun=True,
            spent=self.spent + payment.actions,
            spent_free=(*self.spent_free, free) if free and not granted else self.spent_free,
            grants=without(grants, free) if free and not free.lasting else grants,
            used=(*self.used, price.once) if price.once else self.used,
        )


def _judge(
    table: Table, me: Survivor, purse: Purse, rule: Action[Any], answer: Answer
) -> Payment | Reason:
    return rule.fault(table, me, answer) or purse.payment(rule.price(table, me, answer))


def _why_not(table: Table, me: Survivor, purse: Purse, rule: Action[Any]) -> Reason:
    verdicts = (_judge(table, me, purse, rule, answer) for answer in rule.candidates(table, me))
    reason = next((verdict for verdict in verdicts if isinstance(verdict, Reason)), None)
    return reason or rule.why_none(table, me)


def _arranging(table: Table, me: Survivor, purse: Purse) -> Arranging | Reason:
    alone = purse.payment(Price("reorganize"))
    if isinstance(alone, Reason):
        return alone
    others = [other.id for other in table.heroes_in(me.zone) if other is not me]
    trades = {who: purse.payment(Price("reorganize", partner=who)) for who in others}
    costs = {who: trade.actions for who, trade in trades.items() if isinstance(trade, Payment)}
    return Arranging(alone.actions, tuple(costs), next((w for w in costs if not costs[w]), None))


def stir(table: Table, who: SurvivorId) -> None:
    table.amend(Turn, lambda turn: replace(turn, stirred=True))
    table.announce(Stirred(who))


class Act(Step, frozen=True, tag="act"):
    """An Action that has been paid for."""

    who: SurvivorId
    answer: Answer

    def run(self, table: Table) -> Steps:
        return ACTIONS[type(self.answer)].do(table, table.survivor(self.who), self.answer)


class Grant(Step, frozen=True, tag="grant"):
    """Gives the Turn a free Action to use at once."""

    free: FreeAction

    def run(self, table: Table) -> Steps:
        table.amend(Turn, lambda turn: replace(turn, grants=_with(turn.grants, self.free)))
        return ()


class Credit(Step, frozen=True, tag="credit"):
    """Gives the Turn a free Action to use before it ends. A second of a kind is not kept."""

    free: FreeAction

    def run(self, table: Table) -> Steps:
        table.amend(Turn, self._credited)
        return ()

    def _credited(self, turn: Turn) -> Turn:
        credits, spent = _with(turn.credits, self.free), without(turn.spent_free, self.free)
        return replace(turn, credits=credits, spent_free=spent)


def _with(free_actions: tuple[FreeAction, ...], free: FreeAction) -> tuple[FreeAction, ...]:
    return (*without(free_actions, free), free)


class FinishTurn(Step, frozen=True, tag="finish-turn"):
    who: SurvivorId
    stirred: bool

    def run(self, table: Table) -> Steps:
        table.announce(TurnEnded(self.who))
        if not self.stirred:
            table.announce(QuietTurnEnded(self.who))
        return ()


@action(EndTurn)
class DoNothing(Action[EndTurn]):
    ends_turn = True
    may_cost_nothing = True
    candidates_are_legal = True

    def candidates(self, table: Table, me: Survivor) -> Sequence[EndTurn]:
        return [EndTurn()]

    def price(self, table: Table, me: Survivor, answer: EndTurn) -> Price:
        return Price(actions=0)

    def merit(self, table: Table, me: Survivor, answer: EndTurn) -> float:
        return Merit.END_TURN

    def do(self, table: Table, me: Survivor, answer: EndTurn) -> Steps:
        return ()
