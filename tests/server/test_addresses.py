"""Nothing here listens: the computer's interfaces are made up."""

import httpx
import ifaddr
import pytest
import segno

from shamble.server.addresses import lan_addresses
from shamble.server.app import create_app
from shamble.server.settings import Settings
from shamble.server.welcome import welcome

LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "Bluetooth": "169.254.3.4",
    "utun3": "10.8.0.2",
    "en0": "10.0.0.7",
    "en1": ("fe80::1", 0, 4),
}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    table = dict(LAPTOP)

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in table.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return table


def test_the_real_network_comes_before_virtual_ones():
    first, *others = lan_addresses()
    assert (first, set(others)) == ("10.0.0.7", {"172.17.0.1", "192.168.56.1", "10.8.0.2"})


@pytest.mark.parametrize(
    ("chosen", "base"),
    [
        ({}, None),
        ({"lan": True}, None),
        ({"host": "0.0.0.0"}, "http://10.0.0.7:8000"),
        ({"host": "0.0.0.0", "lan": True}, "https://10.0.0.7:8000"),
        ({"host": "192.168.56.1", "lan": True, "port": 443}, "https://192.168.56.1"),
        ({"host": "0.0.0.0", "public_url": "https://game.test"}, "https://game.test"),
    ],
)
async def test_invite_links_never_say_localhost(tmp_path, chosen, base):
    async with (
        create_app(Settings(data=tmp_path, keep_days=30, **chosen)) as app,
        httpx.AsyncClient(transport=httpx.ASGITransport(app)) as http,
    ):
        about = (await http.get("http://localhost/api/about")).json()
    assert about == {"keep_days": 30} | ({"invite_base": base} if base else {})


def test_the_host_is_shown_the_address_and_its_qr_code(tmp_path, capsys):
    welcome(Settings(data=tmp_path, host="0.0.0.0", lan=True))
    lines = capsys.readouterr().out.splitlines()
    assert "Friends join at https://10.0.0.7:8000" in lines

    dark = []
    for line in (line for line in lines if line.startswith(("█", "▀"))):
        dark += [[cell in " ▄" for cell in line], [cell in " ▀" for cell in line]]
    expected = segno.make_qr("https://10.0.0.7:8000").matrix_iter(border=2)
    assert dark[:-1] == [list(map(bool, row)) for row in expected]


def test_a_computer_on_no_network_is_told_so(tmp_path, capsys, interfaces):
    interfaces.clear()
    welcome(Settings(data=tmp_path, host="0.0.0.0", lan=True))
    assert "on no network" in capsys.readouterr().out
