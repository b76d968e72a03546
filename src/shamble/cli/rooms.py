"""`shamble rooms`"""

import asyncio
import json
from contextlib import closing
from typing import Annotated

from msgspec import to_builtins
from typer import Argument, Option

from shamble.cli.errors import Mistake
from shamble.cli.options import Data, Database, PublicUrl, data_folder, existing_store


def rooms(
    codes: Annotated[
        list[str] | None,
        Argument(metavar="[CODE]...", help="Only these rooms, finished or not."),
    ] = None,
    data: Data = None,
    database: Database = None,
    public_url: PublicUrl = None,
    as_json: Annotated[bool, Option("--json", help="Print a JSON list.")] = False,
) -> None:
    """List the unfinished games, each with a fresh link to its host's seat."""
    # Importing storage takes longer than most other commands run.
    from shamble.cli.host_links import host_links
    from shamble.server.addresses import noted_address
    from shamble.storage.errors import StorageError, Uncertain
    from shamble.storage.store import Store

    folder = data_folder(data) if database else existing_store(data).parent
    try:
        with closing(Store(folder, database)) as store:
            found = asyncio.run(host_links(store, codes or [], public_url or noted_address(folder)))
    except (StorageError, Uncertain) as error:
        raise Mistake(str(error)) from None

    if as_json:
        print(json.dumps(to_builtins(found), indent=2))
        return
    for room in found:
        stage = f"round {room.round}" if room.status == "playing" else room.status
        when = f"{room.last_action.astimezone():%Y-%m-%d %H:%M}"
        print(f"{room.code}  {room.quest_name} ({room.quest}), {stage}, {when}")
        print(f"  {', '.join(room.seats)}\n  As {room.host}: {room.link}\n")
    print(
        "Each link opens the host's seat: keep it to yourself." if found else "No unfinished games."
    )
