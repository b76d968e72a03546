"""`shamble quests`"""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from shamble.quests.library import built_in


def quests(
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the built-in quests."""
    rows = [
        {
            "id": id,
            "rules": quest.rules,
            "name": quest.name.get("en") or next(iter(quest.name.values())),
            "difficulty": quest.difficulty,
            "minutes": quest.minutes,
            "file": str(file),
        }
        for id, file, quest in built_in().values()
    ]
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    table = Table(Column("Id", no_wrap=True), "Name", "Difficulty", "Minutes", box=None)
    for row in rows:
        table.add_row(*(str(row[key]) for key in ("id", "name", "difficulty", "minutes")))
    Console().print(table)
