"""Running the app as a process, until it is told to stop."""

import asyncio
import gc
import os
import signal
import socket
import sys
from contextlib import suppress

import uvicorn
from msgspec.structs import replace
from uvicorn.loops.auto import auto_loop_factory
from uvicorn.server import HANDLED_SIGNALS

from shamble.protocol.messages import MAX_MESSAGE_BYTES
from shamble.rooms.playing import Seeds
from shamble.server.addresses import note_address
from shamble.server.app import create_app, secret_seed
from shamble.server.certificates import tls_context
from shamble.server.logs import start_log
from shamble.server.outbox import SocketProtocol
from shamble.server.settings import CannotStart, Settings
from shamble.server.welcome import welcome
from shamble.storage.errors import StorageError

# A message over the limit is refused in words. One far over it is not even read.
MAX_FRAME_BYTES = 4 * MAX_MESSAGE_BYTES
_OPEN_FILES = 65_536
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def run(settings: Settings, *, seeds: Seeds = secret_seed) -> None:
    start_log(as_json=settings.log_json)
    allow_many_sockets()
    with _listen(settings.host, settings.port) as listener, suppress(KeyboardInterrupt):
        host, port, *_ = listener.getsockname()
        with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
            try:
                runner.run(_serve(listener, replace(settings, host=host, port=port), seeds))
            except StorageError as error:
                raise CannotStart(str(error)) from None


def allow_many_sockets() -> None:
    """Many systems start a program with room for 1,024 open files, and let it ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


async def _serve(listener: socket.socket, settings: Settings, seeds: Seeds) -> None:
    tls = tls_context(settings)
    async with create_app(settings, seeds=seeds) as app:
        config = uvicorn.Config(
            app,
            lifespan="off",
            ssl_context_factory=(lambda *_: tls) if tls else None,
            proxy_headers=False,
            ws=SocketProtocol,
            ws_per_message_deflate=False,
            ws_max_size=MAX_FRAME_BYTES,
            ws_ping_interval=10,
            ws_ping_timeout=15,
            timeout_graceful_shutdown=5,
            log_config=None,
            access_log=False,
            server_header=False,
        )
        server = uvicorn.Server(config)
        # uvicorn raises a signal again once it has stopped, and writes may still be waiting then.
        for number in HANDLED_SIGNALS:
            signal.signal(number, server.handle_exit)
        if not settings.database:
            note_address(settings)
        welcome(settings)
        # Games hold no cycles, so the collector would mostly walk what can never be garbage.
        gc.freeze()
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
        await server.serve([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        addresses = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except (socket.gaierror, UnicodeError):
        raise CannotStart(f"cannot listen on {host!r}: no such address") from None
    family, *_, address = min(addresses, key=lambda found: found[0] != socket.AF_INET)
    try:
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise CannotStart(f"cannot listen on {host} port {port}: {cause}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener
