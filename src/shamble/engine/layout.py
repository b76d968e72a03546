"""Sight and routes, worked out once for each arrangement of doors."""

from collections.abc import Iterator
from functools import lru_cache

from shamble.engine.board import Board
from shamble.engine.ids import DoorId, ZoneId
from shamble.engine.plan import Cell, Edge

_DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))


class Layout:
    def __init__(
        self, board: Board, open_doors: tuple[DoorId, ...], unlit: frozenset[ZoneId]
    ) -> None:
        self._board = board
        self._unlit = unlit
        self.exits: dict[ZoneId, tuple[ZoneId, ...]] = {}
        """The Zones one Move from each, by Zone number."""
        for zone, doors in board.doors_of.items():
            ways = board.openings[zone] | {to for to, door in doors.items() if door in open_doors}
            self.exits[zone] = tuple(sorted(ways, key=board.numbers.__getitem__))
        self._open_edges = {edge for door in open_doors for edge in board.doors[door].edges}
        self._sight: dict[ZoneId, dict[ZoneId, int]] = {}
        self._distances: dict[ZoneId, dict[ZoneId, int]] = {}

    def sight(self, zone: ZoneId) -> dict[ZoneId, int]:
        """The Range to every Zone in Line of Sight, this one included."""
        if zone not in self._sight:
            ranges = {zone: 0}
            for cell in self._board.cells[zone]:
                for dy, dx in _DIRECTIONS:
                    for distance, seen in enumerate(self._ray(cell, dy, dx), 1):
                        if distance == 1 or seen not in self._unlit:
                            ranges[seen] = min(distance, ranges.get(seen, distance))
            self._sight[zone] = {z: ranges[z] for z in self._board.kinds if z in ranges}
        return self._sight[zone]

    def distances(self, zone: ZoneId) -> dict[ZoneId, int]:
        """The Moves to every Zone that an open route leads to."""
        if zone not in self._distances:
            moves, reached = {zone: 0}, [zone]
            for here in reached:
                for there in self.exits[here]:
                    if there not in moves:
                        moves[there] = moves[here] + 1
                        reached.append(there)
            self._distances[zone] = moves
        return self._distances[zone]

    def first_steps(self, origin: ZoneId, goal: ZoneId) -> list[ZoneId]:
        """Where the shortest open routes begin."""
        moves = self.distances(goal)
        return [zone for zone in self.exits[origin] if moves.get(zone, 0) < moves.get(origin, 0)]

    def _ray(self, cell: Cell, dy: int, dx: int) -> Iterator[ZoneId]:
        """The Zones entered along a row or column, up to the first room."""
        plan = self._board.plan
        while (ahead := Cell(cell.y + dy, cell.x + dx)) in plan.cells:
            far = max(cell, ahead)
            edge = Edge(far.x, far.y, "north" if dy else "west")
            if plan.borders[edge] != "open" and edge not in self._open_edges:
                return
            if (zone := plan.cells[ahead]) != plan.cells[cell]:
                yield zone
                if self._board.kinds[zone] == "room":
                    return
            cell = ahead


@lru_cache(maxsize=1024)
def layout_of(board: Board, open_doors: tuple[DoorId, ...], unlit: frozenset[ZoneId]) -> Layout:
    return Layout(board, open_doors, unlit)
