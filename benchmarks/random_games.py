"""Random games of every quest, with random teams and skills, each against a reloaded twin.

python -m benchmarks.random_games [GAMES_PER_QUEST] [FIRST_SEED]
"""

import sys
import traceback
from collections import Counter
from multiprocessing import Pool

from shamble.quests.library import built_in
from tests.support.random_play import motley_game, play_at_random


def play(job: tuple[str, int]) -> Counter[str]:
    quest, seed = job
    try:
        game = motley_game(quest, seed)
        asked: Counter[str] = play_at_random(game, seed)
    except Exception:
        print(f"{quest}, seed {seed}:\n{traceback.format_exc()}", file=sys.stderr)
        return Counter(failed=1)
    return asked + Counter(passed=1)


def main(games: int = 200, first_seed: int = 0) -> int:
    jobs = [(quest, first_seed + seed) for quest in built_in() for seed in range(games)]
    with Pool() as pool:
        totals: Counter[str] = sum(pool.imap_unordered(play, jobs), Counter())
    passed, failed = totals.pop("passed", 0), totals.pop("failed", 0)
    print(f"{totals.total()} questions: {dict(totals.most_common())}")
    print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
