"""How often each bot wins each quest, and what a planner's decision costs.

python -m benchmarks.balance [GAMES_PER_QUEST] [FIRST_SEED] [JOBS]

It prints the table of docs/bots.md, and writes the planner's wins to the file that the lobby shows
them from. The exit status is 1 if a figure misses its target.
"""

import os
import sys
from pathlib import Path
from statistics import mean

import shamble.quests
from shamble.bots.simulation import Outcome, simulate
from shamble.bots.summary import Summary, summarize
from shamble.quests.library import built_in

MEASURED = Path(shamble.quests.__file__).with_name("measured.toml")
TARGETS = {"easy": (0.75, 1.0), "medium": (0.45, 0.85), "hard": (0.15, 0.6)}
RANDOM_WINS_UNDER = 0.02
MOST_RANDOM_DECISIONS = 300
CAUSES = {"all-dead": "wiped out", "death": "a death", "invasion": "invasion", "conceded": "stuck"}


def row(quest: str, level: str, planner: Summary, random: Summary) -> str:
    low, high = planner.interval
    won = planner.rounds.get("won")
    cells = [
        quest,
        level,
        f"{planner.wins} ({planner.win_rate:.0%})",
        f"{low * 100:.0f}–{high:.0%}",
        str(won.median) if won else "",
        ", ".join(f"{CAUSES[cause]} {count}" for cause, count in planner.defeats.items()),
        str(random.wins),
    ]
    return f"| {' | '.join(cells)} |"


def measured(quest: str, planner: Summary) -> str:
    rounds = f"rounds = {planner.rounds['won'].median}\n" if planner.wins else ""
    return f'["{quest}"]\ngames = {planner.games}\nwins = {planner.wins}\n{rounds}'


def cost(outcomes: list[Outcome]) -> float:
    """CPU seconds to choose an answer and play it."""
    return sum(o.cpu_seconds for o in outcomes) / sum(o.decisions for o in outcomes)


def verdicts(
    summaries: dict[str, Summary], planned: list[Outcome], blind: list[Outcome]
) -> dict[str, bool]:
    found, means = {}, []
    for level, (least, most) in TARGETS.items():
        rates = [
            s.win_rate for q, s in summaries.items() if built_in()[q].quest.difficulty == level
        ]
        means.append(rate := mean(rates))
        found[f"{level}: {rate:.0%} ({least:.0%} to {most:.0%})"] = least <= rate <= most
    fewest = min(summary.wins for summary in summaries.values())
    lucky, ratio = summarize(blind).win_rate, cost(planned) / cost(blind)
    return found | {
        "the levels are in order": means == sorted(means, reverse=True),
        f"fewest wins of a quest: {fewest} (at least 1)": fewest > 0,
        f"random wins: {lucky:.1%} (under {RANDOM_WINS_UNDER:.0%})": lucky < RANDOM_WINS_UNDER,
        f"a planner decision: {cost(planned) * 1000:.1f} ms, or {ratio:.0f} random ones "
        f"(at most {MOST_RANDOM_DECISIONS})": ratio <= MOST_RANDOM_DECISIONS,
    }


def main(games: int = 30, first_seed: int = 100_000, jobs: int = os.cpu_count() or 1) -> int:
    seeds = range(first_seed, first_seed + games)
    summaries: dict[str, Summary] = {}
    planned: list[Outcome] = []
    blind: list[Outcome] = []
    print(f"| Quest | Level | Won of {games} | 95% interval | Rounds | Defeats | `random` won |")
    print("|---" * 7 + "|")
    for quest in built_in():
        planned += (ours := list(simulate(quest, "planner", seeds, jobs)))
        blind += (theirs := list(simulate(quest, "random", seeds, jobs)))
        summaries[quest] = summarize(ours)
        level = built_in()[quest].quest.difficulty
        print(row(f"`{quest}`", level, summaries[quest], summarize(theirs)), flush=True)
    heading = f"# The planner's wins, from `python -m benchmarks.balance {games} {first_seed}`.\n"
    tables = (measured(quest, summary) for quest, summary in summaries.items())
    MEASURED.write_text("\n".join([heading, *tables]), encoding="utf-8")
    found = verdicts(summaries, planned, blind)
    print("", *(f"{'met' if met else 'MISSED':7}{line}" for line, met in found.items()), sep="\n")
    return 0 if all(found.values()) else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
