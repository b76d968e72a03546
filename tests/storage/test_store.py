import asyncio
import random
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from functools import reduce

import pytest
from msgspec import json
from sqlalchemy import func, select

from shamble.game.changes import apply, diff
from shamble.protocol.company import Say
from shamble.protocol.messages import Ack, ChronicleEntry
from shamble.rooms.commands import Play, Rename, Start, Undo, VoteToRewind
from shamble.rooms.referee import judge
from shamble.rooms.room import Attendance, new_room
from shamble.storage import store as store_module
from shamble.storage.errors import Overtaken
from shamble.storage.recovery import spare_host_token
from shamble.storage.revision import Revision
from shamble.storage.schema import history, metadata, rooms
from shamble.storage.store import Receipt, Store

CODE = "ROT-742"


@pytest.fixture
async def lobby(store):
    room = new_room(CODE, None, "Ada", "token")
    assert await store.create(room)
    return room


async def submit(store, room, command, id=None):
    change = judge(room, 0, room.version, command, lambda: 5, Attendance(frozenset({0})))
    views = [game.view() if game else {} for game in (room.game, change.room.game)]
    receipt = Receipt(0, Ack(id or str(room.version), change.room.version))
    assert await store.record(room, Revision(room, change, diff(*views)), receipt) is None
    return change


async def test_a_code_is_given_out_once(store, lobby):
    assert not await store.create(new_room(CODE, None, "Boris", "other"))
    assert (await store.load(CODE)).room == lobby
    assert await store.load("ROT-743") is None


async def test_a_write_on_an_old_version_stores_nothing(store, lobby):
    renamed = (await submit(store, lobby, Rename("First"))).room
    with pytest.raises(Overtaken):
        await submit(store, lobby, Rename("Second"), id="late")
    assert (await store.load(CODE)).room == renamed
    await submit(store, renamed, Rename("Second"), id="late")


async def test_a_game_is_stored_as_it_is_played_and_taken_back(store, lobby):
    rng = random.Random(3)
    room, command, chronicle = lobby, Start(), {}
    for _ in range(120):
        change = await submit(store, room, command)
        room = change.room
        chronicle.pop(change.undone, None)
        if change.events:
            chronicle[room.version] = ChronicleEntry(room.version, 0, change.events)

        loaded = await store.load(CODE)
        assert (loaded.room.version, loaded.room.party) == (room.version, room.party)
        assert loaded.room.game.view() == room.game.view()
        assert loaded.room.game.undo_depth == room.game.undo_depth
        assert loaded.room.game.rounds == room.game.rounds
        assert loaded.chronicle == list(chronicle.values())

        if room.game.result:
            break
        room = loaded.room
        undo = room.game.can_undo and rng.random() < 0.3
        command = Undo() if undo else Play(rng.choice(room.game.answers()))
        if room.version % 40 == 0:
            command = VoteToRewind(room.game.rounds[0], agree=True)

    assert room.party.rewinds > 0
    every = select(history.c.patch).order_by(history.c.version)
    for rows in (every, every.where(~history.c.undone)):
        patches = await store.database.read(lambda db, rows=rows: db.scalars(rows).all())
        assert reduce(apply, map(json.decode, patches), {}) == room.game.view()


async def test_of_two_nodes_writing_on_one_version_one_is_overtaken(store, lobby, place):
    room = lobby
    with closing(Store(*place)) as other:
        for _ in range(20):
            racing = [
                submit(node, room, Rename(n), n + str(room.version))
                for node, n in ((store, "A"), (other, "B"))
            ]
            outcomes = await asyncio.gather(*racing, return_exceptions=True)
            (won,) = [outcome for outcome in outcomes if not isinstance(outcome, Overtaken)]
            room = won.room
            assert await store.room(CODE) == room


async def test_chat_is_said_once_in_order_and_the_oldest_lines_go(store, lobby, monkeypatch):
    monkeypatch.setattr(store_module, "CHAT_LINES", 3)
    for id in "abbcd":
        await store.say(CODE, lobby.party.member(0), Say(id, f"'; -- 🧟 {id}"))

    lines = (await store.load(CODE)).chat

    assert [(line.number, line.name, line.text[-3:]) for line in lines] == [
        (2, "Ada", "🧟 b"),
        (3, "Ada", "🧟 c"),
        (4, "Ada", "🧟 d"),
    ]
    assert await store.progress([CODE, "ROT-743"]) == {CODE: (lobby.version, 4)}


async def test_expiry_counts_from_the_last_action_and_leaves_nothing(store, lobby):
    started = (await submit(store, lobby, Start())).room
    await store.say(CODE, started.party.member(0), Say("a", "hello"))
    busy = new_room("ROT-743", None, "Boris", "token")
    await store.create(busy)
    deadline = datetime.now(UTC)
    await submit(store, busy, Rename("Still here"))
    token = await spare_host_token(store, CODE)
    assert (await store.room(CODE)).seat_of(token) == 0

    await store.expire(deadline)

    assert await store.codes() == ["ROT-743"]
    for table in metadata.tables.values():
        rows = select(func.count()).where(table.c[0] == CODE)
        assert await store.database.read(lambda db, rows=rows: db.scalar(rows)) == 0


async def test_a_time_in_any_zone_comes_back_as_the_same_moment_in_utc(store, lobby):
    noon = datetime(2031, 5, 1, 12, tzinfo=timezone(timedelta(hours=3)))
    await store.database.write(
        CODE, lambda db: db.execute(rooms.update().values(active_at=noon)).close()
    )
    for kept in (await store.last_action(CODE), (await store.load(CODE)).active_at):
        assert kept.isoformat() == "2031-05-01T09:00:00+00:00"
