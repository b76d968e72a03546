"""What a page needs to know about the server that it came from."""

from msgspec import Struct


class About(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """GET /api/about"""

    invite_base: str | None = None
    """What comes before `/r/CODE` in a link for friends. Without it, the page's own origin."""
    keep_days: int
    """How long a room is kept after its last action."""
