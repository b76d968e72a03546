"""Random quests of every kind: each is written to a file, checked, and played to its end.

python -m benchmarks.random_quests [QUESTS] [random|planner] [FIRST_SEED]

With `planner`, the planner plays each once as well, and the rows of docs/bots.md are printed.
"""

import sys
import traceback
from collections import defaultdict
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.balance import row
from shamble.bots.simulation import Bot, Outcome, play
from shamble.bots.summary import summarize
from shamble.quests.format import Difficulty
from shamble.quests.generator import Size, random_quest
from shamble.quests.writing import write_quest
from shamble.rules import RULE_SETS

SIZES: tuple[Size, ...] = ("small", "medium", "large")
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")
KINDS = list(product(SIZES, DIFFICULTIES, RULE_SETS))


def main(quests: int, bot: Bot, first_seed: int) -> int:
    games: defaultdict[tuple[Bot, str, Difficulty], list[Outcome]] = defaultdict(list)
    played = ended = 0
    with TemporaryDirectory() as folder:
        file = Path(folder, "random.toml")
        for seed in range(first_seed, first_seed + quests):
            size, level, rules = KINDS[seed % len(KINDS)]
            try:
                file.write_bytes(write_quest(random_quest(rules, size, level, seed)).encode())
                games["random", rules, level].append(blind := play(file, "random", seed))
                if bot == "planner":
                    games[bot, rules, level].append(play(file, bot, seed))
            except Exception:
                print(rules, size, level, seed, traceback.format_exc(), file=sys.stderr)
                continue
            played += 1
            ended += blind.ending != "conceded"
    print(f"Of {quests} quests, {played} passed the checker, and {ended} ended under random play")
    for rules, level in product(RULE_SETS, DIFFICULTIES):
        if planned := games["planner", rules, level]:
            baseline = summarize(games["random", rules, level])
            print(row(f"Random, `{rules}`", level, summarize(planned), baseline))
    return 0 if ended == quests else 1


if __name__ == "__main__":
    count, player, first = (*sys.argv[1:], *("500", "random", "0")[len(sys.argv) - 1 :])
    sys.exit(main(int(count), "planner" if player == "planner" else "random", int(first)))
