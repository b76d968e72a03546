"""A store that is filling up takes nothing new, and its games go on."""

import random
import shutil
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from shamble.engine.answers import MakeNoise
from shamble.rooms.commands import Play, Start
from shamble.rooms.room import new_room
from shamble.storage.errors import Full
from shamble.storage.quests import share_quest
from shamble.storage.replays import share_replay
from shamble.storage.schema import shared_quests
from shamble.storage.store import Store
from tests.storage.test_replays import CODE, after
from tests.support.own_quests import ferry

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
ANOTHER = new_room("ROT-743", None, "Boris", "other")


async def add_a_megabyte(store):
    """Random, so that no database can compress it."""
    row = {"digest": "old", "used_at": LONG_AGO, "quest": random.Random(0).randbytes(10**6)}
    await store.database.write("", lambda db: db.execute(shared_quests.insert(), row).close())


async def test_past_its_bound_a_store_only_plays_on(place):
    with closing(Store(*place, most_mb=1)) as store:
        room = new_room(CODE, None, "Ada", "token")
        await store.create(room)
        await add_a_megabyte(store)

        room = await after(store, room, Start(), Play(MakeNoise()))
        assert (await store.room(CODE)).game.view() == room.game.view()
        for new in (store.create(ANOTHER), share_quest(store, ferry()), share_replay(store, CODE)):
            with pytest.raises(Full, match="it holds 1 MB, and --store-mb is 1"):
                await new
        assert await store.codes() == [CODE]

        await store.expire(LONG_AGO + timedelta(days=1))
        if place[1]:
            with store.database.backend.engine.connect() as link:
                link.execution_options(isolation_level="AUTOCOMMIT").exec_driver_sql("VACUUM FULL")
        assert await store.create(ANOTHER)


async def test_the_last_of_a_small_disk_is_left_for_play(tmp_path, monkeypatch):
    disk = SimpleNamespace(free=199 * 10**6)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: disk)
    with closing(Store(tmp_path, most_mb=5000)) as store:
        with pytest.raises(Full, match="its disk has only 199 MB left"):
            await store.create(ANOTHER)
        disk.free = 200 * 10**6
        assert await store.create(ANOTHER)
