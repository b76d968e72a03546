"""Rooms of six that send and are sent what browsers do, and the measures of a server under them."""

import asyncio
import random
import statistics
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx
from msgspec import json
from websockets.asyncio.client import ClientConnection, connect

from tests.support.server import Server

QUEST = "black-plague/the-shepherds"
SEATS = 6


def cpu_seconds(*servers: Server) -> float:
    """Of all threads, to the nanosecond. Linux only."""
    threads = (t for s in servers for t in Path(f"/proc/{s.process.pid}/task").iterdir())
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


class Table:
    """A room that plays at random, and tries again when it has lost."""

    def __init__(self, number: int, forecasts: bool) -> None:
        self.bytes = 0
        self._forecasts = forecasts
        self._rng = random.Random(number)
        self._sockets: list[ClientConnection] = []
        self._listeners: list[asyncio.Task[None]] = []
        self._versions = [0] * SEATS
        self._asked: tuple[int, list[Any]] | None = None
        self._everyone_knows = asyncio.Event()

    async def sit(self, nodes: Sequence[Server], code: str, tokens: Sequence[str]) -> None:
        for seat, token in enumerate(tokens):
            address = f"ws://127.0.0.1:{nodes[seat % len(nodes)].port}/ws"
            socket = await connect(address, proxy=None, ping_interval=None, open_timeout=60)
            await socket.send(
                json.encode({"type": "hello", "code": code, "token": token}), text=True
            )
            self._sockets.append(socket)
            await self._take(seat, await socket.recv(decode=False))
            self._listeners.append(asyncio.create_task(self._listen(seat)))

    async def play(self, answer: Any = None) -> float:
        """The seconds from the send until the last seat has the update."""
        if self._asked is None:
            return await self.send(0, {"op": "try-again"})
        seat, offers = self._asked
        answer = answer or self._rng.choice(offers)["answer"]
        return await self.send(seat, {"op": "play", "answer": answer})

    async def send(self, seat: int, command: dict[str, Any]) -> float:
        version, self._asked = self._versions[seat], None
        message = {"type": "input", "id": f"{version:020}", "version": version, "command": command}
        sent = time.perf_counter()
        await self._sockets[seat].send(json.encode(message), text=True)
        async with asyncio.timeout(60):
            while min(self._versions) <= version:
                self._everyone_knows.clear()
                await self._everyone_knows.wait()
        return time.perf_counter() - sent

    async def close(self) -> None:
        for socket, listener in zip(self._sockets, self._listeners, strict=True):
            listener.cancel()
            socket.transport.abort()

    async def _listen(self, seat: int) -> None:
        while True:
            await self._take(seat, await self._sockets[seat].recv(decode=False))

    async def _take(self, seat: int, frame: bytes) -> None:
        self.bytes += len(frame) + (2 if len(frame) < 126 else 4)
        if not frame.startswith((b'{"type":"update"', b'{"type":"snapshot"')):
            return
        message = json.decode(frame)
        version = self._versions[seat] = message["version"]
        if "prompt" in message:
            self._asked = seat, message["prompt"]["offers"]
        if min(self._versions) == version:
            self._everyone_knows.set()
        if "prompt" in message and self._forecasts:
            query = {"id": f"{version:020}", "version": version, "query": {"query": "forecast"}}
            await self._sockets[seat].send(json.encode({"type": "consult", **query}), text=True)


@asynccontextmanager
async def crowd(
    nodes: Sequence[Server], rooms: int, forecasts: bool = True
) -> AsyncIterator[list[Table]]:
    """With several nodes, each room's seats are spread over them."""
    tables, few_at_once = [Table(n, forecasts) for n in range(rooms)], asyncio.Semaphore(10)

    async def begin(table: Table) -> None:
        async with few_at_once:
            host = (await http.post("/api/rooms", json={"name": "Ada", "quest": QUEST})).json()
            path = f"/api/rooms/{host['code']}/seats"
            guests = [
                (await http.post(path, json={"name": "Boris"})).json() for _ in range(SEATS - 1)
            ]
            await table.sit(nodes, host["code"], [grant["token"] for grant in (host, *guests)])
            await table.send(0, {"op": "start"})

    async with httpx.AsyncClient(base_url=nodes[0].url, trust_env=False, timeout=60) as http:
        await asyncio.gather(*map(begin, tables))
    try:
        yield tables
    finally:
        for table in tables:
            await table.close()


async def flat_out(tables: Sequence[Table], inputs_each: int) -> None:
    async def play(table: Table) -> None:
        for _ in range(inputs_each):
            await table.play()

    await asyncio.gather(*map(play, tables))


class Measured(NamedTuple):
    cpu_ms: float
    """Of the nodes together, for each input."""
    bytes: float
    """For each input and seat."""
    p50_ms: float
    p99_ms: float


async def paced(
    nodes: Sequence[Server], tables: Sequence[Table], rate: float, seconds: float
) -> Measured:
    """`rate` is in inputs a second, over all the rooms."""
    cpu, sent = cpu_seconds(*nodes), sum(table.bytes for table in tables)
    start, delays = time.perf_counter(), []

    async def play(place: int, table: Table) -> None:
        for turn in range(place, round(rate * seconds), len(tables)):
            await asyncio.sleep(start + turn / rate - time.perf_counter())
            delays.append(await table.play())

    await asyncio.gather(*(play(*pair) for pair in enumerate(tables)))
    await asyncio.sleep(0.05)
    centiles = statistics.quantiles(delays, n=100)
    return Measured(
        cpu_ms=1000 * (cpu_seconds(*nodes) - cpu) / len(delays),
        bytes=(sum(table.bytes for table in tables) - sent) / len(delays) / SEATS,
        p50_ms=1000 * centiles[49],
        p99_ms=1000 * centiles[98],
    )
