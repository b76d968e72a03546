"""Sharing out the hits that land in a Zone, with the safest split suggested."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from shamble.engine.answers import Answer, Share
from shamble.engine.asks import AskShare
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.engine.refusals import Reason
from shamble.engine.steps import Question, Steps
from shamble.engine.table import Table
from shamble.rules.core.armor import binomial, saves
from shamble.rules.core.wounds import (
    ANY_ZOMBIE,
    MISS,
    Hits,
    TakeHits,
    exposure,
    ignores_armor,
    immunity,
)

Split: TypeAlias = dict[SurvivorId, Hits]
Harm: TypeAlias = tuple[float, float]
"""The deaths to be expected, then the Wounds, weighted so that a second is worse than a first."""


class ShareHits(Question[Share], frozen=True, tag="share-hits"):
    """All are shared out before any Armor roll, and overkill never spills over."""

    player: int
    zone: ZoneId
    hits: Hits
    among: tuple[SurvivorId, ...]
    damage: int = 1

    def run(self, table: Table) -> Steps | None:
        """Between two Survivors there is always a choice, so the splits need not be weighed yet."""
        return None if len(self.among) > 1 else super().run(table)

    def ask(self, table: Table) -> AskShare:
        return AskShare(self.player, self.zone, self._sources(table), self.damage, self.among)

    def options(self, table: Table) -> Sequence[Share]:
        """The thinnest spread, and each way for one Survivor to shield the rest."""
        hits = self._sources(table)
        splits: list[Split] = [{who: hits} for who in self.among]
        if len(splits) > 1:
            harm = _Harm(table, self.damage)
            splits.insert(0, harm.spread(hits, self.among))
            for martyr in self.among:
                splits.append(harm.spread(hits, self.among, martyr=martyr))
            splits.sort(key=harm.of_split)
        return [Share(split) for place, split in enumerate(splits) if split not in splits[:place]]

    def spread(self, table: Table, quotas: Mapping[SurvivorId, int] | None = None) -> Split:
        """Hit by hit to whoever it harms least, or within these totals if they are given."""
        return _Harm(table, self.damage).spread(self._sources(table), self.among, quotas=quotas)

    def fault(self, table: Table, answer: Answer) -> Reason | None:
        if not isinstance(answer, Share):
            return Reason.NOT_ASKED
        given: Counter[str] = Counter()
        for who, hits in answer.hits.items():
            if who not in self.among or any(count < 0 for count in hits.values()):
                return Reason.BAD_SHARE
            given.update(hits)
        return None if given == Counter(self._sources(table)) else Reason.BAD_SHARE

    def answer(self, table: Table, answer: Share) -> Steps:
        given = ((who, answer.hits.get(who, {}).items()) for who in self.among)
        shares = ((who, {source: n for source, n in hits if n}) for who, hits in given)
        return [TakeHits(who, hits, self.damage) for who, hits in shares if hits]

    def _sources(self, table: Table) -> Hits:
        """Zombie kinds are told apart only where it matters to someone here."""
        survivors = [table.survivor(who) for who in self.among]
        sources: Hits = {}
        for source, count in self.hits.items():
            pierces = ignores_armor(table, source) and any(saves(table, s, 1) for s in survivors)
            matters = pierces or any(immunity(table, s, source) for s in survivors)
            name = source if matters or source not in table.box.zombies else ANY_ZOMBIE
            sources[name] = sources.get(name, 0) + count
        return sources


class _Harm:
    def __init__(self, table: Table, damage: int) -> None:
        self._table = table
        self._damage = damage
        self._known: dict[object, Harm] = {}
        self._costs: dict[object, tuple[Harm, Harm]] = {}

    def of(self, who: SurvivorId, hits: Hits) -> Harm:
        if (key := (who, *hits.items())) not in self._known:
            self._known[key] = self._weigh(who, hits)
        return self._known[key]

    def _weigh(self, who: SurvivorId, hits: Hits) -> Harm:
        me, health = self._table.survivor(who), self._table.health(who)
        _, savable, certain = exposure(self._table, me, hits)
        best = saves(self._table, me, savable)[:1] if savable else []
        saving = best[0].expected_saves(savable) / savable if best else 0
        deaths = pain = 0.0
        for saved, chance in enumerate(binomial(savable, saving)):
            wounds = min(me.wounds + (certain + savable - saved) * self._damage, health)
            deaths += chance * (wounds == health)
            pain += chance * wounds**2
        # Where someone must die, a companion is the last resort.
        return deaths * (1 + self._table.is_companion(who)), pain - me.wounds**2

    def of_split(self, split: Split) -> Harm:
        harms = [self.of(who, hits) for who, hits in split.items()]
        return round(sum(h[0] for h in harms), 9), round(sum(h[1] for h in harms), 9)

    def spread(
        self,
        hits: Hits,
        among: Sequence[SurvivorId],
        *,
        martyr: SurvivorId | None = None,
        quotas: Mapping[SurvivorId, int] | None = None,
    ) -> Split:
        """A `martyr` takes every hit that could kill whoever took it."""
        split: Split = {who: {} for who in among}
        for source in sorted(hits, key=lambda source: source == ANY_ZOMBIE):
            for _ in range(hits[source]):
                costs = {
                    who: self._cost(who, split[who], source)
                    for who in among
                    if quotas is None or sum(split[who].values()) < quotas.get(who, 0)
                }
                # Whoever is least helped by getting an ordinary hit instead takes a special one.
                taker = min(costs, key=lambda who: costs[who][::-1] if quotas else costs[who])
                (deaths, _pain), _loss = costs[taker]
                if martyr is not None and deaths > 0:
                    taker = martyr
                split[taker] = _plus(split[taker], source)
        return {who: taken for who, taken in split.items() if taken}

    def _cost(self, who: SurvivorId, taken: Hits, source: str) -> tuple[Harm, Harm]:
        """The harm that one more hit adds, and how much more that is than an ordinary hit's."""
        if (key := (who, source, *taken.items())) not in self._costs:
            harm = self.of(who, _plus(taken, source))
            plain = harm if source == MISS else self.of(who, _plus(taken, ANY_ZOMBIE))
            self._costs[key] = _gap(harm, self.of(who, taken)), _gap(harm, plain)
        return self._costs[key]


def _gap(more: Harm, less: Harm) -> Harm:
    if more == less:
        return 0, 0
    return round(more[0] - less[0], 9), round(more[1] - less[1], 9)


def _plus(hits: Hits, source: str) -> Hits:
    return hits | {source: hits.get(source, 0) + 1}
