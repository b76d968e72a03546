"""The Move Action."""

from collections.abc import Container, Sequence
from itertools import pairwise

from msgspec import Struct

from shamble.engine.answers import Move
from shamble.engine.events import Moved
from shamble.engine.hooks import Value
from shamble.engine.ids import Path, TraitId, ZoneId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, action
from shamble.rules.core.prices import Price


class Stride(Struct, frozen=True):
    """How many Zones a Move covers: always, and once in a Turn by the skill `burst_by`."""

    zones: int
    burst: int = 0
    burst_by: TraitId | None = None


STRIDE: Value[None, Stride] = Value()
TOLL: Value[None, int] = Value()
STOPPED_BY_ZOMBIES: Value[None, bool] = Value()


def toll(table: Table, me: Survivor) -> int:
    """The extra Actions for leaving a Zone with Zombies."""
    if me.zone not in table.state.zombies:
        return 0
    return TOLL.of(table, me, None, table.count_zombies(me.zone))


def _dead_ends(table: Table, me: Survivor) -> Container[ZoneId]:
    return table.state.zombies if STOPPED_BY_ZOMBIES.of(table, me, None, True) else ()


def paths(table: Table, me: Survivor, zones: int) -> list[Path]:
    """One shortest path to each Zone within reach."""
    origin, exits = me.zone, table.layout.exits
    if zones == 1:
        return [(there,) for there in exits[origin]]
    dead_ends = _dead_ends(table, me)
    found: dict[ZoneId, Path] = {origin: ()}
    frontier = [origin]
    for here in frontier:
        if len(found[here]) < zones and (here == origin or here not in dead_ends):
            for there in exits[here]:
                if there not in found:
                    found[there] = (*found[here], there)
                    frontier.append(there)
    return [path for path in found.values() if path]


def path_fault(table: Table, me: Survivor, path: Path, zones: int) -> Reason | None:
    exits = table.layout.exits
    if not path or not all(to in exits[at] for at, to in pairwise((me.zone, *path))):
        return Reason.NO_WAY
    if len(path) > zones:
        return Reason.TOO_FAR
    blocked = any(zone in _dead_ends(table, me) for zone in path[:-1])
    return Reason.ZOMBIES_IN_THE_WAY if blocked else None


def party(table: Table, survivor: Survivor) -> list[Survivor]:
    """The Survivor, and any companions who follow."""
    everyone = table.state.survivors.values()
    return [survivor, *[s for s in everyone if s.escort == survivor.id and s.on_board]]


def walk(table: Table, survivor: Survivor, path: Path) -> None:
    for walker in party(table, survivor):
        table.announce(Moved(walker.id, walker.zone, path))
        walker.zone = path[-1]


@action(Move)
class Moving(Action[Move]):
    button = "move"
    candidates_are_legal = True

    def candidates(self, table: Table, me: Survivor) -> Sequence[Move]:
        return list(map(Move, paths(table, me, _reach(table, me))))

    def fault(self, table: Table, me: Survivor, answer: Move) -> Reason | None:
        return path_fault(table, me, answer.path, _reach(table, me))

    def price(self, table: Table, me: Survivor, answer: Move) -> Price:
        once = _burst_by(table, me, answer.path) if len(answer.path) > 1 else None
        return Price("move", toll=toll(table, me), once=once)

    def do(self, table: Table, me: Survivor, answer: Move) -> Steps:
        walk(table, me, answer.path)
        return ()

    def why_none(self, table: Table, me: Survivor) -> Reason:
        return Reason.NO_WAY


def _burst_by(table: Table, me: Survivor, path: Path) -> TraitId | None:
    stride = STRIDE.of(table, me, None, Stride(1))
    return stride.burst_by if len(path) > stride.zones else None


def _reach(table: Table, me: Survivor) -> int:
    stride = STRIDE.of(table, me, None, Stride(1))
    return max(stride.zones, stride.burst)
