"""deploy/Caddyfile in a real Caddy, in front of the nodes that deploy/compose.yaml describes."""

import os
import re
import ssl
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import pytest
import yaml

from shamble.client import Seat
from tests.support.server import Server
from tests.support.services import Postgres, Redis, Service, program

DEPLOY = Path(__file__).parents[2] / "deploy"
COMPOSE = (DEPLOY / "compose.yaml").read_text()
SERVICES = yaml.safe_load(COMPOSE)["services"]

# Caddy signs its own certificates, listens on one loopback port, and asks nobody anything.
OFFLINE = "local_certs\nocsp_stapling off\nauto_https disable_redirects\ndefault_bind 127.0.0.1"


class Caddy(Service):
    def __init__(self):
        super().__init__()
        self.url = f"https://127.0.0.1:{self.port}"
        self.nodes = []

    @property
    def authority(self):
        return self.folder / "caddy/pki/authorities/local/root.crt"

    def client(self):
        trusted = ssl.create_default_context(cafile=self.authority)
        return httpx.Client(base_url=self.url, verify=trusted, timeout=60, trust_env=False)

    def _command(self):
        return [program("caddy"), "run", "--config", DEPLOY / "Caddyfile"]

    def _options(self):
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        nodes = " ".join(f"127.0.0.1:{node.port}" for node in self.nodes)
        settings = {"DOMAIN": f"127.0.0.1:{self.port}", "NODES": nodes}
        assert settings.keys() == SERVICES["caddy"]["environment"].keys()
        return {"env": folders | settings | {"CADDY_OPTIONS": OFFLINE}}

    def _answers(self):
        with suppress(OSError, httpx.TransportError), self.client() as http:
            return http.get("/healthz").is_success
        return False


def variables_of(service, filled_in):
    return {
        name: re.sub(r"\$\{(\w+)[^}]*}", lambda found: filled_in[found[1]], value)
        for name, value in SERVICES[service]["environment"].items()
    }


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    caddy = Caddy()
    filled_in = {"DOMAIN": "localhost", "POSTGRES_PASSWORD": "", "TURN_SECRET": "brains"}
    with Postgres() as postgres, Redis() as redis, ExitStack() as running:
        on_loopback = {
            "SHAMBLE_DATABASE": postgres.url,
            "SHAMBLE_REDIS": redis.url,
            "SHAMBLE_TRUST_PROXY": "127.0.0.1",
        }
        for name in ("node1", "node2"):
            with patch.dict(os.environ, variables_of(name, filled_in) | on_loopback):
                node = Server(tmp_path_factory.mktemp(name), rate_limits=True)
                caddy.nodes.append(running.enter_context(node))
        with caddy, caddy.client() as http:
            yield SimpleNamespace(caddy=caddy, nodes=caddy.nodes, http=http)


def test_the_proxy_serves_the_game_and_keeps_the_metrics_in(site):
    about = site.http.get("/api/about")
    assert about.json()["invite_base"] == "https://localhost"
    assert "max-age" in about.headers["Strict-Transport-Security"]
    assert "Content-Security-Policy" in about.headers
    for path in ("/metrics", "//metrics", "/%6detrics"):
        assert "shamble_inputs" not in site.http.get(site.caddy.url + path).text

    for origin, status in ((site.caddy.url, 201), ("https://other.test", 403)):
        created = site.http.post("/api/rooms", json={"name": "Ada"}, headers={"Origin": origin})
        assert created.status_code == status


def sockets_of(node):
    metrics = httpx.get(f"{node.url}/metrics", timeout=60, trust_env=False).text
    return float(re.search(r"^shamble_sockets (.+)$", metrics, re.MULTILINE)[1])


async def play(seats, inputs):
    for _ in range(inputs):
        for seat in seats:
            await seat.wait_for(max(seat.version for seat in seats))
        assert seats[0].view == seats[1].view
        asked = next(seat for seat in seats if seat.options)
        await asked.play(asked.options[0])
    return asked.version, asked.view


async def test_a_game_spans_both_nodes_and_outlives_one(site, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(site.caddy.authority))
    url = site.caddy.url
    async with await Seat.create(url) as host, await Seat.join(url, host.code) as guest:
        assert list(map(sockets_of, site.nodes)) == [1, 1]
        await host.start()
        reached = await play([host, guest], 8)

    site.nodes[0].kill()
    async with (
        await Seat.resume(url, host.code, host.token) as host,
        await Seat.resume(url, guest.code, guest.token) as guest,
    ):
        assert (host.version, host.view) == reached
        await play([host, guest], 4)


def test_only_the_proxy_and_the_relay_face_the_world_and_every_secret_is_asked_for():
    exposed = {name for name, service in SERVICES.items() if {"ports", "network_mode"} & {*service}}
    assert exposed == {"caddy", "coturn"}
    asked_for = re.findall(r"^(\w+)=$", (DEPLOY / "env.example").read_text(), re.MULTILINE)
    assert set(re.findall(r"\$\{(\w+)", COMPOSE)) == set(asked_for)
