"""From hits to Wounds: what is ignored, what armor stops, and death."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from shamble.engine.answers import PickSave
from shamble.engine.asks import AskSave, Offer
from shamble.engine.events import Died, Healed, HitsIgnored, Signal, Wounded
from shamble.engine.hooks import Value
from shamble.engine.ids import SurvivorId, TraitId, ZombieKind
from shamble.engine.state import Survivor
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.armor import Save, saves
from shamble.rules.core.experience import watching_danger
from shamble.rules.core.inventory import spend
from shamble.rules.core.rolls import Roll

Hits: TypeAlias = dict[str, int]
"""By source: a Zombie kind, `ANY_ZOMBIE` or `MISS`."""
ANY_ZOMBIE = "zombie"
MISS = "miss"

IMMUNITY: Value[ZombieKind, TraitId | None] = Value(tags=lambda family: (family,))
"""The skill, if any, by which every Wound from this family of Zombies is ignored."""
SHRUG: Value[None, TraitId | None] = Value()
"""The skill, if any, by which one Wound from a Zombie would now be ignored."""


class WoundsLoom(Signal, frozen=True):
    """The enclosing `Wound` is about to be taken."""

    who: SurvivorId


class Exposure(NamedTuple):
    """Hits, sorted by what can be done about them."""

    ignored: list[tuple[TraitId, int]]
    savable: int
    certain: int


def immunity(table: Table, me: Survivor, source: str) -> TraitId | None:
    zombie = table.box.zombies.get(source)
    return IMMUNITY.of(table, me, zombie.family, None) if zombie else None


def ignores_armor(table: Table, source: str) -> bool:
    return source in table.box.zombies and table.box.zombies[source].ignores_armor


def exposure(table: Table, me: Survivor, hits: Hits) -> Exposure:
    ignored, savable, certain = [], 0, 0
    for source, count in hits.items():
        if skill := immunity(table, me, source):
            ignored.append((skill, count))
        elif ignores_armor(table, source):
            certain += count
        else:
            savable += count
    if MISS not in hits and savable + certain and (skill := SHRUG.of(table, me, None, None)):
        ignored.append((skill, 1))
        savable, certain = (savable, certain - 1) if certain else (savable - 1, 0)
    return Exposure(ignored, savable, certain)


class TakeHits(Step, frozen=True, tag="take-hits"):
    who: SurvivorId
    hits: Hits
    damage: int

    def run(self, table: Table) -> Steps:
        me = table.survivor(self.who)
        ignored, savable, certain = exposure(table, me, self.hits)
        for skill, count in ignored:
            table.announce(HitsIgnored(self.who, count, skill))
        return [ChooseSave(self.who, savable, certain, self.damage)]


class ChooseSave(Question[PickSave], frozen=True, tag="choose-save"):
    who: SurvivorId
    savable: int
    certain: int
    damage: int

    def run(self, table: Table) -> Steps | None:
        if self._saves(table):
            return super().run(table)
        return wound(table, self.who, (self.savable + self.certain) * self.damage)

    def ask(self, table: Table) -> AskSave:
        return AskSave(table.player_of(self.who), self.who, self.savable)

    def options(self, table: Table) -> Sequence[PickSave]:
        return [PickSave(source) for source in self._saves(table)]

    def offer(self, table: Table, answer: PickSave) -> Offer:
        return Offer(answer, roll=self._saves(table)[answer.source].trial.plan(table, self.savable))

    def answer(self, table: Table, answer: PickSave) -> Steps:
        trial = self._saves(table)[answer.source].trial
        faces = trial.roll(table, self.savable)
        return [ArmorRoll(self.certain, self.damage, trial=trial, faces=faces)]

    def _saves(self, table: Table) -> dict[str, Save]:
        choices = saves(table, table.survivor(self.who), self.savable) if self.savable else []
        return {save.source: save for save in choices}


class ArmorRoll(Roll, frozen=True, tag="armor-roll"):
    certain: int
    damage: int

    def stand(self, table: Table) -> Steps:
        hits = len(self.faces) - self.successes + self.certain
        return wound(table, self.trial.who, hits * self.damage)


def wound(table: Table, who: SurvivorId, wounds: int) -> Steps:
    if not wounds:
        return ()
    table.announce(WoundsLoom(who))
    return [Wound(who, wounds)]


class Wound(Step, frozen=True, tag="wound"):
    who: SurvivorId
    wounds: int

    def run(self, table: Table) -> Steps:
        me = table.survivor(self.who)
        if self.wounds:
            me.wounds = min(me.wounds + self.wounds, table.health(me.id))
            table.announce(Wounded(self.who, self.wounds))
        if me.wounds == table.health(me.id):
            eliminate(table, me)
        return ()


def eliminate(table: Table, me: Survivor) -> None:
    with watching_danger(table):
        me.dead, me.wounds, me.marks = True, table.health(me.id), ()
        for item in me.gear:
            spend(table, me, item)
        table.announce(Died(me.id, me.zone))


class Heal(Step, frozen=True, tag="heal"):
    who: SurvivorId
    wounds: int

    def run(self, table: Table) -> Steps:
        me = table.survivor(self.who)
        if healed := min(self.wounds, me.wounds):
            me.wounds -= healed
            table.announce(Healed(self.who, healed))
        return ()
