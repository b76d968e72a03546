"""A damaged row of a game's past costs that part of the past, and no more."""

import gzip
from itertools import accumulate

import pytest
from msgspec import convert, json

from shamble.engine.answers import EndTurn, MakeNoise
from shamble.engine.refusals import Reason, Refused
from shamble.game.changes import apply
from shamble.game.travel import pack_for_travel, unpack_on_arrival
from shamble.game.view import View
from shamble.protocol.replays import Replay
from shamble.rooms.commands import Play, Start, Undo, VoteToRewind
from shamble.rooms.room import new_room
from shamble.storage.history import story_of
from shamble.storage.replays import gzipped_replay, share_replay
from shamble.storage.schema import history, positions, round_starts
from tests.storage.test_replays import CODE, after

NOISE = Play(MakeNoise())


@pytest.fixture
async def begun(store):
    room = new_room(CODE, None, "Ada", "token")
    await store.create(room)
    return await after(store, room, Start())


async def damage(store, table, column, to=b"\xff{", **row):
    change = table.update().filter_by(**row).values({column: to})
    assert await store.database.write(CODE, lambda db: db.execute(change).rowcount) == 1


async def in_round(store, room, round):
    while room.game.round < round:
        answers = room.game.answers()
        room = await after(store, room, Play(EndTurn() if EndTurn() in answers else answers[0]))
    return room


def views_of(story):
    return list(accumulate((entry.change for entry in story.entries), apply))


@pytest.mark.parametrize("harm", ["garbled", "of another shape", "deleted"])
async def test_undo_stops_short_of_a_damaged_position(store, begun, caplog, harm):
    two = await after(store, begun, NOISE, NOISE)
    three = await after(store, two, NOISE)
    if harm == "deleted":
        await store.database.write(
            CODE, lambda db: db.execute(positions.delete().filter_by(depth=1))
        )
    else:
        await damage(store, positions, "state", b"{" if harm == "garbled" else b"[]", depth=1)

    room = (await store.load(CODE)).room
    assert room.game.view() == three.game.view()
    assert f"{CODE} has a damaged position, and loses 2 of its 3 inputs to undo" in caplog.text
    await after(store, room, Undo())
    room = await store.room(CODE)
    assert room.game.view() == two.game.view()
    with pytest.raises(Refused) as refused:
        await after(store, room, Undo())
    assert refused.value.reason == Reason.NOTHING_TO_UNDO

    await after(store, room, NOISE, Undo(), NOISE)
    assert (await store.room(CODE)).game.view() == three.game.view()


async def test_a_damaged_present_is_not_replaced_by_the_past(store, begun):
    await after(store, begun, NOISE)
    await damage(store, positions, "state", depth=1)
    with pytest.raises(ValueError, match="damaged"):
        await store.load(CODE)


async def test_a_round_with_a_damaged_start_can_be_begun_again(store, begun, caplog):
    await in_round(store, begun, 2)
    await damage(store, round_starts, "state", round=2)
    room = await store.room(CODE)
    assert (room.game.round, room.game.rounds) == (2, (1,))
    assert "damaged start of round 2" in caplog.text

    await in_round(store, await after(store, room, VoteToRewind(1, agree=True)), 2)
    assert (await store.room(CODE)).game.rounds == (1, 2)


async def test_the_chronicle_passes_over_damaged_events(store, begun, caplog):
    room = await after(store, begun, NOISE, NOISE)
    first, _, last = (await store.load(CODE)).chronicle
    await damage(store, history, "events", b'[{"event": "?"}]', version=room.version - 1)
    assert (await store.load(CODE)).chronicle == [first, last]
    assert f"damaged history at version {room.version - 1}" in caplog.text


@pytest.mark.parametrize("column", ["answer", "events", "patch"])
async def test_a_history_goes_on_past_a_damaged_entry(store, begun, caplog, column):
    noisy = await after(store, begun, NOISE)
    await in_round(store, noisy, 3)
    whole = await story_of(store, CODE)
    await damage(store, history, column, version=noisy.version)

    story = await story_of(store, CODE)
    assert f"damaged history at versions [{noisy.version}]" in caplog.text
    assert [e.events for e in story.entries] == [
        [] if place == 1 else entry.events for place, entry in enumerate(whole.entries)
    ]
    # The Noise that was lost lay on the board only until its round ended.
    later = [[view for view in views_of(s) if view["round"] > 1] for s in (story, whole)]
    assert later[0] == later[1] != []


async def test_whichever_entry_is_damaged_the_game_can_be_replayed_and_moved(store, begun):
    room = await in_round(store, begun, 3)
    whole = await story_of(store, CODE)
    for version, entry in enumerate(whole.entries, begun.version):
        await damage(store, history, "patch", version=version)
        story = await story_of(store, CODE)
        views = views_of(story)
        kept = version - begun.version
        assert (story.entries[:kept], views[-1]) == (whole.entries[:kept], room.game.view())
        convert(views, list[View])
        if version < room.version:
            await damage(store, history, "patch", json.encode(entry.change), version=version)

    await damage(store, history, "patch", version=begun.version)
    story = await story_of(store, CODE)
    moved = unpack_on_arrival(pack_for_travel(story.game, story.entries, seed=1), seed=2)
    assert moved.game().view() == room.game.view()
    packed = await gzipped_replay(store, await share_replay(store, CODE))
    replay = json.decode(gzip.decompress(packed), type=Replay)
    assert [entry.patch for entry in replay.entries] == [entry.change for entry in story.entries]
