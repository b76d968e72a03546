"""What remains to be done is data: a stack of small frozen steps."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from msgspec import Struct

from shamble.engine.answers import Answer
from shamble.engine.asks import Ask, Offer, Prompt
from shamble.engine.ids import CardId
from shamble.engine.refusals import Reason

if TYPE_CHECKING:
    from shamble.engine.table import Table

A = TypeVar("A", bound=Answer)


class Step(Struct, frozen=True, omit_defaults=True, tag_field="step", gc=False):
    """One paragraph of the rules. It holds ids and settled facts; its tag is save format."""

    def run(self, table: "Table") -> "Steps | None":
        """Does the paragraph and returns what follows, in order. None waits for an answer."""
        raise TypeError(f"{type(self).__name__} does not say how it runs")

    def cards_held(self) -> tuple[CardId, ...]:
        """Equipment that is in no deck or slot until this step has run."""
        return ()


Steps: TypeAlias = Sequence[Step]


class Question(Step, Generic[A], frozen=True):
    """A step that may need a player. Its options are worked out from the state, never stored."""

    def ask(self, table: "Table") -> Ask:
        raise TypeError(f"{type(self).__name__} does not say what it asks")

    def options(self, table: "Table") -> Sequence[A]:
        """The distinct sensible answers, the suggested one first."""
        raise TypeError(f"{type(self).__name__} does not list its options")

    def answer(self, table: "Table", answer: A) -> Steps:
        raise TypeError(f"{type(self).__name__} does not take its answers")

    def fault(self, table: "Table", answer: Answer) -> Reason | None:
        options = self.options(table)
        if answer in options:
            return None
        fitting = any(type(option) is type(answer) for option in options)
        return Reason.NOT_OFFERED if fitting else Reason.NOT_ASKED

    def prompt(self, table: "Table") -> Prompt:
        return Prompt(tuple(self.offer(table, answer) for answer in self.options(table)))

    def offer(self, table: "Table", answer: A) -> Offer:
        return Offer(answer)

    def is_small(self, table: "Table") -> bool:
        """Whether the suggestion will do, unless the table wants small choices asked."""
        return False

    def run(self, table: "Table") -> Steps | None:
        options = self.options(table)
        if not options:
            return ()
        if len(options) > 1 and (table.options.ask_small_choices or not self.is_small(table)):
            return None
        return self.answer(table, options[0])


def step_types(base: type[Step] = Step) -> Iterator[type[Step]]:
    """Every kind of step that can stand on a stack."""
    for kind in base.__subclasses__():
        yield from step_types(kind) if kind.__subclasses__() else (kind,)
