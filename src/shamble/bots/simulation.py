"""Whole games played by a bot, on as many cores as are wanted."""

import random
import signal
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from shamble.bots.planner import decide
from shamble.engine.answers import Answer
from shamble.engine.events import GameEnded
from shamble.engine.ids import Ending, ZoneId
from shamble.game.game import Game
from shamble.quests.format import Quest
from shamble.quests.goals import HoldOut
from shamble.rules.core.inputs import after_legal_input

Bot: TypeAlias = Literal["random", "planner"]

ROUNDS_TO_SPARE = 60
_RANDOM_GAMES_A_BATCH = 25


class Outcome(NamedTuple):
    seed: int
    ending: Ending
    rounds: int
    decisions: int
    deaths: tuple[ZoneId, ...]
    """Where each Survivor fell."""
    cpu_seconds: float
    began: float
    ended: float
    """By a clock that every process shares."""

    @property
    def won(self) -> bool:
        return self.ending == "goals"


def last_round(quest: Quest) -> int:
    """A game that is still going after it is a stalemate. The format bounds a quest's waits."""
    waits: Counter[int] = Counter()
    for goal in quest.goals:
        if isinstance(goal, HoldOut):  # Those of one stage pass together.
            waits[goal.stage] = max(waits[goal.stage], goal.rounds)
    return waits.total() + ROUNDS_TO_SPARE


def player(bot: Bot, seed: int) -> Callable[[Game], Answer]:
    if bot == "planner":
        return lambda game: decide(game).answer
    rng = random.Random(seed)
    return lambda game: rng.choice(game.answers())


def play(quest: str | Path | Quest, bot: Bot, seed: int) -> Outcome:
    """With the default team, and no history."""
    began, cpu, decisions = time.monotonic(), time.process_time(), 0
    game, choose = Game.new(quest, seed=seed), player(bot, seed)
    last = last_round(game.setup.quest)
    while game.result is None and game.round <= last:
        game = game.at(after_legal_input(game.table, choose(game)))
        decisions += 1
    endings = (event.cause for event in game.table.events if isinstance(event, GameEnded))
    deaths = tuple(s.zone for s in game.table.state.survivors.values() if s.dead)
    rounds = min(game.round, last)
    ending: Ending = next(endings, "conceded")
    cpu = time.process_time() - cpu
    return Outcome(seed, ending, rounds, decisions, deaths, cpu, began, time.monotonic())


def simulate(quest: str | Path, bot: Bot, seeds: range, jobs: int = 1) -> Iterator[Outcome]:
    """One game for each seed, in their order. The games are the same however many `jobs` run."""
    play_one, jobs = partial(play, quest, bot), min(jobs, len(seeds))
    if jobs <= 1:
        yield from map(play_one, seeds)
        return
    batch = min(len(seeds) // jobs, _RANDOM_GAMES_A_BATCH) if bot == "random" else 1
    pool = ProcessPoolExecutor(jobs, initializer=_leave_interrupts_to_the_parent)
    try:
        yield from pool.map(play_one, seeds, chunksize=batch)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
