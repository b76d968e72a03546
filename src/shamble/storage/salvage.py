"""What can be made of a game whose present position is whole, when rows of its past are not."""

import logging
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import takewhile

from msgspec import ValidationError, convert
from msgspec.structs import replace

from shamble.game import saves
from shamble.game.changes import Json, apply, diff
from shamble.game.game import Game
from shamble.game.history import Entry
from shamble.game.view import View
from shamble.rooms.room import Party

UNREADABLE = (ValueError, TypeError, RecursionError)
"""SQLite lets a column hold a value of any type."""

log = logging.getLogger(__name__)


def log_damage(code: str, row: str, loss: str) -> None:
    log.warning("Room %s has a damaged %s, and loses %s", code, row, loss, extra={"room": code})


def salvaged_game(
    code: str, party: Party, setup: bytes, positions: Sequence[bytes], rounds: Mapping[int, bytes]
) -> tuple[Party, Game]:
    """Raises ValueError if the set-up or the present position is what is damaged."""

    def is_whole(position: bytes) -> bool:
        try:
            saves.restore(setup, [position])
        except UNREADABLE:
            return False
        return True

    *earlier, present = positions
    saves.restore(setup, [present])
    undoable = list(takewhile(is_whole, reversed(earlier)))[::-1]
    if lost := len(earlier) - len(undoable):
        log_damage(code, "position", f"{lost} of its {len(earlier)} inputs to undo")
        party = replace(party, undoable=party.undoable[-len(undoable) :] if undoable else ())
    starts = {round: start for round, start in rounds.items() if is_whole(start)}
    for round in rounds.keys() - starts:
        log_damage(code, f"start of round {round}", "the vote to go back to it")
    if party.vote and party.vote.round not in starts:
        party = replace(party, vote=None)
    # Rows are keyed by depth, so stand-ins keep it. No seat can undo as far as them.
    kept = [*[present] * lost, *undoable, present]
    return party, saves.restore(setup, kept, list(starts.values()))


def salvaged_history(entries: Sequence[Entry | None], present: Json) -> list[Entry]:
    """Adds up to the `present` view, although each None is an entry that was lost.

    What the others leave unexplained is put down to the last of those. An entry that then shows
    no whole view is passed over.
    """
    known = [entry or Entry(None, [], {}) for entry in entries]
    last_lost = max(place for place, entry in enumerate(entries) if entry is None)
    explained = reduce(apply, (entry.change for entry in known), Json())
    known[last_lost] = Entry(None, [], diff(explained, present))
    history, view, shown = [], Json(), Json()
    for entry in known:
        view = apply(view, entry.change)
        if _is_view(view):
            history.append(replace(entry, change=diff(shown, view)))
            shown = view
    gap = diff(shown, present)
    return [*history, Entry(None, [], gap)] if gap else history


def _is_view(view: Json) -> bool:
    try:
        convert(view, View)
    except ValidationError:
        return False
    return True
