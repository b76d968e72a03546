"""Reads the drawing of a board that quests and situations share."""

import textwrap
from typing import Literal, TypeAlias

from msgspec import Struct

from shamble.engine.ids import ZoneId

Border: TypeAlias = Literal["open", "wall", "closed-door", "open-door"]

LARGEST_SIDE = 40

_CELL_WIDTH = 4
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


class PlanError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"plan, line {line + 1}: {cause}")


def read_plan(drawing: str) -> Plan:
    lines = [line.rstrip() for line in textwrap.dedent(drawing).splitlines() if line.strip()]
    if len(lines) < 3 or len(lines) % 2 == 0:
        raise PlanError(max(len(lines) - 1, 0), "each row of cells needs a border above and below")
    width, height = (max(map(len, lines)) + 2) // _CELL_WIDTH, len(lines) // 2
    if max(width, height) > LARGEST_SIDE:
        raise PlanError(
            0, f"a board is at most {LARGEST_SIDE} cells a side, not {width} by {height}"
        )
    cells: dict[Cell, ZoneId] = {}
    borders: dict[Edge, Border] = {}
    for number, line in enumerate(lines):
        y, holds_cells = divmod(number, 2)
        padded = line.ljust((width + 1) * _CELL_WIDTH)
        for x in range(width + 1):
            start = x * _CELL_WIDTH
            joint, middle = padded[start], padded[start + 1 : start + _CELL_WIDTH]
            if holds_cells:
                borders[Edge(x, y, "west")] = _border(_WEST, joint, number)
                if name := middle.strip():
                    cells[Cell(y, x)] = _zone_name(name, number)
            elif joint in "+ ":
                borders[Edge(x, y, "north")] = _border(_NORTH, middle, number)
            else:
                raise PlanError(number, f"found {joint!r} where a corner, '+', belongs")
    if not cells:
        raise PlanError(1, "no cell has a name")
    plan = Plan(max(cell.x for cell in cells) + 1, height, cells, borders)
    _check_zones_are_whole(plan)
    _check_doors_join_zones(plan)
    return plan


def _border(marks: dict[str, Border], mark: str, line: int) -> Border:
    if mark not in marks:
        known = ", ".join(repr(known) for known in marks)
        raise PlanError(line, f"found {mark!r} between two cells; expected one of {known}")
    return marks[mark]


def _zone_name(name: str, line: int) -> ZoneId:
    if not (name.isalnum() and (name[0].islower() or name[0].isupper())):
        raise PlanError(line, f"{name!r} is no zone name: use a letter, then letters or digits")
    return name


def _check_zones_are_whole(plan: Plan) -> None:
    touching: dict[Cell, list[Cell]] = {cell: [] for cell in plan.cells}
    for edge in plan.borders:
        one, other = edge.cells
        if one in plan.cells and plan.cells[one] == plan.cells.get(other):
            touching[one].append(other)
            touching[other].append(one)
    named: set[ZoneId] = set()
    for cell, zone in plan.cells.items():
        if cell not in touching:
            continue
        if zone in named:
            raise PlanError(2 * cell.y + 1, f"zone {zone!r} is in two pieces")
        named.add(zone)
        frontier = [cell]
        while frontier:
            frontier += touching.pop(frontier.pop(), ())


def _check_doors_join_zones(plan: Plan) -> None:
    for edge, border in plan.borders.items():
        one, other = (plan.cells.get(cell) for cell in edge.cells)
        if border.endswith("door") and (one is None or other is None or one == other):
            raise PlanError(2 * edge.y + (edge.side == "west"), "a door must join two zones")
