"""The sending side of one WebSocket. It never waits, so a slow reader holds nobody up.

Frames go straight to the connection's own buffer. Through ASGI, each would wake a task for each
socket, which cost more than the rules do.
"""

from asyncio import BaseTransport, Event, WriteTransport

from msgspec import json
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from shamble.engine.refusals import Refused
from shamble.protocol.messages import Heartbeat, Refusal, ServerMessage
from shamble.server.metrics import DROPPED_READERS

MAX_WAITING = 2**21
"""In bytes."""
MAX_WAITING_BEFORE_SOUND = 2**15


def framed(payload: bytes) -> bytes:
    """The same for every socket, so what a whole room is told is framed once."""
    return Frame(Opcode.TEXT, payload).serialize(mask=False)


_HEARTBEAT = framed(json.encode(Heartbeat()))


class SocketProtocol(WebSocketsSansIOProtocol):
    """uvicorn's, which also shows the app its connection."""

    def connection_made(self, transport: BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"transport": transport}


class Outbox:
    def __init__(self, transport: WriteTransport) -> None:
        self._transport = transport
        self._closed = Event()
        self._quiet = True

    @property
    def closed(self) -> bool:
        return self._closed.is_set()

    def send(self, message: ServerMessage) -> None:
        self.send_frame(framed(json.encode(message)))

    def refuse(self, refused: Refused, input_id: str | None = None) -> None:
        self.send(Refusal(refused.reason, str(refused), input_id))

    def send_frame(self, frame: bytes, lossy: bool = False) -> None:
        if self.closed or self._transport.is_closing():
            return
        waiting = self._transport.get_write_buffer_size()
        if waiting > MAX_WAITING:
            DROPPED_READERS.inc()
            self._transport.abort()  # The reader will connect again, and catch up from a snapshot.
            self.close()
        elif not lossy or waiting <= MAX_WAITING_BEFORE_SOUND:
            self._transport.write(frame)
            self._quiet = False

    def beat(self) -> None:
        """Any message shows that the link is alive."""
        if self._quiet:
            self.send_frame(_HEARTBEAT)
        self._quiet = True

    def close(self) -> None:
        """What is already waiting is still delivered."""
        self._closed.set()

    async def wait_closed(self) -> None:
        await self._closed.wait()
