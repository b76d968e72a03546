"""The messages that players send each other. None moves the version, and only chat is kept."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from shamble.engine.ids import ZoneId
from shamble.protocol.base import InputId, Message
from shamble.rooms.view import MAX_SEATS, SeatId


class Say(Message, frozen=True, forbid_unknown_fields=True, tag="say"):
    """Answered by an `Ack` or a `Refusal`. Resent under the same id, it is said once."""

    id: InputId
    text: str


class ChatLine(Struct, frozen=True):
    number: int
    """Counts the room's lines from 1."""
    version: int
    """The room's as it was said, which places it in the chronicle."""
    seat: SeatId
    name: str
    """As it was then: the seat may since have left."""
    text: str


class Said(Message, frozen=True, tag="said"):
    line: ChatLine


class Point(Message, frozen=True, forbid_unknown_fields=True, tag="point"):
    """Pings a Zone for everyone. Bots head for it until the end of the next round."""

    zone: ZoneId


class Pointed(Message, frozen=True, tag="pointed"):
    seat: SeatId
    zone: ZoneId


class Preview(Struct, frozen=True, forbid_unknown_fields=True):
    """From the acting Survivor's Zone: a move passes through each of `zones`, a shot is at one."""

    tone: Literal["move", "shot"]
    zones: Annotated[tuple[ZoneId, ...], Meta(min_length=1, max_length=40)]


class LineUp(Message, frozen=True, forbid_unknown_fields=True, tag="line-up"):
    """What the seat that is asked is about to do, or nothing any more. An `Update` clears it."""

    version: int
    preview: Preview | None = None


class LinedUp(Message, frozen=True, tag="lined-up"):
    seat: SeatId
    version: int
    preview: Preview | None = None


class CallOut(Message, frozen=True, forbid_unknown_fields=True, tag="call-out"):
    """For other players' browsers, about the call. The server does not read `data`."""

    to: Annotated[tuple[SeatId, ...], Meta(max_length=MAX_SEATS)]
    data: str
    sound: bool = False
    """It is the call's sound itself: it has a rate of its own, and a slow reader misses it."""


class CallIn(Message, frozen=True, tag="call-in"):
    seat: SeatId
    data: str
    sound: bool = False


class AskRelay(Message, frozen=True, forbid_unknown_fields=True, tag="ask-relay"):
    """For players. Answered by a `Relay` or a `Refusal`."""

    id: InputId


class IceServer(Struct, frozen=True, omit_defaults=True):
    urls: tuple[str, ...]
    username: str | None = None
    credential: str | None = None


class Relay(Message, frozen=True, tag="relay"):
    id: str
    servers: tuple[IceServer, ...]
    """Empty unless the server's owner has named some."""
    seconds: int
    """For how long the credentials are good."""
