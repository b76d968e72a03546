"""A client that speaks the protocol by hand, keeps every frame, and may say wrong things."""

import itertools
import json
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from shamble import Game
from shamble.game.changes import apply
from tests.support.server import NAMES, Server

QUEST = "black-plague/danse-macabre"
HEARTBEAT = '{"type":"heartbeat"}'
PATIENCE = 60

Message = dict[str, Any]


class Wire:
    def __init__(self, server: Server, code: str, token: str, closing: ExitStack) -> None:
        self.code, self.token = code, token
        self.frames: list[str] = []
        self.version = 0
        self.view: Message | None = None
        self.present: list[int] = []
        self.socket = closing.enter_context(
            connect(
                f"ws://127.0.0.1:{server.port}/ws",
                proxy=None,
                max_queue=None,
                ping_interval=None,
                close_timeout=1,
            )
        )
        self.say({"type": "hello", "code": code, "token": token})
        self.greeting = self.next("snapshot", "refusal")
        self.seat = self.greeting.get("seat")
        self._ids = (f"{self.version}.{number}" for number in itertools.count())

    def say(self, message: Message) -> None:
        self.socket.send(json.dumps(message))

    def next(self, *types: str) -> Message:
        """Follows the room up to the next message of one of these types."""
        deadline = time.monotonic() + PATIENCE
        while True:
            frame = self.socket.recv(deadline - time.monotonic())
            if frame != HEARTBEAT:
                self.frames.append(frame)
            message = json.loads(frame)
            if message["type"] in ("snapshot", "update"):
                self._follow(message)
            self.present = message.get("present", self.present)
            if message["type"] in types:
                return message

    def input(self, op: str, *, id: str = "", version: int | None = None, **fields: Any) -> Message:
        return {
            "type": "input",
            "id": id or next(self._ids),
            "version": self.version if version is None else version,
            "command": {"op": op, **fields},
        }

    def ask(self, message: Message) -> Message:
        self.say(message)
        return self.next("ack", "refusal")

    def do(self, op: str, **fields: Any) -> None:
        answer = self.ask(self.input(op, **fields))
        assert answer["type"] == "ack", answer

    def refused(self, op: str, **fields: Any) -> str:
        answer = self.ask(self.input(op, **fields))
        assert answer["type"] == "refusal", answer
        return answer["reason"]

    def sync(self) -> Message:
        """A fresh snapshot, and so everything that was sent before it."""
        self.say({"type": "sync"})
        return self.next("snapshot")

    def catch_up(self, version: int) -> None:
        self.wait_until(lambda: self.version >= version)

    def wait_until(self, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, "It never came about."
            self.next("snapshot", "update", "presence", "heartbeat")

    def is_closed(self) -> bool:
        """Whether the server's next act is to close the socket."""
        try:
            self.socket.recv(PATIENCE)
        except ConnectionClosed:
            return True
        return False

    def option(self, do: str) -> Message:
        return next(option for option in self.options if option["do"] == do)

    def _follow(self, message: Message) -> None:
        if message["type"] == "update":
            assert message["version"] == self.version + 1
        self.version = message["version"]
        if "room" in message:
            self.room = apply(self.room if message["type"] == "update" else {}, message["room"])
        if "patch" in message:
            self.view = apply(self.view, message["patch"])
        elif "view" in message or self.room["status"] == "lobby":
            self.view = message.get("view")
        if "asides" in message:
            self.asides = message["asides"]
        self.options = [offer["answer"] for offer in message.get("prompt", {}).get("offers", ())]
        self.can_undo = message.get("can_undo", False)


class Visitor(ExitStack):
    """Gets seats at a server, and closes their sockets at the end."""

    def __init__(self, server: Server) -> None:
        super().__init__()
        self.server = server
        self.http = self.enter_context(
            httpx.Client(
                base_url=server.url,
                headers={"Connection": "close"},  # The server may be restarted between requests.
                timeout=PATIENCE,
                trust_env=False,
            )
        )

    def connect(self, code: str, token: str) -> Wire:
        return Wire(self.server, code, token, self)

    def again(self, wire: Wire) -> Wire:
        return self.connect(wire.code, wire.token)

    def join(self, code: str, name: str, **how: Any) -> Wire:
        grant = self.http.post(f"/api/rooms/{code}/seats", json={"name": name, **how}).json()
        return self.connect(code, grant["token"])

    def lobby(self, seats: int) -> list[Wire]:
        grants = [self.http.post("/api/rooms", json={"name": NAMES[0], "quest": QUEST}).json()]
        code = grants[0]["code"]
        for name in NAMES[1:seats]:
            grants.append(self.http.post(f"/api/rooms/{code}/seats", json={"name": name}).json())
        return [self.connect(code, grant["token"]) for grant in grants]

    def game(self, seats: int) -> list[Wire]:
        table = self.lobby(seats)
        table[0].do("start")
        settle(table)
        return table

    def planted(self, game: Game) -> list[Wire]:
        code, tokens = self.server.plant(game)
        return [self.connect(code, token) for token in tokens]


def settle(table: list[Wire]) -> None:
    latest = max(wire.version for wire in table)
    for wire in table:
        wire.catch_up(latest)


def asked(table: list[Wire]) -> Wire:
    (wire,) = (wire for wire in table if wire.options)
    return wire


def play(table: list[Wire], answer: Message) -> None:
    asked(table).do("play", answer=answer)
    settle(table)


def twin_of(table: list[Wire], seed: int) -> Game:
    """The game that this table has just started, on a server with that seed."""
    lobby, view = table[0].room["lobby"], table[0].view
    return Game.new(
        lobby["quest"],
        seed=seed,
        players=view["players"],
        first_player=view["first_player"],
        gear=lobby["gear"],
    )
