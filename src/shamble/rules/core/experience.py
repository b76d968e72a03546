"""Experience, Danger Level, and Skills."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from shamble.engine.answers import PickSkill
from shamble.engine.asks import AskSkill
from shamble.engine.content import Box
from shamble.engine.events import DangerChanged, LevelReached, SkillLearned, XpGained
from shamble.engine.ids import Level, SurvivorId
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table


def level_at(box: Box, xp: int) -> Level:
    for level, start in reversed(box.levels.items()):
        if xp >= start:
            return level
    raise ValueError(f"no level begins as low as {xp}")


def danger_level(table: Table) -> Level:
    """Set by the best Survivor. Where only those on the board count, it can fall again."""
    counted = table.on_board() if table.policies.danger_set_by == "those-on-the-board" else []
    survivors = counted or table.state.survivors.values()
    return level_at(table.box, max([survivor.xp for survivor in survivors]))


@contextmanager
def watching_danger(table: Table) -> Iterator[None]:
    before = danger_level(table)
    yield
    if table.on_board() and (level := danger_level(table)) != before:
        table.announce(DangerChanged(level))


class GainXp(Step, frozen=True, tag="gain-xp"):
    who: SurvivorId
    xp: int

    def run(self, table: Table) -> Steps:
        survivor = table.survivor(self.who)
        if survivor.dead or not self.xp:
            return ()
        crossed = range(survivor.xp + 1, survivor.xp + self.xp + 1)
        levels = [level for level, start in table.box.levels.items() if start in crossed]
        with watching_danger(table):
            survivor.xp += self.xp
            table.announce(XpGained(self.who, self.xp))
            for level in levels:
                table.announce(LevelReached(self.who, level))
        return [LearnSkill(self.who, level) for level in levels]


class LearnSkill(Question[PickSkill], frozen=True, tag="learn-skill"):
    who: SurvivorId
    level: Level

    def ask(self, table: Table) -> AskSkill:
        return AskSkill(table.player_of(self.who), self.who, self.level)

    def options(self, table: Table) -> Sequence[PickSkill]:
        choices = table.scenario.id_cards[self.who].skills.get(self.level, ())
        return [PickSkill(skill) for skill in choices]

    def answer(self, table: Table, answer: PickSkill) -> Steps:
        table.survivor(self.who).skills += (answer.skill,)
        table.announce(SkillLearned(self.who, answer.skill))
        return ()
