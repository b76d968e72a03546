"""Whether a team could ever kill a Zombie: by fire, or by Damage enough for its toughness."""

from collections.abc import Collection

from shamble.engine.board import Board
from shamble.engine.content import Box
from shamble.engine.ids import CardId, Level, TraitId, ZombieKind
from shamble.quests.format import Quest
from shamble.quests.supply import Supply
from shamble.quests.survivors import roster, skills_to


def level_to_kill(quest: Quest, board: Board, family: ZombieKind) -> Level | None:
    """The lowest at which the best-suited Survivor could, with every luck. None for never."""
    supply = Supply(quest, board, spared={family})
    box = supply.rules.box
    if supply.fires():
        return "blue"
    toughness = min(zombie.toughness for zombie in box.zombies.values() if zombie.family == family)
    weapons = [card for card in box.equipment if supply.may_hold(card)]
    team = [(card, supply.experience(skills_to("red", card))) for card in roster(quest).values()]
    for level, needed in box.levels.items():
        trained = (skills_to(level, card) for card, experience in team if experience >= needed)
        if any(hardest_blow(box, weapons, skills) >= toughness for skills in trained):
            return level
    return None


def hardest_blow(box: Box, cards: Collection[CardId], skills: Collection[TraitId]) -> int:
    """What the rules' `DAMAGE` comes to, which itself needs a game under way."""
    hardest = 0
    for name in cards:
        for kind, weapon in (box.equipment[name].attacks or {}).items():
            damage, sorts = weapon.damage, (kind, "combat")
            if kind == "melee" and "super-strength" in skills:
                damage = 3
            elif any(f"damage-2:{sort}" in skills for sort in sorts):
                damage = max(damage, 2)
            bonuses = (f"damage-with:{name}", *(f"bonus-damage:{sort}" for sort in sorts))
            hardest = max(hardest, damage + sum(skill in bonuses for skill in skills))
    return hardest
