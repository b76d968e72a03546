"""Where a team can get to, however the hidden colours fall."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from shamble.engine.board import Board
from shamble.engine.ids import Color, ZoneId
from shamble.quests.format import Quest


def sure_reach(quest: Quest, board: Board) -> set[ZoneId]:
    """The worst luck turns up every red Objective first, then one colour, then the other."""
    reds: list[Color] = ["red"] * (quest.plain_objectives - len(quest.hidden))
    deals = (sorted(quest.hidden, key=order.index) for order in permutations(set(quest.hidden)))
    return set.intersection(*(_reach(quest, board, iter([*reds, *deal])) for deal in deals))


def _reach(quest: Quest, board: Board, face_down: Iterator[Color]) -> set[ZoneId]:
    left = {token.at: token.color for token in quest.objectives}
    keys: set[str] = set()
    while True:
        shut = [lock.between for lock in quest.locks if lock.key not in keys]
        zones = _flood(board, quest.start, shut)
        found = left.keys() & zones
        keys.update(left.pop(zone) or next(face_down) for zone in found)
        if not left and "all" not in keys:
            keys.add("all")
        elif not found:
            return zones


def _flood(board: Board, start: ZoneId, shut: Iterable[tuple[ZoneId, ZoneId]]) -> set[ZoneId]:
    barred = {board.doors_of[one][other] for one, other in shut}
    zones, frontier = set(), [start]
    while frontier:
        if (zone := frontier.pop()) not in zones:
            zones.add(zone)
            frontier += board.openings[zone]
            frontier += (to for to, door in board.doors_of[zone].items() if door not in barred)
    return zones
