"""A quest as TOML, laid out as a person would write it."""

import re
import textwrap
from collections.abc import Iterator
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
_LINE_OF_WORDS = re.compile(rf".{{1,{_WIDTH - 4}}}(?: +|$)|[^ ]+ *")


def write_quest(quest: Quest) -> str:
    """Reading it gives the same quest. Comments of the file that it came from are lost."""
    data = msgspec.json.decode(msgspec.json.encode(quest))
    titled = any(goal.title for goal in quest.goals)
    tables = [
        *(("[[goals]]", goal) for goal in (data.pop("goals") if titled else ())),
        ("[looks]", data.pop("looks", None)),
        *((f"[survivors.{_key(who)}]", own) for who, own in data.pop("survivors", {}).items()),
    ]
    lines: list[str] = []
    for key in sorted(data, key=lambda key: key not in _FIRST):
        if key in _PARAGRAPHS:
            lines.append("")
        lines += _assignments(key, data[key], spread=key != "team")
    for header, table in tables:
        if table:
            lines += ["", header]
            lines += (line for key in table for line in _assignments(_key(key), table[key]))
    return "\n".join(lines) + "\n"


def _assignments(key: str, value: Any, *, spread: bool = True) -> Iterator[str]:
    """A table that is `spread` gets a dotted key for each of its own."""
    line = f"{key} = {_inline(value)}"
    if key == "plan":
        yield 'plan = """\n' + "\n".join(map(_escaped, value.split("\n"))) + '"""'
    elif isinstance(value, dict) and value and spread:
        for inner, part in value.items():
            yield from _assignments(f"{key}.{_key(inner)}", part, spread=False)
    elif len(line) <= _WIDTH:
        yield line
    elif isinstance(value, str):
        yield f'{key} = """\\\n' + "\\\n".join(_LINE_OF_WORDS.findall(_escaped(value))) + '"""'
    elif isinstance(value, list):
        parts = [f"{_inline(part)}," for part in value]
        if not isinstance(value[0], dict):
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
