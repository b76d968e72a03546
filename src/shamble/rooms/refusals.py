"""Why a room or its server refuses, beside the game's own reasons."""

from enum import StrEnum

from shamble.engine.refusals import Refused
from shamble.rooms.view import MAX_CHAT_LENGTH, MAX_NAME_LENGTH, MAX_SEATS


class RoomReason(StrEnum):
    NO_ROOM = "no-room"
    BAD_TOKEN = "bad-token"
    BAD_NAME = "bad-name"
    BAD_CHAT = "bad-chat"
    ROOM_FULL = "room-full"
    ROOM_LOCKED = "room-locked"
    NO_ONLOOKERS = "no-onlookers"
    KNOCKING = "knocking"
    ONLOOKER = "onlooker"
    HOST_HERE = "host-here"
    LAST_PLAYER = "last-player"
    COLOR_TAKEN = "color-taken"
    NO_ROUND = "no-round"
    NO_FORECAST = "no-forecast"
    NO_REPLAY = "no-replay"
    BAD_SAVE = "bad-save"
    DAMAGED_SAVE = "damaged-save"
    NEWER_SAVE = "newer-save"
    STARTED = "started"
    NOT_STARTED = "not-started"
    NOT_OVER = "not-over"
    NO_NEXT_MISSION = "no-next-mission"
    NOT_AWAY = "not-away"
    HOST_ONLY = "host-only"
    STALE = "stale"
    TAKEN = "taken"
    NO_QUEST = "no-quest"
    BAD_QUEST = "bad-quest"
    NO_SEAT = "no-seat"
    BAD_TEAM = "bad-team"
    BAD_GEAR = "bad-gear"
    BAD_OPTIONS = "bad-options"
    TOO_BIG = "too-big"
    TOO_FAST = "too-fast"
    TOO_MANY = "too-many"
    NOT_STORED = "not-stored"
    STORE_FULL = "store-full"
    FAULT = "fault"


_WORDS = {
    RoomReason.NO_ROOM: "No room has that code.",
    RoomReason.BAD_TOKEN: "That token holds no seat in this room.",
    RoomReason.BAD_NAME: f"A name is one line of 1 to {MAX_NAME_LENGTH} characters.",
    RoomReason.BAD_CHAT: f"A message has 1 to {MAX_CHAT_LENGTH} characters.",
    RoomReason.ROOM_FULL: f"All {MAX_SEATS} seats are taken.",
    RoomReason.ROOM_LOCKED: "The host has locked the room.",
    RoomReason.NO_ONLOOKERS: "This room does not allow onlookers.",
    RoomReason.KNOCKING: "The host has not yet said that the seat is yours.",
    RoomReason.ONLOOKER: "An onlooker can only watch and chat.",
    RoomReason.HOST_HERE: "The host is here, or was a moment ago.",
    RoomReason.LAST_PLAYER: "The last player cannot leave a running game.",
    RoomReason.COLOR_TAKEN: "Another player has that colour.",
    RoomReason.NO_ROUND: "A vote can go back only to the start of this round or the last.",
    RoomReason.NO_FORECAST: "This room has switched the forecast off.",
    RoomReason.NO_REPLAY: "No replay has that address.",
    RoomReason.BAD_SAVE: "That file is not a saved game.",
    RoomReason.DAMAGED_SAVE: "That saved game is damaged.",
    RoomReason.NEWER_SAVE: "That game was saved by a newer release.",
    RoomReason.STARTED: "The game has already started.",
    RoomReason.NOT_STARTED: "The game has not started yet.",
    RoomReason.NOT_OVER: "The game is not over yet.",
    RoomReason.NO_NEXT_MISSION: "Only a campaign's mission that was won leads on to another.",
    RoomReason.NOT_AWAY: "That player is here.",
    RoomReason.HOST_ONLY: "Only the host can do that.",
    RoomReason.STALE: "The room has changed since that was chosen.",
    RoomReason.TAKEN: "Another player has claimed that Survivor.",
    RoomReason.NO_QUEST: "There is no such quest.",
    RoomReason.BAD_QUEST: "That quest has faults.",
    RoomReason.NO_SEAT: "There is no such seat.",
    RoomReason.BAD_TEAM: "That team cannot play this quest.",
    RoomReason.BAD_GEAR: "The starting gear cannot be dealt that way.",
    RoomReason.BAD_OPTIONS: "The game cannot be played with those options.",
    RoomReason.TOO_BIG: "That message is too large.",
    RoomReason.TOO_FAST: "Too many requests. Wait a moment and try again.",
    RoomReason.TOO_MANY: "Too many connections are open from this address, or to this seat.",
    RoomReason.NOT_STORED: "The server cannot reach its storage. Nothing has changed; try again.",
    RoomReason.STORE_FULL: "This server has no space for anything new. Games under way go on.",
    RoomReason.FAULT: "The server failed on that. Nothing has changed; its log has the details.",
}


def refusal(reason: RoomReason, message: str | None = None) -> Refused:
    return Refused(reason, message or _WORDS[reason])
