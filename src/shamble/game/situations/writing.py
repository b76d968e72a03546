"""TOML as situations are written: inline, and with comments. No text can break out of either."""

import re
from collections.abc import Iterator, Mapping
from textwrap import wrap
from typing import Any

_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_WIDTH = 98


def comment(text: str, indent: str = "") -> Iterator[str]:
    shown = "".join(char if char.isprintable() else " " for char in text)
    lines = wrap(shown, _WIDTH, initial_indent=indent, subsequent_indent=indent + indent)
    return (f"# {line}".rstrip() for line in lines or [""])


def assignments(table: Mapping[str, Any], within: str = "") -> Iterator[str]:
    """A table of tables, or a list of them, gets a line for each."""
    for name, value in table.items():
        key = within + _key(name)
        if isinstance(value, str) and "\n" in value:
            yield f'{key} = """'
            *lines, last = map(_escaped, value.split("\n"))
            yield from (*lines, f'{last}"""')
        elif value and isinstance(value, dict) and all(isinstance(v, dict) for v in value.values()):
            yield from (f"{key}.{_key(inner)} = {_inline(part)}" for inner, part in value.items())
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            yield from (f"{key} = [", *(f"  {_inline(part)}," for part in value), "]")
        else:
            yield f"{key} = {_inline(value)}"


def _inline(value: Any) -> str:
    match value:
        case str():
            return f'"{_escaped(value)}"'
        case bool() | int():
            return str(value).lower()
        case dict():
            pairs = ", ".join(f"{_key(key)} = {_inline(part)}" for key, part in value.items())
            return f"{{ {pairs} }}" if pairs else "{}"
        case _:
            return f"[{', '.join(map(_inline, value))}]"


def _key(name: str) -> str:
    return name if _BARE_KEY.fullmatch(name) else _inline(name)


def _escaped(text: str) -> str:
    return "".join(
        char if char.isprintable() and char not in '"\\' else f"\\U{ord(char):08X}" for char in text
    )
