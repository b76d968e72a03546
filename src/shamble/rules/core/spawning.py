"""Spawning, in the street and in buildings: Zombie cards, Double Spawns and short supply."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.engine.answers import PickZone
from shamble.engine.asks import AskZone
from shamble.engine.events import ExtraActivation, Signal, Spawned, ZombieCardDrawn
from shamble.engine.hooks import ZombieValue
from shamble.engine.ids import SurvivorId, ZombieKind, ZoneId
from shamble.engine.state import without
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.activation import ActivateAgain, ZombieAction
from shamble.rules.core.decks import draw_zombie_card
from shamble.rules.core.experience import danger_level
from shamble.rules.core.marching import Squad

ARRIVAL: ZombieValue[ZoneId, Steps] = ZombieValue()
"""What it takes to bring this kind onto the board."""
IS_A_SPAWN_ZONE: ZombieValue[None, bool] = ZombieValue()


class ExtraActivationCardDrawn(Signal, frozen=True):
    """At any Danger Level, even one at which the card does nothing."""


def spawn_zones(table: Table) -> tuple[ZoneId, ...]:
    """One entry for each card to draw, stacked tokens included."""
    tokens = [token.zone for token in table.state.active_spawns()]
    figures = [
        zone
        for zone, horde in table.state.zombies.items()
        for kind in horde
        if IS_A_SPAWN_ZONE.of(table, kind, None, False)
    ]
    return (*tokens, *table.board.in_order(figures))


def arrival(table: Table, zone: ZoneId, kind: ZombieKind, count: int = 1) -> Steps:
    return ARRIVAL.of(table, kind, zone, [Place(zone, kind, count)])


class Spawning(Question[PickZone], frozen=True, tag="spawning"):
    """A card for each place in turn, or the cards that the last place's Double Spawns owe it.

    A debt after the last place goes round to the first, and on until nothing is owed.
    """

    places: tuple[ZoneId, ...]
    opener: SurvivorId | None = None
    """Who opened the building, and so picks the order of its rooms."""
    visited: int = 0
    owed: int = 0

    def ask(self, table: Table) -> AskZone:
        assert self.opener is not None
        return AskZone(table.player_of(self.opener), "room")

    def is_small(self, table: Table) -> bool:
        return True

    def options(self, table: Table) -> Sequence[PickZone]:
        if ahead := self.places[self.visited :]:
            return [PickZone(zone) for zone in (ahead if self.opener else ahead[:1])]
        return [PickZone(self.places[self.visited % len(self.places)])] if self.owed else []

    def answer(self, table: Table, answer: PickZone) -> Steps:
        behind, ahead = self.places[: self.visited], self.places[self.visited :]
        places = (*behind, answer.zone, *without(ahead, answer.zone)) if ahead else behind
        rest = replace(self, places=places, visited=self.visited + 1, owed=0)
        return [*[DrawZombieCard(answer.zone)] * (self.owed or 1), rest]


class DrawZombieCard(Step, frozen=True, tag="draw-zombie-card"):
    """Even a Double Spawn's cards come one at a time, so no step ever holds one unseen.

    The Danger Level is read afresh for each.
    """

    zone: ZoneId

    def run(self, table: Table) -> Steps:
        number = draw_zombie_card(table)
        if number is None:
            return ()
        card, level = table.scenario.zombie_cards[number], danger_level(table)
        line = card[level]
        drawn = ZombieCardDrawn(self.zone, number, level, line.effect, line.kind, line.count)
        table.announce(drawn)
        if "extra-activation" in [other.effect for other in card.values()]:
            table.announce(ExtraActivationCardDrawn())
        if line.effect == "double-spawn":
            table.amend(Spawning, lambda spawning: replace(spawning, owed=spawning.owed + 2))
        if line.kind is None:
            return ()
        if line.effect == "extra-activation":
            return [ActivateAgain(line.kind, "card")]
        if line.effect == "rush":
            return [Place(self.zone, line.kind, line.count or 1, rush=True)]
        return arrival(table, self.zone, line.kind, line.count or 1)


class Place(Step, frozen=True, tag="place"):
    """Running Out of Miniatures: what there is is placed, then that kind activates once."""

    zone: ZoneId
    kind: ZombieKind
    count: int
    rush: bool = False
    """Those just placed activate first."""

    def run(self, table: Table) -> Steps:
        steps: list[Step] = []
        if placed := min(self.count, max(table.spare(self.kind), 0)):
            table.add_zombies(self.zone, self.kind, placed)
            table.announce(Spawned(self.zone, self.kind, placed))
            if self.rush:
                table.announce(ExtraActivation(self.kind, "rush"))
                steps.append(ZombieAction((Squad(self.zone, self.kind, placed),)))
        if placed < self.count:
            steps.append(ActivateAgain(table.box.zombies[self.kind].family, "shortage"))
        return steps
