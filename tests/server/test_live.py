"""What only shows from inside the process."""

import asyncio
import base64
import gc
import weakref
from datetime import UTC, datetime, timedelta

import pytest

from shamble import Game, Refused
from shamble.engine.answers import EndTurn, MakeNoise
from shamble.protocol.company import Say
from shamble.protocol.messages import Input
from shamble.rooms.commands import Play
from shamble.server import hub as hub_module
from shamble.server import thinking
from shamble.server.audience import Audience, Listener
from shamble.server.cluster import Cluster, Here
from shamble.server.hub import open_hub
from shamble.server.outbox import Outbox
from shamble.server.settings import Settings
from shamble.storage.schema import rooms
from tests.rooms.sitting import Table
from tests.server.links import Link
from tests.support.server import plant
from tests.support.wire import PATIENCE, QUEST


@pytest.fixture
async def hub(tmp_path, monkeypatch):
    monkeypatch.setattr(hub_module, "HEARTBEAT_SECONDS", 0.01)
    async with open_hub(Settings(data=tmp_path), seeds=lambda: 1) as hub:
        yield hub


@pytest.mark.parametrize("broken", ["play", "asides"])
async def test_a_bug_in_the_rules_leaves_the_game_as_it_was_and_can_be_reproduced(
    hub, broken, monkeypatch, caplog
):
    game = Game.new(QUEST, seed=1)
    live = await hub.find((await plant(hub.store, game)).code)
    before, sound = live.scene, getattr(Game, broken)

    def fail_afterwards(*arguments, **named):
        sound(*arguments, **named)
        raise KeyError("a bug")

    with monkeypatch.context() as patch:
        patch.setattr(Game, broken, fail_afterwards)
        with pytest.raises(Refused, match="server failed"):
            await live.submit(0, Input("a", before.room.version, Play(MakeNoise())))
    assert live.scene is before
    ack = await live.submit(0, Input("a", before.room.version, Play(MakeNoise())))

    assert ack.version == before.room.version + 1
    (logged,) = caplog.messages
    assert "MakeNoise" in logged
    assert Game.load(base64.b64decode(logged.split()[-1])).view() == game.view()


async def test_a_room_is_shared_while_it_is_in_use_and_then_leaves_memory(hub, monkeypatch):
    used, idle = [await plant(hub.store, Game.new(QUEST, seed=1)) for _ in range(2)]
    live = await hub.find(used.code)
    live.audience.add(Outbox(Link()), Listener(0, used.tokens[0]))
    watch = weakref.ref(await hub.find(idle.code))

    monkeypatch.setattr(hub_module, "IDLE_SECONDS", 0)
    async with asyncio.timeout(PATIENCE):
        while watch():
            await asyncio.sleep(0.05)
            gc.collect()

    assert await hub.find(used.code.lower()) is live
    assert (await hub.find(idle.code)).room.status == "playing"


async def test_chat_crosses_to_another_node_without_waiting_for_a_beat(
    tmp_path, redis, monkeypatch
):
    monkeypatch.setattr(hub_module, "HEARTBEAT_SECONDS", 10 * PATIENCE)
    settings, link = Settings(data=tmp_path, redis=redis.url), Link()
    async with (
        asyncio.timeout(PATIENCE),
        open_hub(settings, seeds=lambda: 1) as here,
        open_hub(settings, seeds=lambda: 1) as there,
    ):
        grant = await here.create("Ada", QUEST)
        (await there.find(grant.code)).audience.add(Outbox(link), Listener(0, grant.token))
        await (await here.find(grant.code)).say(0, Say("a", "Behind you"))
        while b"Behind you" not in b"".join(link.frames):
            await asyncio.sleep(0.01)
    assert [b'"type":"said"' in frame for frame in link.frames] == [True]


async def test_a_room_expires_a_year_after_its_last_action(tmp_path, monkeypatch):
    monkeypatch.setattr(hub_module, "EXPIRY_SECONDS", 0.01)
    async with open_hub(Settings(data=tmp_path), seeds=lambda: 1) as hub:
        old, recent = [(await hub.create("Ada", QUEST)).code for _ in range(2)]
        for code, days in ((recent, 364), (old, 366)):
            then = datetime.now(UTC) - timedelta(days=days)
            aging = rooms.update().filter_by(code=code).values(active_at=then)
            await hub.store.database.write(code, lambda db, aging=aging: db.execute(aging).close())
        async with asyncio.timeout(PATIENCE):
            while old in await hub.store.codes():
                await asyncio.sleep(0.05)
        assert await hub.store.codes() == [recent]


async def test_a_bot_that_fails_ends_its_turn_and_is_logged(hub, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "_think", divmod)  # Another process can find it, and it raises.
    decision = await hub.thinkers.decide(Game.new(QUEST, seed=1), ["ann"], None)
    assert decision.answer == EndTurn()
    assert "A bot failed" in caplog.text


def test_a_host_is_gone_after_the_grace_and_a_silent_nodes_players_are_away():
    now, table = 0.0, Table(2).room.party
    audience = Audience("ROT-742", Cluster(), clock=lambda: now)
    now = 100
    audience.hear(Here("other", frozenset({0})))
    now = 105
    audience.beat()
    assert audience.present == {0}

    now = 107
    audience.beat()
    assert (audience.present, audience.attendance(table).host_just_left) == (set(), True)
    now = 118
    assert not audience.attendance(table).host_just_left
