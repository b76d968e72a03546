"""`shamble check`"""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from shamble.cli.errors import Mistake
from shamble.quests.reading import check_file


def check(
    files: Annotated[list[Path], typer.Argument(help="Quest files.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """Check quest files, and list every fault."""
    try:
        found = [(file, check_file(file).faults) for file in files]
    except ValueError as error:
        raise Mistake(str(error)) from error
    if as_json:
        rows = [
            {"file": str(file), "faults": msgspec.to_builtins(faults)} for file, faults in found
        ]
        print(json.dumps(rows, indent=2))
    else:
        for file, faults in found:
            print("\n".join(f"{file}: {fault}" for fault in faults) or f"{file}: ok")
    raise typer.Exit(1 if any(faults for _, faults in found) else 0)
