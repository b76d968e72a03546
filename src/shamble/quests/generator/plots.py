"""What a random quest asks for. Each plot has a use for the locked building."""

from collections.abc import Callable

from shamble.quests import goals
from shamble.quests.format import Token
from shamble.quests.generator.stage import Stage
from shamble.quests.special import ObjectiveGives

_ROUNDS_OF_SIEGE = {"easy": 2, "medium": 3, "hard": 4}


def stage_plot(stage: Stage) -> str:
    """Returns the plot's name."""
    plots: list[Callable[[Stage], None]] = [theft, sweep, siege, forage, burning]
    if stage.quest.difficulty != "easy":
        plots.append(hunt)
    if stage.quest.vaults:
        plots.append(relics)
    if stage.box.companions:
        plots.append(rescue)
    plot = stage.dice.pick(plots)
    plot(stage)
    return plot.__name__


def theft(stage: Stage) -> None:
    _add_prize(stage)
    _then_leave(stage, goals.TakeObjectives(zones=(stage.prize,)))


def sweep(stage: Stage) -> None:
    _add_prize(stage)
    stage.set(goals=(goals.TakeObjectives(), goals.Kill(zombie="fatty", count=3)))


def siege(stage: Stage) -> None:
    _add_prize(stage)
    last = goals.HoldOut(rounds=_ROUNDS_OF_SIEGE[stage.quest.difficulty], stage=2)
    stage.set(goals=(goals.TakeObjectives(zones=(stage.prize,)), last))


def forage(stage: Stage) -> None:
    first, *_ = foods = stage.dice.shuffled(stage.setting.foods)
    stage.leave(first)
    larder = goals.Gather(cards=dict.fromkeys(sorted(foods), 1))
    stage.set(goals=(larder, goals.Shelter(zone=stage.prize, stage=2)))


def burning(stage: Stage) -> None:
    stage.leave(*stage.setting.fire)
    _then_leave(stage, goals.Burn(zone=stage.prize))


def hunt(stage: Stage) -> None:
    _add_prize(stage)
    stage.leave(*stage.setting.fire)
    lair = stage.quest.zombies.get(stage.prize, {}) | {stage.dice.pick(stage.setting.monsters): 1}
    stage.set(
        zombies={stage.prize: lair},
        goals=(goals.Kill(zombie="abomination"), goals.TakeObjectives(zones=(stage.prize,))),
    )


def relics(stage: Stage) -> None:
    """One artifact moves from its vault to the locked building."""
    stage.set(loot={"Y": stage.quest.loot["Y"], stage.prize: stage.quest.loot["V"]})
    _then_leave(stage, goals.TakeArtifacts(count=2))


def rescue(stage: Stage) -> None:
    """The companion's room is lit and empty, so that nothing is there before the team."""
    stage.set(
        companions={stage.dice.pick(list(stage.box.companions)): stage.prize},
        zombies={},
        dark=tuple(room for room in stage.quest.dark if room != stage.prize),
        special=(*stage.quest.special, ObjectiveGives(color="blue")),
    )
    _then_leave(stage, goals.Escort())


def _add_prize(stage: Stage) -> None:
    stage.set(objectives=(*stage.quest.objectives, Token(stage.prize, "red")))


def _then_leave(stage: Stage, first: goals.Goal) -> None:
    stage.set(exit=stage.way_out(), goals=(first, goals.Exit(stage=2)))
