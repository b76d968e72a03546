"""The hordes as a Turn may leave them, and what killing each Zombie is worth."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from shamble.bots.planning import weights
from shamble.bots.planning.arms import TOUGHEST, Strike
from shamble.bots.planning.hunting import escapes_to_spare, flees
from shamble.bots.planning.outlook import Outlook
from shamble.engine.ids import ZombieKind, ZoneId
from shamble.engine.table import Table
from shamble.rules import RULE_SETS
from shamble.rules.core.armor import binomial
from shamble.rules.core.experience import danger_level

Mob: TypeAlias = tuple[tuple[ZombieKind, int], ...]
"""A horde that can be a key."""

_QUARRY = 30.0
_UNLIKELY = 0.12
"""The luckiest rolls are counted as the next best, until together they are this likely."""


class Field:
    """The Zombies of every Zone. There is one object for each state, so that it can be a key."""

    def __init__(self, mobs: dict[ZoneId, Mob], known: dict[object, "Field"]) -> None:
        self.mobs = mobs
        self.counts = {zone: sum([count for _, count in mob]) for zone, mob in mobs.items()}
        self._known = known

    @classmethod
    def of(cls, table: Table) -> "Field":
        return cls({zone: tuple(horde.items()) for zone, horde in table.state.zombies.items()}, {})

    def leaving(self, zone: ZoneId, mob: Mob) -> "Field":
        mobs = self.mobs | {zone: mob}
        key = tuple(mobs.values())
        if key not in self._known:
            self._known[key] = Field(mobs, self._known)
        return self._known[key]


class Outcome(NamedTuple):
    chance: float
    slain: tuple[ZombieKind, ...]
    left: Mob


@lru_cache(maxsize=8192)
def outcomes(rules: str, strike: Strike, mob: Mob) -> tuple[Outcome, ...]:
    """Empty if no hit can kill."""
    zombies = RULE_SETS[rules].box.zombies
    queue = sorted((kind for kind, n in mob for _ in range(n)), key=lambda k: -zombies[k].threat)
    tough = [zombies[kind].priority for kind in queue if zombies[kind].toughness > strike.damage]
    queue = [kind for kind in queue if zombies[kind].toughness <= strike.damage]
    if not strike.picks_targets:
        queue.sort(key=lambda kind: zombies[kind].priority)
        queue = [kind for kind in queue if not tough or zombies[kind].priority <= min(tough)]
    if not queue:
        return ()
    odds = binomial(strike.dice, strike.chance)
    while len(odds) > len(queue) + 1 or (len(odds) > 2 and odds[-1] < _UNLIKELY):
        odds[-2:] = [odds[-2] + odds[-1]]
    found = []
    for kills, chance in enumerate(odds):
        slain = tuple(queue[:kills])
        left = tuple((kind, n - slain.count(kind)) for kind, n in mob if n > slain.count(kind))
        found.append(Outcome(chance, slain, left))
    return tuple(found)


class Bounties:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._known: dict[tuple[ZoneId, ZombieKind], float] = {}
        table, me = outlook.table, outlook.me
        points = [hero.xp for hero in outlook.team]
        self._lead = me.xp - sum(points) / len(points)
        self._champion = me.xp >= max(points)
        self._danger = table.box.levels[danger_level(table)]

    def on(self, zone: ZoneId, kind: ZombieKind) -> float:
        if (zone, kind) not in self._known:
            self._known[zone, kind] = self._bounty(zone, kind)
        return self._known[zone, kind]

    def _bounty(self, zone: ZoneId, kind: ZombieKind) -> float:
        outlook, table = self._outlook, self._outlook.table
        zombie = table.box.zombies[kind]
        if flees(table, kind):
            return weights.NECROMANCER[escapes_to_spare(table, outlook.agenda)]
        if zombie.family in outlook.agenda.quarry:
            return _QUARRY
        if zombie.toughness >= TOUGHEST:
            return weights.KILL_MONSTER
        moves = table.layout.distances(zone)
        if any(hero.zone == zone for hero in outlook.team):
            worth = weights.KILL_AT_HAND
        elif any(moves.get(step, 2) <= 1 for step in outlook.route[1:5] or outlook.route):
            worth = weights.KILL_AHEAD
        else:
            worth = weights.KILL_ASIDE
        worth *= weights.TOUGH if zombie.toughness > 1 else 1
        return worth * (weights.SWIFT if zombie.actions > 1 else 1)

    def for_xp(self, points: int) -> float:
        """The horde grows with the best Survivor, so the team should rise together."""
        outlook, me = self._outlook, self._outlook.me
        if wanted := outlook.agenda.xp_wanted:
            reached = me.xp + points >= wanted
            return weights.MILESTONE * reached + points * (0.8 if self._champion else -0.3)
        worth = -points * weights.XP_LEAD * min(max(self._lead, -8), 12)
        for start in outlook.table.box.levels.values():
            if me.xp < start <= me.xp + points:
                worth += weights.LEVEL_GAINED
                if start > self._danger:
                    worth -= weights.DANGER_RISES * min(start - me.xp + self._lead + 2, 9)
        return worth
