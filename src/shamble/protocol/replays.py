"""What there is to see of a game afterwards.

With the header `Authorization: Bearer TOKEN` of any seat:

    GET  /api/rooms/CODE/tally    -> Tally
    POST /api/rooms/CODE/replays  -> SharedReplay
    POST /api/rooms/CODE/report   Report -> a situation file

For anyone who has the id:

    GET  /api/replays/ID          -> Replay
"""

from typing import Annotated

from msgspec import Meta, Struct

from shamble.engine.events import Event
from shamble.protocol.messages import Patch

MAX_NOTE = 1000


class ReplayEntry(Struct, frozen=True):
    events: list[Event]
    patch: Patch


class Replay(Struct, frozen=True):
    """The game alone, with nothing of its room. The first patch is the opening view."""

    entries: list[ReplayEntry]


class SharedReplay(Struct, frozen=True):
    id: str


class Report(Struct, frozen=True, forbid_unknown_fields=True):
    note: Annotated[str, Meta(max_length=MAX_NOTE)]
    """What should have happened, in the player's words."""
