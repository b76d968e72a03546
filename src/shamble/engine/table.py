"""A game in progress, as the rules see it: the state, the stack, and the loop that runs it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from shamble.engine.events import Happening, Signal
from shamble.engine.ids import Horde, SurvivorId, ZombieKind, ZoneId
from shamble.engine.layout import Layout, layout_of
from shamble.engine.scenario import Kit, Scenario
from shamble.engine.secrets import Chance, Source
from shamble.engine.state import State, Survivor
from shamble.engine.steps import Question, Step, Steps

_Frame = TypeVar("_Frame", bound=Step)
_T = TypeVar("_T")
_CHANCE = Chance()
_MOST_STEPS = 50_000
"""For one input. No real game comes near it, but a forged save could run for ever."""
_KITS_REMEMBERED = 96
_NO_KIT = None, Kit((), (), (), frozenset(), {})


class Table:
    def __init__(
        self, scenario: Scenario, state: State, stack: list[Step], chance: Chance = _CHANCE
    ) -> None:
        self.scenario = scenario
        self.box = scenario.rules.box
        self.policies = self.box.policies
        self.board = scenario.board
        self.options = scenario.options
        self._hearers = scenario.hearers
        self.state = state
        self.stack = stack
        self.chance = chance
        self.events: list[Happening] = []
        self.revealed = False
        """Whether anything hidden has been shown since this table was copied."""
        self._unheard: list[Signal] = []
        self._kits: dict[SurvivorId, tuple[object, Kit]] = {}
        """Each Survivor's latest, with what it was made from. Copies of the table share them."""
        self._layout: Layout | None = None

    def copy(self) -> "Table":
        twin = Table(self.scenario, self.state.copy(), self.stack.copy(), self.chance)
        twin._kits, twin._layout = self._kits, self._layout
        return twin

    # The stack.

    def proceed(self, steps: Steps) -> None:
        """Runs these steps and whatever was waiting, up to the next question."""
        for _ in range(_MOST_STEPS):
            if self._unheard:
                # What a step's signals set off comes before what the step itself returned.
                steps = [*self._reactions(), *steps]
            if steps:
                self.stack += steps[::-1]
            if not self.stack or self.state.result is not None:
                return
            step = self.stack.pop()
            if (following := step.run(self)) is None:
                self.stack.append(step)
                return
            steps = following
        raise RuntimeError(f"the game reached no question in {_MOST_STEPS} steps")

    def _reactions(self) -> list[Step]:
        reactions: list[Step] = []
        while self._unheard and self.state.result is None:
            signal = self._unheard.pop(0)
            for clause in self._hearers(type(signal)):
                reactions += clause.hear(self, signal)
        return reactions

    @property
    def question(self) -> Question[Any] | None:
        waiting = self.stack[-1] if self.stack and self.state.result is None else None
        return waiting if isinstance(waiting, Question) else None

    def enclosing(self, kind: type[_Frame]) -> _Frame | None:
        """The nearest waiting step of this kind, such as the Turn that an Action is part of."""
        for step in reversed(self.stack):
            if isinstance(step, kind):
                return step
        return None

    def amend(self, kind: type[_Frame], change: Callable[[_Frame], _Frame]) -> None:
        """Replaces the nearest waiting step of this kind."""
        for place in reversed(range(len(self.stack))):
            if isinstance(step := self.stack[place], kind):
                self.stack[place] = change(step)
                return
        raise LookupError(f"no {kind.__name__} is waiting")

    def announce(self, signal: Signal) -> None:
        if self._hearers(type(signal)):
            self._unheard.append(signal)
        if isinstance(signal, Happening):
            self.events.append(signal)

    def reveal(self, source: Source, outcomes: Sequence[_T]) -> _T:
        """Settles something hidden, which can never be taken back."""
        self.revealed = True
        return self.chance.pick(self.state, source, outcomes)

    # The board.

    @property
    def layout(self) -> Layout:
        if self._layout is None or self._layout.open_doors != self.state.open_doors:
            self._layout = layout_of(self.board, self.state.open_doors, self.scenario.unlit)
        return self._layout

    def on_board(self) -> list[Survivor]:
        return [s for s in self.state.survivors.values() if not (s.dead or s.escaped)]

    def survivors_in(self, zone: ZoneId) -> list[Survivor]:
        everyone = self.state.survivors.values()
        return [s for s in everyone if s.zone == zone and not (s.dead or s.escaped)]

    def heroes(self) -> list[Survivor]:
        """The Survivors on the board who take Turns."""
        return [s for s in self.on_board() if s.id in self.scenario.seats]

    def heroes_in(self, zone: ZoneId) -> list[Survivor]:
        return [s for s in self.survivors_in(zone) if s.id in self.scenario.seats]

    def is_companion(self, who: SurvivorId) -> bool:
        return self.scenario.id_cards[who].companion

    def health(self, who: SurvivorId) -> int:
        return 1 if self.is_companion(who) else self.box.health

    def survivor(self, who: SurvivorId) -> Survivor:
        return self.state.survivors[who]

    def player_of(self, who: SurvivorId) -> int:
        return self.scenario.seats[who]

    def kit(self, survivor: Survivor) -> Kit:
        """Read far more often than it changes, and comparing is cheaper than hashing."""
        makings, kit = self._kits.get(survivor.id, _NO_KIT)
        if makings == (survivor.skills, survivor.marks, survivor.gear, survivor.xp):
            return kit
        return self._new_kit(survivor)

    def _new_kit(self, survivor: Survivor) -> Kit:
        kits = self.scenario.kits
        makings = (survivor.skills, survivor.marks, survivor.gear, survivor.xp)
        if (kit := kits.get((survivor.id, makings))) is None:
            if len(kits) >= _KITS_REMEMBERED:
                kits.clear()
            kit = kits[survivor.id, makings] = self.scenario.rules.kit(self, survivor)
        self._kits[survivor.id] = makings, kit
        return kit

    def zombies_in(self, zone: ZoneId) -> Horde:
        return self.state.zombies.get(zone, {})

    def count_zombies(self, zone: ZoneId) -> int:
        return sum(self.zombies_in(zone).values())

    def add_zombies(self, zone: ZoneId, kind: ZombieKind, count: int) -> None:
        """A negative count takes them away. Kinds stay in the box's order."""
        zombies = self.state.zombies
        before = zombies.get(zone, {})
        horde = {**before, kind: before.get(kind, 0) + count}
        if not horde[kind]:
            del horde[kind]
        elif before and kind not in before:
            horde = {name: horde[name] for name in self.box.zombies if name in horde}
        if horde:
            zombies[zone] = horde
        else:
            zombies.pop(zone, None)

    def spare(self, kind: ZombieKind) -> int:
        """Miniatures left in the box."""
        placed = sum([horde[kind] for horde in self.state.zombies.values() if kind in horde])
        return self.scenario.miniatures[kind] - placed
