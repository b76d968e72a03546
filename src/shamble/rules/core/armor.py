"""Armor Rolls: the saves that a Survivor can choose from."""

from math import comb
from typing import NamedTuple

from shamble.engine.hooks import Value
from shamble.engine.ids import CardId, TraitId
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.rules.core.rolls import Trial

WORN = "worn"
"""The tag of a roll made with the armor on the Body."""

ARMOR_VALUES: Value[None, dict[CardId | TraitId, int]] = Value()
ARMOR_BONUS: Value[bool, int] = Value()
"""Its subject is whether armor is worn."""


class Save(NamedTuple):
    source: CardId | TraitId
    trial: Trial
    rerolls: int

    def is_as_good_as(self, other: "Save") -> bool:
        return self.trial.needs <= other.trial.needs and self.rerolls >= other.rerolls

    def expected_saves(self, dice: int) -> float:
        """With each re-roll taken when it is likely to help."""
        odds = binomial(dice, self.trial.chance)
        expected = 0.0
        for _ in range(self.rerolls + 1):
            expected = sum(chance * max(saved, expected) for saved, chance in enumerate(odds))
        return expected


def binomial(dice: int, chance: float) -> list[float]:
    """The chance of each number of successes."""
    return [comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)]


def saves(table: Table, me: Survivor, dice: int) -> list[Save]:
    """The best first, worn armor on a tie. One that another beats in every way is left out."""
    cards = {item.card: table.box.equipment[item.card] for item in table.kit(me).in_use}
    printed = {name: card.armor for name, card in cards.items() if card.armor}
    values = ARMOR_VALUES.of(table, me, None, printed)
    if not values:
        return []
    worn = [name for name in printed if cards[name].fits[0] == "body"]
    bonus = ARMOR_BONUS.of(table, me, bool(worn), 0)
    choices = []
    for source, value in values.items():
        trial = Trial(me.id, "armor", value, bonus, (WORN,) if source in worn else ())
        choices.append(Save(source, trial, len(trial.rerolls(table))))
    if len(choices) < 2:
        return choices
    choices.sort(key=lambda save: (-save.expected_saves(dice), save.source not in worn))
    return [
        save
        for place, save in enumerate(choices)
        if not any(better.is_as_good_as(save) for better in choices[:place])
    ]
