"""Sight and routes, worked out once for each arrangement of doors."""

from functools import cache, lru_cache

from shamble.engine.board import Board
from shamble.engine.ids import DoorId, ZoneId


class Layout:
    def __init__(
        self, board: Board, open_doors: tuple[DoorId, ...], unlit: frozenset[ZoneId]
    ) -> None:
        self._board = board
        self.open_doors = open_doors
        self._unlit = unlit
        self.exits: dict[ZoneId, tuple[ZoneId, ...]] = dict(board.doorless_exits)
        """The Zones one Move from each, by Zone number."""
        for door in open_doors:
            one, other = board.doors[door].zones
            self.exits[one] = board.in_order({*self.exits[one], other})
            self.exits[other] = board.in_order({*self.exits[other], one})
        self.sight = cache(self._sight)
        """The Range to every Zone in Line of Sight, this one included."""
        self.distances = cache(self._distances)
        """The Moves to every Zone that an open route leads to."""
        self.ways = lru_cache(maxsize=512)(self._ways)

    def _sight(self, zone: ZoneId) -> dict[ZoneId, int]:
        ranges = {zone: 0}
        for ray in self._board.rays(zone):
            for distance, (door, seen) in enumerate(ray, 1):
                if door is not None and door not in self.open_doors:
                    break
                if distance == 1 or seen not in self._unlit:
                    ranges[seen] = min(distance, ranges.get(seen, distance))
        return {seen: ranges[seen] for seen in self._board.in_order(ranges)}

    def _distances(self, zone: ZoneId) -> dict[ZoneId, int]:
        moves, reached = {zone: 0}, [zone]
        for here in reached:
            for there in self.exits[here]:
                if there not in moves:
                    moves[there] = moves[here] + 1
                    reached.append(there)
        return moves

    def _ways(
        self, origin: ZoneId, goals: tuple[ZoneId, ...], up_to_doors: bool
    ) -> tuple[ZoneId, ...]:
        """The open `first_steps` to any goal. With `up_to_doors`, to one that is shut off too."""
        if origin in goals:
            return ()
        steps: set[ZoneId] = set()
        for goal in goals:
            if origin in self.distances(goal):
                steps.update(self.first_steps(origin, goal))
            elif up_to_doors:
                steps.update(self.with_all_doors_open().first_steps(origin, goal))
        return tuple(filter(steps.__contains__, self.exits[origin]))

    def with_all_doors_open(self) -> "Layout":
        return layout_of(self._board, tuple(sorted(self._board.doors)), self._unlit)

    def first_steps(self, origin: ZoneId, goal: ZoneId) -> list[ZoneId]:
        """Where the shortest open routes begin."""
        moves = self.distances(goal)
        left = moves.get(origin, 0)
        return [zone for zone in self.exits[origin] if moves.get(zone, 0) < left]


@lru_cache(maxsize=1024)
def layout_of(board: Board, open_doors: tuple[DoorId, ...], unlit: frozenset[ZoneId]) -> Layout:
    return Layout(board, open_doors, unlit)
