"""Skills that stand between a Survivor and Wounds."""

from collections.abc import Sequence

from msgspec.structs import replace

from shamble.engine.answers import Decline, Sacrifice
from shamble.engine.asks import AskSacrifice
from shamble.engine.events import HitsIgnored, SkillUsed
from shamble.engine.hooks import Held, trigger
from shamble.engine.ids import SurvivorId, TraitId, ZombieKind
from shamble.engine.steps import Question, Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.armor import ARMOR_BONUS, ARMOR_VALUES
from shamble.rules.core.experience import GainXp
from shamble.rules.core.inventory import discard
from shamble.rules.core.marks import Mark, lasts_until
from shamble.rules.core.rounds import RoundEnded
from shamble.rules.core.weapons import EXPOSED_TO_MISSES
from shamble.rules.core.wounds import IMMUNITY, SHRUG, Heal, Wound, WoundsLoom

_IRON_HIDE = 5


@ARMOR_VALUES.modifier("iron-hide")
def iron_hide(held: Held, _: None, values: dict[str, int]) -> dict[str, int]:
    return values | {held.trait: _IRON_HIDE}


@ARMOR_BONUS.modifier("iron-hide")
def iron_hide_under_armor(held: Held, worn: bool, bonus: int) -> int:
    return bonus + worn


@IMMUNITY.modifier("ironclad")
@IMMUNITY.modifier("dreadnought")
def ironclad(held: Held, family: ZombieKind, skill: TraitId | None) -> TraitId:
    return held.trait


@EXPOSED_TO_MISSES.modifier("low-profile")
def low_profile(held: Held, _: None, exposed: bool) -> bool:
    """Teammates' shots and spells pass this Survivor by. Dragon Fire does not."""
    return False


@SHRUG.modifier("tough")
def tough(held: Held, _: None, skill: TraitId | None) -> TraitId | None:
    zombies_phase = held.table.state.phase in ("activation", "spawn")
    return held.trait if zombies_phase and "winded" not in held.owner.marks else skill


@trigger("tough", on=HitsIgnored)
def tough_only_once(held: Held, ignored: HitsIgnored) -> Steps:
    return [Mark(held.owner.id, "winded")] if ignored.skill == held.trait else []


lasts_until("winded", RoundEnded)


@trigger("regeneration", on=RoundEnded)
def regeneration(held: Held, ended: RoundEnded) -> Steps:
    return [Heal(held.owner.id, held.owner.wounds)]


@trigger("medic", on=RoundEnded)
def medic(held: Held, ended: RoundEnded) -> Steps:
    return [Tend(held.owner.id, held.trait)]


class Tend(Step, frozen=True, tag="tend"):
    """One Wound off everyone in the Zone, and a point for each that was really healed."""

    who: SurvivorId
    skill: TraitId

    def run(self, table: Table) -> Steps:
        patients = [s.id for s in table.survivors_in(table.survivor(self.who).zone) if s.wounds]
        if patients:
            table.announce(SkillUsed(self.who, self.skill))
        return [*(Heal(who, 1) for who in patients), GainXp(self.who, len(patients))]


@trigger("is-that-all-youve-got", on=WoundsLoom)
def is_that_all_youve_got(held: Held, wounds: WoundsLoom) -> Steps:
    return [CardForWound(held.owner.id, held.trait)]


class CardForWound(Question[Sacrifice | Decline], frozen=True, tag="card-for-wound"):
    who: SurvivorId
    skill: TraitId

    def ask(self, table: Table) -> AskSacrifice:
        return AskSacrifice(table.player_of(self.who), self.who, _looming(table), self.skill)

    def options(self, table: Table) -> Sequence[Sacrifice | Decline]:
        """Suggested for a card that lies idle, or when it can save the Survivor's life."""
        me, wounds = table.survivor(self.who), _looming(table)
        if not wounds:
            return []
        in_use = table.kit(me).in_use
        gear = sorted(me.gear, key=lambda item: item in in_use)
        cards = [Sacrifice(item.slot, item.card) for item in gear]
        fatal = me.wounds + wounds - table.box.health + 1
        worth_it = fatal <= len(gear) if fatal > 0 else len(in_use) < len(gear)
        return [*cards, Decline()] if worth_it else [Decline(), *cards]

    def answer(self, table: Table, answer: Sacrifice | Decline) -> Steps:
        me = table.survivor(self.who)
        item = me.item_in(answer.slot) if isinstance(answer, Sacrifice) else None
        if item is None:
            return ()
        parting = discard(table, me, item)
        table.announce(HitsIgnored(self.who, 1, self.skill))
        table.amend(Wound, lambda wound: replace(wound, wounds=wound.wounds - 1))
        return [*parting, self]


def _looming(table: Table) -> int:
    wound = table.enclosing(Wound)
    return wound.wounds if wound else 0
