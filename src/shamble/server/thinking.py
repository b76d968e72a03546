"""Bots think in a few other processes, so that no room waits."""

import asyncio
import logging
import multiprocessing
import os
import signal
from collections.abc import Collection
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Thread

from shamble.bots.intent import Decision, Intent
from shamble.bots.planner import decide
from shamble.engine.answers import EndTurn
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.game import saves
from shamble.game.game import Game

WORKERS = min(4, max(1, (os.cpu_count() or 1) - 1))

log = logging.getLogger(__name__)


class Thinkers:
    """No process is started before one is needed."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def decide(
        self, game: Game, hands: Collection[SurvivorId], rally: ZoneId | None
    ) -> Decision:
        """A planner that fails must not stop the game, which then gets the plainest answer."""
        blind = game.redealt(0)
        task = (saves.dump_setup(blind), saves.dump_position(blind), tuple(hands), rally)
        pool = self._pool = self._pool or ProcessPoolExecutor(
            WORKERS, multiprocessing.get_context("spawn"), settle_in
        )
        try:
            return await asyncio.wrap_future(pool.submit(_think, *task))
        except Exception as error:
            if isinstance(error, BrokenProcessPool) and self._pool is pool:
                self._pool = None
            log.exception("A bot failed on this position: %s", task[1].decode())
        answers = game.answers()
        return Decision(EndTurn() if EndTurn() in answers else answers[0], Intent("wait"))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _think(
    setup: bytes, position: bytes, hands: tuple[SurvivorId, ...], rally: ZoneId | None
) -> Decision:
    game = saves.restore(setup, [position])
    decision = decide(game, rally=rally, hands=hands)
    game.play(decision.answer)  # An illegal answer would be offered again for ever.
    return decision


def settle_in() -> None:
    """Ctrl+C is the server's to handle, and a server that is killed takes its workers with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    server = multiprocessing.parent_process()
    assert server is not None

    def follow() -> None:
        server.join()
        os._exit(0)

    Thread(target=follow, daemon=True).start()
