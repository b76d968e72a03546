"""A connection whose far end reads nothing, for an `Outbox` to write to."""

import asyncio


class Link(asyncio.WriteTransport):
    def __init__(self) -> None:
        self.frames: list[bytes] = []
        self.aborted = False

    def write(self, data):
        self.frames.append(data)

    def get_write_buffer_size(self):
        return sum(map(len, self.frames))

    def is_closing(self):
        return self.aborted

    def abort(self):
        self.aborted = True
