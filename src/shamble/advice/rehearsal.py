"""Trying answers out, as far as the first die or card. Nothing is kept between two tries."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from shamble.advice.sandbox import HiddenAhead, after_in_the_open, sandbox
from shamble.engine.answers import Answer, EndTurn, Escape
from shamble.engine.asks import Prompt
from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason, Refused
from shamble.engine.table import Table
from shamble.rules.core.turn import Turn
from shamble.rules.core.turn_order import PlayersPhase

_ENDS_THE_TURN = (EndTurn, Escape)


class Tried(NamedTuple):
    table: Table
    played: int
    stop: Literal["hidden", "refused"] | None = None
    """Why the answer after those was not played."""


def own_turn(table: Table, who: SurvivorId) -> Table:
    """The board as it lies, with a whole Turn of this Survivor's about to begin."""
    if table.state.result is not None:
        raise Refused(Reason.GAME_OVER)
    if all(hero.id != who for hero in table.heroes()):
        raise Refused(Reason.NOT_OFFERED, "Only a Survivor on the board has a Turn to try out.")
    stage = sandbox(table)
    phase = table.enclosing(PlayersPhase)
    stage.state.phase = "players"
    stage.stack = [phase, Turn(who)] if phase else [Turn(who)]
    return stage


def try_out(table: Table, answers: Sequence[Answer]) -> Tried:
    """Never past the end of the Turn, since what follows is others' to decide."""
    for played, answer in enumerate(answers):
        if isinstance(answer, _ENDS_THE_TURN):
            return Tried(table, played, "refused")
        try:
            table = after_in_the_open(table, answer)
        except HiddenAhead:
            return Tried(table, played, "hidden")
        except Refused:
            return Tried(table, played, "refused")
    return Tried(table, len(answers))


def within_the_turn(prompt: Prompt) -> Prompt:
    offers = (offer for offer in prompt.offers if not isinstance(offer.answer, _ENDS_THE_TURN))
    return replace(prompt, offers=tuple(offers))
