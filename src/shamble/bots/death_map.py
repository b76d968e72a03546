"""A quest's plan as an SVG picture, with how many Survivors died in each Zone."""

from collections.abc import Iterator, Mapping
from html import escape

from shamble.engine.board import Board
from shamble.engine.ids import ZoneId
from shamble.engine.plan import Cell, Edge
from shamble.quests.checks import board_of
from shamble.quests.format import Quest

_CELL = 80
_MARGIN = 24
_HEADING = 56
_LEAST_COLUMNS = 7
_GROUND = {"street": "#dedbd3", "room": "#f6efdc", "vault": "#e4dcef"}
_INK, _BLOOD = "#26221f", "#b3160f"
_DOORS = {None: "#b98a4b", "blue": "#2d6fd2", "green": "#2f9147", "all": "#7a4fb0"}


def death_map(quest: Quest, deaths: Mapping[ZoneId, int], title: str, caption: str) -> str:
    board = board_of(quest)
    beside = {vault: [Cell(y, board.plan.width)] for y, vault in enumerate(board.vaults)}
    cells = board.cells | beside
    columns = max(board.plan.width + 1.25 * bool(beside), _LEAST_COLUMNS)
    width = round(columns * _CELL) + 2 * _MARGIN
    height = max(board.plan.height, len(beside)) * _CELL + _HEADING + 2 * _MARGIN
    worst = max(deaths.values(), default=1)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" fill="{_INK}">',
        f"<title>{escape(title)}: {escape(caption)}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        f'<text x="{_MARGIN}" y="36" font-size="20" font-weight="bold">{escape(title)}</text>',
        f'<text x="{_MARGIN}" y="60" font-size="14">{escape(caption)}</text>',
        f'<g transform="translate({_MARGIN} {_MARGIN + _HEADING})">',
    ]
    for zone, its_cells in cells.items():
        aside = f' transform="translate({_CELL // 4})" stroke="{_INK}"' if zone in beside else ""
        parts += [
            f'<g data-zone="{escape(zone)}"{aside}>',
            *_ground(its_cells, _GROUND[board.kinds[zone]], deaths.get(zone, 0) / worst),
            *_labels(quest, zone, its_cells[0], deaths.get(zone, 0)),
            "</g>",
        ]
    return "\n".join([*parts, *_borders(quest, board), "</g></svg>\n"])


def _ground(cells: list[Cell], color: str, heat: float) -> Iterator[str]:
    for cell in cells:
        square = f'<rect x="{cell.x * _CELL}" y="{cell.y * _CELL}" width="{_CELL}" height="{_CELL}"'
        yield f'{square} fill="{color}"/>'
        if heat:
            yield f'{square} fill="{_BLOOD}" opacity="{0.12 + 0.5 * heat:.2f}"/>'


def _labels(quest: Quest, zone: ZoneId, cell: Cell, deaths: int) -> Iterator[str]:
    places: dict[str, list[ZoneId | None]] = {
        "start": [quest.start],
        "exit": [quest.exit],
        "spawn": [token.at for token in quest.spawns],
        "objective": [token.at for token in quest.objectives],
    }
    marks = ", ".join(mark for mark, zones in places.items() if zone in zones)
    left, top = cell.x * _CELL, cell.y * _CELL
    middle = f'<text stroke="none" text-anchor="middle" x="{left + _CELL // 2}"'
    yield f'<text stroke="none" x="{left + 7}" y="{top + 17}" font-size="11">{escape(zone)}</text>'
    if deaths:
        yield f'{middle} y="{top + 49}" font-size="24" font-weight="bold">{deaths}</text>'
    if marks:
        yield f'{middle} y="{top + 70}" font-size="11">{marks}</text>'


def _borders(quest: Quest, board: Board) -> Iterator[str]:
    plan = board.plan
    keys = {frozenset(lock.between): lock.key for lock in quest.locks}
    for edge in plan.borders:
        if len({plan.cells.get(cell) for cell in edge.cells}) > 1:
            yield _line(edge, "#0003", 1)
    for edge in board.walls:
        yield _line(edge, _INK, 4)
    for door in board.doors.values():
        for edge in door.edges:
            color = "#fff" if door.starts_open else _DOORS[keys.get(frozenset(door.zones))]
            yield _line(edge, _INK, 4) + _line(edge, color, 8, inset=_CELL // 3)


def _line(edge: Edge, color: str, width: int, inset: int = 0) -> str:
    across = edge.side == "north"
    x, y = edge.x * _CELL + inset * across, edge.y * _CELL + inset * (not across)
    path = f"M{x} {y}{'h' if across else 'v'}{_CELL - 2 * inset}"
    return f'<path d="{path}" stroke="{color}" stroke-width="{width}" stroke-linecap="square"/>'
