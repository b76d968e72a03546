import json
from contextlib import ExitStack, suppress

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from shamble import Refused
from shamble.server.limits import Cap, Limits, Rate
from shamble.server.reading import address_of
from tests.support.server import Server
from tests.support.services import wait_until
from tests.support.wire import PATIENCE, Visitor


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


def flood(wire, message=None, times=400):
    """The reasons for which any were refused."""
    for _ in range(times):
        wire.say(message or {"type": "sync"})
    wire.say({"type": "hello", "id": "last"})
    reasons = set()
    while (refusal := wire.next("refusal")).get("id") != "last":
        reasons.add(refusal["reason"])
    return reasons


def new_rooms(visitor):
    return {visitor.http.post("/api/rooms", json={"name": "A"}).status_code for _ in range(60)}


def guesses(visitor):
    return {visitor.http.get(f"/api/rooms/AAA-{number:03}").status_code for number in range(90)}


def test_a_seat_gets_its_burst_of_each_kind_and_a_flood_costs_its_neighbour_nothing(limited):
    host, guest = limited.game(2)
    zone = guest.view["board"]["start"]
    messages = {
        Rate.GLANCES: {"type": "line-up", "version": 0},
        Rate.CHAT: {"type": "say", "id": "a", "text": "hi"},
        Rate.POINTS: {"type": "point", "zone": zone},
        Rate.SIGNALS: {"type": "call-out", "to": [], "data": "x"},
        Rate.SOUND: {"type": "call-out", "to": [], "data": "x", "sound": True},
        Rate.INPUTS: {"type": "sync"},
    }
    for rate, message in messages.items():
        burst, _ = rate.value
        assert flood(guest, message, burst * 4 // 5) == set()
        assert flood(guest, message, burst * 8) == {"too-fast"}
    host.do("play", answer={"do": "noise"})


def test_a_household_fits_behind_one_address_and_a_seat_has_only_so_many_sockets(limited):
    seats = [wire for _ in range(3) for wire in limited.lobby(6)]
    assert all(limited.again(wire).seat is not None for wire in seats)
    tabs = [limited.again(seats[0]) for _ in range(Cap.SOCKETS_OF_A_SEAT.value - 1)]
    assert [tab.greeting.get("reason") for tab in tabs[-2:]] == [None, "too-many"]


def test_an_address_has_only_so_many_sockets(limited):
    (host,) = limited.lobby(1)
    address, answers = f"ws://127.0.0.1:{limited.server.port}/ws", []
    with ExitStack() as closing:
        sockets = [
            closing.enter_context(connect(address, proxy=None))
            for _ in range(Cap.SOCKETS.value + 20)
        ]
        for socket in sockets:
            with suppress(ConnectionClosed):
                socket.send("{}")
            answers.append(json.loads(socket.recv(PATIENCE))["reason"])
    assert answers[: Cap.SOCKETS.value - 1] == ["malformed"] * (Cap.SOCKETS.value - 1)
    assert "too-many" in answers
    wait_until(lambda: limited.again(host).seat == 0, "a socket is let in")


def test_an_address_can_upload_and_look_up_only_so_often(limited):
    (host,) = limited.lobby(1)
    uploads = [limited.http.post("/api/games?name=A", content=b"junk") for _ in range(30)]
    assert {response.status_code for response in uploads} == {400, 429}
    visits = (limited.http.get(f"/api/rooms/{host.code}").status_code for _ in range(5000))
    assert 429 in visits


def test_an_address_can_open_only_so_many_rooms_and_guess_only_so_many_codes(limited):
    (host,) = limited.lobby(1)
    assert new_rooms(limited) == {201, 429}
    assert guesses(limited) == {404, 429}
    assert limited.again(host).seat == 0, "a stranger's guesses lock no player out"


def test_guesses_sent_all_at_once_are_counted_before_any_is_answered():
    limits = Limits(enforced=True, clock=lambda: 0)
    for _ in range(100):
        with limits.presenting_a_code("right"):
            pass
    with ExitStack() as under_way:
        for _ in range(30):
            under_way.enter_context(limits.presenting_a_code("guesser"))
        with pytest.raises(Refused, match="wrong guesses"):
            under_way.enter_context(limits.presenting_a_code("guesser"))


def test_an_ipv6_home_is_one_address():
    def address(host):
        return address_of(HTTPConnection({"type": "http", "client": (host, 0)}))

    assert address("2001:db8::1") == address("2001:db8::ff:2") != address("2001:db8:0:1::1")


def test_no_rate_limits_lifts_them_all(tmp_path):
    with Server(tmp_path, rate_limits=False) as server, Visitor(server) as visitor:
        assert flood(visitor.lobby(1)[0]) == set()
        assert new_rooms(visitor) == {201}
        assert guesses(visitor) == {404}


def test_a_socket_that_never_says_hello_is_told_so_and_closed(limited):
    with connect(f"ws://127.0.0.1:{limited.server.port}/ws", proxy=None) as silent:
        refusal = json.loads(silent.recv(PATIENCE))
        assert (refusal["reason"], "hello" in refusal["message"]) == ("malformed", True)
        with pytest.raises(ConnectionClosed):
            silent.recv(PATIENCE)
