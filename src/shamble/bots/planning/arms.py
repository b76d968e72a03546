"""What a Survivor can do with some cards in use, boiled down to numbers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from shamble.bots.planning.memo import Memo
from shamble.engine.ids import AttackKind, CardId
from shamble.engine.state import Item, Survivor
from shamble.engine.table import Table
from shamble.rules.core import weapons
from shamble.rules.core.armor import saves
from shamble.rules.core.doors import OPENS_BARE_HANDED
from shamble.rules.core.inventory import cards_in_use, in_use
from shamble.rules.core.reloading import RELOADS_FREE
from shamble.rules.core.rolls import Trial
from shamble.rules.core.turn import BASE_ACTIONS, FREE_ACTIONS, GENERAL_ACTIONS

TOUGHEST = 3


class Strike(NamedTuple):
    """One way to attack, by daylight."""

    kind: AttackKind
    card: CardId
    dual: bool
    dice: int
    chance: float
    damage: int
    nearest: int
    farthest: int
    picks_targets: bool
    hurts_friends: bool
    reloads: bool

    @property
    def rate(self) -> float:
        """The hits to be expected of an Action."""
        return self.dice * self.chance * (0.65 if self.reloads else 1)


class Opener(NamedTuple):
    chance: float
    quiet: bool
    card: CardId | None


class Arms(NamedTuple):
    strikes: tuple[Strike, ...]
    close: tuple[float, ...]
    """Hits an Action in a Zone shared with friends, against each toughness from 1."""
    far: tuple[float, ...]
    """The same on the next Zone."""
    save: float
    opener: Opener | None
    actions: int
    free: tuple[str, ...]
    """The kinds of Action that skills pay for."""

    @property
    def speed(self) -> int:
        return self.actions + self.free.count("move")

    @property
    def damage(self) -> int:
        return max((strike.damage for strike in self.strikes), default=0)


_KNOWN: Memo[Arms] = Memo()


def arms_of(table: Table, hero: Survivor) -> Arms:
    return arms_with(table, hero, table.kit(hero).in_use)


def arms_with(table: Table, hero: Survivor, items: Sequence[Item]) -> Arms:
    """Each of the `items` must lie where it works."""
    key = (table.scenario.rules.id, hero.skills, *sorted([item.card for item in items]))
    if known := _KNOWN.get(key):
        return known
    gear = tuple(sorted(items, key=lambda item: item.card))
    twin = Survivor(hero.id, hero.zone, hero.skills, gear, xp=max(table.box.levels.values()))
    fitting_room = table.copy()
    fitting_room.state.survivors[hero.id] = twin
    return _KNOWN.keep(key, _study(fitting_room, twin))


def _study(table: Table, hero: Survivor) -> Arms:
    strikes = tuple(
        strike
        for card in cards_in_use(table, hero)
        for kind in table.box.equipment[card].attacks or ()
        for strike in _strikes(table, hero, kind, card)
    )
    close = [strike for strike in strikes if not strike.nearest and not strike.hurts_friends]
    far = [strike for strike in strikes if strike.farthest]
    return Arms(
        strikes,
        _rates(close),
        _rates(far),
        max((save.expected_saves(1) for save in saves(table, hero, 1)), default=0.0),
        max(_openers(table, hero), key=lambda opener: opener[:2], default=None),
        GENERAL_ACTIONS.of(table, hero, None, BASE_ACTIONS),
        tuple(kind for free in FREE_ACTIONS.of(table, hero, None, ()) for kind in free.kinds),
    )


def _rates(strikes: Sequence[Strike]) -> tuple[float, ...]:
    return tuple(
        max((strike.rate for strike in strikes if strike.damage >= toughness), default=0.0)
        for toughness in range(1, TOUGHEST + 1)
    )


def _strikes(table: Table, hero: Survivor, kind: AttackKind, card: CardId) -> Iterator[Strike]:
    """Range 0 apart from the rest, since a skill may treat it differently."""
    point_blank = weapons.aim(table, hero, kind, card, hero.zone)
    printed, melee = point_blank.weapon, kind == "melee"
    dual = len(in_use(table, hero, card)) > 1 and weapons.is_dual(table, hero, point_blank)
    for distance in (0, 1):
        aim = replace(point_blank, distance=distance, dual=dual)
        least, most = weapons.RANGE.of(table, hero, aim, (printed.min_range, printed.max_range))
        nearest, farthest = (max(least, 1), most) if distance else (least, 0)
        if nearest > farthest:
            continue
        volley = weapons.volley_of(table, hero, aim, None)
        bonus = weapons.ROLL_BONUS.of(table, hero, aim, 0)
        trial = Trial(hero.id, "attack", printed.accuracy, bonus, aim.tags)
        second_try = (1 - trial.chance) / (1 + volley.dice) if trial.rerolls(table) else 0
        yield Strike(
            kind,
            card,
            dual,
            volley.dice,
            trial.chance + min(second_try, trial.chance / 2),
            volley.damage,
            nearest,
            farthest,
            volley.picks_targets,
            weapons.MISSES_HURT.of(table, hero, aim, not melee),
            printed.reloads and not RELOADS_FREE.of(table, hero, None, False),
        )


def _openers(table: Table, hero: Survivor) -> Iterator[Opener]:
    if OPENS_BARE_HANDED.of(table, hero, None, False):
        yield Opener(1.0, True, None)
    for name in cards_in_use(table, hero):
        card = table.box.equipment[name]
        if card.door:
            holds = 0.0
            if card.door.accuracy and card.attacks:
                holds = ((card.door.accuracy - 1) / 6) ** card.attacks["melee"].dice
            yield Opener(1 - holds, not card.door.noisy, name)
