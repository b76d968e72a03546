"""What a quest can put into play: Objective colours, Zombies and cards."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property

from shamble.engine.board import Board
from shamble.engine.content import Line
from shamble.engine.ids import CardId, Color, TraitId, ZombieKind, ZoneId
from shamble.engine.scenario import ZombieCards
from shamble.quests.format import RANDOM_ARTIFACT, Quest
from shamble.quests.reach import flood
from shamble.quests.special import (
    ObjectiveGives,
    ObjectiveSpawns,
    ObjectiveSummons,
    OnObjective,
    SetAside,
)
from shamble.quests.survivors import first_cards, largest_team, roster, skills_to
from shamble.rules import RULE_SETS

_ENDLESS = 10**6


class Supply:
    def __init__(self, quest: Quest, board: Board, spared: Collection[ZombieKind] = ()) -> None:
        """As it is for a team that kills no Zombie of the `spared` families."""
        self._quest, self._board, self._reach = quest, board, flood(board, quest.start)
        self._spared = spared
        self.rules = RULE_SETS[quest.rules]
        self._equipment = self.rules.box.equipment
        self._loot = [card for cards in quest.loot.values() for card in cards]
        self._gifts = [rule for rule in quest.special if isinstance(rule, ObjectiveGives)]

    @cached_property
    def skills(self) -> set[TraitId]:
        """Of anyone who could be in the team."""
        return {skill for card in roster(self._quest).values() for skill in skills_to("red", card)}

    @cached_property
    def _can_search(self) -> bool:
        if any(self._board.kinds[zone] == "room" for zone in self._reach):
            return True
        met = {self.rules.box.zombies[kind].family for kind in self._placed() + self._summoned()}
        can_kill = bool(met.difference(self._spared) or self._draws())
        return "scavenger" in self.skills or ("hold-your-nose" in self.skills and can_kill)

    def colors(self) -> Counter[Color]:
        colors: Counter[Color] = Counter(token.color or "red" for token in self._quest.objectives)
        colors["red"] -= len(self._quest.hidden)
        colors.update(self._quest.hidden)
        return +colors

    def zombie_cards(self) -> ZombieCards:
        numbers = self.rules.decks[self._quest.deck]
        cards: ZombieCards = {number: self.rules.zombie_cards[number] for number in numbers}
        for rule in self._quest.special:
            cards = rule.rewrite(cards)
        return cards

    def zombies(self) -> Counter[ZombieKind]:
        """The most that could be met, by family."""
        zombies = self.rules.box.zombies
        kinds = self._placed() + self._summoned()
        if self._can_search:
            cards = self._equipment.items()
            kinds.update({c.ambush: _ENDLESS for n, c in cards if c.ambush and self.in_deck(n)})
        met: Counter[ZombieKind] = Counter()
        for kind, count in kinds.items():
            met[zombies[kind].family] += count
        largest: Counter[ZombieKind] = Counter()
        for line in self._lines():
            if line.kind and line.effect != "extra-activation":
                largest |= Counter({zombies[line.kind].family: line.count or 1})
            elif line.effect == "abomination":
                largest[line.effect] = 1
        draws = self._draws()
        return met + Counter({family: count * draws for family, count in largest.items()})

    def _lines(self) -> list[Line]:
        return [line for card in self.zombie_cards().values() for line in card.values()]

    def _placed(self) -> Counter[ZombieKind]:
        hordes = (horde for zone, horde in self._quest.zombies.items() if zone in self._reach)
        return sum(map(Counter, hordes), Counter())

    def _summoned(self) -> Counter[ZombieKind]:
        """With the servants that they bring."""
        summoned: Counter[ZombieKind] = Counter()
        for rule in (rule for rule in self._quest.special if isinstance(rule, ObjectiveSummons)):
            for kind in rule.zombies:
                traits = (trait.partition(":") for trait in self.rules.box.zombies[kind].traits)
                servants = [servant for name, _, servant in traits if name == "brings"]
                summoned.update(dict.fromkeys((kind, *servants), self._takings(rule)))
        return summoned

    def _takings(self, rule: OnObjective) -> int:
        return self.colors()[rule.color] if rule.color else len(self._quest.objectives)

    def _any_has(self, trait: TraitId, kinds: Iterable[ZombieKind]) -> bool:
        return any(trait in self.rules.box.zombies[kind].traits for kind in kinds)

    def _rooms_that_spawn(self) -> set[ZoneId]:
        rooms = self._reach & set(self._board.sealed_rooms({self._quest.start}))
        in_the_dark = self.rules.box.policies.buildings_spawn_in == "dark-rooms"
        return rooms & set(self._quest.dark) if in_the_dark else rooms

    def _draws(self) -> int:
        """The most Zombie cards that could be drawn where the team can go."""
        called = (self._takings(r) for r in self._quest.special if isinstance(r, ObjectiveSpawns))
        once = len(self._rooms_that_spawn()) + sum(called)
        chained = any(line.effect in ("double-spawn", "necromancer") for line in self._lines())
        endless = (
            any(token.at in self._reach for token in self._quest.spawns)
            or (once and chained)
            or self._any_has("necromancy", self._summoned())
            or self._any_has("summons", self._placed())
        )
        return _ENDLESS if endless else once

    def can_gather_spawns(self, zone: ZoneId, strays: int) -> bool:
        """A Necromancer's death takes a stray token only if he brought none, or brought it here."""
        quest, placed = self._quest, self._placed()
        has_objective = any(token.at == zone for token in quest.objectives)
        calls = any(isinstance(rule, ObjectiveSpawns | ObjectiveSummons) for rule in quest.special)
        return (
            zone in {*(token.at for token in quest.spawns), *self._rooms_that_spawn()}
            or (has_objective and calls)
            or self._any_has("summons", placed + self._summoned())
            or sum(self._any_has("necromancy", [kind]) for kind in placed) >= strays
        )

    def experience(self, skills: Collection[TraitId]) -> int:
        """No less than a Survivor with these could earn."""
        if "medic" in skills:  # Friends can always shoot each other.
            return _ENDLESS
        worth = {zombie.family: zombie.xp for zombie in self.rules.box.zombies.values()}
        kills = sum(
            worth[family] * count * (2 if f"collector:{family}" in skills else 1)
            for family, count in self.zombies().items()
            if family not in self._spared
        )
        meals = sum(card.xp * self.copies(name) for name, card in self._equipment.items())
        # Food that was eaten is shuffled back, and can be found again.
        meals *= _ENDLESS if self._can_search else 1
        return kills + meals + len(self._quest.objectives) * self._quest.objective_xp

    def in_deck(self, card: CardId) -> int:
        aside = any(isinstance(r, SetAside) and card in r.cards for r in self._quest.special)
        return 0 if aside else self._equipment[card].copies

    def can_give(self, name: CardId) -> bool:
        """An artifact that lies as loot never goes back."""
        card = self._equipment[name]
        return bool(card.fits and (self.in_deck(name) or card.artifacts > self._loot.count(name)))

    def artifacts(self) -> int:
        named = {*self._loot, *(gift.card for gift in self._gifts), *first_cards(self._quest)}
        sure = sum(card.artifacts for name, card in self._equipment.items() if name in named)
        return sure + self._random_artifacts()

    def _random_artifacts(self) -> int:
        given = sum(self._takings(gift) for gift in self._gifts if not gift.card)
        return self._loot.count(RANDOM_ARTIFACT) + given

    def may_hold(self, name: CardId) -> bool:
        """If the random artifacts fall well."""
        lucky = self._equipment[name].artifacts and self._random_artifacts()
        return bool(lucky or self.copies(name))

    def copies(self, name: CardId) -> int:
        """The most that the team could come to hold, however the random artifacts fall."""
        card = self._equipment.get(name)
        if card is None or not card.fits:
            return 0
        lying = self._loot.count(name)
        offered = lying + sum(self._takings(gift) for gift in self._gifts if gift.card == name)
        offered += first_cards(self._quest).count(name)
        if card.artifacts:
            in_the_box = sum(other.artifacts for other in self._equipment.values())
            return card.artifacts if offered or self.artifacts() >= in_the_box else 0
        drawn = self.in_deck(name) if self._can_search else min(self.in_deck(name), offered)
        box = self.rules.box
        more = box.more_starting[: max(largest_team(self._quest) - len(box.team), 0)]
        return max(drawn, lying) + card.starting + more.count(name)

    def fires(self) -> int:
        """Spent cards are shuffled back, and can be found again."""
        fires = self.copies("molotov") + min(self.copies("dragon-bile"), self.copies("torch"))
        return fires * _ENDLESS if self._can_search else fires
