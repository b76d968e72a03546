"""Running the app as a process, until it is told to stop."""

import logging
import os
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn

from shamble.protocol.messages import MAX_MESSAGE_BYTES
from shamble.rooms.referee import Seeds
from shamble.server.app import create_app, secret_seed
from shamble.storage.database import StorageError
from shamble.storage.store import FILE_NAME, Store

# A message over the limit is refused in words. One far over it is not even read.
MAX_FRAME_BYTES = 4 * MAX_MESSAGE_BYTES


class CannotStart(Exception):
    """The address or the data folder cannot be used."""


def run(host: str, port: int, data: Path, *, rate_limits: bool, seeds: Seeds = secret_seed) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host, port) as listener:
        config = uvicorn.Config(
            create_app(_open_store(data), rate_limits=rate_limits, seeds=seeds),
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            ws_max_size=MAX_FRAME_BYTES,
            ws_ping_interval=5,
            ws_ping_timeout=20,
            timeout_graceful_shutdown=5,
            log_config=None,
            access_log=False,
            server_header=False,
        )
        print(f"Shamble is at {_url(listener)}\nGames are kept in {data.absolute()}", flush=True)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        addresses = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise CannotStart(f"cannot listen on {host!r}: no such address") from None
    family, *_, address = min(addresses, key=lambda found: found[0] != socket.AF_INET)
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise CannotStart(f"cannot listen on {host} port {port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def _open_store(data: Path) -> Store:
    try:
        return Store(data)
    except OSError as error:
        raise CannotStart(f"cannot make the folder {data}: {error.strerror}") from None
    except StorageError as error:
        raise CannotStart(f"cannot open {data / FILE_NAME}: {error}") from None


def _url(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
