"""Sharing a quest and looking one up, as `shamble.protocol.http` describes them."""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from shamble.engine.faults import Faulty
from shamble.game.catalog import entry_of
from shamble.protocol.http import FaultyQuest
from shamble.protocol.messages import Refusal
from shamble.quests.format import Quest
from shamble.quests.library import built_in, lessons
from shamble.quests.reading import LARGEST_FILE
from shamble.rooms.refusals import RoomReason
from shamble.server.api import body_of, reply, room_of
from shamble.server.faults import rules_guard, storage_guard
from shamble.server.hub import Hub
from shamble.server.library import admit, admit_json
from shamble.server.limits import Rate
from shamble.server.reading import address_of


def quest_routes(hub: Hub) -> list[Route]:
    async def share(request: Request) -> Response:
        hub.limits.spend(Rate.SHARED_QUESTS, address_of(request))
        data = await body_of(request, LARGEST_FILE)
        is_json = request.headers.get("Content-Type", "").startswith("application/json")
        quest = await hub.do_paperwork(admit_json if is_json else admit, data)
        if isinstance(quest, Faulty):
            refused = FaultyQuest(RoomReason.BAD_QUEST, str(quest), quest.faults)
            return reply(refused, HTTPStatus.BAD_REQUEST)
        with storage_guard(None):
            id = await hub.library.share(quest)
        return reply(entry_of(id, quest), HTTPStatus.CREATED)

    async def look_up(show: Callable[[str, Quest], Struct], request: Request) -> Response:
        hub.limits.spend(Rate.VISITS, address_of(request))
        id = "{shelf}/{name}".format_map(request.path_params)
        if listing := built_in().get(id) or lessons().get(id):
            return reply(show(id, listing.quest))
        with storage_guard(None):
            if quest := await hub.library.find(id):
                return reply(show(id, quest))
        missing = Refusal(RoomReason.NO_QUEST, "No quest has that id, or it has expired.")
        return reply(missing, HTTPStatus.NOT_FOUND)

    async def of_room(show: Callable[[str, Quest], Struct], request: Request) -> Response:
        room = (await room_of(hub, request)).room
        with rules_guard(room, "its quest"):
            return reply(show(room.party.lobby.quest, room.quest))

    return [
        Route("/api/quests", share, methods=["POST"]),
        Route("/api/quests/{shelf}/{name}", partial(look_up, entry_of)),
        Route("/api/quests/{shelf}/{name}/source", partial(look_up, _source)),
        Route("/api/rooms/{code}/quest", partial(of_room, entry_of)),
        Route("/api/rooms/{code}/quest/source", partial(of_room, _source)),
    ]


def _source(id: str, quest: Quest) -> Quest:
    return quest
