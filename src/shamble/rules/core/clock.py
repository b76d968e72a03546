"""The hour of the day. Each round is one."""

from shamble.engine.table import Table

_DUSK, _DAWN, _HOURS = 19, 7, 24

NIGHT_HOURS = (*range(_DAWN), *range(_DUSK, _HOURS))


def hour(table: Table, rounds_ago: int = 0) -> int:
    return (table.scenario.hour + max(table.state.round - 1 - rounds_ago, 0)) % _HOURS


def is_night(table: Table, rounds_ago: int = 0) -> bool:
    return "night" in table.scenario.modes and hour(table, rounds_ago) in NIGHT_HOURS


def next_twilight(table: Table) -> int:
    return _DAWN if is_night(table) else _DUSK
