"""One seat at a server, kept up to date in the background."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from msgspec import json
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from shamble.client.transport import PATIENCE_SECONDS, ask_for_seat, encode, open_socket
from shamble.engine.ids import Result
from shamble.engine.refusals import Refused
from shamble.game.changes import apply
from shamble.protocol.http import NewRoom, NewSeat
from shamble.protocol.messages import Hello
from shamble.rooms.codes import read_code
from shamble.rooms.refusals import RoomReason

_PAUSE_SECONDS = 0.25


class Seat:
    """Get one from `create`, `join` or `resume`. The attributes all change together.

    A seat whose link is lost raises `ConnectionError` from then on. An input under way at that
    moment may or may not have been stored: `resume` shows which.
    """

    def __init__(self, socket: ClientConnection, code: str, token: str) -> None:
        self.code = code
        self.token = token
        self.version = 0
        self.view: dict[str, Any] | None = None
        """None in the lobby."""
        self.options: list[Any] = []
        """This seat's answers to the open question, the suggested one first."""
        self.asides: list[Any] = []
        """What this seat may `play` at any time."""
        self.can_undo = False
        self._socket = socket
        self._answers: dict[str | None, Refused | None] = {}
        self._news = asyncio.Event()
        self._listener = asyncio.create_task(self._listen())
        self._listener.add_done_callback(lambda _: self._news.set())

    @classmethod
    async def create(cls, url: str, quest: str | None = None, name: str = "Host") -> Self:
        """Opens a room, as its host."""
        grant = await ask_for_seat(url, "/api/rooms", NewRoom(name, quest))
        return await cls.resume(url, grant.code, grant.token)

    @classmethod
    async def join(cls, url: str, code: str, name: str = "Guest") -> Self:
        """Takes a new seat. A latecomer to a game has no Survivor until handed one."""
        grant = await ask_for_seat(url, f"/api/rooms/{read_code(code)}/seats", NewSeat(name))
        return await cls.resume(url, grant.code, grant.token)

    @classmethod
    async def resume(cls, url: str, code: str, token: str) -> Self:
        """Takes a seat again, whether or not it is open elsewhere."""
        code = read_code(code)
        hello = encode(Hello(code, token))
        seat = cls(await open_socket(url), code, token)
        try:
            await seat._exchange(hello, lambda: seat.version > 0 or None in seat._answers)
            if refused := seat._answers.get(None):
                raise refused
        except BaseException:
            await seat.close()
            raise
        return seat

    @property
    def result(self) -> Result | None:
        status = self.view["status"] if self.view else None
        return status if status in ("won", "lost") else None

    async def start(self) -> None:
        """Begins the game, sharing out the unclaimed Survivors. Only the host may."""
        await self._submit({"op": "start"})

    async def play(self, option: Any) -> None:
        """Returns once the input is safely stored. Raises `Refused` if it changed nothing."""
        await self._submit({"op": "play", "answer": option})

    async def undo(self) -> None:
        await self._submit({"op": "undo"})

    async def wait_for(self, version: int) -> None:
        """Returns once this seat has that version or a later one."""
        await self._until(lambda: self.version >= version)

    async def close(self) -> None:
        """Leaves the connection and keeps the seat."""
        await self._socket.close()
        await self._listener

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _submit(self, command: dict[str, Any]) -> None:
        input_id = secrets.token_urlsafe(9)
        data = encode(
            {"type": "input", "id": input_id, "version": self.version, "command": command}
        )
        while True:
            await self._exchange(data, lambda: input_id in self._answers)
            refused = self._answers.pop(input_id)
            if refused is None:
                return
            if refused.reason != RoomReason.TOO_FAST:
                raise refused
            await asyncio.sleep(_PAUSE_SECONDS)  # A program outruns a limit meant for people.

    async def _exchange(self, data: bytes, answered: Callable[[], bool]) -> None:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self._socket.send(data, text=True)
                await self._until(answered)
        except (TimeoutError, ConnectionClosed) as error:
            await self.close()
            raise ConnectionError("The server did not answer.") from error

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            if self._listener.done():
                raise ConnectionError("The connection to the server is closed.")
            self._news.clear()
            await self._news.wait()

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self._socket:
                self._take(json.decode(text))
                self._news.set()

    def _take(self, message: dict[str, Any]) -> None:
        match message["type"]:
            case "snapshot" | "update":
                if "patch" in message and self.view:
                    self.view = apply(self.view, message["patch"])
                elif "view" in message or message.get("room", {}).get("status") == "lobby":
                    self.view = message.get("view")
                offers = message["prompt"]["offers"] if "prompt" in message else ()
                self.options = [offer["answer"] for offer in offers]
                self.asides = message.get("asides", self.asides)
                self.can_undo = message.get("can_undo", False)
                self.version = message["version"]
            case "ack":
                self._answers[message["id"]] = None
            case "refusal":
                self._answers[message.get("id")] = Refused(message["reason"], message["message"])
