"""The engine's speed, as ratios within one run.

python -m benchmarks.engine_speed [LAPS]

Each lap times every job once, in CPU time, so that a busy machine slows them all alike. A figure
is the median of the laps. The exit status is 1 if a ratio misses its target.
"""

import random
import sys
import tempfile
import tracemalloc
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice, permutations
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import chess

from shamble import Game
from shamble.game import saves
from shamble.game.viewer import change_of_view

QUEST = "black-plague/the-shepherds"
STEPS_A_LAP = 1000
ROOMS = 100
INPUTS_A_ROOM = 60

Job = Iterator[object]
"""Endless work, one step at a time."""


def chess_moves() -> Job:
    rng = random.Random(1)
    while True:
        board = chess.Board()
        while board.ply() < 200 and (legal := list(board.legal_moves)):
            board.push(rng.choice(legal))
            yield board


def decisions(quest: str | Path) -> Iterator[Game]:
    rng = random.Random(1)
    for seed in count():
        game = Game.new(quest, seed=seed)
        while game.result is None:
            game.play(rng.choice(game.options()))
            yield game


def repeat(work: Callable[[Any], object], subjects: list[Any]) -> Job:
    return map(work, cycle(subjects))


def serve(game: Game, rng: random.Random) -> Iterator[tuple[Game, object]]:
    """All that a server asks of the engine for each input, and what it keeps afterwards."""
    view, prompt = game.typed_view(), game.prompt()
    while game.result is None:
        game, before = game.fork(), view
        game.play(rng.choice(prompt.offers).answer)
        view, prompt = game.typed_view(), game.prompt()
        sent = (
            change_of_view(before, view),
            game.asked_of(),
            game.asides(),
            saves.dump_position(game),
        )
        yield game, (view, prompt, sent)


def served_inputs() -> Job:
    rng = random.Random(1)
    for seed in count():
        yield from serve(Game.new(QUEST, seed=seed), rng)


def stored_rooms() -> list[tuple[bytes, list[bytes]]]:
    """Each seats the team in an order of its own, so that no two share a set-up."""
    seatings = islice(permutations(Game.new(QUEST).view()["survivors"]), ROOMS)
    games = (Game.new(QUEST, seed=n, players=[team]) for n, team in enumerate(seatings))
    return [(saves.dump_setup(game), [saves.dump_position(game)]) for game in games]


def town(columns: int, rows: int, folder: Path) -> Path:
    """Blocks of two rooms and six street Zones, with the team in the middle of them."""
    wall = "+" + "---+" * 4 * columns
    lines = [wall]
    for y in range(rows):
        blocks = range(y * columns, (y + 1) * columns)
        names = [f"{n:02}" for n in blocks]
        lines += [
            "|" + " ".join(f"a{n} b{n} c{n} d{n}" for n in names) + "|",
            "+" + "   +-D-+---+   +" * columns,
            "|" + " ".join(f"e{n}|A{n} B{n}|f{n}" for n in names) + "|",
            "+" + "   +---+---+   +" * columns if y < rows - 1 else wall,
        ]
    last, plan = columns * rows - 1, "\n".join(lines)
    corners = [f"a{0:02}", f"d{columns - 1:02}", f"e{last + 1 - columns:02}", f"f{last:02}"]
    spawns = ", ".join(f'{{ at = "{zone}" }}' for zone in corners)
    file = folder / f"town-{columns}-{rows}.toml"
    file.write_text(
        f'format = 1\nrules = "black-plague"\nname.en = "Town"\nplan = """\n{plan}\n"""\n'
        f'start = "b{rows // 2 * columns + columns // 2:02}"\nspawns = [{spawns}]\n'
        f'objectives = [{{ at = "B{last:02}" }}]\ngoals = [{{ goal = "take-objectives" }}]\n'
    )
    return file


def lap(job: Job) -> float:
    """CPU seconds for one step."""
    start = process_time()
    for _ in islice(job, STEPS_A_LAP):
        pass
    return (process_time() - start) / STEPS_A_LAP


def memory_of_a_room(stored: list[tuple[bytes, list[bytes]]]) -> float:
    """In bytes, once loaded and played for a while. What rooms share is spread over them."""
    rng = random.Random(1)
    tracemalloc.start()
    plays = (islice(serve(saves.restore(*pieces), rng), INPUTS_A_ROOM) for pieces in stored)
    rooms = [deque(play, maxlen=1) for play in plays]
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(rooms)


def main(laps: int = 15) -> int:
    games = [game.copy() for game in islice(decisions(QUEST), 0, 1000, 10)]
    stored = stored_rooms()
    with tempfile.TemporaryDirectory() as folder:
        small, large = town(2, 2, Path(folder)), town(8, 5, Path(folder))
        zones = [len(Game.new(file).view()["board"]["zones"]) for file in (small, large)]
        jobs = {
            "chess move": chess_moves(),
            "decision": decisions(QUEST),
            "copy": repeat(Game.copy, games),
            "small town": decisions(small),
            "large town": decisions(large),
            "served input": served_inputs(),
            "restore": repeat(lambda pieces: saves.restore(*pieces), stored),
        }
        times = [{name: lap(job) for name, job in jobs.items()} for _ in range(laps)]

    def ratio(one: str, other: str) -> float:
        return median(time[one] / time[other] for time in times)

    for name in jobs:
        print(f"{name:14}{median(time[name] for time in times) * 1e6:8.1f} µs")
    print(f"{'live room':14}{memory_of_a_room(stored) / 1000:8.1f} kB\n")
    rate, copy = ratio("chess move", "decision"), ratio("copy", "chess move")
    growth = ratio("large town", "small town")
    print(f"random play, against chess:  {rate:5.2f} (at least 0.3)")
    print(f"copy(), in chess moves:      {copy:5.2f} (at most 1.5)")
    print(f"{zones[1]} Zones against {zones[0]}:        {growth:5.2f} (at most 10)")
    return 0 if rate >= 0.3 and copy <= 1.5 and growth <= 10 else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
