"""Shared quests, and the copies that lobbies keep, in both databases."""

import asyncio
from datetime import UTC, datetime, timedelta

from sqlalchemy import event

from shamble.rooms import commands as do
from shamble.rooms.room import new_room
from shamble.storage.quests import share_quest, use_shared_quest
from shamble.storage.schema import lobby_quests, shared_quests
from tests.storage.test_store import CODE, submit
from tests.support.own_quests import FERRY, ferry

YEAR = timedelta(days=365)


async def age_quests(store):
    aging = shared_quests.update().values(used_at=datetime.now(UTC) - 2 * YEAR)
    await store.database.write("", lambda db: db.execute(aging).close())


async def copies(store):
    return len(await store.database.read(lambda db: db.execute(lobby_quests.select()).all()))


async def test_a_quest_shared_twice_at_once_is_kept_once(store):
    one, other = await asyncio.gather(share_quest(store, ferry()), share_quest(store, ferry()))
    assert one == other
    assert await use_shared_quest(store, one) == ferry()
    assert await use_shared_quest(store, "0" * len(one)) is None
    assert await use_shared_quest(store, "\0") is None


async def test_expiry_counts_from_the_last_use(store):
    quests = [ferry(FERRY.replace("The Ferry", name)) for name in ("Idle", "Opened", "Sent")]
    digests = [await share_quest(store, quest) for quest in quests]
    await age_quests(store)
    await use_shared_quest(store, digests[1])
    await share_quest(store, quests[2])

    await store.expire(datetime.now(UTC) - YEAR)

    assert [await use_shared_quest(store, digest) for digest in digests] == [None, *quests[1:]]


async def test_a_lobbys_copy_outlives_the_shared_quest_and_goes_with_its_room(store):
    digest = await share_quest(store, ferry())
    room = new_room(CODE, f"shared/{digest}", "Ada", "token", ferry())
    await store.create(room)
    await age_quests(store)

    await store.expire(datetime.now(UTC) - YEAR)
    assert await use_shared_quest(store, digest) is None
    assert await store.room(CODE) == room

    await store.expire(datetime.now(UTC) + YEAR)
    assert await copies(store) == 0


async def test_the_quest_is_written_only_as_it_passes_between_lobby_and_game(store):
    room, written = new_room(CODE, "shared/ferry", "Ada", "token", ferry()), []
    await store.create(room)

    @event.listens_for(store.database.backend.engine, "before_execute")
    def note(connection, statement, many, one, options):
        written.append("The Ferry" in repr((many, one)))

    async def writes_it(command):
        nonlocal room
        written.clear()
        room = (await submit(store, room, command)).room
        assert (await store.room(CODE)).quest == room.quest
        return any(written)

    assert not await writes_it(do.Claim("greta"))
    assert await writes_it(do.Start())
    assert await copies(store) == 0
    assert not await writes_it(do.Play(room.game.answers()[0]))
    assert not await writes_it(do.Concede())
    assert await writes_it(do.BackToLobby())
    assert not await writes_it(do.ChooseQuest("black-plague/famine"))
    assert await copies(store) == 0
