"""What a game came to: who did what, how the dice fell, and how it went round by round."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from math import sqrt
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from msgspec import Struct, convert

from shamble.engine import events
from shamble.engine.events import Event, Rewound, Rolled
from shamble.engine.ids import Horde, SurvivorId
from shamble.engine.secrets import FACES
from shamble.game.changes import Json, apply
from shamble.game.history import Entry

_E = TypeVar("_E")

Fortune: TypeAlias = Literal["cruel", "poor", "fair", "kind", "blessed"]
Honour: TypeAlias = Literal[
    "slayer", "seeker", "locksmith", "scavenger", "bulwark", "lucky", "jinxed", "scout", "unscathed"
]


class Luck(Struct, frozen=True):
    """Every die rolled for an attack, a door or Armor, those that were then re-rolled too."""

    dice: int
    successes: int
    expected: float
    fortune: Fortune
    """`fair` within one standard deviation, `cruel` and `blessed` beyond two."""


class Deeds(Struct, omit_defaults=True):
    luck: Luck
    kills: Horde
    wounds: int
    """Taken, whether or not they were healed."""
    doors: int
    searches: int
    objectives: int
    zones: int
    """Entered."""
    honour: Honour | None = None


class RoundEnd(Struct, frozen=True):
    """How things stood when a round was over. The first of a game is how it opened."""

    round: int
    zombies: int
    xp: int
    """Of the whole team."""
    rewinds: int
    """How often the table went back to its start."""


class Tally(Struct, frozen=True):
    """Nothing that an undo or a rewind took back is counted."""

    survivors: dict[SurvivorId, Deeds]
    luck: Luck
    faces: tuple[int, ...]
    """How often each came up, from 1 to 6."""
    rounds: tuple[RoundEnd, ...]


class _Events(Struct):
    """msgspec remembers how to read a Struct's fields, but studies a bare union on every call."""

    events: list[Event]


class _Played(NamedTuple):
    round: int
    events: list[Event]
    after: Json


def tally(history: Sequence[Entry]) -> Tally:
    played, rewinds = _standing(history)
    by_survivor: dict[object, list[Event]] = defaultdict(list)
    for event in (event for one in played for event in one.events):
        by_survivor[getattr(event, "who", None)].append(event)
    survivors = {who: _deeds(by_survivor[who]) for who in played[-1].after["survivors"]}
    _bestow_honours(list(survivors.values()))
    rolls = [event for one in played for event in one.events if isinstance(event, Rolled)]
    faces = Counter(die.face for roll in rolls for die in roll.dice)
    ends = {one.round: one.after for one in played}
    marks = Counter(min(round, max(ends)) for round in rewinds)
    rounds = (_round_end(round, view, marks[round]) for round, view in ends.items())
    return Tally(survivors, _luck(rolls), tuple(faces[face] for face in FACES), tuple(rounds))


def _standing(history: Sequence[Entry]) -> tuple[list[_Played], list[int]]:
    """The inputs that no rewind took back, and the round that each rewind went back to."""
    played: list[_Played] = []
    rewinds: list[int] = []
    view: Json = {}
    for entry in history:
        before, view = view, apply(view, entry.change)
        match convert({"events": entry.events}, _Events).events:
            case [Rewound(round)] if played:
                rewinds.append(round)
                played[1:] = (one for one in played[1:] if one.round < round)
            case happened:
                round = before["round"] if played else max(view["round"] - 1, 0)
                played.append(_Played(round, happened, view))
    return played, rewinds


def _round_end(round: int, view: Json, rewinds: int) -> RoundEnd:
    zombies = sum(sum(horde.values()) for horde in view["zombies"].values())
    return RoundEnd(round, zombies, sum(one["xp"] for one in view["survivors"].values()), rewinds)


def _deeds(own: Sequence[Event]) -> Deeds:
    def every(kind: type[_E]) -> list[_E]:
        return [event for event in own if isinstance(event, kind)]

    return Deeds(
        luck=_luck(every(Rolled)),
        kills=dict(sum((Counter(kill.zombies) for kill in every(events.Killed)), Counter[str]())),
        wounds=sum(wounded.wounds for wounded in every(events.Wounded)),
        doors=len(every(events.DoorOpened)),
        searches=len(every(events.Searched)),
        objectives=len(every(events.ObjectiveTaken)),
        zones=sum(len(moved.path) for moved in every(events.Moved)),
    )


def _luck(rolls: Sequence[Rolled]) -> Luck:
    dice = [(die, roll.needs) for roll in rolls for die in roll.dice]
    chances = [sum(face >= needs for face in FACES) / len(FACES) for _, needs in dice]
    successes, expected = sum(die.success for die, _ in dice), sum(chances)
    deviation = sqrt(sum(chance * (1 - chance) for chance in chances))
    steps = sum(abs(successes - expected) > far * deviation for far in (1, 2))
    fortunes: tuple[Fortune, ...] = (
        ("fair", "kind", "blessed") if successes > expected else ("fair", "poor", "cruel")
    )
    return Luck(len(dice), successes, round(expected, 2), fortunes[steps])


def _windfall(deeds: Deeds) -> float:
    luck = deeds.luck
    return 0 if luck.fortune == "fair" else luck.successes - luck.expected


_MERITS: dict[Honour, Callable[[Deeds], float]] = {
    "slayer": lambda deeds: sum(deeds.kills.values()),
    "seeker": lambda deeds: deeds.objectives,
    "locksmith": lambda deeds: deeds.doors,
    "scavenger": lambda deeds: deeds.searches,
    "bulwark": lambda deeds: deeds.wounds,
    "lucky": _windfall,
    "jinxed": lambda deeds: -_windfall(deeds),
    "scout": lambda deeds: deeds.zones,
}


def _bestow_honours(team: Sequence[Deeds]) -> None:
    """Each goes to one whom nobody outdid at it, and nobody has two."""
    for honour, merit in _MERITS.items():
        best = max(map(merit, team))
        worthy = [deeds for deeds in team if merit(deeds) == best > 0 and not deeds.honour]
        if worthy:
            worthy[0].honour = honour
    for deeds in team:
        if not (deeds.honour or deeds.wounds):
            deeds.honour = "unscathed"
