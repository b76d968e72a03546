"""A seat belongs to a token, never to a connection."""

import hashlib
import hmac
import secrets

from msgspec import Struct

from shamble.rooms.view import KnockView, Role, SeatColor, SeatId, SeatView


class Member(Struct, frozen=True, omit_defaults=True):
    id: SeatId
    name: str
    role: Role
    color: SeatColor
    token_hashes: tuple[str, ...] = ()
    """A bot has none."""
    spare_hash: str | None = None
    """Of the last token that the server's owner asked for, until it is first used."""
    ready: bool = False
    partner: str | None = None

    def holds(self, token: str) -> bool:
        return self.has_spare(token) or any(_matches(own, token) for own in self.token_hashes)

    def has_spare(self, token: str) -> bool:
        return self.spare_hash is not None and _matches(self.spare_hash, token)

    def view(self) -> SeatView:
        return SeatView(self.id, self.name, self.role, self.color, self.ready, self.partner)


class Knock(Struct, frozen=True):
    """A token that will hold this seat if the host agrees."""

    seat: SeatId
    number: int
    token_hash: str

    def holds(self, token: str) -> bool:
        return _matches(self.token_hash, token)

    def view(self) -> KnockView:
        return KnockView(self.seat, self.number)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    # A token is 192 random bits, so a salt or a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def _matches(token_hash: str, token: str) -> bool:
    return hmac.compare_digest(token_hash, hashed(token))
