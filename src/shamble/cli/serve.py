"""`shamble serve`."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from typer import Option

from shamble.cli.errors import Mistake


def serve(
    host: Annotated[
        str,
        Option(envvar="SHAMBLE_HOST", help="The address to listen on; 0.0.0.0 for every network."),
    ] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="SHAMBLE_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    data: Annotated[
        Path | None,
        Option(
            envvar="SHAMBLE_DATA",
            metavar="DIR",
            help="Where games are kept.",
            show_default="your data folder",
        ),
    ] = None,
    no_rate_limits: Annotated[
        bool,
        Option(
            "--no-rate-limits",
            envvar="SHAMBLE_NO_RATE_LIMITS",
            help="For benchmarks: lift the limits on rates. Size limits stay.",
        ),
    ] = False,
) -> None:
    """Serve the game, and print its address."""
    # Importing the server takes longer than most other commands run.
    from shamble.server.run import CannotStart, run

    folder = data.expanduser() if data else user_data_path("shamble", appauthor=False)
    try:
        run(host, port, folder, rate_limits=not no_rate_limits)
    except CannotStart as cause:
        raise Mistake(str(cause)) from None
