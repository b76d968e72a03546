"""`shamble generate`"""

import secrets
from typing import Annotated

import typer

from shamble.cli.errors import Mistake
from shamble.quests.format import Difficulty
from shamble.quests.generator import Size, random_quest
from shamble.quests.writing import write_quest


def generate(
    rules: Annotated[str, typer.Argument(help="black-plague or second-edition.")],
    size: Annotated[Size, typer.Option(help="6 by 6, 9 by 6 or 9 by 9 cells.")] = "medium",
    difficulty: Annotated[Difficulty, typer.Option(help="How large the horde is.")] = "medium",
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same quest.")] = None,
) -> None:
    """Print a random quest as a quest file."""
    seed = secrets.randbelow(10**6) if seed is None else seed
    try:
        quest = random_quest(rules, size, difficulty, seed)
    except ValueError as error:
        raise Mistake(str(error)) from error
    command = f"shamble generate {rules} --size {size} --difficulty {difficulty} --seed {seed}"
    print(f"# {command}\n{write_quest(quest)}", end="")
