"""Skills and conditions that change what the horde hears."""

from collections.abc import Sequence

from shamble.engine.answers import UseSkill
from shamble.engine.hooks import Held, family, trigger
from shamble.engine.ids import ZoneId
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.marks import Mark, Unmark, lasts_until
from shamble.rules.core.noise import DROWNS_ALL_NOISE, NOTICED
from shamble.rules.core.powers import FreeOnceATurn, skill_power
from shamble.rules.core.turn import QuietTurnEnded, Stirred, TurnBegan, stir


@trigger("rotten", on=QuietTurnEnded)
def rotten(held: Held, ended: QuietTurnEnded) -> Steps:
    return [] if "decayed" in held.owner.marks else [Mark(held.owner.id, "decayed")]


@NOTICED.modifier("decayed")
def ignored(held: Held, _: None, noticed: bool) -> bool:
    return False


lasts_until("decayed", Stirred)


@skill_power("loud")
class Loud(FreeOnceATurn):
    """The Zone stays the noisiest until this Survivor's next Turn, or someone else is Loud."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseSkill]:
        return [UseSkill(name)]

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        stir(table, me.id)
        marks = [(s.id, mark) for s in table.on_board() for mark in s.marks]
        hushed = [Unmark(who, mark) for who, mark in marks if family(mark) == "clamor"]
        return [*hushed, Mark(me.id, f"clamor:{me.zone}")]


@DROWNS_ALL_NOISE.modifier("clamor")
def clamor(held: Held, _: None, zone: ZoneId | None) -> ZoneId:
    return held.variant


lasts_until("clamor", TurnBegan)
