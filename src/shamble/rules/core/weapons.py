"""Combat characteristics: what one attack's dice, Accuracy and Damage come to."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from shamble.engine.content import Weapon
from shamble.engine.hooks import Value, ZombieValue
from shamble.engine.ids import AttackKind, CardId, Mode, SurvivorId, TraitId, ZoneId
from shamble.engine.state import Item, Survivor
from shamble.engine.table import Table
from shamble.rules.core.inventory import in_use
from shamble.rules.core.rolls import Trial

_V = TypeVar("_V")


class Aim(Struct, frozen=True, gc=False):
    """A weapon, or a pair of them, pointed at a Zone."""

    kind: AttackKind
    card: CardId
    weapon: Weapon
    tags: tuple[str, ...]
    """What a skill's variant may name: the kind, `combat`, the card or one of its keywords."""
    at: ZoneId
    distance: int
    dual: bool = False


def _on_aim() -> Value[Aim, _V]:
    return Value(tags=lambda aim: aim.tags)


IS_DUAL: Value[Aim, bool] = _on_aim()
SPLITS_AIM: Value[Aim, bool] = _on_aim()
RANGE: Value[Aim, tuple[int, int]] = _on_aim()
DICE_INSTEAD: Value[Aim, dict[TraitId, int]] = _on_aim()
"""Optional skills, each with the number of dice that it puts in place of the printed ones."""
BONUS_DICE: Value[Aim, int] = _on_aim()
"""For each weapon."""
ALL_OUT_DICE: Value[Aim, int] = _on_aim()
"""For each weapon. With none, no all-out attack can be made."""
ACCURACY: Value[Aim, int] = _on_aim()
ROLL_BONUS: Value[Aim, int] = _on_aim()
DAMAGE: Value[Aim, int] = _on_aim()
SIXES_ROLL_ON: Value[Aim, bool] = _on_aim()
PICKS_TARGETS: Value[Aim, bool] = _on_aim()
KILLS_A_TWIN: Value[Aim, bool] = _on_aim()
MISSES_HURT: Value[Aim, bool] = _on_aim()
EXPOSED_TO_MISSES: Value[None, bool] = Value()
PINS_SURVIVORS: ZombieValue[None, bool] = ZombieValue()
"""Whether nobody can attack from this Zombie's Zone."""


class Volley(Struct, frozen=True, omit_defaults=True):
    """An attack on one Zone, settled before the roll so that nothing afterwards can change it."""

    at: ZoneId
    dice: int
    damage: int
    picks_targets: bool
    endangers: tuple[SurvivorId, ...] = ()
    sixes_roll_on: bool = False
    kills_a_twin: bool = False


def aim(table: Table, me: Survivor, kind: AttackKind, card: CardId, at: ZoneId) -> Aim:
    """`card` must have this kind of attack, and `at` be in sight."""
    printed = table.box.equipment[card]
    assert printed.attacks is not None
    tags = (kind, "combat", card, *(printed.keywords if kind != "melee" else ()))
    return Aim(kind, card, printed.attacks[kind], tags, at, table.layout.sight(me.zone)[at])


def is_pinned(table: Table, me: Survivor) -> bool:
    here = table.zombies_in(me.zone)
    return bool(here) and any(PINS_SURVIVORS.of(table, kind, None, False) for kind in here)


def in_range(table: Table, me: Survivor, aim: Aim) -> bool:
    nearest, farthest = RANGE.of(table, me, aim, (aim.weapon.min_range, aim.weapon.max_range))
    return nearest <= aim.distance <= farthest


def ready(table: Table, me: Survivor, aim: Aim) -> Sequence[Item]:
    """An empty weapon still serves for an attack that needs no loading."""
    copies = in_use(table, me, aim.card)
    return [item for item in copies if not item.empty] if aim.weapon.reloads else copies


def is_dual(table: Table, me: Survivor, aim: Aim) -> bool:
    return IS_DUAL.of(table, me, aim, table.box.equipment[aim.card].dual)


def trial_of(table: Table, me: Survivor, aim: Aim) -> Trial:
    accuracy = ACCURACY.of(table, me, aim, aim.weapon.accuracy)
    return Trial(me.id, "attack", accuracy, ROLL_BONUS.of(table, me, aim, 0), aim.tags)


def blinding_mode(table: Table, me: Survivor, aim: Aim) -> Mode | None:
    """The first mode that by itself makes this attack less accurate than the card says."""
    printed = aim.weapon.accuracy
    modes = table.scenario.modes
    return next((m for m in modes if ACCURACY.fold(table, me, (m,), aim, printed) > printed), None)


def volley_of(table: Table, me: Survivor, aim: Aim, using: TraitId | None) -> Volley:
    """Dice put in place of the printed ones count once for a pair; bonus dice count for each."""
    weapons = 2 if aim.dual else 1
    dice = DICE_INSTEAD.of(table, me, aim, {})[using] if using else aim.weapon.dice * weapons
    melee = aim.kind == "melee"
    friends = table.survivors_in(aim.at) if MISSES_HURT.of(table, me, aim, not melee) else []
    exposed = [s.id for s in friends if s is not me and EXPOSED_TO_MISSES.of(table, s, None, True)]
    return Volley(
        at=aim.at,
        dice=dice + BONUS_DICE.of(table, me, aim, 0) * weapons,
        damage=DAMAGE.of(table, me, aim, aim.weapon.damage),
        picks_targets=PICKS_TARGETS.of(table, me, aim, melee),
        endangers=tuple(exposed),
        sixes_roll_on=SIXES_ROLL_ON.of(table, me, aim, False),
        kills_a_twin=KILLS_A_TWIN.of(table, me, aim, False),
    )
