"""A street plan: a lattice with some stretches built over, and perhaps a square."""

from collections.abc import Collection
from itertools import pairwise, product

from shamble.engine.plan import Cell
from shamble.quests.generator.dice import Dice

_STREET_SHARE = 0.44
"""About that of the built-in quests."""
_DEEPEST_BLOCK = 2
_FEWEST_WAYS_IN = 4


def around(cell: Cell) -> list[Cell]:
    return [Cell(cell.y + dy, cell.x + dx) for dy, dx in ((-1, 0), (0, -1), (0, 1), (1, 0))]


def apart(one: Cell, other: Cell) -> int:
    return abs(one.x - other.x) + abs(one.y - other.y)


class Streets:
    def __init__(self, width: int, height: int, dice: Dice) -> None:
        self.ground = [Cell(y, x) for y, x in product(range(height), range(width))]
        rows, columns = _lines(height, dice), _lines(width, dice)
        self.cells = {cell for cell in self.ground if cell.y in rows or cell.x in columns}
        self._ends = [Cell(y, x) for y in rows for x in (0, width - 1)]
        self._ends += [Cell(y, x) for x in columns for y in (0, height - 1)]
        stretches = [{Cell(y, x) for x in span} for y in rows for span in _spans(columns, width)]
        stretches += [{Cell(y, x) for y in span} for x in columns for span in _spans(rows, height)]
        for stretch in dice.shuffled(stretches):
            too_many = len(self.cells) > _STREET_SHARE * len(self.ground)
            if too_many and self._would_serve(self.cells - stretch):
                self.cells -= stretch
        self.square = self._square(dice) if dice.chance(0.7) else []
        self.cells.update(self.square)

    def ways_in(self) -> list[Cell]:
        """Where a street runs off the board."""
        return sorted(self.cells.intersection(self._ends))

    def _would_serve(self, cells: set[Cell]) -> bool:
        return (
            len(cells.intersection(self._ends)) >= _FEWEST_WAYS_IN
            and _is_connected(cells)
            and all(any(apart(lot, c) <= _DEEPEST_BLOCK for c in cells) for lot in self.ground)
        )

    def _square(self, dice: Dice) -> list[Cell]:
        """Four cells, made by clearing the corner of a block that can spare it."""
        lots = set(self.ground) - self.cells
        for corner in dice.shuffled(self.ground):
            four = [Cell(corner.y + dy, corner.x + dx) for dy, dx in product((0, 1), repeat=2)]
            cleared = lots.intersection(four)
            if len(cleared) == 1 and len(self.cells.intersection(four)) == 3:
                beside = lots.intersection(around(min(cleared)))
                if beside and all(len(lots.intersection(around(lot))) > 1 for lot in beside):
                    return four
        return []


def _lines(length: int, dice: Dice) -> list[int]:
    """Two or three cells of buildings lie between streets, and at most two beyond the last."""
    while True:
        lines = [dice.pick((0, 1, 1, 2, 2))]
        while (following := lines[-1] + dice.pick((3, 3, 4))) < length:
            lines.append(following)
        if len(lines) > 1 and length - 1 - lines[-1] <= _DEEPEST_BLOCK:
            return lines


def _spans(crossings: list[int], length: int) -> list[range]:
    return [range(start + 1, end) for start, end in pairwise([-1, *crossings, length])]


def _is_connected(cells: Collection[Cell]) -> bool:
    left, frontier = set(cells), [min(cells)]
    while frontier:
        if (cell := frontier.pop()) in left:
            left.remove(cell)
            frontier += around(cell)
    return not left
