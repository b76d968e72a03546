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
        found = [(file, check_file(file)) for file in files]
    except ValueError as error:
        raise Mistake(str(error)) from error
    if as_json:
        rows = [
            {"file": str(file), "faults": verdict.faults, "remarks": verdict.remarks()}
            for file, verdict in found
        ]
        print(json.dumps(msgspec.to_builtins(rows), indent=2))
    else:
        for file, verdict in found:
            remarks = (f"note: {remark}" for remark in verdict.remarks())
            for line in [*map(str, verdict.faults)] or ["ok", *remarks]:
                print(f"{file}: {line}")
    raise typer.Exit(1 if any(verdict.faults for _, verdict in found) else 0)
