"""The promises of `shamble.client.Seat`, against a real server."""

import asyncio
import random
from contextlib import AsyncExitStack

import pytest

from shamble import Game, Refused
from shamble.client import Seat
from tests.support.server import Server
from tests.support.wire import QUEST

NOISE = {"do": "noise"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
async def sit():
    """Awaits a seat, and closes it after the test."""
    async with AsyncExitStack() as seats:

        async def sit(arriving):
            return await seats.enter_async_context(await arriving)

        yield sit


async def started(sit, url):
    host = await sit(Seat.create(url, quest=QUEST, name="Host"))
    guest = await sit(Seat.join(url, host.code, name="Guest"))
    await host.start()
    await guest.wait_for(host.version)
    return host, guest


async def reason_for(attempt):
    with pytest.raises(Refused) as refusal:
        await attempt
    assert str(refusal.value)
    return refusal.value.reason


async def test_a_lobby_has_no_view_and_joining_raises_the_version(server, sit):
    host = await sit(Seat.create(server.url + "/", quest=QUEST, name="Host"))
    assert (host.version, host.view, host.result, host.options) == (1, None, None, [])

    guest = await sit(Seat.join(server.url, host.code.lower(), name="Guest"))

    assert (guest.code, guest.version) == (host.code, 2)
    assert guest.token != host.token
    await host.wait_for(2)
    await host.wait_for(1)


async def test_starting_shares_the_survivors_and_asks_one_seat(server, sit):
    host, guest = await started(sit, server.url)
    assert host.view == guest.view
    assert [len(group) for group in host.view["players"]] == [3, 3]
    assert (bool(host.options), guest.options) == (True, [])


async def test_seats_show_what_the_engine_does_through_a_whole_game(server, sit):
    twin = Game.new(QUEST, seed=4, players=[["ann", "clovis"], ["nelly"], ["silas"]])
    code, tokens = server.plant(twin)
    seats = [await sit(Seat.resume(server.url, code, token)) for token in tokens]
    choose = random.Random(4).choice
    while twin.result is None:
        player, answer = seats[twin.asked], choose(twin.options())
        assert [seat.options for seat in seats] == [
            twin.options() if seat is player else [] for seat in seats
        ]
        version = player.version
        await player.play(answer)
        twin.play(answer)
        assert (player.version, player.view) == (version + 1, twin.view())
        for seat in seats:
            await seat.wait_for(player.version)
    assert all((seat.result, seat.options) == (twin.result, []) for seat in seats)


async def test_a_view_once_read_is_not_changed_by_later_play(server, sit):
    host, _ = await started(sit, server.url)
    view, shown = host.view, repr(host.view)
    await host.play(NOISE)
    assert repr(view) == shown != repr(host.view)


async def test_asides_and_undo(server, sit):
    _, guest = await started(sit, server.url)
    view, discard = guest.view, guest.asides[0]
    await guest.play(discard)
    assert (discard in guest.asides, guest.can_undo) == (False, True)
    await guest.undo()
    assert (guest.view, guest.asides[0], guest.can_undo) == (view, discard, False)


async def test_a_refused_input_raises_and_the_seat_plays_on(server, sit):
    host, guest = await started(sit, server.url)
    version = host.version

    assert await reason_for(guest.play(host.options[0])) == "not-yours"
    assert await reason_for(guest.start()) == "host-only"
    assert await reason_for(host.play({"do": "move", "path": ["x" * 100_000]})) == "too-big"
    for nonsense in (None, 7, {"do": "fly"}, object(), "\ud83d"):
        assert await reason_for(host.play(nonsense)) == "malformed"

    await host.play(NOISE)
    assert host.version == version + 1


async def test_of_two_plays_on_one_version_one_is_refused(server, sit):
    host, _ = await started(sit, server.url)
    first, second = await asyncio.gather(host.play(NOISE), reason_for(host.play(NOISE)))
    assert (first, second) == (None, "stale")


async def test_a_wrong_code_token_or_quest_is_refused(server, sit):
    host, _ = await started(sit, server.url)
    assert await reason_for(Seat.resume(server.url, host.code, "wrong")) == "bad-token"
    assert await reason_for(Seat.resume(server.url, "AAA-000", host.token)) == "no-room"
    assert await reason_for(Seat.join(server.url, "../x", name="Guest")) == "no-room"
    assert await reason_for(Seat.join(server.url, host.code, name=" ")) == "bad-name"
    assert await reason_for(Seat.create(server.url, quest="picnic", name="Host")) == "no-quest"


async def test_closing_keeps_the_seat_which_may_be_open_twice(server, sit):
    host, _ = await started(sit, server.url)
    await host.close()
    await host.close()
    with pytest.raises(ConnectionError):
        await host.play(NOISE)

    one, two = [await sit(Seat.resume(server.url, host.code, host.token)) for _ in range(2)]
    assert (one.version, one.view, one.options) == (host.version, host.view, host.options)
    await one.play(NOISE)
    await two.wait_for(one.version)
    assert (two.view, two.options) == (one.view, one.options)


async def test_a_dead_server_raises_connection_error_and_a_restarted_one_resumes(tmp_path, sit):
    with Server(tmp_path) as server:
        host, guest = await started(sit, server.url)
        await host.play(NOISE)
        waiting = asyncio.create_task(guest.wait_for(host.version + 1))
        server.kill()
        for attempt in (
            waiting,
            host.play(NOISE),
            Seat.resume(server.url, host.code, host.token),
            Seat.create(server.url, quest=QUEST, name="Host"),
        ):
            with pytest.raises(ConnectionError):
                await attempt

        server.start()
        back = await sit(Seat.resume(server.url, host.code, host.token))
        assert (back.version, back.view, back.options) == (host.version, host.view, host.options)


async def test_a_server_that_falls_silent_raises_connection_error(server, sit, monkeypatch):
    cut = False

    async def pipe(reader, writer):
        while data := await reader.read(65536):
            if not cut:
                writer.write(data)
        writer.close()

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    host, _ = await started(sit, server.url)
    async with await asyncio.start_server(relay, "127.0.0.1", 0) as link:
        url = f"http://127.0.0.1:{link.sockets[0].getsockname()[1]}"
        seat = await sit(Seat.resume(url, host.code, host.token))
        cut = True
        monkeypatch.setattr("shamble.client.seat.PATIENCE_SECONDS", 0.1)
        with pytest.raises(ConnectionError, match="did not answer"):
            await seat.play(NOISE)


async def test_a_program_that_outruns_the_rate_limit_is_slowed_and_loses_nothing(tmp_path, sit):
    with Server(tmp_path, rate_limits=True) as server:
        host, _ = await started(sit, server.url)
        version = host.version
        for _ in range(75):
            await host.play(NOISE)
            await host.undo()
        assert host.version == version + 150
