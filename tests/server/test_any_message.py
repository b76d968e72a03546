"""Whatever a client sends, it is answered in the protocol's own terms, and nothing breaks.

The server's log must stay empty too: its fixture checks that.
"""

import json
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import inspect

from shamble import Game
from shamble.protocol.http import NewKnock, NewRoom, NewSeat
from shamble.protocol.messages import ClientMessage
from shamble.rooms.commands import Command
from tests.support.tampering import JUNK, places, quick
from tests.support.wire import QUEST, Visitor

GAME = Game.new(QUEST, seed=1)
WORDS = sorted(
    {
        str(word)
        for path, part in places(GAME.view())
        for word in (path[-1], part)
        if isinstance(word, str)
    }
)
TEAM_WORDS = [*GAME.view()["survivors"], GAME.view()["board"]["start"], "hand1", "short-sword", "a"]


def data_of(kind):
    """JSON that fits a type, made of this game's own words and a few that are not."""
    match kind:
        case inspect.StructType():
            fields = {True: {}, False: {}}
            for field in kind.fields:
                fields[field.required][field.encode_name] = data_of(field.type)
            tag = {kind.tag_field: st.just(kind.tag)} if kind.tag_field else {}
            return st.fixed_dictionaries(fields[True] | tag, optional=fields[False])
        case inspect.UnionType():
            return st.one_of(map(data_of, kind.types))
        case inspect.LiteralType():
            return st.sampled_from(kind.values)
        case inspect.VarTupleType():
            return st.lists(data_of(kind.item_type), max_size=3)
        case inspect.TupleType():
            return st.tuples(*map(data_of, kind.item_types))
        case inspect.DictType():
            return st.dictionaries(data_of(kind.key_type), data_of(kind.value_type), max_size=2)
        case inspect.StrType(pattern=None):
            return st.sampled_from(TEAM_WORDS) | st.sampled_from(WORDS) | st.text(max_size=6)
        case inspect.StrType():
            return st.uuids().map(str)
        case inspect.IntType():
            return st.integers(-1, 3) | st.sampled_from([2**31, 2**63, -(2**70)])
        case inspect.BoolType():
            return st.booleans()
        case inspect.NoneType():
            return st.none()
    raise AssertionError(f"Say how to make {kind}")


def tag_of(kind):
    return kind.__struct_config__.tag


@pytest.fixture(scope="module")
def stranger(shared_server):
    with Visitor(shared_server) as visitor:
        yield visitor


def survives(visitor, table, message):
    """Sent by the host and by the guest. One who is put out of the room gets a new one."""
    for wire in list(table):
        if "version" in message:
            message |= {"version": wire.sync()["version"]}
        wire.say(message)
        wire.say({"type": "sync"})
        while (answer := wire.next("snapshot", "refusal"))["type"] == "refusal":
            assert answer["reason"] != "fault", message
            if answer["reason"] == "bad-token":
                break
        if answer["type"] == "refusal" or len(wire.room["seats"]) < 2:
            table[:] = visitor.game(2) if wire.view else visitor.lobby(2)
            return


@pytest.mark.parametrize("kind", get_args(ClientMessage), ids=tag_of)
def test_any_message(stranger, kind):
    table = stranger.game(2)

    @quick(150 if tag_of(kind) == "consult" else 15)
    @given(data_of(inspect.type_info(kind)), st.data())
    def feed(message, data):
        survives(stranger, table, message)
        key = data.draw(st.sampled_from(sorted(message)))
        survives(stranger, table, message | {key: data.draw(JUNK)})

    feed()


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("kind", get_args(Command), ids=tag_of)
def test_any_command(stranger, kind, started):
    table = stranger.game(2) if started else stranger.lobby(2)

    @quick(150 if started and tag_of(kind) == "play" else 8)
    @given(data_of(inspect.type_info(kind)))
    def feed(command):
        survives(stranger, table, table[0].input(**command))

    feed()


@pytest.mark.parametrize(
    ("kind", "path"), [(NewRoom, ""), (NewSeat, "/seats"), (NewKnock, "/knocks")]
)
def test_any_request(stranger, kind, path):
    room = f"/{stranger.lobby(1)[0].code}" if path else ""

    @quick(30)
    @given(data_of(inspect.type_info(kind)) | JUNK)
    def feed(body):
        response = stranger.http.post(f"/api/rooms{room}{path}", content=json.dumps(body))
        assert response.status_code == 201 or 400 <= response.status_code < 500
        assert response.json().keys() & {"token", "reason"}

    feed()
