"""The part of the board that never changes: Zones, walls, doors and buildings."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from shamble.engine.faults import Cause, Faulty
from shamble.engine.ids import DoorId, ZoneId, ZoneKind
from shamble.engine.plan import Cell, Edge, Plan

Ray: TypeAlias = tuple[tuple[DoorId | None, ZoneId], ...]
"""The Zones entered along a row or column, each with the door, if any, that it is seen through."""

_DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))


class BoardCause(Cause):
    VAULT_NAME_TAKEN = "vault {zone!r} has the name of a zone in the plan"
    VAULT_DOOR_ASTRAY = "vault {vault!r} has a door in {zone!r}, not in the plan"
    DOOR_OPEN_AND_CLOSED = "{one!r} and {other!r} share an open and a closed door"


class Vault(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A Zone beside the board, and the Zones that its doors lie in."""

    closed: tuple[ZoneId, ...] = ()
    open: tuple[ZoneId, ...] = ()
    color: Literal["violet", "yellow"] = "violet"


class Door(Struct, frozen=True):
    id: DoorId
    zones: tuple[ZoneId, ZoneId]
    edges: tuple[Edge, ...]
    starts_open: bool


class Board:
    def __init__(self, plan: Plan, vaults: Mapping[ZoneId, Vault]) -> None:
        self.plan = plan
        self.vaults = vaults
        self.kinds: dict[ZoneId, ZoneKind] = {
            zone: "street" if zone[0].islower() else "room" for zone in plan.cells.values()
        }
        for zone in vaults:
            if zone in self.kinds:
                raise Faulty(
                    BoardCause.VAULT_NAME_TAKEN.at("vaults", zone, zones=[zone], zone=zone)
                )
            self.kinds[zone] = "vault"
        self.numbers = {zone: number for number, zone in enumerate(self.kinds, 1)}
        self.cells: dict[ZoneId, list[Cell]] = {zone: [] for zone in self.kinds}
        for cell, zone in plan.cells.items():
            self.cells[zone].append(cell)

        self.openings: dict[ZoneId, set[ZoneId]] = {zone: set() for zone in self.kinds}
        self.doors: dict[DoorId, Door] = {}
        self.doors_of: dict[ZoneId, dict[ZoneId, DoorId]] = {zone: {} for zone in self.kinds}
        self._join_zones()
        self._join_vaults()
        self.walls = tuple(filter(self._is_wall, plan.borders))
        self.doorless_exits = {zone: self.in_order(ways) for zone, ways in self.openings.items()}
        self.rays = cache(self._rays)
        """What would be in sight from a Zone with every door open."""

    def in_order(self, zones: Iterable[ZoneId]) -> tuple[ZoneId, ...]:
        """By Zone number."""
        return tuple(sorted(zones, key=self.numbers.__getitem__))

    def building(self, room: ZoneId) -> list[ZoneId]:
        """The rooms joined to this one by openings or doors that start open, by Zone number."""
        rooms, frontier = set(), [room]
        while frontier:
            zone = frontier.pop()
            if zone not in rooms and self.kinds[zone] == "room":
                rooms.add(zone)
                frontier += self._joined_at_start(zone)
        return list(self.in_order(rooms))

    def sealed_rooms(self, occupied: set[ZoneId]) -> tuple[ZoneId, ...]:
        """The rooms of buildings that start shut to streets and vaults, with nobody inside."""
        entered = {room for zone in occupied for room in self.building(zone)}
        return tuple(room for room in self._shut_rooms if room not in entered)

    @cached_property
    def _shut_rooms(self) -> list[ZoneId]:
        outside = (zone for zone, kind in self.kinds.items() if kind != "room")
        doorways = {zone for place in outside for zone in self._joined_at_start(place)}
        opened = {room for zone in doorways for room in self.building(zone)}
        return [zone for zone, kind in self.kinds.items() if kind == "room" and zone not in opened]

    def _rays(self, zone: ZoneId) -> list[Ray]:
        rays = (self._ray(cell, *way) for cell in self.cells[zone] for way in _DIRECTIONS)
        return list(dict.fromkeys(map(tuple, rays)))

    def _ray(self, cell: Cell, dy: int, dx: int) -> Iterator[tuple[DoorId | None, ZoneId]]:
        """Up to a wall, or the first room."""
        cells = self.plan.cells
        while (ahead := Cell(cell.y + dy, cell.x + dx)) in cells:
            far = max(cell, ahead)
            border = self.plan.borders[Edge(far.x, far.y, "north" if dy else "west")]
            if border == "wall":
                return
            if (zone := cells[ahead]) != cells[cell]:
                yield (None if border == "open" else self.doors_of[cells[cell]][zone]), zone
                if self.kinds[zone] == "room":
                    return
            cell = ahead

    def _is_wall(self, edge: Edge) -> bool:
        """At the rim of the board a street runs on, and a room never does."""
        zones = [self.plan.cells[cell] for cell in edge.cells if cell in self.plan.cells]
        if len(zones) == 2:
            return self.plan.borders[edge] == "wall"
        return any(self.kinds[zone] == "room" for zone in zones)

    def _joined_at_start(self, zone: ZoneId) -> list[ZoneId]:
        doors = self.doors_of[zone].items()
        return [*self.openings[zone], *(to for to, door in doors if self.doors[door].starts_open)]

    def _join_zones(self) -> None:
        for edge, border in self.plan.borders.items():
            one, other = (self.plan.cells.get(cell) for cell in edge.cells)
            if one is None or other is None or one == other or border == "wall":
                continue
            if border == "open":
                self.openings[one].add(other)
                self.openings[other].add(one)
            else:
                self._add_door(one, other, (edge,), starts_open=border == "open-door")

    def _join_vaults(self) -> None:
        for name, vault in self.vaults.items():
            for zone in (*vault.closed, *vault.open):
                if self.kinds.get(zone, "vault") == "vault":
                    cause = BoardCause.VAULT_DOOR_ASTRAY
                    raise Faulty(cause.at("vaults", name, vault=name, zone=zone))
                self._add_door(zone, name, (), starts_open=zone in vault.open)

    def _add_door(
        self, one: ZoneId, other: ZoneId, edges: tuple[Edge, ...], *, starts_open: bool
    ) -> None:
        """Several doorways between the same two Zones are one door."""
        one, other = self.in_order((one, other))
        name = f"{one}-{other}"
        if twin := self.doors.get(name):
            if twin.starts_open != starts_open:
                cause = BoardCause.DOOR_OPEN_AND_CLOSED
                raise Faulty(cause.at("plan", zones=twin.zones, doors=[name], one=one, other=other))
            edges = twin.edges + edges
        self.doors[name] = Door(name, (one, other), edges, starts_open)
        self.doors_of[one][other] = self.doors_of[other][one] = name
