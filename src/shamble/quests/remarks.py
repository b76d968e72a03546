"""What an author may not have meant, in a quest that can be played and won all the same."""

from collections.abc import Iterator

from shamble.engine.faults import Cause, Fault
from shamble.quests.checks import board_of
from shamble.quests.format import Quest
from shamble.quests.goals import Exit, Kill
from shamble.quests.killing import level_to_kill


class Remark(Cause):
    IDLE_EXIT = "no goal opens the Exit, so nobody can leave by it"
    ONLY_BY_SKILL = "with no fire, killing the family {zombie!r} takes a Damage skill at {level}"


def remarks_on(quest: Quest) -> Iterator[Fault]:
    """The quest must have passed the checker."""
    if quest.exit is not None and not any(isinstance(goal, Exit) for goal in quest.goals):
        yield Remark.IDLE_EXIT.at("exit", zones=[quest.exit])
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, Kill):
            level = level_to_kill(quest, board_of(quest), goal.zombie)
            if level and level != "blue":
                yield Remark.ONLY_BY_SKILL.at("goals", place, zombie=goal.zombie, level=level)
