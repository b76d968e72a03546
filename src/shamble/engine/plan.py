"""The drawing of a board that quests and situations share."""

import textwrap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Literal, TypeAlias

from msgspec import Struct

from shamble.engine.faults import Cause, Fault, Faulty
from shamble.engine.ids import ZoneId
from shamble.engine.outline import NO_BREAK_SPACES

Border: TypeAlias = Literal["open", "wall", "closed-door", "open-door"]

LARGEST_SIDE = 40

_CELL_WIDTH = 4
_TAB_WIDTHS = (2, 4, 8)
_PLAIN_SPACES = str.maketrans(dict.fromkeys(NO_BREAK_SPACES, " "))
_WEST: dict[str, Border] = {" ": "open", "|": "wall", "D": "closed-door", "O": "open-door"}
_NORTH: dict[str, Border] = {"   ": "open", "---": "wall", "-D-": "closed-door", "-O-": "open-door"}


class Cell(Struct, frozen=True, order=True):
    y: int
    x: int


class Edge(Struct, frozen=True):
    """The north or west side of the cell at x, y, which may lie just off the board."""

    x: int
    y: int
    side: Literal["north", "west"]

    @property
    def cells(self) -> tuple[Cell, Cell]:
        before = Cell(self.y - 1, self.x) if self.side == "north" else Cell(self.y, self.x - 1)
        return before, Cell(self.y, self.x)


class Plan(Struct, frozen=True):
    width: int
    height: int
    cells: dict[Cell, ZoneId]
    """In reading order."""
    borders: dict[Edge, Border]


class PlanCause(Cause):
    PLAN_ROWS = "each row of cells needs a border above and below"
    BOARD_TOO_LARGE = "a board is at most {limit} cells a side, not {width} by {height}"
    PLAN_TAB = "the width of a tab would decide what this line means; type spaces"
    NOT_A_CORNER = "found {mark!r} where a corner, '+', belongs"
    NOT_A_BORDER = "found {mark!r} between two cells; expected one of {choices}"
    CYRILLIC_DOOR = "this open door is drawn with a Cyrillic letter; type a Latin O"
    NOT_A_ZONE_NAME = "{name!r} is no zone name: use a letter, then letters or digits"
    EMPTY_PLAN = "no cell has a name"
    ZONE_IN_PIECES = "zone {zone!r} is in two pieces"
    STRAY_DOOR = "a door must join two zones"


def read_plan(drawing: str) -> Plan:
    """Raises `Faulty`, with the first fault of each line."""
    return _read(tidy_drawing(drawing).splitlines())


def tidy_drawing(drawing: str) -> str:
    """With no margin, blank line or trailing space. Tabs pass if only one reading makes sense."""
    drawing = drawing.translate(_PLAIN_SPACES)
    lines = _unindented(drawing)
    if row := next((row for row, line in enumerate(lines, 1) if "\t" in line), None):
        readings = set()
        for width in _TAB_WIDTHS:
            with suppress(Faulty):
                _read(spaced := _unindented(drawing.expandtabs(width)))
                readings.add(spaced)
        if len(readings) != 1:
            raise Faulty(PlanCause.PLAN_TAB.at("plan", row=row))
        lines = readings.pop()
    return "".join(f"{line}\n" for line in lines)


def draw_plan(plan: Plan) -> str:
    """What `read_plan` reads as this plan. A border that is not given is a wall."""
    west, north = ({border: mark for mark, border in marks.items()} for marks in (_WEST, _NORTH))
    lines = []
    for y in range(plan.height + 1):
        tops = (north[plan.borders.get(Edge(x, y, "north"), "wall")] for x in range(plan.width))
        sides = (
            west[plan.borders.get(Edge(x, y, "west"), "wall")]
            + _centred(plan.cells.get(Cell(y, x), ""))
            for x in range(plan.width + 1)
        )
        lines += [f"+{'+'.join(tops)}+", "".join(sides).rstrip()]
    return "".join(f"{line}\n" for line in lines[:-1])


def _centred(name: ZoneId) -> str:
    return f" {name:2}" if len(name) < 3 else name


def _unindented(drawing: str) -> tuple[str, ...]:
    lines = (line.rstrip() for line in drawing.splitlines() if line.strip())
    return tuple(textwrap.dedent("\n".join(lines)).splitlines())


