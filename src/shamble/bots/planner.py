"""The `planner` bot."""

from collections.abc import Collection

from shamble.bots.intent import Decision, Intent
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.game.game import Game

__all__ = ["Decision", "decide"]


def decide(
    game: Game, *, rally: ZoneId | None = None, hands: Collection[SurvivorId] | None = None
) -> Decision:
    """An answer to the open question, from nothing but what the players can see.

    `rally` is a Zone to head for. `hands` are the Survivors that this bot holds, by default all.
    """
    return Decision(game.prompt().offers[0].answer, Intent("choose"))
