"""Necromancers: the Spawn token that each brings, his flight, his escape and his death."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from shamble.engine.answers import PickZone
from shamble.engine.asks import AskZone
from shamble.engine.events import SpawnChanged, ZombieFled
from shamble.engine.hooks import Stage, ZombieHeld
from shamble.engine.ids import SurvivorId, ZombieKind, ZoneId
from shamble.engine.state import SpawnToken, without
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.activation import (
    DESTINATIONS,
    INSTEAD_OF_ACTING,
    ActivateAgain,
    squads_on_board,
)
from shamble.rules.core.ending import end_game
from shamble.rules.core.kills import AFTER_DEATH
from shamble.rules.core.marching import Squad
from shamble.rules.core.spawning import ARRIVAL, DrawZombieCard, Place


def necromancers(table: Table) -> list[Squad]:
    return [s for s in squads_on_board(table) if "necromancy" in table.box.zombies[s.kind].traits]


@ARRIVAL.modifier("necromancy", Stage.REPLACE)
def arrival(held: ZombieHeld, zone: ZoneId, steps: Steps) -> Steps:
    """His card activates every Necromancer already here, and brings him unless he is one."""
    table, kind = held.table, held.owner
    present = [squad.kind for squad in necromancers(table)]
    urging = [ActivateAgain(table.box.zombies[kind].family, "necromancer")] if present else []
    if kind in present:
        return urging
    return [*urging, Place(zone, kind, 1), PlantToken(zone, kind), DrawZombieCard(zone)]


class PlantToken(Step, frozen=True, tag="plant-token"):
    zone: ZoneId
    kind: ZombieKind

    def run(self, table: Table) -> Steps:
        table.state.entries[self.kind] = self.zone
        table.state.spawns += (SpawnToken(self.zone, owner=self.kind),)
        table.announce(SpawnChanged(self.zone, "added"))
        return ()


def _exits(table: Table, kind: ZombieKind) -> list[ZoneId]:
    """Every other Zone with an active token, or failing those the one he came by."""
    entry = table.state.entries.get(kind)
    others = [token.zone for token in table.state.active_spawns() if token.zone != entry]
    return others or ([entry] if entry else [])


@DESTINATIONS.modifier("necromancy", Stage.REPLACE)
def nearest_exits(held: ZombieHeld, zone: ZoneId, goals: list[ZoneId]) -> list[ZoneId]:
    """One that an open route leads to beats a nearer one behind a door."""
    exits = _exits(held.table, held.owner)
    for layout in (held.table.layout, held.table.layout.with_all_doors_open()):
        moves = layout.distances(zone)
        if reachable := [way_out for way_out in exits if way_out in moves]:
            fewest = min(moves[way_out] for way_out in reachable)
            return [way_out for way_out in reachable if moves[way_out] == fewest]
    return []


@INSTEAD_OF_ACTING.modifier("necromancy")
def escape(held: ZombieHeld, zone: ZoneId, steps: Steps) -> Steps:
    """On an exit he leaves, even with Survivors beside him."""
    return [Flee(held.owner, zone, "exit")] if zone in _exits(held.table, held.owner) else steps


class Flee(Step, frozen=True, tag="flee"):
    """The token limit loses the game only at this moment."""

    kind: ZombieKind
    zone: ZoneId
    how: Literal["exit", "ritual"]

    def run(self, table: Table) -> Steps:
        table.add_zombies(self.zone, self.kind, -1)
        _disown_token(table, self.kind)
        table.announce(ZombieFled(self.kind, self.zone, self.how))
        if len(table.state.active_spawns()) >= table.scenario.spawn_limit:
            end_game(table, "invasion")
        return ()


@AFTER_DEATH.modifier("necromancy")
def death(held: ZombieHeld, killer: SurvivorId, steps: Steps) -> Steps:
    return [*steps, RemoveToken(killer, held.owner)]


class RemoveToken(Question[PickZone], frozen=True, tag="remove-token"):
    """One active token must go, never a whole stack. His own turns ordinary if it stays."""

    killer: SurvivorId
    kind: ZombieKind

    def run(self, table: Table) -> Steps | None:
        if not table.state.active_spawns():
            _disown_token(table, self.kind)
        return super().run(table)

    def ask(self, table: Table) -> AskZone:
        return AskZone(table.player_of(self.killer), "remove-spawn")

    def options(self, table: Table) -> Sequence[PickZone]:
        return [PickZone(zone) for zone in dict.fromkeys(t.zone for t in self._tokens(table))]

    def answer(self, table: Table, answer: PickZone) -> Steps:
        token = next(token for token in self._tokens(table) if token.zone == answer.zone)
        table.state.spawns = without(table.state.spawns, token)
        _disown_token(table, self.kind)
        table.announce(SpawnChanged(answer.zone, "removed"))
        return ()

    def _tokens(self, table: Table) -> list[SpawnToken]:
        """His own first, and those of Necromancers still alive last."""
        tokens = table.state.active_spawns()
        return sorted(tokens, key=lambda token: (token.owner != self.kind, token.owner is not None))


def _disown_token(table: Table, kind: ZombieKind) -> None:
    state = table.state
    state.entries.pop(kind, None)
    state.spawns = tuple(replace(t, owner=None) if t.owner == kind else t for t in state.spawns)
