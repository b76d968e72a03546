"""Fits plain data to the quest format, and notes each key, type and name that does not fit."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from shamble.engine.faults import Fault, Faulty, KeyPath
from shamble.engine.plan import LARGEST_SIDE, PlanCause, read_plan, tidy_drawing
from shamble.quests.causes import Because
from shamble.quests.format import FORMAT, Quest
from shamble.quests.names import (
    ZONE_SLOTS,
    Slot,
    Vocabulary,
    case_doubts,
    foreign_to,
    vocabularies_of,
)
from shamble.rules import RULE_SETS

MOST_FAULTS = 100
MOST_ENTRIES = LARGEST_SIDE**2
"""In any list or table that has no smaller limit."""

_WORDS = ("name", "briefing", "goals.title", "survivors.*.name")
_LANGUAGES = Vocabulary("language", ("en", "ru"))
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_GROUNDWORK = ("rules", "plan", "vaults")
"""They settle which names the other keys may use."""
_OFF_THE_BOARD = ("format", "rules", "name", "briefing", "team", "survivors")
"""They can be checked with no plan."""
_ONE_CELL = "+---+\n| a |\n+---+\n"
_TYPE_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a fraction",
    str: "text in quotes",
    list: "a list",
    tuple: "a list",
    dict: "a table",
}


class Draft(NamedTuple):
    quest: Quest | None
    """With a stand-in for each `unread` key. None without a rule set."""
    unread: frozenset[str]
    faults: list[Fault]
    editable: dict[str, Any] | None = None
    """The data with its names spelt right, if all that is wrong with it is that it has gaps."""


def draft_of(
    data: Mapping[str, Any], *, exact: bool = False, heeding: Sequence[Fault] = ()
) -> Draft:
    """Unless `exact`, keys and ids may be in any letter case, and must suit the rule set.

    Where one of the faults that it is `heeding` suggests a name, that name is taken.
    """
    return _Fitter(exact, heeding).draft(dict(data))


@cache
def _format() -> inspect.StructType:
    kind = inspect.type_info(Quest)
    assert isinstance(kind, inspect.StructType)
    return kind


class _Fitter:
    def __init__(self, exact: bool, heeding: Sequence[Fault]) -> None:
        self._exact = exact
        self._heeded = [fault.params for fault in heeding if "nearest" in fault.params]
        self._faults: list[Fault] = []
        self._known: dict[Slot, Vocabulary] = {"rules": Vocabulary("rule set", RULE_SETS)}
        self._zones_written: dict[KeyPath, str] = {}
        self._foreign: set[str] = set()

    def draft(self, data: dict[str, Any]) -> Draft:
        given = self._keys(data, _format(), ())
        if type(version := given.get("format")) is int and version != FORMAT:
            return Draft(None, frozenset(), [Because.OTHER_FORMAT.at("format", format=FORMAT)])
        kinds = {field.name: field.type for field in _format().fields}
        # A key that is missing may be the one that was misspelt.
        unread = {str(f.params.get("nearest") or f.params.get("key")) for f in self._faults}
        fitted: dict[str, Any] = {}
        for key in sorted(given, key=lambda key: (*_GROUNDWORK, key).index(key)):
            before = len(self._faults)
            fitted[key] = self._fit(given[key], kinds[key], (key,), key)
            if len(self._faults) > before or before >= MOST_FAULTS:
                unread.add(key)
            else:
                self._learn(key, fitted[key], given.get("vaults"))
        if zones := self._known.get("start"):
            doubts = list(case_doubts(zones, self._zones_written))
            self._faults += doubts
            unread.update(str(path[0]) for path in self._zones_written if doubts)
        whole = len(self._faults) < MOST_FAULTS and all(map(_is_gap, self._faults))
        unread.update({"rules", "plan", "name", "start"} - fitted.keys())
        if "rules" in unread:
            return Draft(None, frozenset(unread), self._faults)
        stand_ins = {"format": FORMAT, "name": {}, "plan": _ONE_CELL, "start": "a"}
        if zones and unread.isdisjoint(_GROUNDWORK):
            stand_ins["start"] = next(iter(zones.names))
        else:
            unread.update(key for key in given if key not in _OFF_THE_BOARD and given[key])
            unread.update(("plan", "start"))
        read = {key: value for key, value in fitted.items() if key not in unread}
        quest = msgspec.convert(stand_ins | read, Quest)
        return Draft(quest, frozenset(unread), self._faults, fitted if whole else None)

    def _learn(self, key: str, value: Any, vaults: object) -> None:
        if key == "rules":
            self._known |= vocabularies_of(value)
            self._foreign = set() if self._exact else foreign_to(value)
        elif key == "plan":
            zones = [
                *read_plan(value).cells.values(),
                *(vaults if isinstance(vaults, dict) else ()),
            ]
            self._known |= dict.fromkeys(ZONE_SLOTS, Vocabulary("zone", dict.fromkeys(zones)))

    def _fit(self, value: Any, kind: inspect.Type, path: KeyPath, slot: Slot) -> Any:
        """What does not fit comes back as it is."""
        if len(self._faults) < MOST_FAULTS:
            try:
                return self._fitted(value, kind, path, slot)
            except Faulty as faulty:
                self._faults += faulty.faults
        return value

    def _fitted(self, value: Any, kind: inspect.Type, path: KeyPath, slot: Slot) -> Any:
        if slot in self._foreign and value not in ([], (), {}):
            raise Faulty(Because.OTHER_RULES.at(*path, name=slot))
        match kind:
            case inspect.UnionType(includes_none=True):
                present = next(t for t in kind.types if not isinstance(t, inspect.NoneType))
                return None if value is None else self._fitted(value, present, path, slot)
            case inspect.UnionType():
                return self._tagged(_typed(value, dict, path), kind, path, slot)
            case inspect.StructType():
                return self._struct(_typed(value, dict, path), kind, path, slot)
            case inspect.DictType():
                table = {"en": value} if slot in _WORDS and isinstance(value, str) else value
                return self._table(_typed(table, dict, path), kind, path, slot)
            case inspect.VarTupleType(item_type=item, min_length=least, max_length=most):
                items = _counted(_listed(value, path), least, most, path)
                return [self._fit(v, item, (*path, n), slot) for n, v in enumerate(items)]
            case inspect.TupleType(item_types=types):
                items = _counted(_listed(value, path), len(types), len(types), path)
                return [self._fit(v, types[n], (*path, n), slot) for n, v in enumerate(items)]
            case inspect.IntType(ge=least, le=most):
                number = _typed(value, int, path)
                if least is not None and most is not None and not least <= number <= most:
                    raise Faulty(Because.OUT_OF_RANGE.at(*path, least=least, most=most))
                return number
            case inspect.BoolType():
                return _typed(value, bool, path)
            case inspect.LiteralType():
                choices = Vocabulary("value", list(map(str, kind.values)))
                known = self._known.get(slot, choices)
                return self._name(known, _typed(value, str, path), path)
        return self._text(_typed(value, str, path), path, slot)

    def _name(self, known: Vocabulary, written: str, path: KeyPath) -> str:
        try:
            return known.resolve(written, path, exact=self._exact)
        except Faulty as faulty:
            if (params := faulty.faults[0].params) in self._heeded:
                return str(params["nearest"])
            raise

    def _text(self, text: str, path: KeyPath, slot: Slot) -> str:
        if slot == "plan":
            read_plan(text)
            return tidy_drawing(text)
        if slot.removesuffix(".*") in _WORDS:
            return "\n".join(line.strip() for line in _CONTROL.sub(" ", text).strip().split("\n"))
        if slot.removesuffix(".?") in _WORDS:
            code = text.lower()
            return (
                code
                if re.fullmatch("[a-z]{2}", code)
                else _LANGUAGES.resolve(code, path, exact=True)
            )
        if slot == "survivors.?" and not self._exact:
            return text.lower()
        if slot in ZONE_SLOTS:
            self._zones_written[path] = text
        known = self._known.get(slot)
        return self._name(known, text, path) if known else text

    def _table(
        self, data: dict[str, Any], kind: inspect.DictType, path: KeyPath, slot: Slot
    ) -> Any:
        table: dict[str, Any] = {}
        for written, value in _counted(list(data.items()), None, kind.max_length, path):
            key = self._fit(written, kind.key_type, (*path, written), f"{slot}.?")
            if key in table:
                self._faults.append(Because.KEY_TWICE.at(*path, written, key=key))
            table[key] = self._fit(value, kind.value_type, (*path, written), f"{slot}.*")
        return table

    def _tagged(
        self, data: dict[str, Any], union: inspect.UnionType, path: KeyPath, slot: Slot
    ) -> Any:
        kinds = {str(t.tag): t for t in union.types if isinstance(t, inspect.StructType)}
        key = str(next(iter(kinds.values())).tag_field)
        written = next((name for name in data if name.lower() == key), None)
        if written is None:
            raise Faulty(Because.MISSING_KEY.at(*path, key=key))
        where = (*path, key)
        tag = self._name(Vocabulary(key, kinds), _typed(data[written], str, where), where)
        if tag in self._foreign:
            raise Faulty(Because.OTHER_RULES.at(*where, name=tag))
        rest = {name: value for name, value in data.items() if name != written}
        return {key: tag} | self._struct(rest, kinds[tag], path, slot)

    def _struct(
        self, data: dict[str, Any], kind: inspect.StructType, path: KeyPath, slot: Slot
    ) -> dict[str, Any]:
        kinds = {field.name: field.type for field in kind.fields}
        given = self._keys(data, kind, path).items()
        return {k: self._fit(v, kinds[k], (*path, k), f"{slot}.{k}") for k, v in given}

    def _keys(
        self, data: dict[str, Any], kind: inspect.StructType, path: KeyPath
    ) -> dict[str, Any]:
        """The values under their right keys."""
        keys = Vocabulary("key", [field.name for field in kind.fields])
        given: dict[str, Any] = {}
        misspelt = set()
        for written, value in data.items():
            if len(self._faults) >= MOST_FAULTS:
                return given
            try:
                key = self._name(keys, written, (*path, written))
            except Faulty as faulty:
                self._faults += faulty.faults
                misspelt.add(faulty.faults[0].params.get("nearest"))
                continue
            if key in given:
                self._faults.append(Because.KEY_TWICE.at(*path, written, key=key))
            given[key] = value
        for field in kind.fields:
            if field.required and field.name not in {*given, *misspelt}:
                self._faults.append(Because.MISSING_KEY.at(*path, key=field.name))
        return given


def _is_gap(fault: Fault) -> bool:
    """Something is yet to be drawn or chosen, or its Zone is gone."""
    match fault.id:
        case Because.MISSING_KEY.id:
            return fault.params["key"] in ("start", "zone")
        case Because.TOO_FEW.id:
            return "skills" in fault.path
    return fault.id == PlanCause.EMPTY_PLAN.id or fault.params.get("what") == "zone"


def _typed(value: Any, expected: type, path: KeyPath) -> Any:
    if type(value) is not expected:
        found = _TYPE_NAMES.get(type(value), "nothing" if value is None else "a date or time")
        raise Faulty(Because.WRONG_TYPE.at(*path, expected=_TYPE_NAMES[expected], found=found))
    return value


def _listed(value: Any, path: KeyPath) -> list[Any]:
    """A name by itself is a list of one."""
    if isinstance(value, str):
        return [value]
    return list(value if isinstance(value, tuple) else _typed(value, list, path))


def _counted(items: list[Any], least: int | None, most: int | None, path: KeyPath) -> list[Any]:
    if least and len(items) < least:
        raise Faulty(Because.TOO_FEW.at(*path, least=least, count=len(items)))
    if len(items) > (most := most or MOST_ENTRIES):
        raise Faulty(Because.TOO_MANY.at(*path, most=most, count=len(items)))
    return items
