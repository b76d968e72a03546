"""Necromancer Cabals: the dark ritual, and each special Necromancer's own rule."""

from shamble.engine.events import ZombieFled
from shamble.engine.hooks import ZombieHeld, clause
from shamble.engine.ids import Horde, ZombieKind, ZoneId
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.black_plague.necromancers import Flee, PlantToken, necromancers
from shamble.rules.core.activation import SHARES_EXTRA_ACTIVATIONS, ZONES_PER_MOVE
from shamble.rules.core.kills import CHEATS_DEATH, Blow
from shamble.rules.core.rounds import ZombiesPhaseEnded
from shamble.rules.core.spawning import ARRIVAL, IS_A_SPAWN_ZONE, Place
from shamble.rules.core.targeting import CAN_FALL

_FINAL_DAMAGE = 3


@clause(ZombiesPhaseEnded)
def dark_ritual(table: Table, ended: ZombiesPhaseEnded) -> Steps:
    """Necromancers at Range 0-1 of each other as a Zombies' Phase ends all escape."""
    cabal = necromancers(table)
    return [
        Flee(one.kind, one.zone, "ritual")
        for one in cabal
        if any(table.layout.sight(one.zone).get(o.zone) in (0, 1) for o in cabal if o != one)
    ]


@ARRIVAL.modifier("brings")
def brings_a_servant(held: ZombieHeld, zone: ZoneId, steps: Steps) -> Steps:
    arrives = any(isinstance(step, PlantToken) for step in steps)
    return [*steps, Place(zone, held.variant, 1)] if arrives else steps


@SHARES_EXTRA_ACTIVATIONS.modifier("rallies")
@IS_A_SPAWN_ZONE.modifier("summons")
def always(held: ZombieHeld, _: None, otherwise: bool) -> bool:
    return True


@ZONES_PER_MOVE.modifier("swift")
def swift(held: ZombieHeld, _: None, zones: int) -> int:
    return zones + 1


@CAN_FALL.modifier("guarded")
def guarded(held: ZombieHeld, others: Horde, can_fall: bool) -> bool:
    return can_fall and not others


@CHEATS_DEATH.modifier("returns")
def returns(held: ZombieHeld, blow: Blow, steps: Steps) -> Steps:
    """It is no kill: it earns no experience and removes no token."""
    return steps if blow.damage >= _FINAL_DAMAGE else [Return(held.owner, blow.zone)]


class Return(Step, frozen=True, tag="return"):
    kind: ZombieKind
    zone: ZoneId

    def run(self, table: Table) -> Steps:
        entry = table.state.entries.get(self.kind, self.zone)
        table.add_zombies(self.zone, self.kind, -1)
        table.add_zombies(entry, self.kind, 1)
        table.announce(ZombieFled(self.kind, entry, "returned"))
        return ()
