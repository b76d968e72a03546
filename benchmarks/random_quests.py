"""Random quests of every kind: each is written to a file, checked, and played to its end.

python -m benchmarks.random_quests [QUESTS] [random|planner] [FIRST_SEED]

The planner plays each once. It was never tuned on them, so its win rate is given too,
with a 95% interval.
"""

import sys
import traceback
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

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
    outcomes: dict[str, list[Outcome]] = {name: [] for name in (*DIFFICULTIES, *RULE_SETS, "all")}
    with TemporaryDirectory() as folder:
        file = Path(folder, "random.toml")
        for seed in range(first_seed, first_seed + quests):
            size, difficulty, rules = KINDS[seed % len(KINDS)]
            try:
                file.write_bytes(write_quest(random_quest(rules, size, difficulty, seed)).encode())
                outcome = play(file, bot, seed)
            except Exception:
                print(rules, size, difficulty, seed, traceback.format_exc(), file=sys.stderr)
                continue
            for name in (difficulty, rules, "all"):
                outcomes[name].append(outcome)
    ended = sum(outcome.ending != "conceded" for outcome in outcomes["all"])
    print(f"Of {quests} quests, {len(outcomes['all'])} passed and played, and {ended} ended")
    for name, games in outcomes.items() if bot == "planner" else ():
        if games:
            summary = summarize(games)
            low, high = summary.interval
            print(f"{name}: won {summary.wins} of {summary.games} ({low:.0%} to {high:.0%})")
    # The planner may stall, which counts as a defeat. Random play must always come to an end.
    return 0 if (ended if bot == "random" else len(outcomes["all"])) == quests else 1


if __name__ == "__main__":
    count, player, first = (*sys.argv[1:], *("500", "random", "0")[len(sys.argv) - 1 :])
    sys.exit(main(int(count), "planner" if player == "planner" else "random", int(first)))
