"""Answers a seat's queries, and adds to each prompt the advice that every Turn needs."""

from collections.abc import Collection
from typing import assert_never

from shamble.advice.forecast import forecast
from shamble.advice.obstacles import obstacles
from shamble.advice.odds import odds
from shamble.advice.prompting import advised_prompt
from shamble.advice.rehearsal import own_turn, try_out, within_the_turn
from shamble.engine.asks import Prompt
from shamble.engine.ids import SurvivorId
from shamble.engine.refusals import Reason, Refused
from shamble.game.changes import diff
from shamble.game.game import Game
from shamble.protocol.advice import (
    Counsel,
    ForecastQuery,
    ObstaclesQuery,
    OddsQuery,
    Query,
    Rehearsal,
    TryOutQuery,
)


def prompt_of(game: Game) -> Prompt:
    return advised_prompt(game.table)


def advise(game: Game, survivors: Collection[SurvivorId], query: Query) -> Counsel:
    """`survivors` are the asking seat's. Raises `Refused` for a query that cannot be answered."""
    if game.result is not None:
        raise Refused(Reason.GAME_OVER)
    if query.trying is not None and query.trying not in survivors:
        raise Refused(Reason.NOT_YOURS)
    start = game.table if query.trying is None else own_turn(game.table, query.trying)
    table, played, stop = try_out(start, query.after)
    match query:
        case TryOutQuery():
            patch = diff(game.view(), game.at(table).view())
            return Rehearsal(patch, within_the_turn(advised_prompt(table)), played, stop)
        case _ if stop:
            raise Refused(Reason.NOT_OFFERED, f"Answer {played + 1} of `after` cannot be tried.")
        case ForecastQuery():
            return forecast(table, query.attack)
        case OddsQuery():
            return odds(table, query.answer)
        case ObstaclesQuery():
            return obstacles(table, query.about)
    assert_never(query)
