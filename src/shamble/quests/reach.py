"""Where a team can get to, however the hidden colours fall."""

from collections.abc import Collection, Iterator
from itertools import permutations

from shamble.engine.board import Board
from shamble.engine.content import Box
from shamble.engine.faults import Fault, KeyPath
from shamble.engine.ids import Color, DoorId, ZoneId
from shamble.quests.causes import Because
from shamble.quests.format import Lock, Quest, Token
from shamble.quests.goals import Burn, Shelter


def flood(board: Board, start: ZoneId, barred: Collection[DoorId | None] = ()) -> set[ZoneId]:
    """Through every door but these."""
    zones, frontier = set(), [start]
    while frontier:
        if (zone := frontier.pop()) not in zones:
            zones.add(zone)
            frontier += board.openings[zone]
            frontier += (to for to, door in board.doors_of[zone].items() if door not in barred)
    return zones


def door_of(board: Board, lock: Lock) -> DoorId | None:
    return board.doors_of[lock.between[0]].get(lock.between[1])


def walled_off(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    reach = flood(board, quest.start)
    for path, zone in _destinations(quest):
        if zone not in reach:
            yield Because.UNREACHABLE.at(*path, zones=[zone], zone=zone)
    for place, token in enumerate(quest.spawns):
        if (zone := token.at) not in reach and not token.penned:
            yield Because.SPAWN_LEADS_NOWHERE.at("spawns", place, zones=[zone], zone=zone)


def _destinations(quest: Quest) -> Iterator[tuple[KeyPath, ZoneId]]:
    yield from ((("objectives", n), token.at) for n, token in enumerate(quest.objectives))
    yield from ((("loot", zone), zone) for zone in quest.loot)
    yield from ((("companions", who), zone) for who, zone in quest.companions.items())
    if quest.exit is not None:
        yield ("exit",), quest.exit
    for place, goal in enumerate(quest.goals):
        if isinstance(goal, Shelter | Burn):
            yield ("goals", place, "zone"), goal.zone


def keys_out_of_reach(quest: Quest, box: Box, board: Board) -> Iterator[Fault]:
    """A lock that stays shut for another reason has no key at all, or one that is walled off."""
    open_town = flood(board, quest.start)
    worst = [_reach(quest, board, deal) for deal in _worst_deals(quest)]
    for place, lock in enumerate(quest.locks):
        places = [t.at for t in quest.objectives if t.at in open_town and _may_open(quest, t, lock)]
        beyond = [
            zone
            for zones, keys in worst
            if lock.key not in keys and zones.intersection(lock.between)
            for zone in places
            if zone not in zones
        ]
        if beyond and (door := door_of(board, lock)):
            lit = board.in_order(set(beyond))
            yield Because.KEY_BEHIND_DOOR.at(
                "locks", place, zones=lit, doors=[door], door=door, zone=lit[0], key=lock.key
            )


def _may_open(quest: Quest, objective: Token, lock: Lock) -> bool:
    return lock.key in ("all", *([objective.color] if objective.color else quest.hidden))


def _worst_deals(quest: Quest) -> Iterator[list[Color]]:
    """The worst luck turns up every red Objective first, then one colour, then the other."""
    reds: list[Color] = ["red"] * (quest.plain_objectives - len(quest.hidden))
    for order in permutations(sorted(set(quest.hidden))):
        yield [*reds, *sorted(quest.hidden, key=order.index)]


def _reach(quest: Quest, board: Board, deal: list[Color]) -> tuple[set[ZoneId], set[str]]:
    """The Zones and the keys that a team ends up with."""
    left, face_down = {token.at: token.color for token in quest.objectives}, iter(deal)
    keys: set[str] = set()
    while True:
        shut = {door_of(board, lock) for lock in quest.locks if lock.key not in keys}
        zones = flood(board, quest.start, shut)
        found = left.keys() & zones
        keys.update(left.pop(zone) or next(face_down) for zone in found)
        if not left and "all" not in keys:
            keys.add("all")
        elif not found:
            return zones, keys
