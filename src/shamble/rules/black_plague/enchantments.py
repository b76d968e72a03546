"""Enchantments: spells cast at an Actor or a Zone in Line of Sight."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from shamble.engine.answers import Answer, Decline, Move, UseCard
from shamble.engine.asks import AskFreeMove
from shamble.engine.hooks import Held
from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Question, Steps
from shamble.engine.table import Table
from shamble.rules.core.inventory import in_use
from shamble.rules.core.marching import push
from shamble.rules.core.marks import Mark, lasts_until
from shamble.rules.core.moving import STRIDE, Stride, path_fault, paths, walk
from shamble.rules.core.noise import NOTICED, make_noise
from shamble.rules.core.powers import Power, card_power
from shamble.rules.core.prices import Price
from shamble.rules.core.rounds import RoundEnded
from shamble.rules.core.turn import Stirred
from shamble.rules.core.wounds import Heal

_SPEED_ZONES = 2


class Enchantment(Power[UseCard]):
    """Each copy can be cast once in a Turn."""

    @abstractmethod
    def effect(self, table: Table, use: UseCard) -> Steps: ...

    def price(self, table: Table, me: Survivor, use: UseCard) -> Price:
        return Price("enchantment", once=use.card, times=len(in_use(table, me, use.card)))

    def do(self, table: Table, me: Survivor, use: UseCard) -> Steps:
        if table.box.equipment[use.card].noisy:
            make_noise(table, me)
        return self.effect(table, use)


def _in_sight(table: Table, me: Survivor) -> list[Survivor]:
    """The caster included."""
    return [other for other in table.on_board() if other.zone in table.layout.sight(me.zone)]


@card_power("healing")
class Healing(Enchantment):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        return [UseCard(name, on=other.id) for other in _in_sight(table, me) if other.wounds]

    def effect(self, table: Table, use: UseCard) -> Steps:
        assert use.on is not None
        return [Heal(use.on, 1)]


@card_power("invisibility")
class Invisibility(Enchantment):
    """It takes hold after the Noise of casting, so a caster can hide herself."""

    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        return [UseCard(name, on=other.id) for other in _in_sight(table, me)]

    def effect(self, table: Table, use: UseCard) -> Steps:
        assert use.on is not None
        return [Mark(use.on, "invisible")]


@NOTICED.modifier("invisible")
def invisible(held: Held, _: None, noticed: bool) -> bool:
    return False


lasts_until("invisible", Stirred, RoundEnded)


@card_power("repulse")
class Repulse(Enchantment):
    """All the Zombies of a Zone go one step farther from the caster."""

    def uses(self, table: Table, me: Survivor, name: str) -> Iterator[UseCard]:
        layout = table.layout
        moves = layout.distances(me.zone)
        for at in filter(table.zombies_in, layout.sight(me.zone)):
            yield from (
                UseCard(name, at=at, to=to) for to in layout.exits[at] if moves[to] > moves[at]
            )

    def effect(self, table: Table, use: UseCard) -> Steps:
        assert use.at is not None
        assert use.to is not None
        push(table, use.at, use.to)
        return ()


@card_power("speed")
class Speed(Enchantment):
    def uses(self, table: Table, me: Survivor, name: str) -> Sequence[UseCard]:
        unhindered = (other for other in _in_sight(table, me) if not table.zombies_in(other.zone))
        return [UseCard(name, on=other.id) for other in unhindered]

    def effect(self, table: Table, use: UseCard) -> Steps:
        assert use.on is not None
        return [Dash(use.on, use.card)]


class Dash(Question[Move | Decline], frozen=True, tag="dash"):
    """A free Move of one or two Zones, which the target's own player makes or declines."""

    who: SurvivorId
    card: CardId

    def ask(self, table: Table) -> AskFreeMove:
        return AskFreeMove(table.player_of(self.who), self.who, self.card)

    def options(self, table: Table) -> Sequence[Move | Decline]:
        return [Decline(), *map(Move, paths(table, table.survivor(self.who), self._zones(table)))]

    def fault(self, table: Table, answer: Answer) -> Reason | None:
        if isinstance(answer, Move):
            return path_fault(table, table.survivor(self.who), answer.path, self._zones(table))
        return super().fault(table, answer)

    def answer(self, table: Table, answer: Move | Decline) -> Steps:
        if isinstance(answer, Move):
            walk(table, table.survivor(self.who), answer.path)
        return ()

    def _zones(self, table: Table) -> int:
        return STRIDE.of(table, table.survivor(self.who), None, Stride(_SPEED_ZONES)).zones
