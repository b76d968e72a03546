"""Playing at a server from Python."""

from shamble.client.seat import Seat

__all__ = ["Seat"]
