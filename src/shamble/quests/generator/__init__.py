"""Random quests: a town is laid out, a plot is set in it, and its story is told."""

from shamble.engine.text import require_known
from shamble.quests.format import FORMAT, Difficulty, Quest
from shamble.quests.generator.dice import Dice
from shamble.quests.generator.plots import stage_plot
from shamble.quests.generator.setting import SETTINGS
from shamble.quests.generator.stage import Stage
from shamble.quests.generator.story import tell
from shamble.quests.generator.town import SIZES, Size, build_town

__all__ = ["Size", "random_quest"]


def random_quest(rules: str, size: Size, difficulty: Difficulty, seed: int) -> Quest:
    """The same on every machine. The difficulty changes what is in a town, but not its streets."""
    require_known("rule set", rules, SETTINGS)
    setting = SETTINGS[rules]
    require_known("size", size, SIZES)
    require_known("difficulty", difficulty, setting.hordes)
    town = build_town(size, Dice(f"{rules} {size} {seed}"))
    dice = Dice(f"{rules} {size} {difficulty} {seed}")
    quest = Quest(
        format=FORMAT,
        rules=rules,
        name={},
        difficulty=difficulty,
        minutes=30 * (2 + list(SIZES).index(size)),
        plan=town.drawing,
        start=town.start,
    )
    stage = Stage(quest, town, setting, dice)
    plot = stage_plot(stage)
    return tell(stage, plot)
