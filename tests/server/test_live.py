"""What only shows from inside the process."""

import base64
import json
import weakref
from contextlib import closing

import pytest

from shamble import Game
from shamble.engine.answers import MakeNoise
from shamble.protocol.messages import Input
from shamble.rooms.commands import Play
from shamble.server.hub import Hub
from shamble.server.limits import Limits
from shamble.server.outbox import Outbox
from shamble.storage.store import Store
from tests.support.server import plant
from tests.support.wire import QUEST


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as store:
        yield store


@pytest.fixture
def hub(store):
    return Hub(store, Limits(enforced=False), seeds=lambda: 1)


@pytest.mark.parametrize("broken", ["play", "prompt"])
async def test_a_bug_in_the_rules_leaves_the_game_as_it_was_and_can_be_reproduced(
    store, hub, broken, monkeypatch, caplog
):
    game = Game.new(QUEST, seed=1)
    code, tokens = await plant(store, game)
    room, outbox = await hub.find(code), Outbox()
    seat = room.connect(outbox, tokens[0])
    version = (await store.load(code, 0)).room.version
    sound = getattr(Game, broken)

    def fail_afterwards(*arguments, **named):
        sound(*arguments, **named)
        raise KeyError("a bug")

    with monkeypatch.context() as patch:
        patch.setattr(Game, broken, fail_afterwards)
        await room.submit(outbox, seat, Input("a", version, Play(MakeNoise())))
    room.sync(outbox, seat)
    await room.submit(outbox, seat, Input("b", version, Play(MakeNoise())))
    outbox.close()

    before, refusal, after, update, ack = [json.loads(text) async for text in outbox]
    assert (refusal["reason"], after) == ("fault", before)
    assert update["version"] == ack["version"] == version + 1
    (logged,) = caplog.messages
    assert "MakeNoise" in logged
    assert Game.load(base64.b64decode(logged.split()[-1])).view() == game.view()


async def test_a_room_is_shared_while_it_is_in_use_and_then_leaves_memory(store, hub):
    code, _ = await plant(store, Game.new(QUEST, seed=1))
    room = await hub.find(code)
    assert await hub.find(code.lower()) is room

    watch = weakref.ref(room)
    del room

    assert watch() is None
