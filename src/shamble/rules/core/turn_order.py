"""Players' Phase: who takes the next Turn."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.engine.answers import Activate, Answer, UseSkill
from shamble.engine.asks import AskAction, AskTurnOrder, Offer, Prompt
from shamble.engine.events import ExtraTurn, SkillUsed
from shamble.engine.hooks import Value
from shamble.engine.ids import SurvivorId, TraitId
from shamble.engine.refusals import Reason
from shamble.engine.state import without
from shamble.engine.steps import Question, Steps
from shamble.engine.table import Table
from shamble.rules.core.turn import Turn

PLAYS_OUT_OF_ORDER: Value[None, TraitId | None] = Value()
"""The skill, if any, that lets a Survivor's Turn come at any point of the phase."""


class PlayersPhase(Question[Answer], frozen=True, tag="players-phase"):
    """Offers the next Survivor's first Action together with the choice of someone else.

    That way a player who is content with the order spends no input on it.
    """

    waiting: tuple[SurvivorId, ...]
    """In seating order from the first player."""
    chosen: SurvivorId | None = None
    delayed: tuple[SurvivorId, ...] = ()

    def queue(self, table: Table) -> list[SurvivorId]:
        survivors = table.state.survivors
        return [who for who in self.waiting if survivors[who].on_board]

    def next_turn(self, table: Table) -> Turn:
        up = self._up(table)
        assert up is not None
        return Turn(up)

    def _up(self, table: Table) -> SurvivorId | None:
        ahead = (self.chosen,) if self.chosen in self.waiting else ()
        for who in (*ahead, *self.waiting):
            if table.survivor(who).on_board:
                return who
        return None

    def run(self, table: Table) -> Steps | None:
        return None if self._up(table) else ()

    def ask(self, table: Table) -> AskAction:
        return self.next_turn(table).ask(table)

    def options(self, table: Table) -> Sequence[Answer]:
        turn = self.next_turn(table)
        return [*turn.options(table), *self._reorderings(table, turn.who)]

    def fault(self, table: Table, answer: Answer) -> Reason | None:
        turn = self.next_turn(table)
        if answer in self._reorderings(table, turn.who):
            return None
        return Reason.NOT_OFFERED if isinstance(answer, Activate) else turn.fault(table, answer)

    def prompt(self, table: Table) -> Prompt:
        turn = self.next_turn(table)
        prompt, reorderings = turn.prompt(table), self._reorderings(table, turn.who)
        return replace(prompt, offers=(*prompt.offers, *map(Offer, reorderings)))

    def answer(self, table: Table, answer: Answer) -> Steps:
        turn = self.next_turn(table)
        others = without(self.waiting, turn.who)
        if isinstance(answer, Activate):
            return [replace(self, chosen=answer.who)]
        if isinstance(answer, UseSkill) and answer in self._reorderings(table, turn.who):
            table.announce(SkillUsed(turn.who, answer.skill))
            return [PlayersPhase((*others, turn.who), delayed=(*self.delayed, turn.who))]
        return [*turn.answer(table, answer), PlayersPhase(others, delayed=self.delayed)]

    def _reorderings(self, table: Table, up: SurvivorId) -> list[Answer]:
        team = table.scenario.players[table.player_of(up)]
        answers: list[Answer] = []
        if len(team) > 1 and (queue := self.queue(table))[0] in team:
            answers += [Activate(who) for who in queue if who in team and who != up]
        skill = PLAYS_OUT_OF_ORDER.of(table, table.survivor(up), None, None)
        if skill and len(self.queue(table)) > 1 and up not in self.delayed:
            answers.append(UseSkill(skill))
        return answers


class ExtraTurns(Question[Activate], frozen=True, tag="extra-turns"):
    """Whole Turns, in the order that the players choose, wherever the game has got to."""

    waiting: tuple[SurvivorId, ...]
    source: TraitId

    def ask(self, table: Table) -> AskTurnOrder:
        return AskTurnOrder(table.state.first_player, self.source)

    def options(self, table: Table) -> Sequence[Activate]:
        return [Activate(who) for who in self.waiting if table.survivor(who).on_board]

    def answer(self, table: Table, answer: Activate) -> Steps:
        table.announce(ExtraTurn(answer.who, self.source))
        rest = replace(self, waiting=without(self.waiting, answer.who))
        return [Turn(answer.who, extra=True), rest]


def open_turn(table: Table) -> Turn | None:
    """The Turn that the open question is part of, if it is part of one."""
    if isinstance(table.question, PlayersPhase):
        return table.question.next_turn(table)
    return table.enclosing(Turn) if table.question else None
