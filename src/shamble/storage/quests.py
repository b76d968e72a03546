"""Quests that players have shared, each under a digest of its content."""

import hashlib
import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from msgspec import json
from sqlalchemy import bindparam, select, text

from shamble.quests.format import Quest
from shamble.storage.errors import StorageError, Uncertain
from shamble.storage.schema import UtcTime, shared_quests
from shamble.storage.store import Store

_DIGITS = 20
_DIGEST = re.compile(f"[0-9a-f]{{{_DIGITS}}}")
_RENEWAL = timedelta(hours=1)
"""A use so soon after the last is not worth a write."""
_KEEP = text(
    "INSERT INTO shared_quests (digest, used_at, quest) VALUES (:digest, :now, :quest)"
    " ON CONFLICT (digest) DO UPDATE SET used_at = :now"
).bindparams(bindparam("now", type_=UtcTime))


async def share_quest(store: Store, quest: Quest) -> str:
    """Returns its digest, the same on any server. The quest must have passed the checker."""
    await store.require_space()
    content = json.encode(quest)
    digest = hashlib.sha256(content).hexdigest()[:_DIGITS]
    row = {"digest": digest, "now": datetime.now(UTC), "quest": content}
    await store.database.write(digest, lambda db: db.execute(_KEEP, row).close())
    return digest


async def use_shared_quest(store: Store, digest: str) -> Quest | None:
    """Each use puts off its expiry."""
    if not _DIGEST.fullmatch(digest):
        return None
    now = datetime.now(UTC)
    stale = (shared_quests.c.used_at < now - _RENEWAL).label("stale")
    find = select(shared_quests.c.quest, stale).where(shared_quests.c.digest == digest)
    if (row := await store.database.read(lambda db: db.execute(find).first())) is None:
        return None
    if row.stale:
        renew = shared_quests.update().filter_by(digest=digest).values(used_at=now)
        with suppress(StorageError, Uncertain):  # A full disk can still be read.
            await store.database.write(digest, lambda db: db.execute(renew).close())
    return json.decode(row.quest, type=Quest)
