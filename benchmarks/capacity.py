"""Many rooms of six on loopback, each with an input every five seconds. Linux only.

python -m benchmarks.capacity [SECONDS]
"""

import asyncio
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.crowd import crowd, flat_out, megabytes, paced
from shamble.server.run import allow_many_sockets
from tests.support.server import Server
from tests.support.services import Postgres, Redis

SECONDS_BETWEEN_INPUTS = 5
WARM_UP_INPUTS = 20


async def hold(rooms: int, node_count: int, seconds: int) -> None:
    with ExitStack() as stack:
        folder, flags = Path(stack.enter_context(tempfile.TemporaryDirectory())), []
        if node_count > 1:
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            flags = ["--database", postgres.new_database(), "--redis", redis.url]
        nodes = [stack.enter_context(Server(folder / str(n), *flags)) for n in range(node_count)]
        async with crowd(nodes, rooms) as tables:
            for first in range(0, rooms, 50):
                await flat_out(tables[first : first + 50], WARM_UP_INPUTS)
            await asyncio.sleep(2)
            rate = rooms / SECONDS_BETWEEN_INPUTS
            cpu_ms, _, p50, p99 = await paced(nodes, tables, rate, seconds)
            memory, cores = max(map(megabytes, nodes)), cpu_ms * rate / 1000
    print(
        f"| {rooms} | {node_count} | {memory:.0f} | {cores:.2f} | {p50:.1f} | {p99:.1f} |",
        flush=True,
    )


def main(seconds: int = 30) -> None:
    allow_many_sockets()
    print("| Rooms | Nodes | MB a node | Cores, all nodes | p50 ms | p99 ms |")
    for rooms, nodes in ((100, 1), (1000, 1), (100, 2)):
        uvloop.run(hold(rooms, nodes, seconds))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
