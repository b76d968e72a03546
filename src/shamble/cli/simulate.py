"""`shamble simulate`"""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from shamble.bots import simulation
from shamble.bots.death_map import death_map
from shamble.bots.simulation import Bot, Outcome
from shamble.bots.summary import Summary, summarize
from shamble.cli.errors import Mistake
from shamble.game.game import Game

_DEFEATS = {
    "all-dead": "nobody was left",
    "death": "a Survivor died",
    "invasion": "too many Necromancers escaped",
    "conceded": "a stalemate, conceded after round {last}",
}


def simulate(
    quest: Annotated[str, typer.Argument(help="A built-in quest's id, or a quest file.")],
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many to play.")] = 30,
    seed: Annotated[int, typer.Option(help="Of the first game. Each next one adds 1.")] = 0,
    bot: Annotated[Bot, typer.Option(help="Who plays the whole team.")] = "planner",
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.", show_default="all cores")
    ] = None,
    deaths: Annotated[
        Path | None, typer.Option(metavar="FILE.svg", help="Draw where Survivors died.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object.")] = False,
) -> None:
    """Have a bot play a quest many times, and say how it fared."""
    source = Path(quest) if Path(quest).is_file() else quest
    try:
        played = Game.new(source, seed=seed).setup.quest
    except ValueError as error:
        raise Mistake(str(error)) from error
    if deaths:
        _check_picture(deaths)
    outcomes = simulation.simulate(source, bot, range(seed, seed + games), jobs or _cores())
    summary = summarize(_with_a_progress_bar(outcomes, games))
    name = played.name.get("en") or next(iter(played.name.values()))
    if as_json:
        head = {"quest": quest, "bot": bot, "seed": seed}
        print(json.dumps(head | msgspec.to_builtins(summary), indent=2))
    else:
        print(
            f"{name}, played by {bot}", *_report(summary, simulation.last_round(played)), sep="\n"
        )
    if deaths:
        fallen = sum(summary.deaths.values())
        caption = f"Deaths by Zone. Bot: {bot}, games: {games}, won: {summary.wins}, died: {fallen}"
        try:
            deaths.write_text(death_map(played, summary.deaths, name, caption), encoding="utf-8")
        except OSError as error:
            raise Mistake(f"{deaths} cannot be written: {error.strerror}") from error


def _check_picture(file: Path) -> None:
    """Before the games are played, so that a slip does not cost the run."""
    if file.suffix.lower() != ".svg":
        raise Mistake(f"--deaths draws an SVG picture, so {file} must end in .svg")
    if not file.parent.is_dir():
        raise Mistake(f"{file} cannot be written: there is no folder {file.parent}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _with_a_progress_bar(outcomes: Iterable[Outcome], games: int) -> list[Outcome]:
    """It is drawn with no thread of its own, since a process with threads must not fork."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    done: list[Outcome] = []
    wins = 0
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False) as progress:
        task = progress.add_task("0 won", total=games)
        for outcome in outcomes:
            done.append(outcome)
            wins += outcome.won
            due = len(done) % max(games // 200, 1) == 0
            progress.update(task, advance=1, description=f"{wins} won", refresh=due)
    return done


def _report(summary: Summary, last_round: int) -> Iterable[str]:
    low, high = summary.interval
    yield (
        f"Won {summary.wins} of {summary.games}: {summary.win_rate:.0%}, "
        f"and {low:.0%} to {high:.0%} with 95% confidence"
    )
    for result, rounds in summary.rounds.items():
        yield f"Rounds when {result}: median {rounds.median}, from {rounds.least} to {rounds.most}"
    for cause, count in summary.defeats.items():
        yield f"Lost {count}: {_DEFEATS[cause].format(last=last_round)}"
    if worst := list(summary.deaths.items())[:5]:
        yield "Most deaths: " + ", ".join(f"{count} in {zone}" for zone, count in worst)
    yield f"{summary.decisions} decisions in {summary.seconds:.1f} s"
