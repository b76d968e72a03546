"""The harm to be expected of the Zombies' Phase, and of the crowd that it leaves behind.

It is an estimate, and a gloomy one: every Zombie near a Zone is taken to head for it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from shamble.bots.planning import weights
from shamble.bots.planning.arms import TOUGHEST
from shamble.bots.planning.fighting import Field
from shamble.bots.planning.hunting import flees
from shamble.bots.planning.memo import Memo
from shamble.bots.planning.outlook import Outlook
from shamble.engine.ids import ZombieKind, ZoneId
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.rules.core.experience import danger_level
from shamble.rules.core.noise import noticed
from shamble.rules.core.weapons import PINS_SURVIVORS


class Omens(NamedTuple):
    """What one card from the Zombie deck may bring."""

    again: dict[ZombieKind, float]
    """The chance of an extra Activation, by family."""
    rush: float
    """The chance of Zombies that act at once."""
    zombies: float


class Stand(NamedTuple):
    """Survivors who end the round in one Zone."""

    size: int
    ladder: Sequence[float]
    """The harm of each number of hits."""
    close_help: Sequence[float]
    """The kills that teammates may yet make in the Zone, by toughness."""
    far_help: Sequence[float]
    strength: Sequence[float]
    """The kills that could be made in it next round."""
    spawns: int

    def harm(self, hits: float) -> float:
        whole = int(hits)
        if whole + 1 >= len(self.ladder):
            return self.ladder[-1] * (1 + (hits + 1 - len(self.ladder)) / 20)
        return self.ladder[whole] + (hits - whole) * (self.ladder[whole + 1] - self.ladder[whole])


_OMENS: Memo[Omens] = Memo()


def omens_of(table: Table) -> Omens:
    """Cards are not counted: it goes by the whole deck, and by the miniatures left in the box."""
    level, zombies = danger_level(table), table.box.zombies
    placed: Counter[ZombieKind] = Counter()
    for horde in table.state.zombies.values():
        placed.update(horde)
    spare = {kind: table.scenario.miniatures[kind] - n for kind, n in placed.items()}
    key = (table.scenario, level, *sorted((kind, n) for kind, n in spare.items() if n < 8))
    if known := _OMENS.get(key):
        return known
    lines = [card[level] for card in table.scenario.zombie_cards.values()]
    again: Counter[ZombieKind] = Counter()
    for line in lines:
        if line.effect == "abomination":
            again["abomination"] += 1
        elif line.kind and (
            line.effect == "extra-activation" or min(line.count or 1, 8) > spare.get(line.kind, 8)
        ):
            again[zombies[line.kind].family] += 1
    cards = max(len(lines), 1)
    rush = sum(line.effect == "rush" for line in lines) / cards
    each = sum(line.count or 0 for line in lines) / cards
    return _OMENS.keep(key, Omens({kind: n / cards for kind, n in again.items()}, rush, each))


class Threat:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        table, me = outlook.table, outlook.me
        self._table = table
        self._omens = omens_of(table)
        self._spawns = [token.zone for token in table.state.active_spawns()]
        waiting = [hero.id for hero in outlook.waiting]
        self._party: list[Survivor] = []
        self._settled: dict[ZoneId, list[Survivor]] = {}
        for survivor in noticed(table):
            if me.id in (survivor.id, survivor.escort):
                self._party.append(survivor)
            elif survivor.id not in waiting and survivor.escort not in waiting:
                self._settled.setdefault(survivor.zone, []).append(survivor)
        present = dict.fromkeys(kind for horde in table.state.zombies.values() for kind in horde)
        self._fleeing = [kind for kind in present if flees(table, kind)]
        self._pinning = [kind for kind in present if PINS_SURVIVORS.of(table, kind, None, False)]
        self._near = [zone for zone in self._settled if outlook.moves.get(zone, 9) <= 6]
        self._stands: dict[tuple[ZoneId, bool], Stand] = {}
        self._without_me: dict[tuple[Field, ZoneId], float] = {}

    def at(self, field: Field, zone: ZoneId) -> float:
        """To everyone who has acted, if this Survivor's Turn ends in the Zone."""
        harm = self._harm(field, zone, True) if self._party or zone in self._settled else 0.0
        for other in self._near:
            if other != zone:
                if (field, other) not in self._without_me:
                    self._without_me[field, other] = self._harm(field, other, False)
                harm += self._without_me[field, other]
        return harm

    def _harm(self, field: Field, zone: ZoneId, with_me: bool) -> float:
        zombies, moves = self._table.box.zombies, self._table.layout.distances(zone)
        coming, total = [], 0
        for origin, mob in field.mobs.items():
            away = moves.get(origin, 9)
            if away <= 4 and not (away and origin in self._settled):
                for kind, count in mob:
                    zombie = zombies[kind]
                    if away < 2 * zombie.actions and not (away and kind in self._fleeing):
                        coming.append((kind, zombie, count, away))
                        total += count
        if not coming and zone not in self._spawns:
            return 0.0

        stand = self._stands.get((zone, with_me)) or self._stand(zone, with_me)
        hits, crowd, pinned = 0.0, [0.0] * TOUGHEST, False
        again: dict[ZombieKind, float] = {}
        for kind, zombie, count, away in coming:
            tier, actions = min(zombie.toughness, TOUGHEST) - 1, zombie.actions
            relief = (stand.far_help if away else stand.close_help)[tier]
            left = count * total / (total + relief)
            hits += left * max(actions - away, 0)
            more = left * min(actions, 2 * actions - away)
            again[zombie.family] = again.get(zombie.family, 0) + more
            if away <= actions:
                crowd[tier] += left
                pinned |= kind in self._pinning

        omens, harm = self._omens, stand.harm(hits)
        surprise = 0.0
        for family, more in again.items():
            if chance := omens.again.get(family):
                surprise += min(chance * len(self._spawns), 1) * (stand.harm(hits + more) - harm)
        if stand.spawns:
            crowd[0] += stand.spawns * omens.zombies
            rushed = stand.harm(hits + 1.5 * omens.zombies) - harm
            surprise += stand.spawns * (0.5 + omens.rush * rushed)
        return harm + weights.SURPRISE * surprise + _crowding(stand, crowd, pinned=pinned)

    def _stand(self, zone: ZoneId, with_me: bool) -> Stand:
        outlook, table = self._outlook, self._table
        group = [*self._settled.get(zone, ()), *(self._party if with_me else ())]
        moves = table.layout.distances(zone)
        close, far, strength = [0.0] * TOUGHEST, [0.0] * TOUGHEST, [0.0] * TOUGHEST
        for hero in outlook.team:
            arms, away = outlook.arms[hero.id], moves.get(hero.zone, 9)
            spare = 0.0
            if hero in outlook.waiting:
                held_up = table.count_zombies(hero.zone) if away else 0
                spare = weights.TRUST * max(arms.actions - away - held_up, 0)
                later = arms.actions * 0.6 if away <= arms.speed else 0
            elif hero is outlook.me:
                later = arms.actions if with_me else 0
            else:
                later = max(arms.actions - away, 0)
            for tier in range(TOUGHEST if spare or later else 0):
                close[tier] += spare * arms.close[tier]
                far[tier] += spare * max(arms.far[tier], arms.close[tier] / 3)
                strength[tier] += later * arms.close[tier]
        stand = Stand(
            len(group), self._ladder(group), close, far, strength, self._spawns.count(zone)
        )
        self._stands[zone, with_me] = stand
        return stand

    def _ladder(self, group: Sequence[Survivor]) -> list[float]:
        """Each hit goes to whom it harms least, until it is cheaper for one to take them all."""
        outlook, table = self._outlook, self._table
        death = weights.DEFEAT if outlook.agenda.death_loses else weights.DEATH
        rungs, martyrs = [], []
        for survivor in group:
            arms = outlook.arms.get(survivor.id)
            through = 1 - arms.save if arms else 1
            costs = [*weights.WOUNDS[survivor.wounds : table.health(survivor.id) - 1], death]
            martyrs.append(sum(costs))
            # A hit that armor may stop comes back as a chance of each later Wound.
            worst = 0.0
            for place, cost in enumerate(costs):
                worst = through * (cost if not place else through * cost + worst * (1 - through))
                rungs.append(max(worst, through * costs[0]))
        ladder = [0.0]
        for rung in sorted(rungs):
            ladder.append(ladder[-1] + rung)
            if ladder[-1] >= min(martyrs):
                break
        return [*ladder, max(ladder[-1], min(martyrs))]


def _crowding(stand: Stand, crowd: Sequence[float], *, pinned: bool) -> float:
    """Each Zombie that cannot be killed next round takes an Action from everyone who leaves."""
    outstanding = excess = 0.0
    for tier in reversed(range(TOUGHEST)):
        outstanding += crowd[tier]
        excess = max(
            excess, outstanding - (0 if pinned else weights.STRENGTH * stand.strength[tier])
        )
    trapped = 0.7 * stand.harm(excess - 1.5) if excess > 1.5 else 0
    each = weights.OVERRUN * min(excess, 3) + weights.MONSTER * (
        0 if stand.strength[-1] else crowd[-1]
    )
    return weights.CROWDING * outstanding + each * stand.size + trapped
