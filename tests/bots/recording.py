"""Records a game of each quest that the planner wins. Run it after a change to a map or a rule.

python -m tests.bots.recording [QUEST...]

With no quest named, it records those whose game no longer replays to a win.
"""

import json
import sys
from pathlib import Path

import msgspec

from shamble import Game, Refused
from shamble.bots.planner import decide
from shamble.bots.simulation import last_round
from shamble.quests.library import built_in

SEEDS = range(200)


def file_of(quest):
    return Path(__file__).parent / "wins" / f"{quest}.json"


def replayed(quest):
    """Each distinct answer is stored once, and `order` says which comes when."""
    record = json.loads(file_of(quest).read_text())
    game = Game.new(quest, seed=record["seed"])
    for place in record["order"]:
        game.play(record["answers"][place])
    return game


def still_wins(quest):
    try:
        return replayed(quest).result == "won"
    except (Refused, FileNotFoundError):
        return False


def record(quest):
    for seed in SEEDS:
        game, played = Game.new(quest, seed=seed), []
        while game.result is None and game.round <= last_round(game.setup.quest):
            played.append(answer := msgspec.to_builtins(decide(game).answer))
            game.play(answer)
        if game.result == "won":
            answers = [answer for n, answer in enumerate(played) if answer not in played[:n]]
            won = {"seed": seed, "answers": answers, "order": list(map(answers.index, played))}
            file_of(quest).parent.mkdir(parents=True, exist_ok=True)
            file_of(quest).write_bytes(msgspec.json.encode(won) + b"\n")
            return seed
    raise SystemExit(f"the planner won none of {len(SEEDS)} games of {quest}")


if __name__ == "__main__":
    for quest in sys.argv[1:] or [quest for quest in built_in() if not still_wins(quest)]:
        print(f"{quest}: seed {record(quest)}", flush=True)
