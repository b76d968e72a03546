"""Many rooms played through a seeded series of kills and restarts, each beside an engine twin.

A room's version rises by one for each input. So an acknowledged input that was lost makes the next
one come from the future, and one that counted twice makes the next one stale.
"""

import random
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from websockets.exceptions import WebSocketException

from tests.support.server import Server
from tests.support.services import Postgres, Redis, wait_until
from tests.support.wire import Visitor, Wire, twin_of

SEED = 7
"""Of every game's dice."""


class Party:
    """One room's players, who behave as browsers do: they reconnect, and resend under one id."""

    def __init__(self, nodes: Sequence[Server], rng: random.Random) -> None:
        self.acknowledged = self.resent = 0
        self._nodes, self._rng = nodes, rng
        self._open: dict[tuple[int, Server], tuple[Wire, ExitStack]] = {}
        with Visitor(rng.choice(nodes)) as visitor:
            self._table = visitor.game(2)
        self._twin, self._version = twin_of(self._table, SEED), self._table[0].version

    def play(self, until: threading.Event) -> None:
        while not until.wait(self._rng.random() / 20):
            if self._twin.result:
                self._see_through(0, {"op": "try-again"})
                self._twin = self._twin.again(SEED)
            else:
                answer = self._rng.choice(self._twin.options())
                self._see_through(self._twin.asked, {"op": "play", "answer": answer})
                self._twin.play(answer)
        for _, closing in self._open.values():
            closing.close()

    def check(self, node: Server) -> None:
        with Visitor(node) as visitor:
            wire = visitor.again(self._table[0])
        assert (wire.version, wire.view) == (self._version, self._twin.view())

    def _see_through(self, seat: int, command: dict) -> None:
        message = {"type": "input", "id": f"at-{self._version}", "version": self._version}
        deadline = time.monotonic() + 120
        while not (answers := self._attempt(seat, message | {"command": command})):
            assert time.monotonic() < deadline, "Play did not resume."
            self.resent += 1
            time.sleep(0.1)
        self._version += 1
        self.acknowledged += 1
        for answer in answers:
            assert answer == {"type": "ack", "id": message["id"], "version": self._version}

    def _attempt(self, seat: int, message: dict) -> list[dict]:
        """Now and then it races the input through every node at once."""
        racing = self._rng.random() < 0.2
        sent, answers = [], []
        for node in self._nodes if racing else [self._rng.choice(self._nodes)]:
            with self._link(seat, node):
                self._wire(seat, node).say(message)
                sent.append(node)
        for node in sent:
            with self._link(seat, node):
                while (answer := self._wire(seat, node).next("ack", "refusal")).get(
                    "id"
                ) != message["id"]:
                    pass
                answers.append(answer)
        return [answer for answer in answers if answer.get("reason") != "not-stored"]

    def _wire(self, seat: int, node: Server) -> Wire:
        if (seat, node) not in self._open:
            with ExitStack() as closing:
                wire = Wire(node, self._table[seat].code, self._table[seat].token, closing)
                if wire.seat is None:
                    assert wire.greeting["reason"] == "not-stored"
                    raise ConnectionRefusedError
                self._open[seat, node] = wire, closing.pop_all()
        return self._open[seat, node][0]

    @contextmanager
    def _link(self, seat: int, node: Server) -> Iterator[None]:
        try:
            yield
        except (ConnectionError, WebSocketException):
            if broken := self._open.pop((seat, node), None):
                broken[1].close()


def storm(
    nodes: Sequence[Server],
    faults: dict[str, Callable[[], None]],
    rooms: int,
    count: int,
    seed: int,
) -> Counter[str]:
    """Every kind of fault comes once before any comes again. Returns what happened, counted."""
    rng, over = random.Random(seed), threading.Event()
    parties = [Party(nodes, random.Random(rng.random())) for _ in range(rooms)]
    names = [name for _ in range(count) for name in rng.sample(list(faults), len(faults))][:count]
    with ThreadPoolExecutor(rooms) as threads:
        playing = [threads.submit(party.play, over) for party in parties]

        def all_play_on() -> None:
            before = [party.acknowledged for party in parties]

            def moved() -> bool:
                for failed in (future for future in playing if future.done()):
                    failed.result()
                return all(p.acknowledged > n + 1 for p, n in zip(parties, before, strict=True))

            wait_until(moved, "every room plays on")

        try:
            for name in names:
                all_play_on()
                time.sleep(rng.random() / 2)
                faults[name]()
            all_play_on()
        finally:
            over.set()
    for party, future in zip(parties, playing, strict=True):
        future.result()
        for node in nodes:
            party.check(node)
    inputs = Counter(acknowledged=sum(party.acknowledged for party in parties))
    return Counter(names) + inputs + Counter(resent=sum(party.resent for party in parties))


def restart(service: Server | Postgres | Redis, end: str) -> None:
    getattr(service, end)()
    service.start()


def storm_on_a_cluster(folder: Path, rooms: int, count: int, seed: int) -> Counter[str]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        flags = ("--database", postgres.new_database(), "--redis", redis.url)
        nodes = [stack.enter_context(Server(folder / name, *flags, seed=SEED)) for name in "ab"]
        faults = {
            "kill -9 of one node": partial(restart, nodes[0], "kill"),
            "kill -9 of the other": partial(restart, nodes[1], "kill"),
            "SIGTERM to a node": partial(restart, nodes[0], "stop"),
            "kill -9 of Redis": partial(restart, redis, "kill"),
            "kill -9 of PostgreSQL": partial(restart, postgres, "kill"),
            "restart of PostgreSQL": partial(restart, postgres, "stop"),
        }
        return storm(nodes, faults, rooms, count, seed)


def storm_on_one_laptop(folder: Path, rooms: int, count: int, seed: int) -> Counter[str]:
    with Server(folder, seed=SEED) as server:
        return storm([server], {"kill -9": server.restart}, rooms, count, seed)
