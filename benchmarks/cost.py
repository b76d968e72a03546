"""What an input costs here, beside boardgame.io with its file store. Linux and Node only.

python -m benchmarks.cost [RUNS]
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.crowd import SEATS, Measured, Table, cpu_seconds, crowd, flat_out, paced
from shamble.game.situations import staged_game
from tests.support.server import Server

PEER = Path(__file__).parent / "peer"
ROOMS, RATE, SECONDS, WARM_UP = 20, 100, 6, 1000

# Nothing ever spawns, so round 50 differs from round 2 only by the history behind it.
QUIET_STREET = '''
rules = "black-plague"
plan = """
+---+---+
| a   b |
+---+---+
"""
''' + "".join(
    f'survivors.{who} = {{ at = "a", hands = ["sword"] }}\n'
    for who in ("ann", "baldric", "clovis", "nelly", "samson", "silas")
)


def peer() -> Measured:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--silent", "--no-package-lock"], cwd=PEER, check=True)
    load = {"STORE": "flatfile", "ROOMS": ROOMS, "RATE": RATE, "SECS": SECONDS, "WARM": WARM_UP}
    settings = os.environ | {name: str(value) for name, value in load.items()}
    result = json.loads(subprocess.check_output(["node", "load.js"], cwd=PEER, env=settings))
    names = ("cpu_ms_per_move", "bytes_per_move_per_client", "p50_ms", "p99_ms")
    return Measured(*(result[name] for name in names))


async def ours(forecasts: bool) -> Measured:
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
        async with crowd([server], ROOMS, forecasts) as tables:
            await flat_out(tables, WARM_UP // ROOMS)
            return await paced([server], tables, RATE, SECONDS)


async def old_against_young() -> float:
    """The CPU of an input in rounds 50 to 54, over that in rounds 2 to 6, taken in turns."""
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server:
        old, young = ages = [[Table(n, forecasts=True) for n in range(5)] for _ in range(2)]
        for table in (*old, *young):
            await table.sit([server], *server.plant(staged_game(QUIET_STREET)))

        async def play(tables: list[Table], rounds: int) -> float:
            before = cpu_seconds(server)
            for _ in range(rounds * SEATS):
                for answer in ({"do": "noise"}, {"do": "end-turn"}):
                    await asyncio.gather(*(table.play(answer) for table in tables))
            return cpu_seconds(server) - before

        await play(old, 49)
        await play(young, 1)
        costs = [[await play(tables, 1) for tables in ages] for _ in range(5)]
        for table in (*old, *young):
            await table.close()
    return sum(late for late, _ in costs) / sum(early for _, early in costs)


def main(runs: int = 3) -> None:
    measures = {
        "boardgame.io, file store": peer,
        "Shamble": lambda: asyncio.run(ours(forecasts=True)),
        "Shamble, forecast off": lambda: asyncio.run(ours(forecasts=False)),
    }
    rounds = [[measure() for measure in measures.values()] for _ in range(runs)]
    medians = [
        Measured(*map(statistics.median, zip(*rows, strict=True)))
        for rows in zip(*rounds, strict=True)
    ]
    print(
        "| Server | CPU ms an input | Ratio | Bytes an input and seat | Ratio | p50 ms | p99 ms |"
    )
    theirs = medians[0]
    for name, (cpu, size, p50, p99) in zip(measures, medians, strict=True):
        costs = f"{cpu:.2f} | {cpu / theirs.cpu_ms:.2f} | {size:.0f} | {size / theirs.bytes:.3f}"
        print(f"| {name} | {costs} | {p50:.1f} | {p99:.1f} |")
    print(f"Round 50 against round 2: {asyncio.run(old_against_young()):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
