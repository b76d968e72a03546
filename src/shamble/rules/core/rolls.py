"""Dice: what a roll needs, and the re-rolls that may replace it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.answers import Decline, Reroll
from shamble.engine.asks import AskReroll, RollPlan
from shamble.engine.events import Die, Rolled, Thrown
from shamble.engine.hooks import Value
from shamble.engine.ids import Purpose, SurvivorId, TraitId
from shamble.engine.secrets import FACES
from shamble.engine.steps import Question, Steps
from shamble.engine.table import Table


class Trial(Struct, frozen=True, omit_defaults=True):
    """What each die of a roll is judged by."""

    who: SurvivorId
    purpose: Purpose
    accuracy: int
    bonus: int = 0
    tags: tuple[str, ...] = ()
    split: tuple[Thrown, ...] = ()

    @property
    def needs(self) -> int:
        return self.face_for(self.accuracy)

    @property
    def chance(self) -> float:
        return len(FACES[self.needs - 1 :]) / len(FACES)

    def face_for(self, result: int) -> int:
        """The lowest face that the bonus lifts to this result. A natural 1 always fails."""
        return max(result - self.bonus, 2)

    def successes(self, faces: Sequence[int]) -> int:
        needs = self.needs
        return len([face for face in faces if face >= needs])

    def dice(self, faces: Sequence[int]) -> tuple[Die, ...]:
        needs = self.needs
        return tuple([Die(face, face >= needs) for face in faces])

    def rerolls(self, table: Table) -> tuple[TraitId, ...]:
        return tuple(dict.fromkeys(REROLLS.of(table, table.survivor(self.who), self, ())))

    def plan(self, table: Table, dice: int, damage: int | None = None) -> RollPlan:
        return RollPlan(dice, self.needs, damage, len(self.rerolls(table)))

    def roll(
        self,
        table: Table,
        dice: int,
        *,
        reroll: TraitId | None = None,
        extra: bool = False,
        all_out: bool = False,
    ) -> tuple[int, ...]:
        faces = tuple(table.reveal("die", FACES) for _ in range(dice))
        shown = self.dice(faces)
        split = () if extra or all_out else self.split
        table.announce(
            Rolled(self.who, self.purpose, shown, self.needs, reroll, extra, all_out, split)
        )
        return faces


REROLLS: Value[Trial, tuple[TraitId, ...]] = Value(tags=lambda trial: trial.tags)
"""The skills and cards that each allow one re-roll of all the dice."""


class Roll(Question[Reroll | Decline], frozen=True, kw_only=True):
    """Dice on the table, until their player lets them stand."""

    trial: Trial
    faces: tuple[int, ...]
    rerolled: tuple[TraitId, ...] = ()

    def stand(self, table: Table) -> Steps:
        raise TypeError(f"{type(self).__name__} does not say what its dice do")

    def is_enough(self, table: Table) -> bool:
        """Whether more successes would change nothing."""
        return False

    @property
    def successes(self) -> int:
        return self.trial.successes(self.faces)

    def ask(self, table: Table) -> AskReroll:
        trial = self.trial
        player = table.player_of(trial.who)
        return AskReroll(player, trial.who, trial.purpose, trial.dice(self.faces), trial.needs)

    def options(self, table: Table) -> Sequence[Reroll | Decline]:
        rerolls = [Reroll(s) for s in self.trial.rerolls(table) if s not in self.rerolled]
        if not rerolls or self.successes == len(self.faces):
            return [Decline()]
        if self.successes < len(self.faces) * self.trial.chance and not self.is_enough(table):
            return [*rerolls, Decline()]
        return [Decline(), *rerolls]

    def is_small(self, table: Table) -> bool:
        return self.is_enough(table)

    def answer(self, table: Table, answer: Reroll | Decline) -> Steps:
        if isinstance(answer, Decline):
            return self.stand(table)
        faces = self.trial.roll(table, len(self.faces), reroll=answer.source)
        return [replace(self, faces=faces, rerolled=(*self.rerolled, answer.source))]
