"""Copies of a table that hold no secret, so that nothing worked out on one can give any away."""

from collections.abc import Sequence
from typing import TypeVar

from shamble.engine.answers import Answer, Attack, OpenDoor
from shamble.engine.refusals import Reason, Refused
from shamble.engine.secrets import Chance, Source
from shamble.engine.state import State
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import ACTIONS
from shamble.rules.core.inputs import after_input, input_fault
from shamble.rules.core.rolls import Roll
from shamble.rules.core.turn import Turn
from shamble.rules.core.turn_order import open_turn

_T = TypeVar("_T")


class HiddenAhead(Exception):
    """What comes next takes a die, a card or a face-down Objective."""


class _Blind(Chance):
    def pick(self, state: State, source: Source, outcomes: Sequence[_T]) -> _T:
        raise HiddenAhead


class _Unlucky(Chance):
    def pick(self, state: State, source: Source, outcomes: Sequence[_T]) -> _T:
        if source != "die":
            raise HiddenAhead
        return outcomes[0]


BLIND = _Blind()
UNLUCKY = _Unlucky()
"""Every die shows a 1."""


def sandbox(table: Table, chance: Chance = BLIND) -> Table:
    twin = table.copy()
    twin.state.seed, twin.state.draws, twin.chance = b"", 0, chance
    return twin


def after_in_the_open(table: Table, answer: Answer) -> Table:
    """The table at the next question. Raises `HiddenAhead` if the way there shows anything."""
    after = after_input(sandbox(table), answer)
    if after.revealed:
        raise HiddenAhead
    return after


def require_legal(table: Table, answer: Answer) -> None:
    if reason := input_fault(table, answer):
        raise Refused(reason)


def dice_cast(table: Table, answer: Attack | OpenDoor) -> tuple[Table, Roll | None]:
    """A sandbox in which this Action has made its Noise, and the roll that the rules call for."""
    require_legal(table, answer)
    turn = open_turn(table)
    if turn is None:
        raise Refused(Reason.NOT_ASKED)
    cast = sandbox(table, UNLUCKY)
    cast.stack = [Turn(turn.who)]
    steps = ACTIONS[type(answer)].do(cast, cast.survivor(turn.who), answer)
    cast.proceed(())
    return cast, next((step for step in steps if isinstance(step, Roll)), None)


def play_out(table: Table, steps: Steps) -> bool:
    """Runs just these steps, taking every suggestion. Says whether anything was asked."""
    waiting = table.stack
    table.stack = [step for step in waiting[-1:] if isinstance(step, Turn)]
    table.proceed(steps)
    asked = False
    while (question := table.question) and not isinstance(question, Turn):
        asked = True
        table.stack.pop()
        table.proceed(question.answer(table, question.options(table)[0]))
    table.stack = waiting
    return asked
