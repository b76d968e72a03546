"""Zombies' Phase, Activation: all the Attacks, then all the Moves, then the Runners again."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from shamble.engine.events import ExtraActivation, March, Motive, ZombiesAttacked
from shamble.engine.hooks import ZombieValue
from shamble.engine.ids import Horde, SurvivorId, ZombieKind, ZoneId
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.ending import CountTheDead
from shamble.rules.core.marching import Fork, Movement, Reinforce, Squad, carry_out, split
from shamble.rules.core.noise import noticed
from shamble.rules.core.pursuit import Senses, first_steps
from shamble.rules.core.sharing import ShareHits

INSTEAD_OF_ACTING: ZombieValue[ZoneId, Steps] = ZombieValue()
DESTINATIONS: ZombieValue[ZoneId, list[ZoneId]] = ZombieValue()
"""The ways out that a Zombie makes for, in place of what it sees and hears."""
ZONES_PER_MOVE: ZombieValue[None, int] = ZombieValue()
SHARES_EXTRA_ACTIVATIONS: ZombieValue[None, bool] = ZombieValue()
"""With the other Zombies of its Zone."""


def squads_on_board(table: Table) -> tuple[Squad, ...]:
    return _squads_of(table, table.state.zombies)


def _squads_of(table: Table, hordes: dict[ZoneId, Horde]) -> tuple[Squad, ...]:
    """By Zone number."""
    zones = table.board.in_order(hordes)
    return tuple([Squad(zone, kind, n) for zone in zones for kind, n in hordes[zone].items()])


def _mustered(table: Table, squads: Iterable[Squad]) -> tuple[Squad, ...]:
    """One squad for each Zone and kind."""
    hordes: dict[ZoneId, Horde] = {}
    for squad in squads:
        horde = hordes.setdefault(squad.zone, {})
        horde[squad.kind] = horde.get(squad.kind, 0) + squad.count
    return _squads_of(table, hordes)


class ActivateAgain(Step, frozen=True, tag="activate-again"):
    """An extra Activation for every Zombie of a family that is on the board by now."""

    family: ZombieKind
    cause: Literal["card", "shortage", "necromancer", "abomination"]

    def run(self, table: Table) -> Steps:
        table.announce(ExtraActivation(self.family, self.cause))
        everyone = squads_on_board(table)
        woken = [s for s in everyone if table.box.zombies[s.kind].family == self.family]
        led = {s.zone for s in woken if SHARES_EXTRA_ACTIVATIONS.of(table, s.kind, None, False)}
        return [ZombieAction(tuple(s for s in everyone if s in woken or s.zone in led))]


class ZombieAction(Step, frozen=True, tag="zombie-action"):
    """One Action by each of these squads. Those with a `prey` heed nothing else."""

    squads: tuple[Squad, ...]
    prey: SurvivorId | None = None
    number: int = 1

    def run(self, table: Table) -> Steps:
        victims = [s for s in noticed(table) if self.prey in (None, s.id)]
        occupied = {victim.zone for victim in victims}
        steps: list[Step] = []
        attackers, movers = [], []
        for squad in self.squads:
            if not self.prey and (own := INSTEAD_OF_ACTING.of(table, squad.kind, squad.zone, ())):
                steps += own
            elif squad.zone in occupied:
                attackers.append(squad)
            else:
                movers.append(squad)
        for zone in dict.fromkeys(squad.zone for squad in attackers):
            horde = {squad.kind: squad.count for squad in attackers if squad.zone == zone}
            steps.append(Bite(zone, horde, tuple(s.id for s in victims if s.zone == zone)))
        if attackers:
            steps.append(CountTheDead())
        return [*steps, Advance(tuple(movers), tuple(attackers), self.prey, self.number)]


class Bite(Step, frozen=True, tag="bite"):
    zone: ZoneId
    zombies: Horde
    victims: tuple[SurvivorId, ...]

    def run(self, table: Table) -> Steps:
        table.announce(ZombiesAttacked(self.zone, self.zombies))
        return [ShareHits(table.state.first_player, self.zone, self.zombies, self.victims)]


class Advance(Step, frozen=True, tag="advance"):
    """Destinations are picked once the dead are gone. Attackers stay, victims or not."""

    movers: tuple[Squad, ...]
    staying: tuple[Squad, ...]
    prey: SurvivorId | None
    number: int
    zones_moved: int = 0

    def run(self, table: Table) -> Steps:
        if not self.movers:
            return [Arrive((), self.staying, self.prey, self.number, self.zones_moved + 1)]
        senses = Senses(table)
        marches: list[March] = []
        forks: dict[ZombieKind, list[Fork]] = {}
        staying = list(self.staying)
        gone: dict[tuple[ZoneId, ZombieKind], int] = {}
        routes: dict[Motive, tuple[ZoneId, ...]] = {}
        for squad in self.movers:
            motive = self._motive(table, senses, squad)
            if motive not in routes:
                routes[motive] = first_steps(table, squad.zone, motive.goals)
            if ways := routes[motive]:
                kin = (squad.zone, table.box.zombies[squad.kind].family)
                shares, fork = split(table, squad, ways, gone.setdefault(kin, 0))
                gone[kin] += squad.count
                marches += shares
                if fork:
                    forks.setdefault(squad.kind, []).append(fork)
            else:
                staying.append(squad)
        motives = tuple(replace(m, split=True) if len(w) > 1 else m for m, w in routes.items())
        arrive = Arrive(
            tuple(marches), tuple(staying), self.prey, self.number, self.zones_moved + 1, motives
        )
        return [*(Reinforce(kind, tuple(its)) for kind, its in forks.items()), arrive]

    def _motive(self, table: Table, senses: Senses, squad: Squad) -> Motive:
        if self.prey is not None:
            prey = table.survivor(self.prey)
            return Motive(squad.zone, "prey", (prey.zone,) if prey.on_board else (), (prey.id,))
        if any(map(DESTINATIONS.heeds, table.box.zombies[squad.kind].traits)):
            exits = DESTINATIONS.of(table, squad.kind, squad.zone, [])
            return Motive(squad.zone, "exit", tuple(dict.fromkeys(exits)), kind=squad.kind)
        return senses.motive(squad.zone)


class Arrive(Movement, frozen=True, tag="arrive"):
    """Figures added to a split have spent this Action, and keep any that is left."""

    staying: tuple[Squad, ...]
    prey: SurvivorId | None
    number: int
    zones_moved: int
    motives: tuple[Motive, ...] = ()

    def run(self, table: Table) -> Steps:
        carry_out(table, self.marches, self.motives)
        going_on: list[Squad] = []
        done = list(self.staying)
        for march in self.marches:
            swift = ZONES_PER_MOVE.of(table, march.kind, None, 1) > self.zones_moved
            (going_on if swift else done).append(Squad(march.to, march.kind, march.count))
        if going_on:
            return [Advance(tuple(going_on), tuple(done), self.prey, self.number, self.zones_moved)]
        again = [squad for squad in done if table.box.zombies[squad.kind].actions > self.number]
        return [ZombieAction(_mustered(table, again), self.prey, self.number + 1)] if again else ()
