"""Turning what a stranger sent into a message, or into a refusal that names the fault."""

from ipaddress import ip_network
from typing import TypeVar

from msgspec import DecodeError, Struct, json
from starlette.requests import HTTPConnection

from shamble.engine.refusals import Reason, Refused
from shamble.protocol.base import InputId
from shamble.protocol.messages import MAX_MESSAGE_BYTES
from shamble.rooms.refusals import RoomReason, refusal

T = TypeVar("T")


class _Identified(Struct):
    id: InputId


def read(data: bytes, decoder: json.Decoder[T]) -> T:
    if len(data) > MAX_MESSAGE_BYTES:
        raise refusal(RoomReason.TOO_BIG, f"A message is at most {MAX_MESSAGE_BYTES} bytes.")
    try:
        return decoder.decode(data)
    except (DecodeError, UnicodeDecodeError, RecursionError) as fault:
        raise Refused(Reason.MALFORMED, f"That message cannot be read: {fault}") from None


def input_id(data: bytes) -> str | None:
    """The id of an input that may be wrong in every other way."""
    try:
        return json.decode(data, type=_Identified).id
    except (DecodeError, UnicodeDecodeError, RecursionError):
        return None


def address_of(connection: HTTPConnection) -> str:
    """A home has one IPv4 address, and a whole /64 of IPv6."""
    host = connection.client.host if connection.client else "unknown"
    return str(ip_network(f"{host.partition('%')[0]}/64", strict=False)) if ":" in host else host
