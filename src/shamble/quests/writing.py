"""A quest as TOML, laid out as a person would write it."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
import tomlkit

from shamble.quests.format import Quest

_WIDTH = 100
_PARAGRAPHS = ("name", "plan", "goals")
"""The keys that have a blank line above."""
_FIRST = (
    "format",
    "rules",
    "number",
    "difficulty",
    "minutes",
    "team",
    "next",
    "modes",
    "deck",
    "hour",
)
_ORDER = (*_FIRST, *Quest.__struct_fields__)
_LINE_OF_WORDS = re.compile(rf".{{1,{_WIDTH - 4}}}(?: +|$)|[^ ]+ *")


def write_quest(quest: Quest) -> str:
    """Reading it gives the same quest. Comments of the file that it came from are lost."""
    return write_draft(msgspec.json.decode(msgspec.json.encode(quest)))


def write_draft(draft: dict[str, Any]) -> str:
    """Any JSON at all, so that work can be kept however unfinished. TOML has no null."""
    data = _without_nulls(draft)
    tables = list(_take_tables(data))
    lines: list[str] = []
    for key in sorted(data, key=lambda key: (*_ORDER, key).index(key)):
        if key in _PARAGRAPHS:
            lines.append("")
        lines += _assignments(_key(key), data[key], spread=key != "team")
    for header, table in tables:
        lines += ["", header]
        lines += (line for key in table for line in _assignments(_key(key), table[key]))
    return "\n".join(lines) + "\n"


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_nulls(part) for key, part in value.items() if part is not None}
    if isinstance(value, list):
        return [_without_nulls(part) for part in value if part is not None]
    return value


def _take_tables(data: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Removes the parts that read best under a header."""
    goals, looks, own = (data.get(key) for key in ("goals", "looks", "survivors"))
    if isinstance(goals, list) and _all_tables(goals) and any("title" in goal for goal in goals):
        yield from (("[[goals]]", goal) for goal in data.pop("goals"))
    if looks and isinstance(looks, dict):
        yield "[looks]", data.pop("looks")
    if own and isinstance(own, dict) and _all_tables(own.values()):
        yield from ((f"[survivors.{_key(who)}]", s) for who, s in data.pop("survivors").items())


def _all_tables(values: Iterable[object]) -> bool:
    return all(isinstance(value, dict) for value in values)


def _assignments(key: str, value: Any, *, spread: bool = True) -> Iterator[str]:
    """A table that is `spread` gets a dotted key for each of its own."""
    line = f"{key} = {_inline(value)}"
    if key == "plan" and isinstance(value, str):
        yield 'plan = """\n' + "\n".join(map(_escaped, value.split("\n"))) + '"""'
    elif isinstance(value, dict) and value and spread:
        for inner, part in value.items():
            yield from _assignments(f"{key}.{_key(inner)}", part, spread=False)
    elif len(line) <= _WIDTH:
        yield line
    elif isinstance(value, str):
        yield f'{key} = """\\\n' + "\\\n".join(_LINE_OF_WORDS.findall(_escaped(value))) + '"""'
    elif isinstance(value, list) and value:
        parts = [f"{_inline(part)}," for part in value]
        if not (isinstance(value[0], dict) or re.search(r"\s", "".join(parts))):
            parts = textwrap.wrap(
                " ".join(parts), _WIDTH - 2, break_long_words=False, break_on_hyphens=False
            )
        yield from (f"{key} = [", *(f"  {part}" for part in parts), "]")
    else:
        yield line


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(part)}" for key, part in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return str(tomlkit.item(value).as_string())


def _key(name: str) -> str:
    return tomlkit.key(name).as_string()


def _escaped(text: str) -> str:
    return _inline(text)[1:-1]
