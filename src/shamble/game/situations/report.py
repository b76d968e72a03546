"""A running game as a situation file, for a player who thinks that a ruling was wrong."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, takewhile
from typing import Any

from msgspec import convert

from shamble.game.changes import Json, apply
from shamble.game.history import Entry
from shamble.game.setup import Setup
from shamble.game.situations.describing import outcome_of, position_of
from shamble.game.situations.files import run_text
from shamble.game.situations.retelling import steps_of
from shamble.game.situations.writing import assignments, comment
from shamble.game.view import View

_INPUTS_TOLD = 12

_ABOUT = (
    "Run this file with `shamble situations FILE`; docs/situations.md explains it. It holds only "
    "what every player could see. It leaves out the quest's goals, the colours of Objectives, "
    "sleeping Spawn tokens, whoever is off the board, and what a Turn has used besides Actions."
)
_WENT_BACK = (
    "The game was over or in the middle of something, which a situation cannot start from. This "
    "is the last moment at which a Survivor was to choose an Action, {} input(s) earlier."
)
_NO_WAY_BACK = "No Survivor had yet had a Turn. The question that was open is left out."
_YOUR_STEPS = "EXPECTED: list the steps to try under `play`, and what should then be true, as here."
_AS_IT_WENT = "EXPECTED: this is what happened. Change it to what should have happened."
_NOT_THE_SAME = (
    "EXPECTED: this is what happened, but the steps do not bring it about from the position as it "
    "is written here. Mend them, take the comment signs away, and say what should have happened."
)


def report(setup: Setup, history: Sequence[Entry], note: str = "") -> str:
    """The position as it stands, and the one before the last Action with that Action's steps."""
    views = list(accumulate((entry.change for entry in history), apply, initial=Json()))[1:]
    last = len(views) - 1
    stops = [n for n, view in enumerate(views) if _can_be_written(view)]
    now = stops[-1] if stops else last
    remark = _WENT_BACK.format(last - now) if now < last else "" if stops else _NO_WAY_BACK
    lines = [
        *_preface(convert(views[last], View), note),
        *_last_inputs(history, views),
        *_as_it_stands(setup, convert(views[now], View), remark),
    ]
    for start, end in reversed(list(pairwise([*stops, last]))):
        # A vote or a concession is no answer, and no part of the Action that it followed.
        entries = list(takewhile(lambda entry: entry.answer, history[start + 1 : end + 1]))
        if entries and (steps := steps_of(setup.box, views[start]["turn"]["who"], entries)):
            before, after = (convert(views[n], View) for n in (start, start + len(entries)))
            lines += _last_action(setup, before, steps, after)
            break
    return "\n".join(lines) + "\n"


def _can_be_written(view: Json) -> bool:
    return view.get("question", {}).get("ask") == "action" and not view["turn"]["extra"]


def _preface(view: View, note: str) -> Iterator[str]:
    name = view.quest.name.get("en") or next(iter(view.quest.name.values()))
    zones = ", ".join(f"{zone.number} is {id}" for id, zone in view.board.zones.items())
    yield from comment(f"A wrong ruling in {name}, round {view.round}.")
    for paragraph in (_ABOUT, f"The Zones, by their numbers on the board: {zones}."):
        yield from (*comment(""), *comment(paragraph))
    if note.strip():
        yield from (*comment(""), *comment("The player says:"))
        for line in note.splitlines():
            yield from comment(line, "  ")


def _last_inputs(history: Sequence[Entry], views: Sequence[Json]) -> Iterator[str]:
    yield from ("", *comment("The last inputs, oldest first, and what each led to:"))
    for n in range(len(history))[1:][-_INPUTS_TOLD:]:
        entry, before = history[n], views[n - 1]
        who = before.get("question", {}).get("who", "the team")
        said = f"{who}: {_told(entry.answer)}" if entry.answer else "the table decided"
        yield from comment(f"Round {before['round']}, {said}")
        for event in entry.events:
            yield from comment(_told(event), "    ")


def _told(value: Any) -> str:
    """An answer or an event, with less punctuation than JSON."""
    match value:
        case {"face": face, "success": _}:
            return str(face)
        case {"event": tag, **rest} | {"do": tag, **rest}:
            return f"{tag} {_told(rest)}" if rest else str(tag)
        case dict():
            parts = (f"{key} {_told(part)}" for key, part in value.items() if part is not False)
            return f"({', '.join(parts)})"
        case list() | tuple():
            return " ".join(map(_told, value)) or "none"
    return str(value)


def _opening(name: str, position: Json) -> list[str]:
    return ["", "[[situation]]", *assignments({"name": name} | position)]


def _as_it_stands(setup: Setup, view: View, remark: str) -> Iterator[str]:
    position = position_of(setup, view)
    who = view.turn.who if view.turn else position["players"][0][0]
    example = {"play": [{"who": who, "do": "end-turn"}]}
    expect = {"survivors": {who: {"wounds": view.survivors[who].wounds}}}
    if remark:
        yield from ("", *comment(remark))
    yield from _opening(f"The position in round {view.round}", position)
    yield from ("", *comment(_YOUR_STEPS))
    yield from (f"# {line}" for line in (*assignments(example), *assignments(expect, "expect.")))


def _last_action(setup: Setup, before: View, steps: list[Json], after: View) -> list[str]:
    position = position_of(setup, before)
    opening = _opening("The last Action, and what followed", position)
    outcome = outcome_of(after, list(position["survivors"]))
    ending = [*assignments({"play": steps}), *assignments(outcome, "expect.")]
    (trial,) = run_text("\n".join((*opening, *ending)))
    if trial.faults:
        return [*opening, "", *comment(_NOT_THE_SAME), *(f"# {line}" for line in ending)]
    return [*opening, "", *comment(_AS_IT_WENT), *ending]
