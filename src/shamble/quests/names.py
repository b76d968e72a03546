"""The names that a quest may use in each place, and what was meant by one that is not quite it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import TypeAlias

from shamble.engine.faults import Fault, Faulty, KeyPath
from shamble.engine.ids import ZoneId
from shamble.engine.text import nearest
from shamble.quests.causes import Because
from shamble.quests.format import RANDOM_ARTIFACT
from shamble.quests.shelf import shelf
from shamble.quests.survivors import portraits, skills_of
from shamble.rules import RULE_SETS

Slot: TypeAlias = str
"""A key path less its list places. Of a table with free keys, `?` is any key and `*` any value."""

ZONE_SLOTS = (
    *("start", "exit", "dark", "spawns.at", "objectives.at", "locks.between", "companions.*"),
    *("looks.?", "loot.?", "zombies.?", "goals.zone", "goals.zones"),
    *("vaults.*.closed", "vaults.*.open"),
)
_LATIN_TWINS = str.maketrans("авекмнорстух", "abekmhopctyx")
_LONGEST_NAME = 60
_MOST_CHOICES_LISTED = 12


class Vocabulary:
    def __init__(
        self, what: str, names: Collection[str], printed: Mapping[str, str] | None = None
    ) -> None:
        self._what, self.names = what, dict.fromkeys(names)
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for name in names:
            for spelling in {_plain(name), _plain((printed or {}).get(name, name))}:
                self._spellings[spelling].append(name)

    def alike(self, name: str) -> list[str]:
        """The names that differ from this one by letter case at most."""
        return self._spellings.get(_plain(name), [])

    def resolve(self, name: str, path: KeyPath, *, exact: bool) -> str:
        if name in self.names:
            return name
        match self.alike(name):
            case [meant] if not exact:
                return meant
            case [one, other, *_] if not exact:
                raise Faulty(_ambiguity(name, one, path, [one, other]))
        raise Faulty(self._unknown(name[:_LONGEST_NAME], path))

    def _unknown(self, name: str, path: KeyPath) -> Fault:
        what = self._what
        for known in self.names:
            if _latin(known) == _latin(name) and _plain(known) != _plain(name):
                return Because.OTHER_ALPHABET.at(*path, what=what, name=name, nearest=known)
        if meant := nearest(name, self.names, cutoff=0.5):
            return Because.MISSPELT.at(*path, what=what, name=name, nearest=meant)
        if 0 < len(self.names) <= _MOST_CHOICES_LISTED:
            choices = ", ".join(map(repr, self.names))
            return Because.NOT_A_CHOICE.at(*path, what=what, name=name, choices=choices)
        return Because.UNKNOWN.at(*path, what=what, name=name)


def case_doubts(zones: Vocabulary, written: Mapping[KeyPath, str]) -> Iterator[Fault]:
    """A file that writes `H` for `h` cannot be trusted to mean `A` by `A`, if there is an `a`."""
    twins = {
        name.isupper(): zones.alike(name) for name in written.values() if zones.alike(name)[1:]
    }
    for path, name in written.items():
        if (
            name.strip() not in zones.names
            and len(zones.alike(name)) == 1
            and name.isupper() in twins
        ):
            yield _ambiguity(name, zones.alike(name)[0], path, twins[name.isupper()])


def _ambiguity(name: str, zone: ZoneId, path: KeyPath, twins: list[ZoneId]) -> Fault:
    one, other = twins[:2]
    lit = dict.fromkeys((zone, one, other))
    return Because.AMBIGUOUS_ZONE.at(*path, zones=lit, name=name, zone=zone, one=one, other=other)


@cache
def vocabularies_of(rules: str) -> dict[Slot, Vocabulary]:
    box = RULE_SETS[rules].box
    cards, kinds = Vocabulary("card", box.equipment), Vocabulary("Zombie", box.zombies)
    families = dict.fromkeys(zombie.family for zombie in box.zombies.values())
    starting = [name for name, card in box.equipment.items() if card.starting]
    printed = skills_of(box)
    skills = Vocabulary("skill", printed, printed)
    return {
        "next": Vocabulary(f"{rules} quest", sorted(shelf(rules))),
        "modes": Vocabulary("mode", box.modes),
        "deck": Vocabulary("deck", box.decks),
        "companions.?": Vocabulary("companion", box.companions),
        "loot.*": Vocabulary("card", [*box.equipment, RANDOM_ARTIFACT]),
        "goals.zombie": Vocabulary("Zombie", {**families, **box.zombies}),
        "survivors.*.portrait": Vocabulary("portrait", portraits()),
        "survivors.*.prefers": Vocabulary("starting card", starting),
        **{f"survivors.*.skills.{level}": skills for level in box.levels},
        **dict.fromkeys(
            ("goals.cards.?", "special.card", "special.cards", "survivors.*.body"), cards
        ),
        **dict.fromkeys(
            ("one_box", "zombies.*.?", "special.zombie", "special.zombies", "special.means"), kinds
        ),
    }


def foreign_to(rules: str) -> set[str]:
    """The keys and goals that only another rule set has a use for."""
    box = RULE_SETS[rules].box
    uses = {
        "modes": box.modes,
        "deck": box.decks[1:],
        "hour": "night" in box.modes,
        "dark": "dark-rooms" in box.modes,
        "companions": box.companions,
        "escort": box.companions,
        "corner-spawns": any(zombie.family == "necromancer" for zombie in box.zombies.values()),
    }
    return {name for name, use in uses.items() if not use}


def _plain(name: str) -> str:
    return name.strip().lower()


def _latin(name: str) -> str:
    return _plain(name).translate(_LATIN_TWINS)
