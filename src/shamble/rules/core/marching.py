"""Moving groups of Zombies all at once: splits, and the choices that they leave to the players."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.answers import PickZone
from shamble.engine.asks import AskZone
from shamble.engine.events import March, Motive, ZombiesMoved
from shamble.engine.ids import ZombieKind, ZoneId
from shamble.engine.state import without
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table


class Squad(Struct, frozen=True, gc=False):
    """Zombies of one kind in one Zone that act together."""

    zone: ZoneId
    kind: ZombieKind
    count: int


class Fork(Struct, frozen=True, omit_defaults=True):
    """Figures of a squad with several ways to go. `added` of them are new from the box."""

    origin: ZoneId
    kind: ZombieKind
    ways: tuple[ZoneId, ...]
    figures: int
    added: int = 0

    def send(self, to: ZoneId) -> tuple[March, "Fork"]:
        """One figure goes, a new one if any is left."""
        added = min(self.added, 1)
        rest = replace(self, figures=self.figures - 1, added=self.added - added)
        return March(self.kind, 1, self.origin, to, added), rest


class Movement(Step, frozen=True):
    """A step that moves the figures, once the questions ahead of it have filled in `marches`."""

    marches: tuple[March, ...]


def split(
    table: Table, squad: Squad, ways: Sequence[ZoneId], kin_ahead: int
) -> tuple[list[March], Fork | None]:
    """Equal shares go every way. The rest takes the first ways, or is left at the fork.

    `kin_ahead` figures of other kinds in its family have left the Zone, and count as its type.
    """
    if len(ways) == 1:
        return [March(squad.kind, squad.count, squad.zone, ways[0], 0)], None
    if table.policies.uneven_split == "lowest-zone":
        each, left = divmod(squad.count, len(ways))
        shares = {
            to: each + ((place - kin_ahead) % len(ways) < left) for place, to in enumerate(ways)
        }
        return [March(squad.kind, n, squad.zone, to, 0) for to, n in shares.items() if n], None
    divides = table.box.zombies[squad.kind].splits
    each, left = divmod(squad.count, len(ways)) if divides else (0, squad.count)
    marches = [March(squad.kind, each, squad.zone, to, 0) for to in ways if each]
    return marches, Fork(squad.zone, squad.kind, tuple(ways), left) if left else None


def motives_of(
    motives: Iterable[Motive], movers: Iterable[tuple[ZoneId, ZombieKind]]
) -> list[Motive]:
    """A kind's own comes before its Zone's."""
    held = {(motive.origin, motive.kind): motive for motive in motives}
    return [held.get(mover) or held[mover[0], None] for mover in movers]


def carry_out(
    table: Table, marches: Iterable[March], motives: Sequence[Motive] = (), *, pushed: bool = False
) -> None:
    merged: dict[tuple[ZombieKind, ZoneId, ZoneId], March] = {}
    for march in marches:
        table.add_zombies(march.origin, march.kind, march.added - march.count)
        table.add_zombies(march.to, march.kind, march.count)
        if same := merged.get(key := (march.kind, march.origin, march.to)):
            march = replace(same, count=same.count + march.count, added=same.added + march.added)
        merged[key] = march
    if merged:
        told = motives_of(motives, [(origin, kind) for kind, origin, _ in merged if motives])
        table.announce(ZombiesMoved(tuple(merged.values()), pushed, tuple(dict.fromkeys(told))))


def push(table: Table, origin: ZoneId, to: ZoneId) -> None:
    """Every Zombie of a Zone is forced into the next."""
    horde = table.zombies_in(origin).items()
    carry_out(table, [March(kind, count, origin, to, 0) for kind, count in horde], pushed=True)


class Reinforce(Question[PickZone], frozen=True, tag="reinforce"):
    """Miniatures are added to even out each split. If there are too few, the players say where."""

    kind: ZombieKind
    forks: tuple[Fork, ...]

    def run(self, table: Table) -> Steps | None:
        supply = table.spare(self.kind) - sum(fork.added for fork in self.forks)
        if not table.box.zombies[self.kind].splits or supply <= 0:
            return [Steer(fork) for fork in self.forks]
        if sum(len(fork.ways) - fork.figures for fork in self.forks) <= supply:
            return [Steer(_topped_up(fork, len(fork.ways) - fork.figures)) for fork in self.forks]
        return super().run(table)

    def ask(self, table: Table) -> AskZone:
        return AskZone(table.state.first_player, "reinforce", self.kind)

    def options(self, table: Table) -> Sequence[PickZone]:
        return [PickZone(fork.origin) for fork in self.forks if fork.figures < len(fork.ways)]

    def answer(self, table: Table, answer: PickZone) -> Steps:
        forks = tuple(_topped_up(fork, fork.origin == answer.zone) for fork in self.forks)
        return [replace(self, forks=forks)]


def _topped_up(fork: Fork, more: int) -> Fork:
    return replace(fork, figures=fork.figures + more, added=fork.added + more)


class Steer(Question[PickZone], frozen=True, tag="steer"):
    """Sends a fork's figures on, one at a time. Those that split take a way each."""

    fork: Fork

    def ask(self, table: Table) -> AskZone:
        return AskZone(table.state.first_player, "steer", self.fork.kind, self.fork.origin)

    def options(self, table: Table) -> Sequence[PickZone]:
        """A way without Survivors is suggested."""
        fork = self.fork
        ways = sorted(fork.ways, key=lambda zone: len(table.survivors_in(zone)))
        one_for_each = table.box.zombies[fork.kind].splits and fork.figures == len(ways)
        return [PickZone(zone) for zone in (fork.ways[:1] if one_for_each else ways)]

    def answer(self, table: Table, answer: PickZone) -> Steps:
        march, rest = self.fork.send(answer.zone)
        table.amend(Movement, lambda move: replace(move, marches=(*move.marches, march)))
        if table.box.zombies[rest.kind].splits:
            rest = replace(rest, ways=without(rest.ways, answer.zone))
        return [Steer(rest)] if rest.figures else ()
