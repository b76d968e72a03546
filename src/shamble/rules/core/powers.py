"""Skills and cards that their owner chooses to use. Each is an Action of its own."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, Generic, TypeVar

from shamble.engine.answers import UseCard, UseSkill
from shamble.engine.asks import Offer
from shamble.engine.events import CardUsed, SkillUsed
from shamble.engine.hooks import family
from shamble.engine.ids import SurvivorId, TraitId
from shamble.engine.refusals import Reason
from shamble.engine.scenario import Kit
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, action
from shamble.rules.core.inventory import cards_in_use, use_fault
from shamble.rules.core.prices import Price

Use = TypeVar("Use", UseSkill, UseCard)


class Power(Generic[Use]):
    tells_itself: ClassVar[bool] = False
    """It has an event of its own, in place of the general one."""

    @abstractmethod
    def uses(self, table: Table, me: Survivor, name: str) -> Iterable[Use]:
        """Every way to use the skill or card of this name. Unless `fault` says otherwise, no other
        is legal."""

    @abstractmethod
    def do(self, table: Table, me: Survivor, use: Use) -> Steps: ...

    def fault(self, table: Table, me: Survivor, use: Use) -> Reason | None:
        name = use.skill if isinstance(use, UseSkill) else use.card
        return None if use in self.uses(table, me, name) else Reason.NO_TARGET

    def price(self, table: Table, me: Survivor, use: Use) -> Price:
        return Price()

    def endangers(self, table: Table, me: Survivor, use: Use) -> tuple[SurvivorId, ...]:
        return ()


class FreeOnceATurn(Power[UseSkill]):
    def price(self, table: Table, me: Survivor, use: UseSkill) -> Price:
        return Price(actions=0, once=use.skill)


_SKILLS: dict[str, Power[UseSkill]] = {}
_CARDS: dict[str, Power[UseCard]] = {}
_SkillPower = TypeVar("_SkillPower", bound=type[Power[UseSkill]])
_CardPower = TypeVar("_CardPower", bound=type[Power[UseCard]])


def skill_power(trait_family: str) -> Callable[[_SkillPower], _SkillPower]:
    def register(kind: _SkillPower) -> _SkillPower:
        _SKILLS[trait_family] = kind()
        return kind

    return register


def card_power(trait: TraitId) -> Callable[[_CardPower], _CardPower]:
    def register(kind: _CardPower) -> _CardPower:
        _CARDS[trait] = kind()
        return kind

    return register


@action(UseSkill)
class UsingASkill(Action[UseSkill]):
    may_cost_nothing = True

    def suits(self, kit: Kit) -> bool:
        return not kit.families.isdisjoint(_SKILLS)

    def candidates(self, table: Table, me: Survivor) -> Iterator[UseSkill]:
        for skill in dict.fromkeys(me.skills):
            if power := _SKILLS.get(family(skill)):
                yield from power.uses(table, me, skill)

    def fault(self, table: Table, me: Survivor, answer: UseSkill) -> Reason | None:
        power = _SKILLS.get(family(answer.skill))
        if power is None or answer.skill not in me.skills:
            return Reason.NO_SKILL
        return power.fault(table, me, answer)

    def price(self, table: Table, me: Survivor, answer: UseSkill) -> Price:
        return _SKILLS[family(answer.skill)].price(table, me, answer)

    def do(self, table: Table, me: Survivor, answer: UseSkill) -> Steps:
        table.announce(SkillUsed(me.id, answer.skill, answer.at, answer.on))
        return _SKILLS[family(answer.skill)].do(table, me, answer)


@action(UseCard)
class UsingACard(Action[UseCard]):
    may_cost_nothing = True

    def suits(self, kit: Kit) -> bool:
        return any(trait in _CARDS for trait in kit.traits)

    def candidates(self, table: Table, me: Survivor) -> Iterator[UseCard]:
        for card in cards_in_use(table, me):
            for power in _powers_of(table, card):
                yield from power.uses(table, me, card)

    def fault(self, table: Table, me: Survivor, answer: UseCard) -> Reason | None:
        if fault := use_fault(table, me, answer.card):
            return fault
        target = table.state.survivors.get(answer.on or "")
        if (target.zone if target else answer.at or me.zone) not in table.layout.sight(me.zone):
            return Reason.OUT_OF_SIGHT
        powers = _powers_of(table, answer.card)
        return powers[0].fault(table, me, answer) if powers else Reason.WRONG_CARD

    def price(self, table: Table, me: Survivor, answer: UseCard) -> Price:
        return _powers_of(table, answer.card)[0].price(table, me, answer)

    def offer(self, table: Table, me: Survivor, answer: UseCard) -> Offer:
        return Offer(
            answer, endangers=_powers_of(table, answer.card)[0].endangers(table, me, answer)
        )

    def do(self, table: Table, me: Survivor, answer: UseCard) -> Steps:
        power = _powers_of(table, answer.card)[0]
        if not power.tells_itself:
            table.announce(CardUsed(me.id, answer.card, answer.at, answer.on))
        return power.do(table, me, answer)


def _powers_of(table: Table, card: str) -> list[Power[UseCard]]:
    """A card has one at most."""
    return [_CARDS[trait] for trait in table.box.equipment[card].traits if trait in _CARDS]
