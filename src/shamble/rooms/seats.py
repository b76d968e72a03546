"""A seat belongs to a token, never to a connection."""

import hashlib
import hmac
import secrets
import unicodedata

from msgspec import Struct

from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.view import MAX_NAME_LENGTH, SeatId

# These would reverse the sentence that a name is shown in.
_DIRECTION_CHANGES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class Member(Struct, frozen=True):
    id: SeatId
    name: str
    token_hash: str

    def holds(self, token: str) -> bool:
        return hmac.compare_digest(self.token_hash, _hashed(token))


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_member(seat: SeatId, name: str, token: str) -> Member:
    return Member(seat, read_name(name), _hashed(token))


def read_name(typed: str) -> str:
    """A name in any script, with its spaces tidied."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    visible = any(unicodedata.category(letter)[0] not in "CMZ" for letter in name)
    if not visible or len(name) > MAX_NAME_LENGTH or any(map(_is_control, name)):
        raise refusal(RoomReason.BAD_NAME)
    return name


def _is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) == "Cc"
        or unicodedata.bidirectional(letter) in _DIRECTION_CHANGES
    )


def _hashed(token: str) -> str:
    # A token is 192 random bits, so a salt or a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()
