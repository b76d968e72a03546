"""Noise, and the Action that makes some."""

from collections.abc import Sequence

from shamble.engine.answers import MakeNoise
from shamble.engine.events import NoiseMade
from shamble.engine.hooks import Value
from shamble.engine.ids import ZoneId
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, action
from shamble.rules.core.turn import stir

NOTICED: Value[None, bool] = Value()
"""Whether Zombies hear, see and attack this Survivor at all."""
DROWNS_ALL_NOISE: Value[None, ZoneId | None] = Value()
"""The Zone, if any, that this Survivor has made the noisiest on the board."""


def noticed(table: Table) -> list[Survivor]:
    return [survivor for survivor in table.on_board() if NOTICED.of(table, survivor, None, True)]


def noise_heard(table: Table, heard: Sequence[Survivor]) -> dict[ZoneId, int]:
    """The tokens, and one more for each Survivor who is `heard`."""
    din = table.state.noise.copy()
    for survivor in heard:
        din[survivor.zone] = din.get(survivor.zone, 0) + 1
    if zone := drowning_zone(table):
        din[zone] = sum(din.values()) + 1
    return din


def drowning_zone(table: Table) -> ZoneId | None:
    for survivor in table.on_board():
        if zone := DROWNS_ALL_NOISE.of(table, survivor, None, None):
            return zone
    return None


def make_noise(table: Table, me: Survivor, *, deliberate: bool = False) -> None:
    table.state.noise[me.zone] = table.state.noise.get(me.zone, 0) + 1
    table.announce(NoiseMade(me.id, me.zone, deliberate))
    stir(table, me.id)


@action(MakeNoise)
class MakeSomeNoise(Action[MakeNoise]):
    button = "noise"
    candidates_are_legal = True

    def candidates(self, table: Table, me: Survivor) -> Sequence[MakeNoise]:
        return [MakeNoise()]

    def do(self, table: Table, me: Survivor, answer: MakeNoise) -> Steps:
        make_noise(table, me, deliberate=True)
        return ()
