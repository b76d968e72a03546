"""What every Action has to say about itself. Legality is stated once, in `fault`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, ClassVar, Generic, TypeVar

from shamble.engine.answers import Answer
from shamble.engine.asks import Offer
from shamble.engine.refusals import Reason
from shamble.engine.scenario import Kit
from shamble.engine.state import Survivor
from shamble.engine.steps import A, Steps
from shamble.engine.table import Table
from shamble.rules.core.prices import Price

_Kind = TypeVar("_Kind", bound=type["Action[Any]"])


class Merit:
    """How readily an Action is suggested. Those that need a plan come after ending the Turn."""

    RASH = -20
    NEEDS_A_PLAN = -10
    END_TURN = 0
    HELPFUL = 10
    URGENT = 20
    DECISIVE = 1000


class Action(ABC, Generic[A]):
    ends_turn: ClassVar[bool] = False
    button: ClassVar[str | None] = None
    """The name under which the prompt says why none of this Action is on offer."""
    may_cost_nothing: ClassVar[bool] = False
    """Whether it is worth looking for with nothing left to spend."""
    candidates_are_legal: ClassVar[bool] = False
    """They come from the same rule as `fault`, which so need not be asked about them."""

    @abstractmethod
    def candidates(self, table: Table, me: Survivor) -> Iterable[A]:
        """The sensible ways to do it. Those with a fault, or too dear, are dropped afterwards."""

    @abstractmethod
    def do(self, table: Table, me: Survivor, answer: A) -> Steps: ...

    def suits(self, kit: Kit) -> bool:
        """False where the kit alone shows that there can be no candidate."""
        return True

    def fault(self, table: Table, me: Survivor, answer: A) -> Reason | None:
        return None

    def price(self, table: Table, me: Survivor, answer: A) -> Price:
        return Price()

    def merit(self, table: Table, me: Survivor, answer: A) -> float:
        return Merit.NEEDS_A_PLAN

    def offer(self, table: Table, me: Survivor, answer: A) -> Offer:
        return Offer(answer)

    def why_none(self, table: Table, me: Survivor) -> Reason:
        """Why there is not even a candidate."""
        return Reason.NO_TARGET


ACTIONS: dict[type[Answer], Action[Any]] = {}


@lru_cache(maxsize=512)
def worth_trying(kit: Kit, spent: bool, /) -> list[Action[Any]]:
    """The Actions that may have a legal candidate. `spent` is for a Turn with nothing left."""
    suited = (rule for rule in ACTIONS.values() if rule.suits(kit))
    return [rule for rule in suited if rule.may_cost_nothing or not spent]


def action(answer: type[Answer]) -> Callable[[_Kind], _Kind]:
    def register(kind: _Kind) -> _Kind:
        ACTIONS[answer] = kind()
        return kind

    return register
