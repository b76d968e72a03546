"""What the horde would do if its Activation step came now."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from shamble.advice.futures import Beat, Doubt, Explorer, Future
from shamble.advice.sandbox import UNLUCKY, dice_cast, play_out, sandbox
from shamble.engine.answers import Attack
from shamble.engine.events import Motive, ZombieFled
from shamble.engine.ids import Ending, Horde, Path, SurvivorId, ZombieKind, ZoneId
from shamble.engine.table import Table
from shamble.rules.core.activation import DESTINATIONS, squads_on_board
from shamble.rules.core.attack_roll import AttackRoll
from shamble.rules.core.rounds import ActivationStep
from shamble.rules.core.targeting import vulnerable
from shamble.rules.core.wounds import Wound

MOST_FUTURES = 12
"""With more than these, all that comes after the first doubt is marked open."""


class _Part(Struct, frozen=True, omit_defaults=True):
    pass


class Leg(_Part, frozen=True):
    """Zombies going from the motive's `origin` to the next Zone."""

    zombies: Horde
    motive: Motive
    to: ZoneId | None = None
    """Left out for those that stand still."""
    onward: bool = False
    """It is a second Action, or the second Zone of a swift move."""
    open: Literal["dice", "choice"] | None = None
    """What it hangs on. Each way that a choice may go is a leg."""


class Assault(_Part, frozen=True):
    """One Action's bites in a Zone."""

    zone: ZoneId
    zombies: Horde
    wounds: int
    """If they are shared as suggested, and every Armor roll fails."""
    doomed: tuple[SurvivorId, ...] = ()
    """Who dies of those."""
    saves: bool = False
    """Armor rolls may make it better."""
    onward: bool = False
    open: Literal["dice", "choice"] | None = None


class Flight(_Part, frozen=True):
    """A Zombie's way to the nearest exit."""

    kind: ZombieKind
    zone: ZoneId
    route: Path
    """Empty where he stands on it."""
    shut: bool = False
    """A closed door lies across it."""
    escapes: bool = False
    """In this Activation step."""


class Forecast(_Part, frozen=True, tag_field="counsel", tag="forecast"):
    legs: tuple[Leg, ...]
    assaults: tuple[Assault, ...]
    flights: tuple[Flight, ...] = ()
    loses: Ending | None = None
    """How the quest is lost, if every Armor roll fails. The rest is as if play went on."""


def forecast(table: Table, attack: Attack | None = None) -> Forecast:
    """With `attack`, after its Noise and as if it hit nothing. What hits would change is open."""
    starts = [Future(sandbox(table, UNLUCKY))] if attack is None else _after(table, attack)
    flights = list(_flights(starts[0].table))
    for start in starts:
        start.table.stack = [ActivationStep()]
    explorer = Explorer(table, MOST_FUTURES)
    explorer.explore(starts)
    doubts = _Doubts(explorer)
    first = explorer.futures[0]
    fled = {event.kind for event in first.table.events if isinstance(event, ZombieFled)}
    return Forecast(
        tuple(_legs(explorer.futures, doubts)),
        tuple(
            Assault(zone, *mauling, onward=action > 1, open=doubts.of_bite(action, zone))
            for (action, zone), mauling in first.bites.items()
        ),
        tuple(replace(flight, escapes=flight.kind in fled) for flight in flights),
        explorer.loses,
    )


def _after(table: Table, attack: Attack) -> list[Future]:
    """The attack hits nothing; it kills all that it can; its misses kill all that they can."""
    missed, roll = dice_cast(table, attack)
    assert isinstance(roll, AttackRoll)
    struck = missed.copy()
    for volley in roll.volleys:
        for kind, count in vulnerable(missed, volley).items():
            struck.add_zombies(volley.at, kind, -count)
    starts = [Future(missed), Future(struck, "dice")]
    if friends := [who for volley in roll.volleys for who in volley.endangers]:
        starts.append(Future(bereft := missed.copy(), "dice"))
        play_out(bereft, [Wound(who, table.health(who)) for who in friends])
    return starts


class _Doubts:
    """What is not the same in every future. One that ends the game gainsays nothing it lacks."""

    def __init__(self, explorer: Explorer) -> None:
        self._first, *self._others = explorer.futures
        self._settled = (self._first.settled or set()) if explorer.gave_up else None

    def of_move(self, beat: Beat) -> Doubt | None:
        mine = self._first.moves.get(beat)
        return self._among(
            beat,
            (
                other
                for other in self._others
                if (theirs := other.moves.get(beat)) or other.table.state.result is None
                if not (mine and theirs and mine.counts == theirs.counts)
            ),
        )

    def of_bite(self, action: int, zone: ZoneId) -> Doubt | None:
        mine = self._first.bites[action, zone]
        return self._among(
            (action, zone),
            (
                other
                for other in self._others
                if (theirs := other.bites.get((action, zone))) or other.table.state.result is None
                if not (theirs and mine.zombies == theirs.zombies)
            ),
        )

    def _among(self, key: object, differing: Iterable[Future]) -> Doubt | None:
        doubts = {other.doubt for other in differing}
        if "choice" in doubts:
            return "choice"
        unexplored = self._settled is not None and key not in self._settled
        return "dice" if doubts or unexplored else None


def _legs(futures: list[Future], doubts: _Doubts) -> Iterator[Leg]:
    """Kinds that go the same way for the same reason are one leg."""
    legs: dict[tuple[int, int, Motive, ZoneId, Doubt | None], Horde] = {}
    for future in futures:
        for beat, (counts, motive) in future.moves.items() if future.doubt != "dice" else ():
            doubt = doubts.of_move(beat)
            for to, count in counts.items():
                horde = legs.setdefault((beat.action, beat.leg, motive, to, doubt), {})
                horde[beat.kind] = max(horde.get(beat.kind, 0), count)
    for (action, leg, motive, to, doubt), horde in legs.items():
        onward = (action, leg) != (1, 1)
        if to != motive.origin:
            yield Leg(horde, motive, to, onward, doubt)
        elif doubt or not onward:
            yield Leg(horde, motive, None, onward, doubt)


def _flights(table: Table) -> Iterator[Flight]:
    for squad in squads_on_board(table):
        for way_out in DESTINATIONS.of(table, squad.kind, squad.zone, [])[:1]:
            shut = way_out not in table.layout.distances(squad.zone)
            layout = table.layout.with_all_doors_open() if shut else table.layout
            route = [squad.zone]
            while route[-1] != way_out:
                route.append(layout.first_steps(route[-1], way_out)[0])
            yield Flight(squad.kind, squad.zone, tuple(route[1:]), shut)
