"""What waits to be sent on one socket, so that a slow reader holds nobody up."""

import asyncio
from collections.abc import AsyncIterator

from msgspec import json

from shamble.engine.refusals import Refused
from shamble.protocol.messages import Refusal, ServerMessage

MAX_WAITING = 500


def encode(message: ServerMessage) -> str:
    return json.encode(message).decode()


class Outbox:
    def __init__(self) -> None:
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue()
        self._closed = False

    def send(self, message: ServerMessage) -> None:
        self.send_text(encode(message))

    def refuse(self, refused: Refused, input_id: str | None = None) -> None:
        self.send(Refusal(refused.reason, str(refused), input_id))

    def send_text(self, text: str) -> None:
        if self._waiting.qsize() >= MAX_WAITING:
            self.close()  # The reader will connect again, and catch up from a snapshot.
        if not self._closed:
            self._waiting.put_nowait(text)

    def close(self) -> None:
        """What is already waiting is still delivered."""
        if not self._closed:
            self._closed = True
            self._waiting.put_nowait(None)

    async def __aiter__(self) -> AsyncIterator[str]:
        while (text := await self._waiting.get()) is not None:
            yield text
