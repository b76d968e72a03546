"""A way back into a room for whoever runs the server. It works beside a running one."""

from contextlib import suppress

from shamble.rooms.door import with_spare_token
from shamble.rooms.seats import new_token
from shamble.storage.errors import Overtaken
from shamble.storage.revision import Revision
from shamble.storage.store import Store


async def spare_host_token(store: Store, code: str) -> str | None:
    """A fresh token for the host's seat, beside the one that they have. None if nobody is left."""
    token = new_token()
    while (room := await store.room(code)) and room.party.members:
        with suppress(Overtaken):
            revision = Revision(room, with_spare_token(room, token), {}, action=False)
            await store.record(room, revision, None)
            return token
    return None
