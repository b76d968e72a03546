"""Fills the blocks between the streets with buildings, and those with rooms and doors."""

from string import ascii_lowercase, ascii_uppercase
from typing import Literal, NamedTuple, TypeAlias

from shamble.engine.board import Board
from shamble.engine.ids import ZoneId
from shamble.engine.plan import Border, Cell, Edge, Plan, draw_plan, read_plan
from shamble.quests.generator.dice import Dice
from shamble.quests.generator.streets import Streets, apart, around

Size: TypeAlias = Literal["small", "medium", "large"]
SIZES: dict[Size, tuple[int, int]] = {"small": (6, 6), "medium": (9, 6), "large": (9, 9)}

_FEWEST_BUILDINGS = 4
_LETTERS = ascii_uppercase[9:]
"""Of buildings. Those before name the streets' columns, so no two Zones differ only by case."""


class Town(NamedTuple):
    drawing: str
    board: Board
    buildings: list[list[ZoneId]]
    ways_in: list[ZoneId]
    square: list[ZoneId]
    start: ZoneId


def build_town(size: Size, dice: Dice) -> Town:
    width, height = SIZES[size]
    houses: list[list[Cell]] = []
    while not _FEWEST_BUILDINGS <= len(houses) <= len(_LETTERS):
        streets = Streets(width, height, dice)
        houses = _houses(streets, dice)
    names = {cell: f"{ascii_lowercase[cell.x]}{cell.y + 1}" for cell in sorted(streets.cells)}
    borders: dict[Edge, Border] = {
        _edge(cell, other): "open" for cell in names for other in around(cell) if other in names
    }
    for letter, house in zip(_LETTERS, houses, strict=False):
        rooms = _rooms(house, dice)
        names |= {cell: f"{letter}{n}" for n, room in enumerate(rooms, 1) for cell in room}
        borders |= dict.fromkeys(_openings(rooms, dice), "open")
        borders |= dict.fromkeys(_doors(house, streets, dice), "closed-door")
    drawing = draw_plan(Plan(width, height, names, borders))
    ways_in = streets.ways_in()
    # As far as may be from the ways in, by which the horde comes.
    inland = dice.shuffled(sorted(streets.cells))
    start = max(inland[: len(inland) // 3], key=lambda cell: min(apart(cell, w) for w in ways_in))
    return Town(
        drawing,
        Board(read_plan(drawing), {}),
        [list(dict.fromkeys(names[cell] for cell in house)) for house in houses],
        [names[cell] for cell in ways_in if cell != start],
        [names[cell] for cell in streets.square],
        names[start],
    )


def _houses(streets: Streets, dice: Dice) -> list[list[Cell]]:
    """Each grows from a cell on a street. Cells that are left over join a neighbour."""
    free = [cell for cell in dice.shuffled(streets.ground) if cell not in streets.cells]
    houses: list[list[Cell]] = []
    for front in [cell for cell in free if streets.cells.intersection(around(cell))]:
        if front in free:
            house = [front]
            for _ in range(dice.pick((2, 3, 3, 4, 5))):
                lots = [cell for cell in free if cell not in house and _touches(cell, house)]
                house += sorted(lots, key=lambda cell: -_touches(cell, house))[:1]
            if len(house) > 1 or not any(_touches(front, other) for other in houses):
                houses.append(house)
                free = [cell for cell in free if cell not in house]
    while free:
        cell = free.pop(0)
        neighbours = [house for house in houses if _touches(cell, house)]
        (min(neighbours, key=len) if neighbours else free).append(cell)
    return sorted(map(sorted, houses))


def _touches(cell: Cell, cells: list[Cell]) -> int:
    return sum(other in cells for other in around(cell))


def _rooms(house: list[Cell], dice: Dice) -> list[list[Cell]]:
    """Of one cell or two, and more than one room wherever there is space."""
    rooms, free = [], list(house)
    while free:
        room = [free.pop(0)]
        beside = [cell for cell in free if _touches(cell, room)]
        if beside and len(house) > 2 and dice.chance(0.45):
            room.append(dice.pick(beside))
            free.remove(room[1])
        rooms.append(room)
    return rooms


def _openings(rooms: list[list[Cell]], dice: Dice) -> list[Edge]:
    """Enough to join every room, and now and then one more."""
    group = {cell: number for number, room in enumerate(rooms) for cell in room}
    openings = [_edge(*room) for room in rooms if len(room) == 2]
    pairs = [(cell, other) for cell in group for other in around(cell)[2:] if other in group]
    for one, other in dice.shuffled(pairs):
        if group[one] != group[other] or dice.chance(0.25):
            openings.append(_edge(one, other))
            group = {cell: group[one] if n == group[other] else n for cell, n in group.items()}
    return openings


def _doors(house: list[Cell], streets: Streets, dice: Dice) -> list[Edge]:
    """A large house may have a back door, and so be a short cut."""
    fronts = [(cell, out) for cell in house for out in around(cell) if out in streets.cells]
    front = dice.pick(fronts)
    back = max(fronts, key=lambda door: apart(door[1], front[1]))
    has_back = len(house) > 3 and apart(back[1], front[1]) > 2 and dice.chance(0.75)
    return [_edge(*door) for door in ([front, back] if has_back else [front])]


def _edge(one: Cell, other: Cell) -> Edge:
    far = max(one, other)
    return Edge(far.x, far.y, "west" if one.y == other.y else "north")
