"""Who can play a quest: the Survivors of the box, and any that the quest brings."""

from collections.abc import Iterator
from typing import get_args

from msgspec import convert
from msgspec.structs import asdict

from shamble.engine.content import Box, IdCard
from shamble.engine.faults import Fault, KeyPath
from shamble.engine.hooks import family
from shamble.engine.ids import CardId, Level, SurvivorId, TraitId
from shamble.quests.causes import Because
from shamble.quests.format import OwnSurvivor, Quest
from shamble.rules import RULE_SETS

_STARTS_WITH = "starts-with"


def portraits() -> list[SurvivorId]:
    return [who for rules in RULE_SETS.values() for who in rules.box.survivors]


def skills_of(box: Box) -> dict[TraitId, str]:
    """Every skill that a tree may hold, with its printed name: one for each card that it suits."""
    return {
        skill.replace("*", card): printed.replace("*", card.replace("-", " ").title())
        for skill, printed in box.skills.items()
        for card in (_cards_suiting(box, skill) if "*" in skill else [""])
    }


def only_at_blue(skill: TraitId) -> bool:
    return family(skill) == _STARTS_WITH


def _cards_suiting(box: Box, skill: TraitId) -> list[CardId]:
    cards = box.equipment.items()
    if family(skill) == _STARTS_WITH:
        return [name for name, card in cards if card.fits and (card.copies or card.artifacts)]
    return [name for name, card in cards if card.attacks]


def roster(quest: Quest) -> dict[SurvivorId, IdCard]:
    """The quest's own come first."""
    own = {who: _id_card(survivor) for who, survivor in quest.survivors.items()}
    return own | RULE_SETS[quest.rules].box.survivors


def _id_card(survivor: OwnSurvivor) -> IdCard:
    skills = convert(asdict(survivor.skills), dict[Level, tuple[TraitId, ...]])
    return IdCard(skills, {"body": survivor.body} if survivor.body else {}, survivor.prefers)


def skills_to(level: Level, card: IdCard) -> list[TraitId]:
    """Every choice on the way there."""
    levels = get_args(Level)
    return [skill for at in levels[: levels.index(level) + 1] for skill in card.skills[at]]


def most_armed(box: Box) -> int:
    """Everyone needs a starting card."""
    return len(box.team) + len(box.more_starting)


def largest_team(quest: Quest) -> int:
    return min(quest.team.max, most_armed(RULE_SETS[quest.rules].box))


def default_team(quest: Quest) -> list[SurvivorId]:
    """The quest's own, made up to the usual size by those of the box whose faces are free."""
    box = RULE_SETS[quest.rules].box
    borrowed = {survivor.portrait for survivor in quest.survivors.values()}
    others = sorted(dict.fromkeys((*box.team, *box.survivors)), key=borrowed.__contains__)
    size = min(max(len(box.team), len(quest.survivors), quest.team.min), largest_team(quest))
    return [*quest.survivors, *others][:size]


def first_cards(quest: Quest) -> list[CardId]:
    """What the quest's own bring to the start by their skills."""
    skills = (survivor.skills.blue[0] for survivor in quest.survivors.values())
    return [skill.partition(":")[2] for skill in skills if family(skill) == _STARTS_WITH]


def survivor_faults(quest: Quest, box: Box) -> Iterator[Fault]:
    faces: dict[SurvivorId, SurvivorId] = {}
    for who, survivor in quest.survivors.items():
        if who in box.survivors or who in box.companions:
            yield Because.SURVIVOR_ID_TAKEN.at("survivors", who, name=who)
        if (other := faces.setdefault(survivor.portrait, who)) != who:
            yield Because.PORTRAIT_TWICE.at("survivors", who, "portrait", other=other)
        if survivor.body and "body" not in box.slots:
            yield Because.NO_BODY_SLOT.at("survivors", who, "body")
        for level, skills in asdict(survivor.skills).items():
            for place, skill in enumerate(skills):
                path: KeyPath = ("survivors", who, "skills", level, place)
                if skill in skills[:place]:
                    yield Because.SKILL_TWICE.at(*path, skill=skill)
                if only_at_blue(skill) and level != "blue":
                    yield Because.LATE_STARTING_SKILL.at(*path, skill=skill)
