import asyncio
import sys
import threading
import time
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from shamble.storage.engines import FILE_NAME
from shamble.storage.errors import StorageError, Uncertain
from shamble.storage.schema import metadata
from shamble.storage.store import Store

only_sqlite = pytest.mark.parametrize("place", ["sqlite"], indirect=True)
only_postgresql = pytest.mark.parametrize("place", ["postgresql"], indirect=True)


@pytest.fixture
def database(store):
    return store.database


def sql(statement):
    def work(connection):
        result = connection.execute(text(statement))
        return list(result.scalars()) if result.returns_rows else None

    return work


def note(number):
    return sql(f"INSERT INTO notes VALUES ({number})")


async def as_one_group(database, *works):
    """Keeps the writer busy until all of these are waiting."""
    busy, go_on = threading.Event(), threading.Event()
    first = asyncio.create_task(
        database.write("", lambda db: (sql("SELECT 1")(db), busy.set(), go_on.wait()))
    )
    await asyncio.to_thread(busy.wait)
    writes = [asyncio.create_task(database.write("", work)) for work in works]
    await asyncio.sleep(0)
    go_on.set()
    await first
    return await asyncio.gather(*writes, return_exceptions=True)


async def test_the_migrations_make_the_schema(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await database.read(differences) == []


@only_sqlite
async def test_a_commit_waits_for_the_disk(database):
    full = 2
    assert await database.write("", sql("PRAGMA journal_mode")) == ["wal"]
    assert await database.write("", sql("PRAGMA synchronous")) == [full]


async def test_writes_that_wait_together_share_one_commit(database):
    await database.write("", sql("CREATE TABLE notes (number integer)"))
    commits = []
    event.listen(database.backend.engine, "commit", commits.append)

    await as_one_group(database, *map(note, range(20)))

    assert len(commits) == 2
    assert await database.read(sql("SELECT number FROM notes")) == list(range(20))


async def test_closing_finishes_the_writes_that_wait(place):
    database = Store(*place).database
    await database.write("", sql("CREATE TABLE notes (number integer)"))
    finished = []

    def slowly(connection):
        time.sleep(0.2)
        finished.append(note(1)(connection))

    writes = asyncio.gather(database.write("", slowly), database.write("", slowly))
    await asyncio.sleep(0)
    database.close()

    assert len(finished) == 2
    await writes
    with closing(Store(*place)) as reopened:
        assert await reopened.database.read(sql("SELECT number FROM notes")) == [1, 1]


async def test_a_failing_write_leaves_nothing_and_spares_its_group(database):
    await database.write("", sql("CREATE TABLE notes (number integer)"))

    def half_done(connection):
        note(2)(connection)
        raise KeyError

    first, second, third = await as_one_group(database, note(1), half_done, note(3))

    assert (first, type(second), third) == (None, KeyError, None)
    assert await database.read(sql("SELECT number FROM notes")) == [1, 3]


@only_sqlite
async def test_a_full_disk_fails_the_write_and_says_so(database):
    await database.write("", sql("CREATE TABLE notes (number integer)"))

    def too_much(connection):
        sql("PRAGMA max_page_count = 1")(connection)
        note("zeroblob(100000)")(connection)

    with pytest.raises(StorageError, match="full"):
        await database.write("", too_much)
    assert await database.read(sql("SELECT number FROM notes")) == []


async def test_a_database_from_a_newer_release_is_left_alone(database, place):
    await database.write("", sql("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StorageError, match="newer release"):
        Store(*place)


async def test_nodes_that_start_together_make_the_tables_once(place):
    program = "import sys, pathlib, shamble.storage.store as s; "
    program += "s.Store(pathlib.Path(sys.argv[1]), *sys.argv[2:])"
    arguments = [sys.executable, "-c", program, *filter(None, place)]
    nodes = [await asyncio.create_subprocess_exec(*arguments) for _ in range(2)]
    assert [await node.wait() for node in nodes] == [0, 0]


@only_sqlite
async def test_a_file_that_is_moved_away_takes_no_write_until_it_is_back(database, tmp_path):
    await database.write("", sql("CREATE TABLE notes (number integer)"))
    moved = (tmp_path / FILE_NAME).rename(tmp_path / "elsewhere")
    with pytest.raises(StorageError, match="moved"):
        await database.write("", note(1))
    moved.rename(tmp_path / FILE_NAME)
    await database.write("", note(2))
    assert await database.read(sql("SELECT number FROM notes")) == [2]


@only_postgresql
async def test_a_link_that_died_while_idle_is_replaced_and_one_that_dies_in_a_commit_is_owned_up_to(
    database, place
):
    await database.write("", sql("CREATE TABLE notes (number integer)"))

    def cut_links(_=None):
        with psycopg.connect(place[1], autocommit=True) as admin:
            admin.execute(
                "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )

    cut_links()
    await database.write("", note(1))
    with pytest.raises(Uncertain):
        await database.write("", lambda connection: (note(2)(connection), cut_links()))
    assert await database.read(sql("SELECT number FROM notes")) == [1]
