"""The checker: from a file, or an editor's data, to a playable quest or to all its faults."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from shamble.engine.faults import Fault, Faulty
from shamble.engine.outline import Outline
from shamble.engine.text import KILOBYTE, decode, parse_toml, plain_text, read_bytes
from shamble.quests.causes import Because
from shamble.quests.checks import SETUP_CHECKS, faults_of
from shamble.quests.format import Quest
from shamble.quests.remarks import remarks_on
from shamble.quests.sense import SENSE_CHECKS
from shamble.quests.shape import MOST_FAULTS, draft_of

LARGEST_FILE = 256 * KILOBYTE

Source: TypeAlias = bytes | Mapping[str, Any] | Quest
"""A file's contents, the same as plain data, or a quest that was built in code."""


class Verdict(NamedTuple):
    faults: list[Fault]
    """In the order of their lines, where they have any."""
    quest: Quest | None
    """As it was understood, if every key could be read. It can be played only with no faults."""

    def remarks(self) -> list[Fault]:
        """These stop nothing, and are made only once there is no fault."""
        return list(remarks_on(self.quest)) if self.quest and not self.faults else []


def check(source: Source) -> Verdict:
    """Never raises, whatever the source holds."""
    if isinstance(source, bytes):
        return _check_text(source)
    draft = draft_of(msgspec.to_builtins(source) if isinstance(source, Quest) else source)
    faults = faults_of(draft, {**SETUP_CHECKS, **SENSE_CHECKS})
    return Verdict(faults[:MOST_FAULTS], None if draft.faults else draft.quest)


def check_file(path: Path) -> Verdict:
    """Raises ValueError if the file cannot be opened."""
    try:
        return check(read_bytes(path, LARGEST_FILE))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from error


def read_quest(path: Path) -> Quest:
    """Raises ValueError with a line for each fault: the file, the place and the cause."""
    faults, quest = check_file(path)
    if faults or quest is None:
        raise ValueError("\n".join(f"{path}: {fault}" for fault in faults))
    return quest


def sound_quest(source: Source) -> Quest:
    """Raises `Faulty`."""
    faults, quest = check(source)
    if faults or quest is None:
        raise Faulty(*faults)
    return quest


def draft_in(file: bytes, heeding: Sequence[Fault] = ()) -> dict[str, Any] | None:
    """What an editor can open. None if something in it could not be read, and would be lost."""
    try:
        return draft_of(parse_toml(decode(file, LARGEST_FILE)), heeding=heeding).editable
    except Faulty:
        return None


def _check_text(data: bytes) -> Verdict:
    try:
        text = plain_text(decode(data, LARGEST_FILE))
        if not (keys := parse_toml(text)):
            raise Faulty(Because.EMPTY_FILE.at())
        faults, quest = check(keys)
    except Faulty as faulty:
        return Verdict(list(faulty.faults), None)
    if faults:
        outline = Outline(text)
        faults = sorted((_placed(fault, outline) for fault in faults), key=lambda f: f.line or 0)
    return Verdict(faults, quest)


def _placed(fault: Fault, outline: Outline) -> Fault:
    row = [fault.params["row"]] if "row" in fault.params else []
    return replace(fault, line=outline.line_of((*fault.path, *row)))
