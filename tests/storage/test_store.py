import random
import sqlite3
from contextlib import closing
from functools import reduce

import pytest
from msgspec import json

from shamble.game.changes import apply, diff
from shamble.protocol.messages import Ack, Entry
from shamble.rooms.commands import Play, Rename, Start, Undo
from shamble.rooms.referee import judge
from shamble.rooms.room import new_room
from shamble.storage.store import FILE_NAME, Overtaken, Receipt, Revision, Store

CODE = "ROT-742"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
async def lobby(store):
    room = new_room(CODE, None, "Ada", "token")
    assert await store.create(room)
    return room


async def submit(store, room, command, id=None):
    change = judge(room, 0, room.version, command, seeds=lambda: 5)
    views = [game.view() if game else {} for game in (room.game, change.room.game)]
    receipt = Receipt(0, Ack(id or str(room.version), change.room.version))
    assert await store.record(room, Revision(room, change, diff(*views)), receipt) is None
    return change


async def test_a_code_is_given_out_once(store, lobby):
    assert not await store.create(new_room(CODE, None, "Boris", "other"))
    assert (await store.load(CODE, 0)).room == lobby
    assert await store.load("ROT-743", 0) is None


async def test_a_write_on_an_old_version_stores_nothing(store, lobby):
    renamed = (await submit(store, lobby, Rename("First"))).room
    with pytest.raises(Overtaken):
        await submit(store, lobby, Rename("Second"), id="late")
    assert (await store.load(CODE, 0)).room == renamed
    await submit(store, renamed, Rename("Second"), id="late")


async def test_a_game_is_stored_as_it_is_played_and_taken_back(store, lobby, tmp_path):
    rng = random.Random(3)
    room, command, chronicle = lobby, Start(), {}
    for _ in range(150):
        change = await submit(store, room, command)
        room = change.room
        chronicle.pop(change.undone, None)
        if change.events:
            chronicle[room.version] = Entry(room.version, 0, change.events)

        loaded = await store.load(CODE, 10)
        assert (loaded.room.version, loaded.room.table) == (room.version, room.table)
        assert loaded.room.game.view() == room.game.view()
        assert loaded.room.game.undo_depth == room.game.undo_depth
        assert loaded.chronicle == list(chronicle.values())[-10:]

        if room.game.result:
            break
        room = loaded.room
        undo = room.game.can_undo and rng.random() < 0.3
        command = Undo() if undo else Play(rng.choice(room.game.prompt().offers).answer)

    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        patches = database.execute("SELECT patch FROM history ORDER BY version").fetchall()
    assert reduce(apply, (json.decode(patch) for (patch,) in patches), {}) == room.game.view()
