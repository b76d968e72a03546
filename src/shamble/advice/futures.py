"""The ways that the next Activation step may go, each found by running the step itself.

Only two things can turn the horde from its course: who dies of its bites, and a choice that it
leaves to the players. The first future takes every suggestion and fails every Armor roll.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from shamble.advice.sandbox import play_out
from shamble.engine.events import Died, GameEnded, Motive, Rolled, Wounded
from shamble.engine.ids import Ending, Horde, SurvivorId, ZombieKind, ZoneId
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.activation import Advance, Arrive, Bite, ZombieAction
from shamble.rules.core.ending import CountTheDead
from shamble.rules.core.marching import motives_of
from shamble.rules.core.wounds import Wound

Doubt: TypeAlias = Literal["dice", "choice"]


class Beat(NamedTuple):
    """One kind's move from a Zone, in one of its Actions, for one of the Zones that it covers."""

    action: int
    leg: int
    origin: ZoneId
    kind: ZombieKind


class Going(NamedTuple):
    counts: dict[ZoneId, int]
    """By where they end up, which is where they were if they stand still."""
    motive: Motive


class Mauling(NamedTuple):
    zombies: Horde
    wounds: int
    doomed: tuple[SurvivorId, ...]
    saves: bool


@dataclass
class Future:
    table: Table
    doubt: Doubt | None = None
    """What parts it from the first future. Dice outweigh a choice."""
    moves: dict[Beat, Going] = field(default_factory=dict)
    bites: dict[tuple[int, ZoneId], Mauling] = field(default_factory=dict)
    """By Action and Zone."""
    unsure: frozenset[ZoneId] = frozenset()
    """Where dice or a choice have had a say in the Wounds."""
    action: int = 1
    advance: Advance | None = None
    """The one whose figures have yet to arrive."""
    settled: set[object] | None = None
    """The keys of `moves` and `bites` from before it first forked."""

    def fork(self, doubt: Doubt) -> "Future":
        if self.settled is None:
            self.settled = {*self.moves, *self.bites}
        return Future(
            self.table.copy(),
            "dice" if self.doubt == "dice" else doubt,
            dict(self.moves),
            dict(self.bites),
            self.unsure,
            self.action,
            self.advance,
        )

    def push(self, steps: Steps) -> None:
        self.table.stack += reversed(steps)


class Explorer:
    """Follows futures to their ends, up to a number that keeps a forecast cheap."""

    def __init__(self, table: Table, most: int) -> None:
        self._lives = {s.id: table.health(s.id) - s.wounds for s in table.on_board()}
        self._most = most
        self.futures: list[Future] = []
        self.gave_up = False
        self.loses: Ending | None = None
        """How the first future is lost. It is followed on, since players will try to avert that."""

    def explore(self, starts: Sequence[Future]) -> None:
        self.futures += starts
        for future in self.futures:  # It grows on the way.
            while future.table.stack and future.table.state.result is None:
                self._take(future, future.table.stack.pop())
                if future is starts[0] and future.table.state.result == "lost":
                    self._reprieve(future.table)

    def _reprieve(self, table: Table) -> None:
        self.loses = next(event.cause for event in table.events if isinstance(event, GameEnded))
        table.state.result = None

    def _take(self, future: Future, step: Step) -> None:
        table = future.table
        match step:
            case Bite():
                self._bite(future, step)
                return
            case CountTheDead():
                play_out(table, [step])
                return
            case ZombieAction():
                future.action = step.number
            case Advance():
                future.advance = step
            case Arrive():
                _note_arrival(future, step)
        following = step.run(table)
        if following is None:
            assert isinstance(step, Question)
            suggested, *others = step.options(table)
            for answer in others:
                if other := self._fork(future, "choice"):
                    other.push(step.answer(other.table, answer))
            following = step.answer(table, suggested)
        future.push(following)

    def _fork(self, future: Future, doubt: Doubt) -> Future | None:
        other = future.fork(doubt)
        if len(self.futures) >= self._most:
            self.gave_up = True
            return None
        self.futures.append(other)
        return other

    def _bite(self, future: Future, bite: Bite) -> None:
        """The bite as suggested, and a future for each other set of deaths that it might bring."""
        unbitten, table = future.table, future.table.copy()
        asked = play_out(table, [bite])
        earlier = [mauling for (_, zone), mauling in future.bites.items() if zone == bite.zone]
        doomed = tuple(event.who for event in table.events if isinstance(event, Died))
        rolled = any(isinstance(event, Rolled) for event in table.events)
        wounds = sum(event.wounds for event in table.events if isinstance(event, Wounded))
        saves = rolled or any(mauling.saves for mauling in earlier)
        future.bites[future.action, bite.zone] = Mauling(bite.zombies, wounds, doomed, saves)
        if asked or rolled or bite.zone in future.unsure:
            future.unsure |= {bite.zone}
            hits = sum(bite.zombies.values()) + sum(sum(m.zombies.values()) for m in earlier)
            for dead in self._casualties(bite.victims, hits):
                if set(dead) == set(doomed):
                    continue
                if not (other := self._fork(future, "dice")):
                    break
                play_out(other.table, [Wound(who, table.health(who)) for who in dead])
        table.events[:0] = unbitten.events
        future.table = table

    def _casualties(self, among: Sequence[SurvivorId], hits: int) -> Iterator[list[SurvivorId]]:
        """Every set of them that so many hits are enough for."""
        yield []
        for place, who in enumerate(among):
            if self._lives[who] <= hits:
                for others in self._casualties(among[place + 1 :], hits - self._lives[who]):
                    yield [who, *others]


def _note_arrival(future: Future, arrive: Arrive) -> None:
    assert future.advance is not None
    ends: dict[tuple[ZoneId, ZombieKind], dict[ZoneId, int]] = {}
    for march in arrive.marches:
        counts = ends.setdefault((march.origin, march.kind), {})
        counts[march.to] = counts.get(march.to, 0) + march.count
    for squad in future.advance.movers:
        ends.setdefault((squad.zone, squad.kind), {squad.zone: squad.count})
    for mover, motive in zip(ends, motives_of(arrive.motives, ends), strict=True):
        future.moves[Beat(arrive.number, arrive.zones_moved, *mover)] = Going(ends[mover], motive)
