"""Why an input is refused. Clients word a reason by its id; the English here is for programs."""

from enum import StrEnum


class Reason(StrEnum):
    MALFORMED = "malformed"
    GAME_OVER = "game-over"
    NOT_ASKED = "not-asked"
    NOT_YOURS = "not-yours"
    NOT_OFFERED = "not-offered"
    NOTHING_TO_UNDO = "nothing-to-undo"
    NO_ACTIONS = "no-actions"
    TOLL = "toll"
    ONCE_PER_TURN = "once-per-turn"
    NO_WAY = "no-way"
    TOO_FAR = "too-far"
    ZOMBIES_IN_THE_WAY = "zombies-in-the-way"
    ZOMBIES_HERE = "zombies-here"
    NOT_IN_HAND = "not-in-hand"
    NOT_CARRIED = "not-carried"
    LEVEL_TOO_LOW = "level-too-low"
    WRONG_CARD = "wrong-card"
    NO_PAIR = "no-pair"
    EMPTY = "empty"
    LOADED = "loaded"
    OUT_OF_SIGHT = "out-of-sight"
    OUT_OF_RANGE = "out-of-range"
    NO_TARGET = "no-target"
    PINNED = "pinned"
    NO_ALL_OUT = "no-all-out"
    NO_SKILL = "no-skill"
    NO_DOOR = "no-door"
    LOCKED = "locked"
    NOT_A_ROOM = "not-a-room"
    NOTHING_HERE = "nothing-here"
    NO_EXIT = "no-exit"
    EXIT_SHUT = "exit-shut"
    NO_PARTNER = "no-partner"
    DOES_NOT_FIT = "does-not-fit"
    BAD_SHARE = "bad-share"


_WORDS = {
    Reason.MALFORMED: "That is not an answer the game understands.",
    Reason.GAME_OVER: "The game is over.",
    Reason.NOT_ASKED: "That does not answer the open question.",
    Reason.NOT_YOURS: "That is another player's to decide.",
    Reason.NOT_OFFERED: "That is not one of the choices.",
    Reason.NOTHING_TO_UNDO: "Nothing is left to undo. Undo stops at the last die or hidden card.",
    Reason.NO_ACTIONS: "No Action is left for that.",
    Reason.TOLL: "Leaving costs one more Action for each Zombie, and too few are left.",
    Reason.ONCE_PER_TURN: "That can be done only once in a Turn.",
    Reason.NO_WAY: "No open way leads there.",
    Reason.TOO_FAR: "That is too far for one Move.",
    Reason.ZOMBIES_IN_THE_WAY: "A Move ends in the first Zone with Zombies.",
    Reason.ZOMBIES_HERE: "There are Zombies in the Zone.",
    Reason.NOT_IN_HAND: "That card is not in Hand.",
    Reason.NOT_CARRIED: "That card is not in that slot.",
    Reason.LEVEL_TOO_LOW: "That card needs a higher Danger Level.",
    Reason.WRONG_CARD: "That card cannot do that.",
    Reason.NO_PAIR: "That needs two identical Dual weapons, both ready.",
    Reason.EMPTY: "That weapon must be reloaded first.",
    Reason.LOADED: "That weapon is already loaded.",
    Reason.OUT_OF_SIGHT: "There is no Line of Sight to that Zone.",
    Reason.OUT_OF_RANGE: "That Zone is out of Range.",
    Reason.NO_TARGET: "There is nothing there to aim that at.",
    Reason.PINNED: "A Zombie in this Zone lets nobody attack from it.",
    Reason.NO_ALL_OUT: "All-out attacks are off, or that weapon has no dice for one.",
    Reason.NO_SKILL: "The Survivor has no skill for that.",
    Reason.NO_DOOR: "No closed door leads there from this Zone.",
    Reason.LOCKED: "That door stays locked until its Objective is taken.",
    Reason.NOT_A_ROOM: "Only rooms can be searched.",
    Reason.NOTHING_HERE: "There is no such thing to take in this Zone.",
    Reason.NO_EXIT: "This Zone is not the Exit.",
    Reason.EXIT_SHUT: "The Exit opens once the goals before it are met.",
    Reason.NO_PARTNER: "A Trade is with one other Survivor in the same Zone.",
    Reason.DOES_NOT_FIT: "A card does not fit the slot it was put in.",
    Reason.BAD_SHARE: "Every hit must go to a Survivor who can take it.",
}


class Refused(Exception):
    """An input that was not taken, and changed nothing. `reason` is a short id for the cause."""

    def __init__(self, reason: str, message: str | None = None) -> None:
        super().__init__(reason, message)
        self.reason = str(reason)

    def __str__(self) -> str:
        return str(self.args[1] or _WORDS[Reason(self.reason)])
