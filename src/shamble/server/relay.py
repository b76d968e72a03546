"""The STUN and TURN servers that a player's browser may use for the call."""

import base64
import hmac

from shamble.protocol.company import IceServer
from shamble.server.settings import Settings

CREDENTIAL_SECONDS = 3600


def ice_servers(settings: Settings, user: str, now: float) -> tuple[IceServer, ...]:
    """The relay shares a secret with us, and so can check a name that says when it expires."""
    servers = [IceServer(settings.stun)] if settings.stun else []
    if settings.turn and settings.turn_secret:
        name = f"{int(now) + CREDENTIAL_SECONDS}:{user}"
        digest = hmac.digest(settings.turn_secret.encode(), name.encode(), "sha1")
        servers.append(IceServer(settings.turn, name, base64.b64encode(digest).decode()))
    return tuple(servers)
