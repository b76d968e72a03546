import asyncio
import json
from contextlib import ExitStack, suppress

import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from shamble import Refused
from shamble.rooms.refusals import RoomReason, refusal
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
    while (answer := wire.next("refusal")).get("id") != "last":
        reasons.add(answer["reason"])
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
    uploads = [limited.http.post("/api/games?name=A", content=b"junk") for _ in range(90)]
    assert {response.status_code for response in uploads} == {400, 429}
    visits = (limited.http.get(f"/api/rooms/{host.code}").status_code for _ in range(5000))
    assert 429 in visits


def test_an_address_can_open_only_so_many_rooms_and_guess_only_so_many_codes(limited):
    (host,) = limited.lobby(1)
    assert new_rooms(limited) == {201, 429}
    assert guesses(limited) == {404, 429}
    assert limited.again(host).seat == 0, "a stranger's guesses lock no player out"


async def look_up(limits, trouble=None):
    """How it is refused, if it is. Look-ups that are gathered are all under way at once."""
    try:
        with limits.presenting_a_code("home"):
            await asyncio.sleep(0)
            if trouble:
                raise refusal(trouble)
    except Refused as refused:
        return refused.reason
    return None


async def test_guesses_sent_all_at_once_learn_no_more_than_one_after_another():
    limits = Limits(enforced=True, clock=lambda: 0)
    wrong = [look_up(limits, RoomReason.NO_ROOM) for _ in range(50)]
    assert await asyncio.gather(*wrong, look_up(limits)) == ["no-room"] * 30 + ["too-fast"] * 21


@pytest.mark.parametrize("trouble", [None, RoomReason.NOT_STORED, RoomReason.FAULT])
async def test_a_right_code_is_no_wrong_guess(trouble):
    limits = Limits(enforced=True, clock=lambda: 0)
    front_pages = [look_up(limits, trouble) for _ in range(6 * 12)]
    assert set(await asyncio.gather(*front_pages)) == {trouble}
    assert spend_all(limits, "home") == 30


def test_a_household_can_all_keep_watch_and_share_their_game(limited):
    table = limited.game(6)
    table[0].do("concede")
    for wire in table * 2:
        room, seat = f"/api/rooms/{wire.code}", {"Authorization": f"Bearer {wire.token}"}
        for keepsake in ("tally", "game"):
            limited.http.get(f"{room}/{keepsake}", headers=seat).raise_for_status()
        replay = limited.http.post(f"{room}/replays", headers=seat).raise_for_status().json()
        limited.http.get(f"/api/replays/{replay['id']}").raise_for_status()
    assert 429 in (limited.http.get(f"{room}/tally", headers=seat).status_code for _ in range(100))
    host = {"Authorization": f"Bearer {table[0].token}"}
    limited.http.get(f"{room}/tally", headers=host).raise_for_status()


def test_no_rate_or_cap_is_another_under_a_second_name():
    """An Enum makes one member of two with the same value, and they would share a bucket."""
    for kind in (Rate, Cap):
        assert [member.name for member in kind] == list(kind.__members__)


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
        answer = json.loads(silent.recv(PATIENCE))
        assert (answer["reason"], "hello" in answer["message"]) == ("malformed", True)
        with pytest.raises(ConnectionClosed):
            silent.recv(PATIENCE)
