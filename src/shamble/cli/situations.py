"""`shamble situations`"""

from pathlib import Path
from typing import Annotated

import typer

from shamble.cli.errors import Mistake
from shamble.game.situations import run_file, situation_files


def situations(
    paths: Annotated[list[Path], typer.Argument(help="Situation files, or folders of them.")],
) -> None:
    """Run rule tests through the engine."""
    try:
        results = [(file, run_file(file)) for file in situation_files(paths)]
    except ValueError as error:
        raise Mistake(str(error)) from error
    passed = failed = 0
    for file, outcomes in results:
        for name, faults in outcomes:
            if faults:
                failed += 1
                print(f"FAILED {file}: {name}", *faults, sep="\n  ")
            else:
                passed += 1
    print(f"{passed} passed, {failed} failed")
    raise typer.Exit(1 if failed else 0)
