"""Finds what is amiss with the board itself: its Zones, buildings, scenery and dark rooms."""

from collections.abc import Iterator

from shamble.engine.board import Board
from shamble.engine.content import Box
from shamble.engine.faults import Fault
from shamble.engine.ids import ZoneId
from shamble.engine.plan import strayed_pieces
from shamble.quests.causes import Because
from shamble.quests.format import Quest
from shamble.quests.scenery import SCENERY

LARGEST_BUILDING = 50
"""Every room may draw Zombie cards on one input, and all that they set off must end in time."""
MOST_WAYS = 12
"""Out of one Zone. Finding all that a fast Survivor can reach takes about their square."""

_AS_SEEN = str.maketrans("АВЕКМНОРСТУХаеорсух", "ABEKMHOPCTYXaeopcyx")


def zones_in_doubt(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    """One that looks like two, or two that look like one."""
    for cell, zone in strayed_pieces(board.plan, parted_by="wall"):
        yield Because.ZONE_CUT.at("plan", row=2 * cell.y + 2, zones=[zone], zone=zone)
    seen: dict[str, ZoneId] = {}
    for zone, cells in board.cells.items():
        if (twin := seen.setdefault(zone.translate(_AS_SEEN), zone)) != zone:
            cause, lit = Because.ZONES_ALIKE, (twin, zone)
            if cells:
                yield cause.at("plan", row=2 * cells[0].y + 2, zones=lit, zone=zone)
            else:
                yield cause.at("vaults", zone, zones=lit, zone=zone)


def buildings(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    seen: set[ZoneId] = set()
    for zone in board.kinds:
        rooms = [] if zone in seen else board.building(zone)
        seen.update(rooms)
        if len(rooms) > LARGEST_BUILDING:
            yield Because.BUILDING_TOO_LARGE.at(
                "plan", zones=rooms, zone=zone, count=len(rooms), most=LARGEST_BUILDING
            )
    if len({vault.color for vault in quest.vaults.values()}) < len(quest.vaults):
        yield Because.VAULTS_ALIKE.at("vaults", zones=quest.vaults)


def ways(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    for zone in board.kinds:
        if (count := len({*board.openings[zone], *board.doors_of[zone]})) > MOST_WAYS:
            path = ("vaults", zone) if zone in quest.vaults else ("plan",)
            yield Because.TOO_MANY_WAYS.at(
                *path, zones=[zone], zone=zone, count=count, most=MOST_WAYS
            )


def scenery(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    rooms, streets = SCENERY[box.scenery]
    suiting = {"room": rooms, "street": streets, "vault": ()}
    for zone, look in quest.looks.items():
        if look not in suiting[board.kinds[zone]]:
            yield Because.LOOK_ASTRAY.at("looks", zone, zones=[zone], zone=zone, name=look)
    for place, zone in enumerate(quest.dark):
        if board.kinds[zone] != "room":
            yield Because.DARK_OUTSIDE.at("dark", place, zones=[zone], zone=zone)
