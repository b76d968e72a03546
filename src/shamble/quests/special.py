"""The special rules that a quest can have."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.hooks import Clause
from shamble.engine.ids import CardId, Color, SurvivorId, ZombieKind, ZoneId
from shamble.engine.scenario import ZombieCards
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.decks import draw_artifact
from shamble.rules.core.ending import one_death_loses
from shamble.rules.core.finds import Fetch, hand_over
from shamble.rules.core.objectives import ObjectiveClaimed
from shamble.rules.core.spawning import Spawning, arrival


class _Rule(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="rule"):
    def rewrite(self, cards: ZombieCards) -> ZombieCards:
        return cards

    def clauses(self) -> tuple[Clause, ...]:
        return ()


class SetAside(_Rule, frozen=True, tag="set-aside"):
    """Takes out of the decks these Equipment cards, and the cards that bring only these Zombies."""

    zombies: tuple[ZombieKind, ...] = ()
    cards: tuple[CardId, ...] = ()

    def rewrite(self, cards: ZombieCards) -> ZombieCards:
        return {
            number: card
            for number, card in cards.items()
            if not all(line.kind in self.zombies for line in card.values())
        }


class ReadAs(_Rule, frozen=True, tag="read-as"):
    zombie: ZombieKind
    means: ZombieKind

    def rewrite(self, cards: ZombieCards) -> ZombieCards:
        return {
            number: {
                level: replace(line, kind=self.means) if line.kind == self.zombie else line
                for level, line in card.items()
            }
            for number, card in cards.items()
        }


class NoDeaths(_Rule, frozen=True, tag="no-deaths"):
    def clauses(self) -> tuple[Clause, ...]:
        return (one_death_loses,)


class OnObjective(_Rule, frozen=True, kw_only=True):
    color: Color | None = None
    """Any Objective unless given."""

    def effect(self, table: Table, who: SurvivorId, zone: ZoneId) -> Steps:
        raise TypeError(f"{type(self).__name__} does not say what the Objective does")

    def clauses(self) -> tuple[Clause, ...]:
        return (Clause((ObjectiveClaimed,), self._hear),)

    def _hear(self, table: Table, claimed: ObjectiveClaimed) -> Steps:
        if self.color in (None, claimed.color):
            return self.effect(table, claimed.who, table.survivor(claimed.who).zone)
        return ()


class ObjectiveSummons(OnObjective, frozen=True, tag="objective-summons"):
    """The first of these Zombies that has none of its family on the board appears."""

    zombies: tuple[ZombieKind, ...]

    def effect(self, table: Table, who: SurvivorId, zone: ZoneId) -> Steps:
        zombies = table.box.zombies
        here = {zombies[kind].family for horde in table.state.zombies.values() for kind in horde}
        absent = [kind for kind in self.zombies if zombies[kind].family not in here]
        # A Double Spawn drawn for his escort comes back to this Zone.
        return [*arrival(table, zone, absent[0]), Spawning((zone,), visited=1)] if absent else ()


class ObjectiveSpawns(OnObjective, frozen=True, tag="objective-spawns"):
    def effect(self, table: Table, who: SurvivorId, zone: ZoneId) -> Steps:
        return [Spawning((zone,))]


class ObjectiveGives(OnObjective, frozen=True, tag="objective-gives"):
    card: CardId | None = None
    """A random Vault artifact unless given."""

    def effect(self, table: Table, who: SurvivorId, zone: ZoneId) -> Steps:
        return [Fetch(who, self.card) if self.card else GiveArtifact(who)]


class GiveArtifact(Step, frozen=True, tag="give-artifact"):
    who: SurvivorId

    def run(self, table: Table) -> Steps:
        card = draw_artifact(table)
        return hand_over(table, self.who, card) if card else ()


SpecialRule: TypeAlias = (
    SetAside | ReadAs | NoDeaths | ObjectiveSummons | ObjectiveSpawns | ObjectiveGives
)
