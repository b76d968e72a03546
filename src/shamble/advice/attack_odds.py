"""An attack's exact odds. The rules make its roll, suggest its re-rolls and assign its hits."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shamble.advice.dice import Spread, added, final_successes, showing, trimmed
from shamble.advice.sandbox import dice_cast, play_out
from shamble.advice.wound_odds import of_share
from shamble.engine.answers import Attack
from shamble.engine.events import DangerChanged, Killed
from shamble.engine.ids import Horde, Level, ZombieKind, ZoneId
from shamble.engine.secrets import FACES
from shamble.engine.table import Table
from shamble.rules.core.armor import binomial, saves
from shamble.rules.core.attack_roll import AllOutDice, AttackRoll
from shamble.rules.core.kills import Spoils
from shamble.rules.core.rolls import Trial
from shamble.rules.core.sharing import ShareHits
from shamble.rules.core.targeting import AssignHits, vulnerable, within_reach
from shamble.rules.core.weapons import Volley
from shamble.rules.core.wounds import MISS


class AttackOdds(Struct, frozen=True, omit_defaults=True, tag_field="counsel", tag="attack-odds"):
    kills: tuple[float, ...]
    """The chance of each number, from 0."""
    sight: dict[ZoneId, int]
    """The Range to each Zone in the attacker's Line of Sight."""
    first: ZombieKind | None = None
    """What the first hit would kill."""
    soak: ZombieKind | None = None
    """What takes the hits that kill nothing, unharmed."""
    friend_hit: float = 0
    friend_wounded: float = 0
    """After Armor rolls, with the misses shared as suggested."""
    breaks: float = 0
    """That an all-out attack breaks a weapon."""
    raises: dict[Level, float] | None = None
    """The chance of each Danger Level that its kills may bring on."""


class _Blow(NamedTuple):
    slain: Horde
    raises: Level | None


def attack_odds(table: Table, attack: Attack) -> AttackOdds:
    cast, roll = dice_cast(table, attack)
    assert isinstance(roll, AttackRoll)
    all_out = sum(len(dice.faces) for dice in roll.all_out)
    volleys = [_Volley(cast, roll.trial, volley) for volley in roll.volleys]
    sizes = [volley.dice + (0 if place else all_out) for place, volley in enumerate(roll.volleys)]
    landed: dict[tuple[int, ...], float] = defaultdict(float)
    friend_hit = friend_wounded = 0.0
    for successes, chance in _throws(cast, roll, all_out).items():
        thrown = list(zip(volleys, successes, sizes, strict=True))
        for ends in product(*(enumerate(volley.hits(n)) for volley, n, _ in thrown)):
            if share := prod(part for _, part in ends):
                landed[tuple(hits for hits, _ in ends)] += chance * share
        spared = [volley.spares_friends(n, size) for volley, n, size in thrown]
        friend_hit += chance * (1 - prod(unhit for unhit, _ in spared))
        friend_wounded += chance * (1 - prod(unhurt for _, unhurt in spared))

    kills = [0.0] * (sum(cast.count_zombies(volley.at) for volley in roll.volleys) + 1)
    raises: dict[Level, float] = defaultdict(float)
    for hits, chance in landed.items():
        blow = _strike(cast, roll, hits)
        kills[sum(blow.slain.values())] += chance
        if blow.raises:
            raises[blow.raises] += chance
    return AttackOdds(
        trimmed(kills),
        sight=cast.layout.sight(cast.survivor(roll.trial.who).zone),
        first=next(iter(_strike(cast, roll, (1,)).slain), None),
        soak=next(_unharmed(cast, roll.volleys[0]), None),
        friend_hit=friend_hit,
        friend_wounded=friend_wounded,
        breaks=1 - (1 - 1 / len(FACES)) ** all_out,
        raises=dict(raises) or None,
    )


def _throws(table: Table, roll: AttackRoll, all_out: int) -> dict[tuple[int, ...], float]:
    """By each volley's successes. All-out dice go with the first, and are not rolled again."""
    throws: dict[tuple[int, ...], float] = defaultdict(float)
    groups = [volley.dice for volley in roll.volleys]
    for fixed, share in enumerate(binomial(all_out, roll.trial.chance)):
        lying = replace(roll, all_out=(AllOutDice("", showing(fixed, all_out)),))
        for (first, *others), chance in final_successes(table, lying, groups).items():
            throws[first + fixed, *others] += share * chance
    return throws


class _Volley:
    """What becomes of the successes and misses in one Zone, once any sixes have rolled on."""

    def __init__(self, table: Table, trial: Trial, volley: Volley) -> None:
        self._table, self._volley = table, volley
        self._enough = within_reach(table, volley)
        hit = trial.chance
        six = replace(trial, accuracy=FACES[-1]).chance if volley.sixes_roll_on and hit else 0
        rolls_on = six / hit if six else 0
        self._ends_in_a_miss = rolls_on * (1 - hit) / (1 - six)
        # What one success comes to. To make n or more, it and the n - 2 after it must be sixes.
        at_least = [1.0, 1.0, *(rolls_on * six**n * hit for n in range(self._enough))]
        self._one = [at_least[n] - at_least[n + 1] for n in range(self._enough)]
        self._one.append(at_least[self._enough])
        self._hits: list[Spread] = [[1.0]]
        self._unhurt = cache(self._saved_from)

    def hits(self, successes: int) -> Spread:
        """Those beyond the last that can kill are not told apart."""
        while len(self._hits) <= successes:
            self._hits.append(added(self._hits[-1], self._one, self._enough))
        return self._hits[successes]

    def spares_friends(self, successes: int, dice: int) -> tuple[float, float]:
        """The chances that no friend is hit, and that none is wounded."""
        if not self._volley.endangers:
            return 1.0, 1.0
        later = binomial(successes, self._ends_in_a_miss)
        misses = [(dice - successes + more, chance) for more, chance in enumerate(later) if chance]
        return (
            sum(chance for count, chance in misses if not count),
            sum(chance * self._unhurt(count) for count, chance in misses),
        )

    def _saved_from(self, misses: int) -> float:
        table, volley = self._table, self._volley
        if not misses or not any(saves(table, table.survivor(w), 1) for w in volley.endangers):
            return float(not misses)
        sharing = ShareHits(0, volley.at, {MISS: misses}, volley.endangers, volley.damage)
        odds = of_share(table, sharing.options(table)[0].hits, volley.damage)
        return prod(peril.wounds[0] for peril in odds.perils.values())


def _strike(cast: Table, roll: AttackRoll, hits: tuple[int, ...]) -> _Blow:
    """What so many hits in each Zone do, assigned as suggested."""
    table, who = cast.copy(), roll.trial.who
    assigning = [AssignHits(who, volley, n) for volley, n in zip(roll.volleys, hits, strict=False)]
    play_out(table, [*assigning, Spoils(who, by_attack=True)])
    slain: Horde = defaultdict(int)
    raises = None
    for event in table.events:
        if isinstance(event, Killed):
            for kind, count in event.zombies.items():
                slain[kind] += count
        elif isinstance(event, DangerChanged):
            raises = event.level
    return _Blow(slain, raises)


def _unharmed(table: Table, volley: Volley) -> Iterator[ZombieKind]:
    """The Zombies that are too tough, in the order that hits come to them."""
    zombies, in_reach = table.box.zombies, vulnerable(table, volley)
    safe = [kind for kind in table.zombies_in(volley.at) if kind not in in_reach]
    return iter(sorted(safe, key=lambda kind: zombies[kind].priority))
