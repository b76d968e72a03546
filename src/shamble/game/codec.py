"""A game as bytes. Opening one reruns nothing: the state and its stack are stored whole."""

import zlib
from collections.abc import Callable
from functools import cache, reduce
from hashlib import blake2b
from operator import or_
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from shamble.engine.scenario import Scenario
from shamble.engine.state import State
from shamble.engine.steps import Step, step_types
from shamble.engine.table import Table
from shamble.game.changes import Json
from shamble.game.history import Entry
from shamble.game.setup import Setup

FORMAT = 1
MIGRATIONS: dict[int, Callable[[Json], Json]] = {}
"""From each earlier format to the next, on a whole `Saved` as plain data. None is ever removed.

The games in a database are brought along by a revision of its schema, which calls the same one.
"""
_MAGIC = b"shamble"
_LARGEST = 32 * 2**20


class NotASave(ValueError):
    pass


class OtherFormat(ValueError):
    pass


class Saved(Struct, frozen=True):
    setup: Raw
    positions: Annotated[list[Raw], Meta(min_length=1)]
    """Those that undo can go back to, oldest first, then the current one."""
    rounds: list[Raw]
    """Those that began the last round and this one."""
    history: list[Entry]


class _Versioned(Struct, frozen=True):
    format: int
    setup: Raw = Raw()


class _Position(Struct, frozen=True):
    state: State
    stack: Raw


def encode_setup(setup: Setup) -> bytes:
    """The format number goes with the part that is written once, and holds for the positions."""
    return msgspec.json.encode({"format": FORMAT, "setup": setup})


def decode_setup(data: bytes | Raw) -> Setup:
    versioned = msgspec.json.decode(data, type=_Versioned)
    if versioned.format != FORMAT:
        raise _unreadable(versioned.format)
    return msgspec.json.decode(versioned.setup, type=Setup)


def encode_position(table: Table) -> bytes:
    return msgspec.json.encode({"state": table.state, "stack": table.stack})


def decode_position(scenario: Scenario, data: bytes | Raw) -> Table:
    position = msgspec.json.decode(data, type=_Position)
    return Table(scenario, position.state, _stack_decoder().decode(position.stack))


@cache
def _stack_decoder() -> msgspec.json.Decoder[list[Step]]:
    any_step: Any = reduce(or_, step_types())
    return msgspec.json.Decoder(list[any_step])


def pack(saved: Saved) -> bytes:
    """A line with the format and a checksum, then JSON through zlib."""
    body = zlib.compress(msgspec.json.encode(saved))
    return b"%s %d %s\n%s" % (_MAGIC, FORMAT, _checksum(body), body)


def unpack(data: bytes, largest: int = _LARGEST) -> Saved:
    header, _, body = bytes(data).partition(b"\n")
    match header.split(b" "):
        case [magic, number, checksum] if magic == _MAGIC and number[:9].isdigit():
            written_in = int(number[:9])
        case _:
            raise NotASave("this is not a saved game")
    if written_in != FORMAT and written_in not in MIGRATIONS:
        raise _unreadable(written_in)
    if checksum != _checksum(body):
        raise ValueError("the saved game is damaged: its checksum does not match")
    try:
        text = zlib.decompressobj().decompress(body, largest)
        if len(text) == largest:
            raise ValueError(f"the saved game is damaged, or unpacks to over {largest} bytes")
        for earlier in range(written_in, FORMAT):
            text = msgspec.json.encode(MIGRATIONS[earlier](msgspec.json.decode(text)))
        return msgspec.json.decode(text, type=Saved)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise ValueError(f"the saved game is damaged: {error}") from error


def _checksum(body: bytes) -> bytes:
    return blake2b(body, digest_size=8).hexdigest().encode()


def _unreadable(number: int) -> ValueError:
    return OtherFormat(f"the game was saved in format {number}, and this version reads {FORMAT}")
