"""What it costs to get from Zone to Zone, with the doors that must be opened on the way."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import TypeAlias

from shamble.bots.planning import weights
from shamble.engine.board import Board
from shamble.engine.ids import DoorId, ZoneId
from shamble.engine.table import Table
from shamble.rules.core.doors import is_locked

FAR = 999.0
Tolls: TypeAlias = tuple[tuple[ZoneId, float], ...]


class Ways:
    def __init__(
        self,
        board: Board,
        open_doors: tuple[DoorId, ...],
        locked: tuple[DoorId, ...],
        waking: tuple[ZoneId, ...],
        tolls: Tolls,
    ) -> None:
        """`waking` are the rooms that spawn once their building is opened."""
        self._board, self._waking = board, waking
        self._costs: dict[ZoneId, dict[ZoneId, float]] = {}
        self._from: dict[ZoneId, dict[ZoneId, float]] = {}
        toll = dict(tolls)
        for zone, doors in board.doors_of.items():
            step = 1 + toll.get(zone, 0)
            self._from[zone] = dict.fromkeys(sorted(board.openings[zone]), step)
            for there, door in doors.items():
                if door in open_doors:
                    self._from[zone][there] = step
                elif door not in locked:
                    self._from[zone].setdefault(there, step + self.door_cost(zone))

    def rooms_waking(self, behind: ZoneId) -> int:
        return sum(room in self._waking for room in _building(self._board, behind))

    def door_cost(self, behind: ZoneId) -> float:
        return weights.DOOR + weights.ROOM_BEHIND_A_DOOR * self.rooms_waking(behind)

    def to(self, goal: ZoneId) -> dict[ZoneId, float]:
        """From every Zone that is not locked away from it."""
        if goal not in self._costs:
            costs: dict[ZoneId, float] = {}
            frontier = [(0.0, goal)]
            while frontier:
                cost, zone = heappop(frontier)
                if zone not in costs:
                    costs[zone] = cost
                    for there, step in self._from[zone].items():
                        if there not in costs:
                            heappush(frontier, (cost + step, there))
            self._costs[goal] = costs
        return self._costs[goal]

    def cost(self, origin: ZoneId, goal: ZoneId) -> float:
        return self.to(goal).get(origin, FAR)

    def route(self, origin: ZoneId, goal: ZoneId) -> list[ZoneId]:
        """Both ends included. Just the origin where there is no way."""
        costs, route = self.to(goal), [origin]
        while costs.get(here := route[-1]):
            steps = (zone for zone in self._from[here] if zone in costs)
            route.append(min(steps, key=lambda zone: costs[zone] + self._from[zone][here]))
        return route


_ways = lru_cache(maxsize=256)(Ways)


@lru_cache(maxsize=1024)
def _building(board: Board, room: ZoneId) -> list[ZoneId]:
    return board.building(room)


def ways_of(table: Table, tolls: Tolls = (), locked: tuple[DoorId, ...] | None = None) -> Ways:
    """`tolls` are the costs of passing through some Zones. `locked` stands in for today's locks."""
    state = table.state
    if locked is None:
        locked = tuple(door for door in table.scenario.locks if is_locked(table, door))
    waking = state.unopened
    if table.policies.buildings_spawn_in == "dark-rooms":
        waking = tuple(room for room in waking if room in table.scenario.dark)
    return _ways(table.board, state.open_doors, locked, waking, tolls)
