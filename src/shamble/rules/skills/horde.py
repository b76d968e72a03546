"""Skills that push the horde about, or get friends out of its way."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from shamble.engine.answers import Accept, Decline, UseSkill
from shamble.engine.asks import AskRescue
from shamble.engine.ids import SurvivorId, TraitId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Question, Steps
from shamble.engine.table import Table
from shamble.rules.core.activation import ZombieAction, squads_on_board
from shamble.rules.core.doors import close_door
from shamble.rules.core.marching import push
from shamble.rules.core.moving import walk
from shamble.rules.core.powers import FreeOnceATurn, Power, skill_power


@skill_power("shove")
class Shove(FreeOnceATurn):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseSkill]:
        exits = table.layout.exits[me.zone] if table.zombies_in(me.zone) else ()
        return [UseSkill(name, at=zone) for zone in exits]

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        assert use.at is not None
        push(table, me.zone, use.at)
        return ()


@skill_power("taunt")
class Taunt(FreeOnceATurn):
    """A whole Activation, Runners' second Action included, spent on reaching the taunter."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseSkill]:
        return [UseSkill(name, at=z) for z in table.layout.sight(me.zone) if table.zombies_in(z)]

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        taunted = tuple(squad for squad in squads_on_board(table) if squad.zone == use.at)
        return [ZombieAction(taunted, prey=me.id)]


@skill_power("lifesaver")
class Lifesaver(FreeOnceATurn):
    """Pulls any of the Survivors out of the next Zone, if it has Zombies and neither is a vault."""

    def uses(self, table: Table, me: Survivor, name: str) -> Iterator[UseSkill]:
        for zone, beset in _beset(table, me).items():
            for size in range(len(beset), 0, -1):
                yield from (UseSkill(name, at=zone, on=some) for some in combinations(beset, size))

    def fault(self, table: Table, me: Survivor, use: UseSkill) -> Reason | None:
        beset = _beset(table, me).get(use.at or "", [])
        named_once = sorted(use.on) == sorted(set(use.on).intersection(beset))
        return None if use.on and named_once else Reason.NO_TARGET

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        return [Rescue(who, me.id, use.skill) for who in use.on]


class Rescue(Question[Accept | Decline], frozen=True, tag="rescue"):
    """Another player may decline it for their Survivor."""

    who: SurvivorId
    by: SurvivorId
    skill: TraitId

    def ask(self, table: Table) -> AskRescue:
        return AskRescue(table.player_of(self.who), self.who, self.by, self.skill)

    def options(self, table: Table) -> Sequence[Accept | Decline]:
        if table.is_companion(self.who) or table.player_of(self.who) == table.player_of(self.by):
            return [Accept()]
        return [Accept(), Decline()]

    def answer(self, table: Table, answer: Accept | Decline) -> Steps:
        if isinstance(answer, Accept):
            walk(table, table.survivor(self.who), (table.survivor(self.by).zone,))
        return ()


def _beset(table: Table, me: Survivor) -> dict[str, list[str]]:
    sight = table.layout.sight(me.zone)
    near = [zone for zone, distance in sight.items() if distance == 1 and table.zombies_in(zone)]
    return {zone: [s.id for s in table.survivors_in(zone) if s.escort is None] for zone in near}


@skill_power("lock-it-down")
class LockItDown(Power[UseSkill]):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseSkill]:
        doors = table.board.doors_of[me.zone].items()
        return [UseSkill(name, at=to) for to, door in doors if door in table.state.open_doors]

    def do(self, table: Table, me: Survivor, use: UseSkill) -> Steps:
        assert use.at is not None
        close_door(table, me, use.at)
        return ()
