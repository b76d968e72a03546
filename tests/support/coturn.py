"""A real coturn on loopback, which relays only between its own callers there."""

from typing import Any

from tests.support.services import Service, program

SECRET = "brains"


class Coturn(Service):
    @property
    def url(self) -> str:
        return f"turn:127.0.0.1:{self.port}"

    def _command(self) -> list[Any]:
        return [
            program("turnserver"),
            *("-n", "--no-cli", "--no-tls", "--no-dtls", "--relay-threads=1"),
            *("--pidfile=pid", "--db=users", "--log-file=stdout"),
            *("--listening-ip=127.0.0.1", f"--listening-port={self.port}", "--relay-ip=127.0.0.1"),
            *("--denied-peer-ip=0.0.0.0-255.255.255.255", "--allowed-peer-ip=127.0.0.1"),
            "--allow-loopback-peers",
            *("--use-auth-secret", f"--static-auth-secret={SECRET}", "--realm=shamble"),
        ]
