"""Skills that change an attack."""

from shamble.engine.content import Equipment
from shamble.engine.hooks import Held, Stage
from shamble.engine.ids import TraitId, ZombieKind
from shamble.rules.core.inventory import COUNTS_AS_IN_HAND
from shamble.rules.core.kills import XP_FOR
from shamble.rules.core.reloading import RELOADS_FREE
from shamble.rules.core.rolls import REROLLS, Trial
from shamble.rules.core.weapons import (
    BONUS_DICE,
    DAMAGE,
    DICE_INSTEAD,
    IS_DUAL,
    KILLS_A_TWIN,
    MISSES_HURT,
    PICKS_TARGETS,
    RANGE,
    ROLL_BONUS,
    SIXES_ROLL_ON,
    SPLITS_AIM,
    Aim,
)

_SUPER_STRENGTH = 3
_RAINS = {"barbarian": "melee", "iron-rain": "ranged", "full-auto": "ranged", "mana-rain": "magic"}


@BONUS_DICE.modifier("bonus-die")
@ROLL_BONUS.modifier("bonus-roll")
@DAMAGE.modifier("bonus-damage")
@DAMAGE.modifier("damage-with")
def one_more(held: Held, aim: Aim, amount: int) -> int:
    return amount + 1


@IS_DUAL.modifier("ambidextrous")
@SPLITS_AIM.modifier("trick-shot")
@KILLS_A_TWIN.modifier("reaper")
@SIXES_ROLL_ON.modifier("roll-6")
@PICKS_TARGETS.modifier("marksman")
@PICKS_TARGETS.modifier("sniper")
def always(held: Held, aim: Aim, otherwise: bool) -> bool:
    return True


@MISSES_HURT.modifier("marksman")
@MISSES_HURT.modifier("sniper")
@MISSES_HURT.modifier("steady-hand")
def never(held: Held, aim: Aim, otherwise: bool) -> bool:
    return False


@BONUS_DICE.modifier("frenzy")
def frenzy(held: Held, aim: Aim, dice: int) -> int:
    return dice + held.owner.wounds


@DICE_INSTEAD.modifier("barbarian")
@DICE_INSTEAD.modifier("iron-rain")
@DICE_INSTEAD.modifier("full-auto")
@DICE_INSTEAD.modifier("mana-rain")
def a_die_for_each_zombie(held: Held, aim: Aim, choices: dict[TraitId, int]) -> dict[TraitId, int]:
    zombies = held.table.count_zombies(aim.at)
    return (
        choices | {held.trait: zombies} if zombies and aim.kind == _RAINS[held.trait] else choices
    )


@DAMAGE.modifier("super-strength", Stage.REPLACE)
def super_strength(held: Held, aim: Aim, damage: int) -> int:
    return _SUPER_STRENGTH if aim.kind == "melee" else damage


@IS_DUAL.modifier("swordmaster")
def swordmaster(held: Held, aim: Aim, dual: bool) -> bool:
    """The two weapons must still be identical."""
    return dual or aim.kind == "melee"


@IS_DUAL.modifier("gunslinger")
def gunslinger(held: Held, aim: Aim, dual: bool) -> bool:
    return dual or aim.kind == "ranged"


@DAMAGE.modifier("damage-2", Stage.REPLACE)
def at_least_damage_two(held: Held, aim: Aim, damage: int) -> int:
    return max(damage, 2)


@RANGE.modifier("bonus-range")
def longer_range(held: Held, aim: Aim, reach: tuple[int, int]) -> tuple[int, int]:
    return reach if aim.kind == "melee" else (reach[0], reach[1] + 1)


@RANGE.modifier("point-blank")
def point_blank_range(held: Held, aim: Aim, reach: tuple[int, int]) -> tuple[int, int]:
    return (0, reach[1]) if aim.distance == 0 else reach


@PICKS_TARGETS.modifier("point-blank")
def point_blank_targets(held: Held, aim: Aim, picks: bool) -> bool:
    return picks or aim.distance == 0


@MISSES_HURT.modifier("point-blank")
def point_blank_misses(held: Held, aim: Aim, hurt: bool) -> bool:
    return hurt and aim.distance > 0


@REROLLS.modifier("lucky")
def lucky(held: Held, trial: Trial, sources: tuple[TraitId, ...]) -> tuple[TraitId, ...]:
    return (*sources, held.trait)


@RELOADS_FREE.modifier("free-reload")
def free_reload(held: Held, _: None, free: bool) -> bool:
    return True


@COUNTS_AS_IN_HAND.modifier("spellbook")
def spellbook(held: Held, card: Equipment, in_hand: bool) -> bool:
    return in_hand or card.type in ("combat-spell", "enchantment")


@COUNTS_AS_IN_HAND.modifier("webbing")
def webbing(held: Held, card: Equipment, in_hand: bool) -> bool:
    return True


@XP_FOR.modifier("collector")
def collector(held: Held, family: ZombieKind, xp: int) -> int:
    return xp * 2
