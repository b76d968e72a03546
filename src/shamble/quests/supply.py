"""What a quest can put into play: Objective colours, Zombies and cards."""

from collections import Counter

from shamble.engine.ids import CardId, Color, ZombieKind
from shamble.engine.scenario import ZombieCards
from shamble.quests.format import RANDOM_ARTIFACT, Quest
from shamble.quests.special import ObjectiveGives, ObjectiveSummons, SetAside
from shamble.rules import RULE_SETS


class Supply:
    def __init__(self, quest: Quest) -> None:
        self._quest = quest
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

    def families(self) -> set[ZombieKind]:
        quest, zombies = self._quest, self.rules.box.zombies
        lines = [line for card in self.zombie_cards().values() for line in card.values()]
        kinds = {line.kind for line in lines if line.kind and line.effect != "extra-activation"}
        kinds.update(*quest.zombies.values())
        kinds.update(*(r.zombies for r in quest.special if isinstance(r, ObjectiveSummons)))
        # A card that calls for any Abomination names the family by its effect.
        called = {zombie.family for zombie in zombies.values()} & {line.effect for line in lines}
        return called | {zombies[kind].family for kind in kinds}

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
        found = max(self.in_deck(name), self._loot.count(name))
        return max(found + card.starting, min(card.artifacts, self.artifacts()))

    def has_fire(self) -> bool:
        return bool(self.copies("molotov") or (self.copies("dragon-bile") and self.copies("torch")))
