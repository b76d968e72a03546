"""From a file to a quest that can be played, or to an error that says what to mend."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import inspect

from shamble.engine.text import read_toml, require_known
from shamble.quests.checks import check_quest
from shamble.quests.format import FORMAT, Quest
from shamble.quests.sense import check_sense

_ANY_KEY = "[...]"
_COMPLAINT = re.compile(r"(?P<cause>.*?)(?: - at `\$\.(?P<place>.*)`)?", re.DOTALL)


def read_quest(path: Path) -> Quest:
    """Raises ValueError with the file, the place and the cause."""
    try:
        quest = _convert(read_toml(path))
        check_quest(quest)
        check_sense(quest)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error
    return quest


def _convert(data: dict[str, Any]) -> Quest:
    if data.get("format") != FORMAT:
        raise ValueError(f"format: this version reads quests that say `format = {FORMAT}`")
    for key in data:
        require_known("key", key, Quest.__struct_fields__)
    data |= {k: {"en": data[k]} for k in ("name", "briefing") if isinstance(data.get(k), str)}
    try:
        return msgspec.convert(data, Quest)
    except msgspec.ValidationError as error:
        raise ValueError(_reworded(str(error), data)) from error


def _reworded(complaint: str, data: dict[str, Any]) -> str:
    """Puts the place first, as every other fault has it, and names the key that msgspec hides."""
    match = _COMPLAINT.fullmatch(complaint)
    assert match is not None
    place, cause = match["place"] or "", match["cause"]
    if cause.startswith(("Invalid enum value", "Invalid value")):
        choices = _choices(inspect.type_info(Quest), re.findall(r"[a-z_]+", place))
        cause = f"{cause.replace(' enum', '')}; use {', '.join(map(repr, choices))}"
    section, hidden, rest = place.partition(_ANY_KEY)
    if hidden and section in data:
        entries = data[section].items()
        key = next(k for k, v in entries if _complaint(data | {section: {k: v}}) == complaint)
        place = f"{section}.{key}{rest}"
    return f"{place and place + ': '}{cause[0].lower()}{cause[1:]}"


def _choices(kind: inspect.Type, keys: list[str]) -> Iterator[object]:
    """The values that the format allows under these nested keys."""
    match kind:
        case inspect.LiteralType():
            yield from kind.values
        case inspect.VarTupleType(item_type=inner) | inspect.DictType(value_type=inner):
            yield from _choices(inner, keys)
        case inspect.UnionType():
            yield from dict.fromkeys(c for option in kind.types for c in _choices(option, keys))
        case inspect.StructType() if keys == [kind.tag_field]:
            yield kind.tag
        case inspect.StructType():
            for field in kind.fields:
                if [field.name] == keys[:1]:
                    yield from _choices(field.type, keys[1:])


def _complaint(data: dict[str, Any]) -> str | None:
    try:
        msgspec.convert(data, Quest)
    except msgspec.ValidationError as error:
        return str(error)
    return None
