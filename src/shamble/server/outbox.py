"""What waits to be sent on one socket, so that a slow reader holds nobody up."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator

from msgspec import json

from shamble.engine.refusals import Refused
from shamble.protocol.messages import Refusal, ServerMessage
from shamble.server.metrics import DROPPED_READERS

MAX_WAITING = 2**21
"""In characters."""
MAX_WAITING_BEFORE_SOUND = 2**15


def encode(message: ServerMessage) -> str:
    return json.encode(message).decode()


class Outbox:
    def __init__(self) -> None:
        self.closed = False
        self._waiting: deque[str] = deque()
        self._size = 0
        self._news = asyncio.Event()

    def send(self, message: ServerMessage) -> None:
        self.send_text(encode(message))

    def refuse(self, refused: Refused, input_id: str | None = None) -> None:
        self.send(Refusal(refused.reason, str(refused), input_id))

    def send_text(self, text: str, lossy: bool = False) -> None:
        if self.closed or (lossy and self._size > MAX_WAITING_BEFORE_SOUND):
            return
        if self._size > MAX_WAITING:
            DROPPED_READERS.inc()
            self._waiting.clear()  # The reader will connect again, and catch up from a snapshot.
            self.close()
            return
        self._waiting.append(text)
        self._size += len(text)
        self._news.set()

    def close(self) -> None:
        """What is already waiting is still delivered."""
        self.closed = True
        self._news.set()

    async def __aiter__(self) -> AsyncIterator[str]:
        while self._waiting or not self.closed:
            if self._waiting:
                self._size -= len(self._waiting[0])
                yield self._waiting.popleft()
            else:
                self._news.clear()
                await self._news.wait()