def _read(lines: Sequence[str]) -> Plan:
    if not lines:
        raise Faulty(PlanCause.EMPTY_PLAN.at("plan", row=1))
    if len(lines) < 3 or len(lines) % 2 == 0:
        raise Faulty(PlanCause.PLAN_ROWS.at("plan", row=len(lines)))
    width, height = (max(map(len, lines)) + 2) // _CELL_WIDTH, len(lines) // 2
    if max(width, height) > LARGEST_SIDE:
        cause = PlanCause.BOARD_TOO_LARGE
        raise Faulty(cause.at("plan", row=1, limit=LARGEST_SIDE, width=width, height=height))
    cells: dict[Cell, ZoneId] = {}
    borders: dict[Edge, Border] = {}
    faults: list[Fault] = []
    for row, line in enumerate(lines, 1):
        try:
            _read_line(line.ljust((width + 1) * _CELL_WIDTH), row, cells, borders)
        except Faulty as faulty:
            faults += faulty.faults
    if faults or not cells:
        raise Faulty(*faults or [PlanCause.EMPTY_PLAN.at("plan", row=2)])
    plan = Plan(max(cell.x for cell in cells) + 1, height, cells, borders)
    if faults := [*_broken_zones(plan), *_stray_doors(plan)]:
        raise Faulty(*faults)
    return plan


def _read_line(line: str, row: int, cells: dict[Cell, ZoneId], borders: dict[Edge, Border]) -> None:
    y, holds_cells = divmod(row - 1, 2)
    for x, start in enumerate(range(0, len(line), _CELL_WIDTH)):
        joint, middle = line[start], line[start + 1 : start + _CELL_WIDTH]
        if holds_cells:
            borders[Edge(x, y, "west")] = _border(_WEST, joint, row)
            if name := middle.strip():
                cells[Cell(y, x)] = _zone_name(name, row)
        elif joint in "+ ":
            borders[Edge(x, y, "north")] = _border(_NORTH, middle, row)
        else:
            raise Faulty(PlanCause.NOT_A_CORNER.at("plan", row=row, mark=joint))


def _border(marks: dict[str, Border], mark: str, row: int) -> Border:
    if mark.strip("-") == "\N{CYRILLIC CAPITAL LETTER O}":
        raise Faulty(PlanCause.CYRILLIC_DOOR.at("plan", row=row))
    if mark not in marks:
        choices = ", ".join(map(repr, marks))
        raise Faulty(PlanCause.NOT_A_BORDER.at("plan", row=row, mark=mark, choices=choices))
    return marks[mark]


def _zone_name(name: str, row: int) -> ZoneId:
    if not (name.isalnum() and (name[0].islower() or name[0].isupper())):
        raise Faulty(PlanCause.NOT_A_ZONE_NAME.at("plan", row=row, name=name))
    return name


def _broken_zones(plan: Plan) -> Iterator[Fault]:
    for cell, zone in strayed_pieces(plan):
        yield PlanCause.ZONE_IN_PIECES.at("plan", row=2 * cell.y + 2, zones=[zone], zone=zone)


def strayed_pieces(plan: Plan, parted_by: Border | None = None) -> Iterator[tuple[Cell, ZoneId]]:
    """Where each piece of a Zone but its first begins."""
    touching: dict[Cell, list[Cell]] = {cell: [] for cell in plan.cells}
    for edge, border in plan.borders.items():
        one, other = edge.cells
        if one in plan.cells and plan.cells[one] == plan.cells.get(other) and border != parted_by:
            touching[one].append(other)
            touching[other].append(one)
    named: set[ZoneId] = set()
    for cell, zone in plan.cells.items():
        if cell not in touching:
            continue
        if zone in named:
            yield cell, zone
        named.add(zone)
        frontier = [cell]
        while frontier:
            frontier += touching.pop(frontier.pop(), ())


def _stray_doors(plan: Plan) -> Iterator[Fault]:
    for edge, border in plan.borders.items():
        zones = {plan.cells[cell] for cell in edge.cells if cell in plan.cells}
        if border.endswith("door") and len(zones) < 2:
            row = 2 * edge.y + (edge.side == "west") + 1
            yield PlanCause.STRAY_DOOR.at("plan", row=row, zones=zones)
