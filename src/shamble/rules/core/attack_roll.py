"""An attack's dice, and what their hits and misses do."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from shamble.engine.asks import AskReroll
from shamble.engine.events import Broke, FriendlyFire
from shamble.engine.ids import SlotId, SurvivorId
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.inventory import spend
from shamble.rules.core.rolls import Roll
from shamble.rules.core.sharing import ShareHits
from shamble.rules.core.targeting import AssignHits, within_reach
from shamble.rules.core.weapons import Volley
from shamble.rules.core.wounds import MISS


class AllOutDice(Struct, frozen=True):
    """One weapon's. Re-rolls leave them as they lie."""

    slot: SlotId
    faces: tuple[int, ...]


class AttackRoll(Roll, frozen=True, tag="attack-roll"):
    volleys: tuple[Volley, ...]
    all_out: tuple[AllOutDice, ...] = ()

    def ask(self, table: Table) -> AskReroll:
        return replace(super().ask(table), fixed=self.trial.dice(self._all_out_faces))

    @property
    def _all_out_faces(self) -> tuple[int, ...]:
        return tuple(face for dice in self.all_out for face in dice.faces)

    def is_enough(self, table: Table) -> bool:
        return all(
            self.trial.successes(faces) >= within_reach(table, volley) and not volley.endangers
            for volley, faces in self._by_volley()
        )

    def stand(self, table: Table) -> Steps:
        who = self.trial.who
        steps: list[Step] = []
        for volley, rolled in self._by_volley():
            faces = rolled + self._roll_on(table, rolled) if volley.sixes_roll_on else rolled
            hits = self.trial.successes(faces)
            steps.append(AssignHits(who, volley, hits))
            if volley.endangers and (misses := len(faces) - hits):
                steps.append(FriendlyMisses(who, volley, misses))
        return [*steps, *(Break(who, dice.slot) for dice in self.all_out if 1 in dice.faces)]

    def _by_volley(self) -> Iterator[tuple[Volley, tuple[int, ...]]]:
        start, all_out = 0, self._all_out_faces
        for volley in self.volleys:
            yield volley, self.faces[start : start + volley.dice] + all_out
            start, all_out = start + volley.dice, ()

    def _roll_on(self, table: Table, faces: tuple[int, ...]) -> tuple[int, ...]:
        """These come after every re-roll, and a die that a bonus lifts to 6 counts."""
        more: tuple[int, ...] = ()
        while sixes := replace(self.trial, accuracy=6).successes(faces):
            faces = self.trial.roll(table, sixes, extra=True)
            more += faces
        return more


class FriendlyMisses(Step, frozen=True, tag="friendly-misses"):
    """Friendly Fire: every miss lands on a teammate in the target Zone."""

    who: SurvivorId
    volley: Volley
    misses: int

    def run(self, table: Table) -> Steps:
        volley = self.volley
        table.announce(FriendlyFire(self.who, volley.at, self.misses))
        by_shooter = table.policies.misses_shared_by == "shooter"
        player = table.player_of(self.who) if by_shooter else table.state.first_player
        return [ShareHits(player, volley.at, {MISS: self.misses}, volley.endangers, volley.damage)]


class Break(Step, frozen=True, tag="break"):
    who: SurvivorId
    slot: SlotId

    def run(self, table: Table) -> Steps:
        me = table.survivor(self.who)
        if item := me.item_in(self.slot):
            spend(table, me, item)
            table.announce(Broke(self.who, item.card))
        return ()
