"""What may be done at any time, whoever is being asked."""

from msgspec.structs import replace

from shamble.engine.answers import Aside, Discard, GoNext
from shamble.engine.refusals import Reason
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.inventory import discard
from shamble.rules.core.turn_order import PLAYS_OUT_OF_ORDER, PlayersPhase


def asides(table: Table) -> list[Aside]:
    survivors = table.on_board() if table.state.result is None else []
    discards = [Discard(s.id, item.slot, item.card) for s in survivors for item in s.gear]
    claims = [GoNext(s.id) for s in survivors if _may_go_next(table, GoNext(s.id))]
    return [*discards, *claims]


def aside_fault(table: Table, aside: Aside) -> Reason | None:
    if aside in asides(table):
        return None
    return Reason.NOT_CARRIED if isinstance(aside, Discard) else Reason.NOT_OFFERED


def do_aside(table: Table, aside: Aside) -> Steps:
    """The open question is then worked out afresh, so it needs no word of what happened."""
    survivor = table.survivor(aside.who)
    if isinstance(aside, GoNext):
        table.amend(PlayersPhase, lambda phase: replace(phase, chosen=aside.who))
        return ()
    item = survivor.item_in(aside.slot)
    assert item is not None
    return discard(table, survivor, item)


def _may_go_next(table: Table, claim: GoNext) -> bool:
    phase = table.enclosing(PlayersPhase)
    return (
        phase is not None
        and claim.who in phase.waiting
        and PLAYS_OUT_OF_ORDER.of(table, table.survivor(claim.who), None, None) is not None
        and phase.next_turn(table).who != claim.who
    )
