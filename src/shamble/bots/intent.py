"""What a bot is up to, for the people who watch it play."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from shamble.engine.answers import Answer
from shamble.engine.ids import ZoneId

Aim: TypeAlias = Literal[
    "search",
    "open-door",
    "take-objective",
    "fetch",
    "attack",
    "hunt-necromancer",
    "set-fire",
    "flee",
    "lure",
    "share-gear",
    "help",
    "regroup",
    "rally",
    "exit",
    "wait",
    "choose",
]
"""Each covers the deed and the walk toward it. The Zone is the one in brackets.

search: looks for Equipment (the room). open-door: opens a door (the Zone behind it).
take-objective: goes for an Objective (where it lies). fetch: goes for a card on the board, or for
a companion (where it is). attack: fights Zombies (theirs). hunt-necromancer: goes after a
Necromancer (his). set-fire: prepares or throws Dragon Fire or a Molotov (what is to burn).
flee: gets away from Zombies (the refuge). lure: makes Noise to draw the horde (where).
share-gear: trades cards, or puts better ones in Hand (none). help: heals, rescues or boosts a
teammate (theirs). regroup: keeps with the team (where it gathers). rally: heads for the pinged Zone
(that one). exit: heads for the Exit or the quest's shelter (that one). wait: holds its ground
(none). choose: answers a side question, such as who takes a Wound (none).
"""


class Intent(Struct, frozen=True, omit_defaults=True):
    aim: Aim
    zone: ZoneId | None = None


class Decision(NamedTuple):
    answer: Answer
    intent: Intent
