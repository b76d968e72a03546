"""The `shamble` command: one file for each subcommand."""

import io
import sys
from typing import NoReturn

import typer

from shamble.cli.backup import backup
from shamble.cli.check import check
from shamble.cli.errors import Mistake
from shamble.cli.generate import generate
from shamble.cli.quests import quests
from shamble.cli.rooms import rooms
from shamble.cli.serve import serve
from shamble.cli.simulate import simulate
from shamble.cli.situations import situations

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, rooms, backup, quests, check, generate, situations, simulate):
    app.command()(command)


@app.callback(invoke_without_command=True)
def shamble(context: typer.Context) -> None:
    """A co-operative zombie board game for the browser."""
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def main() -> NoReturn:
    # Windows would write a redirected output in a code page that may lack a quest's letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        sys.exit(app(prog_name="shamble", standalone_mode=False))
    except typer.TyperException as misuse:
        _fail(misuse.format_message())
    except Mistake as mistake:
        _fail(str(mistake))


def _fail(message: str) -> NoReturn:
    print("shamble:", " ".join(message.splitlines()), file=sys.stderr)
    sys.exit(2)
