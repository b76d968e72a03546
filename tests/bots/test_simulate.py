"""`shamble simulate`"""

import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from shamble.bots import simulation
from shamble.bots.summary import wilson
from shamble.engine.answers import EndTurn

CORRIDOR = '''
format = 1
rules = "black-plague"
name.en = "Tom & <Jerry>"
plan = """
+---+---+---+
| a   b   c |
+---+---+---+
"""
start = "a"
'''
A_WALK = 'exit = "c"\ngoals = [{ goal = "exit" }]'
A_MASSACRE = 'zombies.a = { walker = 30 }\nexit = "c"\ngoals = [{ goal = "exit" }]'
A_LONG_WAIT = """goals = [
    { goal = "hold-out", rounds = 70 },
    { goal = "hold-out", rounds = 20 },
    { goal = "hold-out", rounds = 65, stage = 2 },
]"""


def simulate(*arguments):
    command = [sys.executable, "-m", "shamble", "simulate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def quest_file(folder, rest):
    (file := folder / "corridor.toml").write_text(CORRIDOR + rest)
    return file


def test_it_reports_wins_their_interval_and_rounds_with_progress_apart(tmp_path):
    run = simulate(quest_file(tmp_path, A_WALK), "--games", 4, "--jobs", 1)
    assert run.stdout.splitlines()[:3] == [
        "Tom & <Jerry>, played by planner",
        "Won 4 of 4: 100%, and 51% to 100% with 95% confidence",
        "Rounds when won: median 1, from 1 to 1",
    ]
    assert (run.returncode, "4/4" in run.stderr) == (0, True)


@pytest.mark.parametrize(("bot", "games"), [("random", 12), ("planner", 3)])
def test_a_seed_gives_the_same_games_whatever_the_jobs(bot, games):
    def report(seed, jobs):
        flags = ["--bot", bot, "--games", games, "--seed", seed, "--jobs", jobs, "--json"]
        found = json.loads(simulate("second-edition/closing-time", *flags).stdout)
        assert (found.pop("seconds") > 0, found.pop("seed"), found["games"]) == (True, seed, games)
        return found

    assert report(7, jobs=1) == report(7, jobs=2) != report(70, jobs=1)


def test_it_counts_the_defeats_and_draws_the_deaths_where_they_fell(tmp_path):
    picture = tmp_path / "deaths.svg"
    flags = ["--games", 2, "--bot", "random", "--jobs", 1, "--deaths", picture, "--json"]
    report = json.loads(simulate(quest_file(tmp_path, A_MASSACRE), *flags).stdout)
    assert (report["wins"], report["defeats"], report["deaths"]) == (0, {"all-dead": 2}, {"a": 12})
    svg = ElementTree.parse(picture).getroot()
    texts = {
        g.get("data-zone"): "".join(g.itertext()).split() for g in svg.iterfind(".//*[@data-zone]")
    }
    assert texts == {"a": ["a", "12", "start"], "b": ["b"], "c": ["c", "exit"]}
    assert "Tom & <Jerry>" in svg.itertext()


def test_a_long_wait_is_sat_out(tmp_path):
    report = json.loads(simulate(quest_file(tmp_path, A_LONG_WAIT), "--games", 1, "--json").stdout)
    assert (report["wins"], report["rounds"]["won"]["most"]) == (1, 70 + 65)


def test_a_stalemate_is_conceded_60_rounds_after_the_waits(tmp_path, monkeypatch):
    def idle(game):
        return EndTurn() if EndTurn() in game.answers() else game.answers()[0]

    monkeypatch.setattr(simulation, "player", lambda bot, seed: idle)
    never_left = A_LONG_WAIT.removesuffix("]") + '{ goal = "exit", stage = 3 }]\nexit = "c"'
    for quest, last in ((A_WALK, 60), (never_left, 70 + 65 + 60)):
        outcome = simulation.play(quest_file(tmp_path, quest), "planner", seed=0)
        assert (outcome.ending, outcome.rounds) == ("conceded", last)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["black-plague/famin"], "unknown quest"),
        (["nowhere.toml"], "nowhere.toml"),
        (["black-plague/famine", "--games", 0], "--games"),
        (["black-plague/famine", "--bot", "oracle"], "oracle"),
        (["black-plague/famine", "--deaths", "deaths.png"], "must end in .svg"),
        (["black-plague/famine", "--deaths", "nowhere/deaths.svg"], "no folder nowhere"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(arguments, cause):
    run = simulate(*arguments)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)
    assert cause in run.stderr


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0.0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson(wins, games) == interval
