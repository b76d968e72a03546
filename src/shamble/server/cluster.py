"""What nodes tell each other about a room. Any of it may be lost: the database is the truth."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from shamble.bots.intent import Intent
from shamble.engine.events import Event
from shamble.engine.ids import ZoneId
from shamble.rooms.view import SeatId


class _Notice(Struct, frozen=True, omit_defaults=True, tag=True):
    pass


class Committed(_Notice, frozen=True):
    """What the database does not say about the input that made this version."""

    version: int
    by: SeatId
    events: tuple[Event, ...]
    undone: int | None
    begins: bool
    intent: Intent | None


class Spoke(_Notice, frozen=True):
    """A chat line was stored."""


class Here(_Notice, frozen=True):
    """The seats that are connected to a node. It is said again at every beat."""

    node: str
    seats: frozenset[SeatId]
    roll_call: bool = False
    """The others are to answer at once."""


class Pinged(_Notice, frozen=True):
    seat: SeatId
    zone: ZoneId


class Passing(_Notice, frozen=True):
    """A message that is only passed on."""

    text: str
    to: tuple[SeatId, ...] | None = None
    """By default everyone."""
    lossy: bool = False


Notice: TypeAlias = Committed | Spoke | Here | Pinged | Passing


class Cluster:
    """A node with no others. `RedisCluster` has some."""

    node = ""
    is_up = True
    """False while the others cannot be heard."""

    async def join(self, code: str, hear: Callable[[Notice], None]) -> int:
        """From now on hears the other nodes' notices about a room. Tells how many have it too."""
        return 0

    def leave(self, code: str) -> None:
        pass

    def publish(self, code: str, notice: Notice) -> None:
        pass
