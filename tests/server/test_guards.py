import httpx
import pytest
from starlette.responses import JSONResponse
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from shamble.server.guards import Proxies
from tests.support.server import Server
from tests.support.wire import Visitor

PUBLIC = "https://game.test"


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    flags = "--public-url", PUBLIC, "--trust-proxy", "127.0.0.1"
    with (
        Server(tmp_path_factory.mktemp("proxied"), *flags, rate_limits=True) as server,
        Visitor(server) as visitor,
    ):
        yield visitor


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"Origin": PUBLIC}, 201),
        ({"Origin": "https://tunnel.test", "Host": "tunnel.test:443"}, 201),
        ({"Origin": "https://tunnel.test", "X-Forwarded-Host": "tunnel.test"}, 201),
        ({"Origin": "https://other.test"}, 403),
        ({"Origin": "https://game.test.other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_only_programs_and_our_own_pages_may_post(proxied, headers, status):
    response = proxied.http.post("/api/rooms", json={"name": "Ada"}, headers=headers)
    assert response.status_code == status
    assert ("--public-url" in response.text) == (status == 403)


def test_only_programs_and_our_own_pages_may_open_a_socket(proxied):
    url = f"ws://127.0.0.1:{proxied.server.port}/ws"
    for origin in (None, PUBLIC, proxied.server.url):
        with connect(url, origin=origin, proxy=None):
            pass
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(url, origin="https://x.test", proxy=None),
    ):
        pass


def test_visitors_behind_a_trusted_proxy_have_limits_of_their_own(proxied):
    def guess(address):
        headers = {"X-Forwarded-For": address}
        return proxied.http.get("/api/rooms/AAA-000", headers=headers).status_code

    assert any(guess("203.0.113.1") == 429 for _ in range(500))
    assert guess("203.0.113.2") == 404


async def seen(trusted, headers):
    """The address and host name that the app gets, for a request from loopback."""

    async def echo(scope, receive, send):
        host = dict(scope["headers"])[b"host"].decode()
        await JSONResponse([scope["client"][0], host])(scope, receive, send)

    async with httpx.AsyncClient(transport=httpx.ASGITransport(Proxies(echo, trusted))) as http:
        return (await http.get("http://node.test", headers=headers)).json()


@pytest.mark.parametrize(
    ("forwarded", "visitor"),
    [
        ("203.0.113.1", "203.0.113.1"),
        ("198.51.100.9, 203.0.113.1", "203.0.113.1"),
        ("198.51.100.9, 203.0.113.1, 10.0.0.2", "203.0.113.1"),
        ("203.0.113.1:4711", "203.0.113.1"),
        ("[2001:db8::1]:4711", "2001:db8::1"),
        ("203.0.113.1, unknown", "127.0.0.1"),
        ("203.0.113.1, ::ffff:10.0.0.2", "203.0.113.1"),
        ("", "127.0.0.1"),
    ],
)
async def test_the_visitor_is_whoever_reached_the_first_trusted_proxy(forwarded, visitor):
    headers = {"X-Forwarded-For": forwarded}
    assert await seen(["127.0.0.1", "10.0.0.0/8"], headers) == [visitor, "node.test"]


@pytest.mark.parametrize("trusted", [[], ["10.0.0.0/8"]])
async def test_anyone_elses_headers_do_not_count_and_the_host_is_advised(trusted, caplog):
    headers = {"X-Forwarded-For": "203.0.113.1", "X-Forwarded-Host": "other.test"}
    assert await seen(trusted, headers) == ["127.0.0.1", "node.test"]
    assert "--trust-proxy 127.0.0.1" in caplog.text


@pytest.mark.parametrize("path", ["/", "/r/ROT-742", "/api/catalog", "/api/rooms/AAA-000", "/x.js"])
def test_every_answer_carries_the_policy(visitor, path):
    headers = visitor.http.get(path).headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    assert policy["default-src"] == policy["script-src"] == "'self'"
    assert policy["frame-ancestors"] == policy["object-src"] == policy["base-uri"] == "'none'"
    assert "camera=(self), microphone=(self)" in headers["Permissions-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded", "X-Real-IP"])
def test_metrics_do_not_pass_through_a_proxy_or_tunnel(proxied, header):
    assert proxied.http.get("/metrics").status_code == 200
    assert proxied.http.get("/metrics", headers={header: "10.0.0.7"}).status_code == 404
