"""Game Overview: the phases of a Game Round."""

from msgspec.structs import replace

from shamble.engine.events import PhaseBegan, RoundBegan, Signal
from shamble.engine.ids import Phase
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.activation import ZombieAction, squads_on_board
from shamble.rules.core.spawning import Spawning, spawn_zones
from shamble.rules.core.turn_order import PlayersPhase


class GameBegan(Signal, frozen=True):
    pass


class ZombiesPhaseEnded(Signal, frozen=True):
    pass


class RoundEnded(Signal, frozen=True):
    pass


class Round(Step, frozen=True, tag="round"):
    def run(self, table: Table) -> Steps:
        state, players = table.state, table.scenario.players
        if state.opening_gear is None:
            state.opening_gear = {survivor.id: survivor.gear for survivor in table.heroes()}
        state.round += 1
        state.phase = "players"
        table.announce(RoundBegan(state.round, state.first_player))
        seated = players[state.first_player :] + players[: state.first_player]
        waiting = tuple(who for team in seated for who in team)
        return [PlayersPhase(waiting), ActivationStep(), SpawnStep(), EndPhase(), Round()]


class ActivationStep(Step, frozen=True, tag="activation-step"):
    def run(self, table: Table) -> Steps:
        _begin(table, "activation")
        return [ZombieAction(squads_on_board(table))]


class SpawnStep(Step, frozen=True, tag="spawn-step"):
    def run(self, table: Table) -> Steps:
        _begin(table, "spawn")
        return [Spawning(spawn_zones(table)), FinishZombiesPhase()]


class FinishZombiesPhase(Step, frozen=True, tag="finish-zombies-phase"):
    def run(self, table: Table) -> Steps:
        table.announce(ZombiesPhaseEnded())
        return ()


class EndPhase(Step, frozen=True, tag="end-phase"):
    def run(self, table: Table) -> Steps:
        _begin(table, "end")
        state = table.state
        state.noise.clear()
        for survivor in state.survivors.values():
            if any(item.empty for item in survivor.gear):
                survivor.gear = tuple(replace(item, empty=False) for item in survivor.gear)
            survivor.killed_in = ()
        # The token skips players with nobody left on the board.
        present = sorted({table.player_of(survivor.id) for survivor in table.heroes()})
        state.first_player = next((p for p in present if p > state.first_player), present[0])
        table.announce(RoundEnded())
        return ()


def _begin(table: Table, phase: Phase) -> None:
    table.state.phase = phase
    table.announce(PhaseBegan(phase))
