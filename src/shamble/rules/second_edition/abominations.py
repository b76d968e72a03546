"""The four Abominations, their card, and their festival.

The Abominacop needs no code: he has a place of his own in the Targeting Priority Order.
"""

from shamble.engine.events import ZombieCardDrawn
from shamble.engine.hooks import ZombieHeld, clause
from shamble.engine.ids import ZoneId
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.activation import ActivateAgain, squads_on_board
from shamble.rules.core.fire import ABSORBS_FIRE
from shamble.rules.core.spawning import Place
from shamble.rules.core.weapons import PINS_SURVIVORS

_FAMILY = "abomination"


@PINS_SURVIVORS.modifier("stench")
@ABSORBS_FIRE.modifier("fire-eater")
def always(held: ZombieHeld, _: None, otherwise: bool) -> bool:
    return True


@clause(ZombieCardDrawn)
def abomination_card(table: Table, drawn: ZombieCardDrawn) -> Steps:
    """Those on the board activate. A new one comes if there are none, or in the festival."""
    if drawn.effect != "abomination":
        return ()
    if not any(table.box.zombies[s.kind].family == _FAMILY for s in squads_on_board(table)):
        return [CallAbomination(drawn.zone)]
    newcomer = [CallAbomination(drawn.zone)] if "abomination-fest" in table.scenario.modes else []
    return [ActivateAgain(_FAMILY, "abomination"), *newcomer]


class CallAbomination(Step, frozen=True, tag="call-abomination"):
    zone: ZoneId

    def run(self, table: Table) -> Steps:
        zombies = table.box.zombies.items()
        absent = [kind for kind, z in zombies if z.family == _FAMILY and table.spare(kind) > 0]
        return [Place(self.zone, table.reveal("abomination", absent), 1)] if absent else ()
