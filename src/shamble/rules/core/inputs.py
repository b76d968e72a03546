"""Taking one input: an answer to the open question, or something that may be done at any time."""

from shamble.engine.answers import Answer, Aside
from shamble.engine.refusals import Reason, Refused
from shamble.engine.table import Table
from shamble.rules.core.asides import aside_fault, do_aside
from shamble.rules.core.ending import end_game


def input_fault(table: Table, answer: Answer) -> Reason | None:
    if table.state.result is not None:
        return Reason.GAME_OVER
    if isinstance(answer, Aside):
        return aside_fault(table, answer)
    question = table.question
    return question.fault(table, answer) if question else Reason.NOT_ASKED


def after_input(table: Table, answer: Answer) -> Table:
    """The table at the next question. The one given stays as it was, whatever happens."""
    if reason := input_fault(table, answer):
        raise Refused(reason)
    return after_legal_input(table, answer)


def after_legal_input(table: Table, answer: Answer) -> Table:
    """For an answer known to have no fault, such as one of this very table's options."""
    after = table.copy()
    if isinstance(answer, Aside):
        after.proceed(do_aside(after, answer))
    else:
        question = after.question
        assert question is not None
        after.stack.pop()
        after.proceed(question.answer(after, answer))
    return after


def after_conceding(table: Table) -> Table:
    """A team that has walled itself in, unarmed, can neither win nor be killed."""
    if table.state.result is not None:
        raise Refused(Reason.GAME_OVER)
    after = table.copy()
    end_game(after, "conceded")
    return after
