"""Why a room or its server refuses, beside the game's own reasons."""

from enum import StrEnum

from shamble.engine.refusals import Refused
from shamble.rooms.view import MAX_NAME_LENGTH, MAX_SEATS


class RoomReason(StrEnum):
    NO_ROOM = "no-room"
    BAD_TOKEN = "bad-token"
    BAD_NAME = "bad-name"
    ROOM_FULL = "room-full"
    STARTED = "started"
    NOT_STARTED = "not-started"
    NOT_OVER = "not-over"
    NO_NEXT_MISSION = "no-next-mission"
    NOT_AWAY = "not-away"
    HOST_ONLY = "host-only"
    STALE = "stale"
    TAKEN = "taken"
    NO_QUEST = "no-quest"
    NO_SEAT = "no-seat"
    BAD_TEAM = "bad-team"
    BAD_GEAR = "bad-gear"
    BAD_OPTIONS = "bad-options"
    TOO_BIG = "too-big"
    TOO_FAST = "too-fast"
    NOT_STORED = "not-stored"
    FAULT = "fault"


_WORDS = {
    RoomReason.NO_ROOM: "No room has that code.",
    RoomReason.BAD_TOKEN: "That token holds no seat in this room.",
    RoomReason.BAD_NAME: f"A name is one line of 1 to {MAX_NAME_LENGTH} characters.",
    RoomReason.ROOM_FULL: f"All {MAX_SEATS} seats are taken.",
    RoomReason.STARTED: "The game has already started.",
    RoomReason.NOT_STARTED: "The game has not started yet.",
    RoomReason.NOT_OVER: "The game is not over yet.",
    RoomReason.NO_NEXT_MISSION: "Only a campaign's mission that was won leads on to another.",
    RoomReason.NOT_AWAY: "The player who is waited for is here.",
    RoomReason.HOST_ONLY: "Only the host can do that.",
    RoomReason.STALE: "The room has changed since that was chosen.",
    RoomReason.TAKEN: "Another player has claimed that Survivor.",
    RoomReason.NO_QUEST: "There is no such quest.",
    RoomReason.NO_SEAT: "There is no such seat.",
    RoomReason.BAD_TEAM: "That team cannot play this quest.",
    RoomReason.BAD_GEAR: "The starting gear cannot be dealt that way.",
    RoomReason.BAD_OPTIONS: "The game cannot be played with those options.",
    RoomReason.TOO_BIG: "That message is too large.",
    RoomReason.TOO_FAST: "Too many requests. Wait a moment and try again.",
    RoomReason.NOT_STORED: "The server cannot reach its storage. Nothing has changed; try again.",
    RoomReason.FAULT: "The server failed on that. Nothing has changed; its log has the details.",
}


def refusal(reason: RoomReason, message: str | None = None) -> Refused:
    return Refused(reason, message or _WORDS[reason])
