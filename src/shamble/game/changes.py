"""The change from one view to the next, as a JSON Merge Patch (RFC 7386)."""

from typing import Any

Json = dict[str, Any]


def diff(old: Json, new: Json) -> Json:
    patch: Json = {key: None for key in old if key not in new}
    for key, value in new.items():
        before = old.get(key)
        if before != value:
            nested = isinstance(before, dict) and isinstance(value, dict)
            patch[key] = diff(old[key], value) if nested else value
    return patch


def apply(old: Json, patch: Json) -> Json:
    """Leaves `old` as it was, and shares its unchanged parts."""
    new = dict(old)
    for key, value in patch.items():
        if value is None:
            new.pop(key, None)
        elif isinstance(value, dict):
            before = new.get(key)
            new[key] = apply(before if isinstance(before, dict) else {}, value)
        else:
            new[key] = value
    return new
