import asyncio
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from shamble.storage.database import Database, StorageError
from shamble.storage.schema import metadata


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path / "test.sqlite3")) as database:
        yield database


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
    first = asyncio.create_task(database.write(lambda _: (busy.set(), go_on.wait())))
    await asyncio.to_thread(busy.wait)
    writes = [asyncio.create_task(database.write(work)) for work in works]
    await asyncio.sleep(0)
    go_on.set()
    await first
    return await asyncio.gather(*writes, return_exceptions=True)


async def test_the_migrations_make_the_schema(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await database.read(differences) == []


async def test_a_commit_waits_for_the_disk(database):
    full = 2
    assert await database.write(sql("PRAGMA journal_mode")) == ["wal"]
    assert await database.write(sql("PRAGMA synchronous")) == [full]


async def test_writes_that_wait_together_share_one_commit(database):
    await database.write(sql("CREATE TABLE notes (number)"))
    commits = []
    event.listen(database.engine, "commit", commits.append)

    await as_one_group(database, *map(note, range(20)))

    assert len(commits) == 2
    assert await database.read(sql("SELECT number FROM notes")) == list(range(20))


async def test_a_failing_write_leaves_nothing_and_spares_its_group(database):
    await database.write(sql("CREATE TABLE notes (number)"))

    def half_done(connection):
        note(2)(connection)
        raise KeyError

    first, second, third = await as_one_group(database, note(1), half_done, note(3))

    assert (first, type(second), third) == (None, KeyError, None)
    assert await database.read(sql("SELECT number FROM notes")) == [1, 3]


async def test_a_full_disk_fails_the_write_and_says_so(database):
    await database.write(sql("CREATE TABLE notes (number)"))

    def too_much(connection):
        sql("PRAGMA max_page_count = 1")(connection)
        note("zeroblob(100000)")(connection)

    with pytest.raises(StorageError, match="full"):
        await database.write(too_much)
    assert await database.read(sql("SELECT number FROM notes")) == []


async def test_a_database_from_a_newer_release_is_left_alone(database, tmp_path):
    await database.write(sql("UPDATE alembic_version SET version_num = '999'"))
    with pytest.raises(StorageError, match="newer release"):
        Database(tmp_path / "test.sqlite3")
