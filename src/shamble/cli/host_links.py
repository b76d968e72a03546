"""What `shamble rooms` finds in a store."""

import sys
from contextlib import suppress
from datetime import datetime

from msgspec import Struct

from shamble.cli.errors import Mistake
from shamble.engine.refusals import Refused
from shamble.quests.format import Quest
from shamble.rooms.codes import read_code
from shamble.rooms.room import Room
from shamble.rooms.view import RoomStatus
from shamble.storage.errors import StorageError, Uncertain
from shamble.storage.recovery import spare_host_token
from shamble.storage.store import Store


class HostLink(Struct, frozen=True):
    code: str
    quest: str
    quest_name: str
    status: RoomStatus
    round: int | None
    seats: list[str]
    host: str
    last_action: datetime
    link: str


async def host_links(store: Store, typed_codes: list[str], base: str) -> list[HostLink]:
    """For the rooms named, or else for every unfinished one, the latest first."""
    stored = await store.codes()
    named = dict.fromkeys(_stored_code(typed, stored) for typed in typed_codes)
    links = []
    for code in named or stored:
        try:
            room = await store.room(code)
            if (
                room
                and (named or _is_unfinished(room))
                and (link := await _link(store, room, base))
            ):
                links.append(link)
        except (StorageError, Uncertain):
            raise
        except Exception as error:  # One damaged room must not hide the others.
            print(f"shamble: room {code} is damaged, and left out: {error}", file=sys.stderr)
    return links


async def _link(store: Store, room: Room, base: str) -> HostLink | None:
    if (token := await spare_host_token(store, room.code)) is None:
        return None
    return HostLink(
        code=room.code,
        quest=room.party.lobby.quest,
        quest_name=_name_of(room.quest),
        status=room.status,
        round=room.game.round if room.game else None,
        seats=[member.name for member in room.party.members],
        host=room.party.member(room.party.host).name,
        last_action=await store.last_action(room.code),
        link=f"{base}/r/{room.code}#seat={token}",
    )


def _stored_code(typed: str, stored: list[str]) -> str:
    with suppress(Refused):
        if (code := read_code(typed)) in stored:
            return code
    raise Mistake(f"no room has the code {typed!r}")


def _name_of(quest: Quest) -> str:
    """On one line."""
    return " ".join((quest.name.get("en") or next(iter(quest.name.values()))).split())


def _is_unfinished(room: Room) -> bool:
    """A campaign between two missions counts."""
    game = room.game
    return game is None or game.result is None or game.typed_view().quest.next is not None
