"""deploy/turnserver.conf in a real coturn. Only a peer of the test's own, on loopback, is asked
for; the other ranges are read from the file."""

import base64
import hashlib
import hmac
import os
import re
import socket
import struct
import time
from contextlib import suppress
from ipaddress import ip_address, ip_network
from pathlib import Path

import pytest

from tests.support.services import PATIENCE, Service, program

CONFIGURATION = (Path(__file__).parents[2] / "deploy/turnserver.conf").read_text()
LOOPBACK_RULE = "denied-peer-ip=127.0.0.0-127.255.255.255\n"
SECRET = "brains"

# RFC 8656
COOKIE = 0x2112A442
ALLOCATE, CREATE_PERMISSION, SEND = 0x03, 0x08, 0x16
USERNAME, INTEGRITY, ERROR, PEER, DATA, REALM, NONCE, TRANSPORT = 6, 8, 9, 18, 19, 20, 21, 25
UDP = b"\x11\0\0\0"


class Relay(Service):
    def __init__(self, configuration, *flags):
        super().__init__()
        self._configuration, self._flags = configuration, flags

    def _prepare(self):
        (self.folder / "turnserver.conf").write_text(self._configuration)

    def _command(self):
        place = ["-L", "127.0.0.1", "-E", "127.0.0.1", "-p", str(self.port)]
        files = ["-c", self.folder / "turnserver.conf", "--pidfile=pid", "--db=users"]
        return [
            program("turnserver"),
            *files,
            *place,
            f"--static-auth-secret={SECRET}",
            *self._flags,
        ]


class Caller(socket.socket):
    """As much of TURN as it takes to ask for a peer."""

    def __init__(self, relay, secret=SECRET):
        super().__init__(type=socket.SOCK_DGRAM)
        self.connect(("127.0.0.1", relay.port))
        self.settimeout(1)
        challenge = self._exchange(message(ALLOCATE, {TRANSPORT: UDP}))
        user = b"%d:ada" % (time.time() + 600)
        password = base64.b64encode(hmac.digest(secret.encode(), user, "sha1"))
        self._key = hashlib.md5(b":".join((user, challenge[REALM], password))).digest()
        self._credentials = {USERNAME: user, REALM: challenge[REALM], NONCE: challenge[NONCE]}

    def ask(self, method, fields):
        """The error's code, or None."""
        error = self._exchange(message(method, fields | self._credentials, self._key)).get(ERROR)
        return error and error[2] * 100 + error[3]

    def _exchange(self, request):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:  # Its UDP port opens a little after its TCP one.
            with suppress(TimeoutError, ConnectionRefusedError):
                self.send(request)
                while (reply := self.recv(2048))[8:20] != request[8:20]:
                    pass
                return dict(fields_of(reply[20:]))
        raise TimeoutError


def message(method, fields, key=None):
    body = b"".join(
        struct.pack("!HH", kind, len(value)) + value + bytes(-len(value) % 4)
        for kind, value in fields.items()
    )
    data = (
        struct.pack("!HHI", method, len(body) + (24 if key else 0), COOKIE) + os.urandom(12) + body
    )
    return (
        data + struct.pack("!HH", INTEGRITY, 20) + hmac.digest(key, data, "sha1") if key else data
    )


def fields_of(body):
    while body:
        kind, length = struct.unpack_from("!HH", body)
        yield kind, body[4 : 4 + length]
        body = body[4 + length + -length % 4 :]


@pytest.fixture
def peer():
    with socket.socket(type=socket.SOCK_DGRAM) as peer:
        peer.bind(("127.0.0.1", 0))
        peer.settimeout(PATIENCE)
        yield peer


def address_of(peer):
    host, port = peer.getsockname()
    return struct.pack("!HHI", 1, port ^ COOKIE >> 16, int(ip_address(host)) ^ COOKIE)


# The flag lifts coturn's own ban on loopback, which leaves only the file's range to refuse.
@pytest.mark.parametrize("flags", [(), ("--allow-loopback-peers",)])
def test_a_caller_with_credentials_is_refused_a_peer_in_a_denied_range(peer, flags):
    with Relay(CONFIGURATION, *flags) as relay:
        with Caller(relay) as caller:
            assert caller.ask(ALLOCATE, {TRANSPORT: UDP}) is None
            assert caller.ask(CREATE_PERMISSION, {PEER: address_of(peer)}) == 403
        with Caller(relay, "a guess") as stranger:
            assert stranger.ask(ALLOCATE, {TRANSPORT: UDP}) == 401
        assert not re.search("Bad configuration|Wrong address", relay.log.read_text())


def test_a_peer_in_no_denied_range_is_reached(peer):
    configuration = CONFIGURATION.replace(LOOPBACK_RULE, "")
    with Relay(configuration, "--allow-loopback-peers") as relay, Caller(relay) as caller:
        assert caller.ask(ALLOCATE, {TRANSPORT: UDP}) is None
        assert caller.ask(CREATE_PERMISSION, {PEER: address_of(peer)}) is None
        caller.send(message(SEND, {PEER: address_of(peer), DATA: b"hello"}))
        assert peer.recv(100) == b"hello"


def denied(network):
    block = ip_network(network)
    ranges = re.findall(r"^denied-peer-ip=(.+)-(.+)$", CONFIGURATION, re.MULTILINE)
    return any(
        low.version == block.version and low <= block[0] and block[-1] <= high
        for low, high in (map(ip_address, ends) for ends in ranges)
    )


def test_the_file_denies_every_special_range_and_no_public_one():
    special = """
        0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24
        192.0.2.0/24 192.88.99.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24
        224.0.0.0/4 240.0.0.0/4 ::1 ::ffff:0:0/96 64:ff9b::/96 64:ff9b:1::/48 100::/64 2001::/23
        2001:db8::/32 2002::/16 3fff::/20 fc00::/7 fe80::/10 fec0::/10 ff00::/8
    """
    public = "11.0.0.0 100.128.0.0 172.15.255.255 172.32.0.0 223.255.255.255 2001:200:: 2a00::"
    assert [network for network in special.split() if not denied(network)] == []
    assert [address for address in public.split() if denied(address)] == []
    assert not re.search(r"^(allow|server-relay|no-auth)", CONFIGURATION, re.MULTILINE)
    assert "no-tcp-relay" in CONFIGURATION.splitlines()
