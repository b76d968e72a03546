import asyncio
import gzip
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import reduce

from msgspec import json
from sqlalchemy import func, select

from shamble.engine.answers import MakeNoise
from shamble.game.changes import apply, diff
from shamble.protocol.replays import Replay
from shamble.rooms.commands import Concede, Play, Rename, Start, TryAgain, Undo
from shamble.rooms.referee import judge
from shamble.rooms.room import Attendance, new_room
from shamble.storage import replays as replays_module
from shamble.storage.replays import gzipped_replay, share_replay
from shamble.storage.revision import Revision
from shamble.storage.schema import replays
from shamble.storage.store import Store

CODE = "ROT-742"


async def after(store, room, *commands):
    for command in commands:
        change = judge(room, 0, room.version, command, lambda: 5, Attendance(frozenset({0})))
        before = room.game.view() if room.game and not change.begins else {}
        await store.record(
            room, Revision(room, change, diff(before, change.room.game.view())), None
        )
        room = change.room
    return room


async def test_a_replay_is_stored_once_and_lasts_as_long_as_its_room(store, place):
    room = new_room(CODE, None, "Ada", "token")
    await store.create(room)
    assert await share_replay(store, CODE) is None
    ended = await after(store, room, Start(), Play(MakeNoise()), Undo(), Concede())

    first, second = await asyncio.gather(share_replay(store, CODE), share_replay(store, CODE))
    room = await after(store, ended, Rename("Eve"))
    assert first == second == await share_replay(store, CODE)
    count = select(func.count()).select_from(replays)
    assert await store.database.read(lambda db: db.scalar(count)) == 1

    await after(store, room, TryAgain())
    assert await share_replay(store, CODE) != first
    with closing(Store(*place)) as reopened:
        story = gzip.decompress(await gzipped_replay(reopened, first))
    entries = json.decode(story, type=Replay).entries
    assert reduce(apply, (entry.patch for entry in entries), {}) == ended.game.view()
    assert len(entries) == 2, "the start and the end, without what was undone"

    assert await gzipped_replay(store, "\0") is None
    await store.expire(datetime.now(UTC) + timedelta(days=1))
    assert await gzipped_replay(store, first) is None


async def test_a_room_keeps_only_its_latest_replays(store, monkeypatch):
    monkeypatch.setattr(replays_module, "_REPLAYS_OF_A_ROOM", 2)
    ids = []
    for code, inputs in (("ROT-741", 1), (CODE, 3)):
        room = new_room(code, None, "Ada", "token")
        await store.create(room)
        for command in (Start(), Play(MakeNoise()), Concede())[:inputs]:
            room = await after(store, room, command)
            ids.append(await share_replay(store, code))
    assert await share_replay(store, CODE) == ids[-1]
    assert [bool(await gzipped_replay(store, id)) for id in ids] == [True, False, True, True]
