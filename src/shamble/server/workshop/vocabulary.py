"""What the editor may offer for each rule set, read from the boxes and from the format itself."""

from collections.abc import Callable
from typing import Any, get_args

from msgspec import inspect

from shamble.engine.board import Vault
from shamble.engine.content import Box, Equipment
from shamble.engine.ids import CardId
from shamble.engine.plan import LARGEST_SIDE
from shamble.protocol.workshop import CardUses, QuestLimits, Vocabularies, Vocabulary
from shamble.quests import goals, sense
from shamble.quests.format import LARGEST_TEAM, RANDOM_ARTIFACT, Quest, SkillTree
from shamble.quests.names import foreign_to
from shamble.quests.reading import LARGEST_FILE
from shamble.quests.scenery import SCENERY
from shamble.quests.shelf import shelf
from shamble.quests.special import SpecialRule
from shamble.quests.survivors import most_armed, only_at_blue, portraits, skills_of
from shamble.rules import RULE_SETS
from shamble.rules.core.clock import NIGHT_HOURS


def vocabularies() -> Vocabularies:
    return Vocabularies({name: _vocabulary(name, rules.box) for name, rules in RULE_SETS.items()})


def _vocabulary(rules: str, box: Box) -> Vocabulary:
    families = tuple(dict.fromkeys(zombie.family for zombie in box.zombies.values()))
    foreign = foreign_to(rules)

    def useful(names: Any) -> tuple[str, ...]:
        return tuple(name for name in names if name not in foreign)

    return Vocabulary(
        keys=useful(Quest.__struct_fields__),
        skills=tuple(skills_of(box)),
        blue_skills=tuple(filter(only_at_blue, skills_of(box))),
        room_looks=SCENERY[box.scenery].rooms,
        street_looks=SCENERY[box.scenery].streets,
        portraits=tuple(dict.fromkeys((*box.survivors, *portraits()))),
        taken_ids=(*box.survivors, *box.companions, *sense.RESERVED_IDS),
        cards=_card_uses(box),
        zombies={kind: zombie.miniatures for kind, zombie in box.zombies.items()},
        read_as=tuple(kind for kind, zombie in box.zombies.items() if not zombie.unique),
        families=families,
        companions=tuple(box.companions),
        goals=useful(_tags(goals.Goal)),
        special=_tags(SpecialRule),
        modes=box.modes,
        decks=box.decks,
        night_hours=NIGHT_HOURS,
        next=tuple(sorted(shelf(rules))),
        limits=_limits(box),
    )


def _tags(union: Any) -> tuple[str, ...]:
    return tuple(member.__struct_config__.tag for member in get_args(union))


def _card_uses(box: Box) -> CardUses:
    def cards(suits: Callable[[Equipment], object]) -> tuple[CardId, ...]:
        return tuple(name for name, card in box.equipment.items() if suits(card))

    found = cards(lambda card: card.fits and (card.copies or card.artifacts))
    return CardUses(
        loot=(RANDOM_ARTIFACT, *found) if cards(lambda card: card.artifacts) else found,
        gather=cards(lambda card: card.fits),
        gives=found,
        set_aside=cards(lambda card: card.copies),
        prefers=cards(lambda card: card.starting),
        body=cards(lambda card: "hand" in card.fits and "body" in box.slots),
    )


def _limits(box: Box) -> QuestLimits:
    return QuestLimits(
        side=LARGEST_SIDE,
        name=sense.LONGEST_NAME,
        briefing=sense.LONGEST_BRIEFING,
        id=sense.LONGEST_ID,
        team=min(LARGEST_TEAM, most_armed(box)),
        skill_choices=_field(SkillTree, "red").max_length,
        vaults=len(_field(Vault, "color").values),
        count=_field(goals.Kill, "count").le,
        minutes=_field(Quest, "minutes").le,
        objective_xp=_field(Quest, "objective_xp").le,
        file_bytes=LARGEST_FILE,
        **{
            key: _field(Quest, key).max_length
            for key in ("survivors", "spawns", "objectives", "locks", "goals", "special")
        },
    )


def _field(struct: type, name: str) -> Any:
    """Its type, with the bounds that the format gives it."""
    kind = inspect.type_info(struct)
    assert isinstance(kind, inspect.StructType)
    return next(field.type for field in kind.fields if field.name == name)
