"""`shamble backup`"""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Argument, Option

from shamble.cli.errors import Mistake
from shamble.cli.options import Data, Database, existing_store, expanded


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="The copy to write.")],
    data: Data = None,
    database: Database = None,
    force: Annotated[bool, Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy every game to one file. The server may be running."""
    # Importing storage takes longer than most other commands run.
    from shamble.storage.engines import refuse_stray_log
    from shamble.storage.errors import StorageError

    if database:
        raise Mistake("these games are in PostgreSQL; back them up with pg_dump")
    store, file = existing_store(data), expanded(file)
    try:
        if file.is_dir():
            raise Mistake(f"{file} is a folder; name a file to write")
        if file.resolve() in {Path(f"{store.resolve()}{part}") for part in ("", "-wal", "-shm")}:
            raise Mistake(f"{file} is the store itself")
        if file.exists() and not force:
            raise Mistake(f"{file} exists; --force replaces it")
        refuse_stray_log(store)
        _copy(store, file)
    except OSError as error:
        raise Mistake(f"cannot write {file}: {error.strerror}") from None
    except (sqlite3.Error, StorageError) as error:
        raise Mistake(f"cannot copy {store} to {file}: {error}") from None
    print(f"Copied to {file}. To restore it, put it in an empty data folder as {store.name}.")


def _copy(store: Path, file: Path) -> None:
    """As of one moment, without holding up the server. The file appears whole or not at all."""
    with TemporaryDirectory(dir=file.parent) as folder:
        draft = Path(folder, store.name).absolute()
        draft.touch(0o600)  # It holds every game's secrets.
        with closing(sqlite3.connect(store)) as connection:
            connection.execute("VACUUM INTO ?", [str(draft)])
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(file)
