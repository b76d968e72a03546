import pytest

from shamble import Refused
from shamble.server.limits import Limits, Rate
from shamble.server.outbox import MAX_WAITING, Outbox
from tests.support.server import Server
from tests.support.wire import Visitor


def spend_all(limits, key):
    for spent in range(1000):
        try:
            limits.spend(Rate.WRONG_GUESSES, key)
        except Refused:
            return spent
    return None


def test_a_limit_allows_its_burst_and_then_its_rate():
    now = 50.0
    limits = Limits(enforced=True, clock=lambda: now)
    assert spend_all(limits, "one") == 30
    assert spend_all(limits, "another") == 30
    now += 10
    limits.forget_idle()
    assert spend_all(limits, "one") == 5
    now += 3600
    assert spend_all(limits, "one") == 30


@pytest.fixture
def limited(tmp_path):
    with Server(tmp_path, rate_limits=True) as server, Visitor(server) as visitor:
        yield visitor


def flood(wire):
    for _ in range(400):
        wire.say({"type": "sync"})
    return {wire.next("snapshot", "refusal").get("reason") for _ in range(400)} - {None}


def new_rooms(visitor):
    return {visitor.http.post("/api/rooms", json={"name": "A"}).status_code for _ in range(60)}


def guesses(visitor):
    return {visitor.http.get(f"/api/rooms/AAA-{number:03}").status_code for number in range(90)}


def test_a_flooding_seat_is_refused_and_its_neighbour_is_not(limited):
    host, guest = limited.lobby(2)
    assert flood(guest) == {"too-fast"}
    host.do("start")


def test_an_address_can_open_only_so_many_rooms_and_guess_only_so_many_codes(limited):
    assert new_rooms(limited) == {201, 429}
    assert guesses(limited) == {404, 429}


def test_no_rate_limits_lifts_them_all(tmp_path):
    with Server(tmp_path, rate_limits=False) as server, Visitor(server) as visitor:
        assert flood(visitor.lobby(1)[0]) == set()
        assert new_rooms(visitor) == {201}
        assert guesses(visitor) == {404}


async def test_a_reader_that_falls_far_behind_is_let_go_without_a_gap():
    outbox = Outbox()
    for _ in range(3):
        outbox.send_text("x" * (MAX_WAITING // 2 + 1))
    outbox.send_text("later")
    assert [text async for text in outbox] == []


async def test_a_reader_that_lags_misses_only_sound():
    outbox, snapshot = Outbox(), "x" * 100_000
    outbox.send_text("sound", lossy=True)
    outbox.send_text(snapshot)
    outbox.send_text("late sound", lossy=True)
    outbox.send_text("update")
    outbox.close()
    assert [text async for text in outbox] == ["sound", snapshot, "update"]
