"""Skills that move their owner."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.engine.answers import UseSkill
from shamble.engine.hooks import Held, Stage, trigger
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.kills import ZombiesSlain
from shamble.rules.core.moving import (
    STOPPED_BY_ZOMBIES,
    STRIDE,
    TOLL,
    Stride,
    path_fault,
    paths,
    toll,
    walk,
)
from shamble.rules.core.powers import Power, skill_power
from shamble.rules.core.prices import FreeAction, Price
from shamble.rules.core.turn import Grant
from shamble.rules.skills.actions import free_action

_CHARGE_ZONES = 2
_JUMP_RANGE = 2
_SPRINT_ZONES = 3


@STRIDE.modifier("two-zones", Stage.REPLACE)
def two_zones(held: Held, _: None, stride: Stride) -> Stride:
    return replace(stride, zones=2)


@STRIDE.modifier("sprint", Stage.REPLACE)
def sprint(held: Held, _: None, stride: Stride) -> Stride:
    return replace(stride, burst=_SPRINT_ZONES, burst_by=held.trait)


@STRIDE.modifier("bonus-zone")
def one_more_zone(held: Held, _: None, stride: Stride) -> Stride:
    return replace(stride, zones=stride.zones + 1, burst=stride.burst + 1)


@TOLL.modifier("slippery")
@TOLL.modifier("slip-through")
def slippery(held: Held, _: None, actions: int) -> int:
    return 0


@STOPPED_BY_ZOMBIES.modifier("slip-through")
def slip_through(held: Held, _: None, stopped: bool) -> bool:
    """The second edition's Slippery also lets a long Move pass through Zombies."""
    return False


@trigger("blitz", on=ZombiesSlain)
def blitz(held: Held, slain: ZombiesSlain) -> Steps:
    return [Grant(FreeAction(held.trait, ("move",)))] if slain.cleared_a_zone else []


@trigger("hit-and-run", on=ZombiesSlain)
def hit_and_run(held: Held, slain: ZombiesSlain) -> Steps:
    move = FreeAction(held.trait, ("move",), waives_toll=True)
    return [Grant(move)] if slain.by_attack else []


@skill_power("charge")
class Charge(Power[UseSkill]):
    """Up to two Zones, into Zombies. It is free, but the Zombies left behind take their toll."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseSkill]:
        ways = paths(table, me, _CHARGE_ZONES)
        return [UseSkill(name, path=path) for path in ways if table.zombies_in(path[-1])]

    def fault(self, table: Table, me: Survivor, use: UseSkill) -> Reason | None:
        if fault := path_fault(table, me, use.path, _CHARGE_ZONES):
            return fault
        end = use.path[-1]
        return None if end != me.zone and table.zombies_in(end) else Reason.NO_TARGET

    def price(self, table: Table, me: Survivor, use: UseSkill) -> Price:
        return Price(actions=0, toll=toll(table, me))

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        walk(table, me, use.path)
        return ()


@skill_power("bloodlust")
class Bloodlust(Charge):
    """A Charge for one Action, with a free attack at the end of it."""

    def price(self, table: Table, me: Survivor, use: UseSkill) -> Price:
        return Price(toll=toll(table, me))

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        return [*super().do(table, me, use), Grant(free_action(use.skill))]


@skill_power("jump")
class Jump(Power[UseSkill]):
    """Two Zones along a Line of Sight, over whatever is between. Slippery is no help."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseSkill]:
        sight, exits = table.layout.sight(me.zone), table.layout.exits
        return [
            UseSkill(name, path=(over, to))
            for over in exits[me.zone]
            for to in exits[over]
            if over in sight and sight.get(to) == _JUMP_RANGE
        ]

    def price(self, table: Table, me: Survivor, use: UseSkill) -> Price:
        return Price(toll=table.count_zombies(me.zone), once=use.skill)

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        walk(table, me, use.path)
        return ()
