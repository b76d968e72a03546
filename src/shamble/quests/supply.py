"""What a quest can put into play: Objective colours, Zombies and cards."""

from collections import Counter

from shamble.engine.board import Board
from shamble.engine.ids import CardId, Color, ZombieKind
from shamble.engine.scenario import ZombieCards
from shamble.quests.format import RANDOM_ARTIFACT, Quest
from shamble.quests.reach import flood
from shamble.quests.special import ObjectiveGives, ObjectiveSpawns, ObjectiveSummons, SetAside
from shamble.rules import RULE_SETS

_ENDLESS = 10**6


class Supply:
    def __init__(self, quest: Quest, board: Board) -> None:
        self._quest, self._board, self._reach = quest, board, flood(board, quest.start)
        self._can_search = any(board.kinds[zone] == "room" for zone in self._reach)
        self.rules = RULE_SETS[quest.rules]
        self._equipment = self.rules.box.equipment
        self._loot = [card for cards in quest.loot.values() for card in cards]
        self._gifts = [rule for rule in quest.special if isinstance(rule, ObjectiveGives)]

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
        met: Counter[ZombieKind] = Counter()
        for zone in self._reach & self._quest.zombies.keys():
            for kind, count in self._quest.zombies[zone].items():
                met[zombies[kind].family] += count
        lines = [line for card in self.zombie_cards().values() for line in card.values()]
        lines = lines if self._draws_zombie_cards() else []
        kinds = {line.kind for line in lines if line.kind and line.effect != "extra-activation"}
        kinds.update(*(r.zombies for r in self._quest.special if isinstance(r, ObjectiveSummons)))
        if self._can_search:
            cards = self._equipment.items()
            kinds.update(card.ambush for name, card in cards if card.ambush and self.in_deck(name))
        # A card that calls for any Abomination names the family by its effect.
        called = {zombie.family for zombie in zombies.values()} & {line.effect for line in lines}
        met.update(dict.fromkeys(called | {zombies[kind].family for kind in kinds}, _ENDLESS))
        return met

    def _draws_zombie_cards(self) -> bool:
        quest = self._quest
        rooms = self._reach & set(self._board.sealed_rooms({quest.start}))
        if self.rules.box.policies.buildings_spawn_in == "dark-rooms":
            rooms &= set(quest.dark)
        called = any(isinstance(rule, ObjectiveSpawns) for rule in quest.special)
        return bool(rooms or called) or any(token.at in self._reach for token in quest.spawns)

    def experience(self) -> int:
        """No less than one Survivor could earn."""
        dearest = max(zombie.xp for zombie in self.rules.box.zombies.values())
        meals = sum(card.xp * self.copies(name) for name, card in self._equipment.items())
        # Food that was eaten is shuffled back, and can be found again.
        meals *= _ENDLESS if self._can_search else 1
        errands = len(self._quest.objectives) * self._quest.objective_xp
        return dearest * self.zombies().total() + meals + errands

    def in_deck(self, card: CardId) -> int:
        aside = any(isinstance(r, SetAside) and card in r.cards for r in self._quest.special)
        return 0 if aside else self._equipment[card].copies

    def artifacts(self) -> int:
        equipment, colors = self._equipment, self.colors()
        named = {*self._loot, *(gift.card for gift in self._gifts)}
        lying = self._loot.count(RANDOM_ARTIFACT)
        given = (colors[g.color] if g.color else colors.total() for g in self._gifts if not g.card)
        return sum(equipment[c].artifacts for c in equipment if c in named) + lying + sum(given)

    def copies(self, name: CardId) -> int:
        """The most that the team could come to hold."""
        card = self._equipment.get(name)
        if card is None or not card.fits:
            return 0
        drawn = self._can_search or any(gift.card == name for gift in self._gifts)
        found = max(self.in_deck(name) if drawn else 0, self._loot.count(name))
        return max(found + card.starting, min(card.artifacts, self.artifacts()))

    def has_fire(self) -> bool:
        return bool(self.copies("molotov") or (self.copies("dragon-bile") and self.copies("torch")))
