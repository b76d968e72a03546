"""The WebSocket at /ws: one JSON object in each text frame.

The client says `Hello` and gets a `Snapshot`, or a `Refusal` and a closed socket. From then on
every change to the room arrives in order as an `Update`, or a `Snapshot` stands in for some. Each
`Input` gets one `Ack` or one `Refusal`. After a lost link the client connects again and resends the
inputs that had no answer, under the same ids.
"""

from typing import Any, TypeAlias

from msgspec import Struct

from shamble.bots.intent import Intent
from shamble.engine.answers import Answer, Aside
from shamble.engine.asks import Prompt
from shamble.engine.events import Event
from shamble.game.catalog import QuestEntry
from shamble.game.view import View
from shamble.protocol.advice import Counsel, Query
from shamble.protocol.base import InputId, Message
from shamble.protocol.company import (
    AskRelay,
    CallIn,
    CallOut,
    ChatLine,
    LinedUp,
    LineUp,
    Point,
    Pointed,
    Relay,
    Said,
    Say,
)
from shamble.rooms.commands import Command
from shamble.rooms.view import RoomView, SeatId

MAX_MESSAGE_BYTES = 16_384
"""Of anything that a client sends."""

HEARTBEAT_SECONDS = 2

Patch: TypeAlias = dict[str, Any]
"""A JSON Merge Patch (RFC 7386): null removes a key, objects merge, anything else replaces."""


# From the client.


class Hello(Message, frozen=True, forbid_unknown_fields=True, tag="hello"):
    """The first message on /ws. A seat may be open on several sockets at once."""

    code: str
    token: str


class Input(Message, frozen=True, forbid_unknown_fields=True, tag="input"):
    """A command, answered by an `Ack` or a `Refusal` with the same id."""

    id: InputId
    """1 to 64 letters, digits and `_.:-`, new for this seat. Resent, it gets its first answer."""
    version: int
    """The one the player was looking at. `undo`, and `play` of all but asides, need the latest."""
    command: Command


class Sync(Message, frozen=True, forbid_unknown_fields=True, tag="sync"):
    """Asks for a fresh `Snapshot`."""


class Consult(Message, frozen=True, forbid_unknown_fields=True, tag="consult"):
    """A question about the game, which changes nothing. Answered by `Advice` or a `Refusal`."""

    id: InputId
    version: int
    """It must be the latest."""
    query: Query


class Suggest(Message, frozen=True, forbid_unknown_fields=True, tag="suggest"):
    """What would a bot do in this seat? Answered by a `Suggestion` or a `Refusal`."""

    id: InputId
    version: int


SeatedMessage: TypeAlias = (
    Input | Sync | Consult | Suggest | Say | Point | LineUp | CallOut | AskRelay
)
ClientMessage: TypeAlias = Hello | SeatedMessage


# From the server.


class ChronicleEntry(Struct, frozen=True):
    """What one input made happen in the game."""

    version: int
    seat: SeatId
    events: tuple[Event, ...]


class Snapshot(Message, frozen=True, tag="snapshot"):
    """All that a seat needs, replacing all that it had. It also precedes a `stale` refusal."""

    version: int
    seat: SeatId
    """The receiver's own."""
    room: RoomView
    present: tuple[SeatId, ...]
    chronicle: tuple[ChronicleEntry, ...]
    """This game's latest entries, oldest first, without those taken back."""
    asides: tuple[Aside, ...]
    """What this seat may do at any time."""
    can_undo: bool
    chat: tuple[ChatLine, ...]
    """The latest lines, oldest first."""
    asked: SeatId | None = None
    """The seat that is waited for."""
    view: View | None = None
    """Left out in the lobby."""
    prompt: Prompt | None = None
    """Only for the seat that is asked."""
    quest: QuestEntry | None = None
    """Only in the lobby."""


class Update(Message, frozen=True, tag="update"):
    """One stored input. The room, view and `asides` carry over; the rest hold for this version."""

    version: int
    by: SeatId
    """Who sent the input."""
    room: Patch | None = None
    """The change to the room. With the status `lobby` there is no view and no chronicle."""
    begins: bool = False
    """The game is a new one, and the chronicle begins again."""
    view: View | None = None
    """The whole view, when a game begins that is not the last one over again."""
    patch: Patch | None = None
    """The change to the view."""
    events: tuple[Event, ...] = ()
    """If there are any, they make the chronicle's entry for this version, with `by` as its seat."""
    undone: int | None = None
    """The version of the input that this one takes back. Its entry leaves the chronicle."""
    intent: Intent | None = None
    """What the bot that sent it is up to."""
    asked: SeatId | None = None
    """The seat that is waited for."""
    prompt: Prompt | None = None
    """Left out unless this seat is asked."""
    asides: tuple[Aside, ...] | None = None
    """Left out unless they changed."""
    can_undo: bool = False
    quest: QuestEntry | None = None
    """When the lobby opens again or its quest changes. It carries over until the game begins."""


class Ack(Message, frozen=True, tag="ack"):
    """The input or chat line is stored. The message that shows it has already been sent."""

    id: str
    version: int
    """The one that an input made."""


class Refusal(Message, frozen=True, tag="refusal"):
    """Nothing has changed. After `no-room` or `bad-token` the socket closes: do not reconnect."""

    reason: str
    message: str
    """In English, for programs and logs. Players get the client's own words for `reason`."""
    id: str | None = None
    """Of the input, if there was one and it could be read."""


class Advice(Message, frozen=True, tag="advice"):
    id: str
    answer: Counsel


class Suggestion(Message, frozen=True, tag="suggestion"):
    id: str
    answer: Answer
    intent: Intent


class Presence(Message, frozen=True, tag="presence"):
    """The seats that are connected now. It does not move the version."""

    present: tuple[SeatId, ...]


class Heartbeat(Message, frozen=True, tag="heartbeat"):
    """Fills `HEARTBEAT_SECONDS` of silence, unanswered. Three times that means a dead link."""


ServerMessage: TypeAlias = (
    Snapshot
    | Update
    | Ack
    | Refusal
    | Advice
    | Suggestion
    | Presence
    | Heartbeat
    | Said
    | Pointed
    | LinedUp
    | CallIn
    | Relay
)
