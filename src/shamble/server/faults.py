"""One room's trouble becomes a refusal for its sender and a line in the log."""

import base64
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from shamble.engine.refusals import Refused
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.room import Room
from shamble.storage.errors import Full, StorageError, Uncertain

log = logging.getLogger(__name__)


@contextmanager
def storage_guard(code: str | None) -> Iterator[None]:
    """For a failing or full database, or a damaged row."""
    try:
        yield
    except (Refused, Uncertain):
        raise
    except Full as full:
        log.warning("The store takes nothing new: %s", full)
        raise refusal(RoomReason.STORE_FULL) from None
    except StorageError as error:
        log.error("Room %s cannot reach the database: %s", code, error, extra={"room": code})
        raise refusal(RoomReason.NOT_STORED) from None
    except Exception:
        log.exception("Room %s cannot be loaded or stored", code, extra={"room": code})
        raise refusal(RoomReason.FAULT) from None


@contextmanager
def rules_guard(room: Room, what: object) -> Iterator[None]:
    """For a bug in the game's code. The log gets all that is needed to reproduce it."""
    try:
        yield
    except Refused:
        raise
    except Exception:
        log.exception(
            "Room %s failed at version %d on %r. Lobby: %r. Game, saved, in base64: %s",
            *(room.code, room.version, what, room.party.lobby),
            base64.b64encode(room.game.save()).decode() if room.game else "none",
            extra={"room": room.code},
        )
        raise refusal(RoomReason.FAULT) from None
