"""A real server in a process of its own, on loopback.

with Server(tmp_path, seed=7) as server:
    code, tokens = server.plant(game)
    ...  # open f"{server.url}/r/{code}"
    server.kill()
    server.start()
"""

import asyncio
import re
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, Self
from urllib.request import urlopen

from shamble import Game
from shamble.game import saves
from shamble.rooms.codes import new_code
from shamble.rooms.door import admit
from shamble.rooms.room import new_room
from shamble.rooms.seats import new_token
from shamble.storage.revision import Revision
from shamble.storage.store import Store

NAMES = ("Ada", "Boris", "Chen", "Dana", "Emil", "Faye")

# The command line has no way to fix the dice, on purpose.
SEEDED = """
import functools, sys
import shamble.cli, shamble.server.run as server
seed = int(sys.argv.pop(1))
server.run = functools.partial(server.run, seeds=lambda: seed)
shamble.cli.main()
"""

# Python tidies up after the bots' pool of a killed server, and says so in its log.
AFTER_A_KILL = "ignore:resource_tracker"


class Planted(NamedTuple):
    code: str
    tokens: list[str]
    """One for each of the game's players, whose seat ids are 0, 1, ... Seat 0 is the host."""


class Server:
    def __init__(
        self, data: Path, *flags: str, seed: int | None = None, rate_limits: bool = False
    ) -> None:
        """The `flags` go to `shamble serve`. With a `seed`, every game started here gets it."""
        self.data = data
        self.port = 0
        self.log = data / "server.log"
        self._flags = flags
        self._seed = seed
        self._rate_limits = rate_limits

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        """Returns once it can play: on a free port the first time, and on the same one after."""
        self.data.mkdir(parents=True, exist_ok=True)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-W", AFTER_A_KILL, *self._arguments()],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        announced = re.search(r"127\.0\.0\.1:(\d+)", self.process.stdout.readline())
        assert announced, f"The server did not start:\n{self.log.read_text()}"
        self.port = int(announced[1])
        urlopen(f"{self.url}/healthz", timeout=60).close()

    def kill(self) -> None:
        """As `kill -9` does."""
        self.process.kill()
        self.process.communicate()

    def stop(self) -> None:
        """As SIGTERM does."""
        self.process.terminate()
        self.process.communicate()

    def restart(self) -> None:
        self.kill()
        self.start()

    def plant(self, game: Game, names: Sequence[str] = NAMES) -> Planted:
        """Stores a room that is in the middle of this game, with a seat for each player."""
        # On a thread of its own, because Playwright and async tests each keep a loop running.
        database = dict(pairwise(self._flags)).get("--database")
        with closing(Store(self.data, database)) as store, ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, plant(store, game, names)).result()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self.process.returncode is None:
            self.kill()

    def _arguments(self) -> list[str]:
        program = ["-m", "shamble"] if self._seed is None else ["-c", SEEDED, str(self._seed)]
        limits = [] if self._rate_limits else ["--no-rate-limits"]
        place = ["--port", str(self.port), "--data", str(self.data)]
        return [*program, "serve", *place, *limits, *self._flags]


async def plant(store: Store, game: Game, names: Sequence[str] = NAMES) -> Planted:
    # A room begins a game with nothing to undo.
    starts = [saves.dump_round_start(game, round) for round in game.rounds]
    game = saves.restore(saves.dump_setup(game), [saves.dump_position(game)], starts)
    players = game.typed_view().players
    tokens = [new_token() for _ in players]
    room = new_room(new_code(), None, names[0], tokens[0])
    for seat in range(1, len(players)):
        room = admit(room, names[seat], tokens[seat]).room
    assert await store.create(room, Revision.opening(room, game))
    return Planted(room.code, tokens)
