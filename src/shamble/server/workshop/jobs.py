"""What the workshop's processes do. An answer is encoded here, to spare the event loop."""

from typing import Any

from msgspec import DecodeError, json

from shamble.bots.simulation import play
from shamble.engine.faults import Faulty
from shamble.engine.layout import Layout
from shamble.engine.options import Options
from shamble.engine.refusals import Reason, Refused
from shamble.engine.secrets import seed_from
from shamble.engine.text import DEEPEST_NESTING, require_known
from shamble.game.setup import Setup, choose_team, lay_out
from shamble.game.view import View
from shamble.game.viewer import as_preview, view_of
from shamble.protocol.workshop import (
    Inspection,
    RandomQuery,
    Reading,
    Sight,
    SightQuery,
    TrialGame,
    TrialQuery,
)
from shamble.quests.checks import board_of, check_quest
from shamble.quests.format import Quest
from shamble.quests.generator import random_quest
from shamble.quests.reading import check, draft_in, sound_quest
from shamble.quests.shape import draft_of
from shamble.quests.survivors import roster
from shamble.quests.writing import write_draft, write_quest

_BEARING_ON_SIGHT = ("rules", "plan", "vaults", "dark", "modes")


def inspect(body: bytes) -> bytes:
    verdict = check(_draft(body))
    view = _opening(verdict.quest) if verdict.quest else None
    return json.encode(Inspection(tuple(verdict.faults), view, tuple(verdict.remarks())))


def _opening(quest: Quest) -> View | None:
    try:
        check_quest(quest)
        team = choose_team(quest, None)
    except ValueError:
        return None
    id_cards = {who: roster(quest)[who] for who in team}
    setup = Setup("draft", quest, tuple((who,) for who in team), id_cards, Options())
    return as_preview(view_of(setup, lay_out(setup, seed_from(0))), quest)


def look_around(body: bytes, query: SightQuery) -> bytes:
    data = _draft(body)
    quest, unread, faults, _ = draft_of({k: data[k] for k in _BEARING_ON_SIGHT if k in data})
    try:
        if quest is None or "plan" in unread:
            raise Faulty(*(f for f in faults if f.path or f.params["key"] in _BEARING_ON_SIGHT))
        board = board_of(quest)
        require_known("zone", query.zone, board.kinds)
    except ValueError as cause:
        raise _unusable(cause) from None
    unlit = frozenset(quest.dark if "dark-rooms" in quest.modes else ())
    at_first = tuple(door.id for door in board.doors.values() if door.starts_open)
    seen = Layout(board, at_first, unlit).sight(query.zone)
    at_most = Layout(board, tuple(board.doors), unlit).sight(query.zone)
    return json.encode(Sight(seen, {zone: n for zone, n in at_most.items() if zone not in seen}))


def read_file(file: bytes) -> bytes:
    faults, draft = tuple(check(file).faults), draft_in(file)
    return json.encode(Reading(faults, draft, None if draft else draft_in(file, faults)))


def write_file(body: bytes) -> bytes:
    draft = _draft(body)
    quest = check(draft).quest
    return (write_quest(quest) if quest else write_draft(draft)).encode()


def generate(query: RandomQuery) -> bytes:
    try:
        return json.encode(random_quest(query.rules, query.size, query.difficulty, query.seed))
    except ValueError as cause:
        raise _unusable(cause) from None


def try_out(body: bytes, query: TrialQuery) -> TrialGame:
    try:
        quest = sound_quest(_draft(body))
    except Faulty as faulty:
        raise _unusable(faulty) from None
    outcome = play(quest, "planner", query.seed)
    return TrialGame(outcome.rounds, outcome.deaths, outcome.ending)


def _draft(body: bytes) -> dict[str, Any]:
    too_deep = f"it is nested more than {DEEPEST_NESTING} deep"
    try:
        draft = json.decode(body, type=dict[str, Any])
    except (DecodeError, UnicodeDecodeError) as cause:
        raise _unusable(cause) from None
    except RecursionError:
        raise _unusable(too_deep) from None
    if _deeper_than(DEEPEST_NESTING, draft):
        raise _unusable(too_deep)
    return draft


def _deeper_than(levels: int, value: object) -> bool:
    parts = list(value.values()) if isinstance(value, dict) else value
    return isinstance(parts, list) and (
        not levels or any(_deeper_than(levels - 1, part) for part in parts)
    )


def _unusable(cause: object) -> Refused:
    return Refused(Reason.MALFORMED, f"That cannot be used: {cause}")
