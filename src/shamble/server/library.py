"""The quests that a node offers besides the built-in ones: its folder's, and those shared."""

import logging
from pathlib import Path

from msgspec import DecodeError, json

from shamble.engine.faults import Faulty
from shamble.engine.refusals import Reason, Refused
from shamble.engine.text import KILOBYTE, TextCause, read_bytes
from shamble.quests.format import Quest
from shamble.quests.reading import LARGEST_FILE, Source, check
from shamble.server.settings import CannotStart
from shamble.storage.quests import share_quest, use_shared_quest
from shamble.storage.store import Store

_SHARED, _FOLDER = "shared/", "folder/"

log = logging.getLogger(__name__)


class Library:
    def __init__(self, store: Store, folder: Path | None) -> None:
        """Raises `CannotStart` if the folder cannot be listed."""
        self._store = store
        self.folder = _read_folder(folder) if folder else {}
        """By id, in the order of their numbers and then of their files' names."""

    async def find(self, id: str) -> Quest | None:
        if id.startswith(_SHARED):
            return await use_shared_quest(self._store, id.removeprefix(_SHARED))
        return self.folder.get(id)

    async def share(self, quest: Quest) -> str:
        return _SHARED + await share_quest(self._store, quest)


def admit(source: Source) -> Quest | Faulty:
    """The size limit holds for the stored form too, which a saved game must be able to carry."""
    faults, quest = check(source)
    if faults or quest is None:
        return Faulty(*faults)
    if len(json.encode(quest)) > LARGEST_FILE:
        return Faulty(TextCause.FILE_TOO_LARGE.at(kilobytes=LARGEST_FILE // KILOBYTE))
    return quest


def admit_json(data: bytes) -> Quest | Faulty:
    try:
        fields = json.decode(data, type=dict)
    except (DecodeError, UnicodeDecodeError, RecursionError) as fault:
        raise Refused(Reason.MALFORMED, f"That quest cannot be read: {fault}") from None
    return admit(fields)


def _read_folder(folder: Path) -> dict[str, Quest]:
    try:
        files = sorted(file for file in folder.iterdir() if _is_quest_file(file))
    except OSError as error:
        raise CannotStart(f"cannot read the quest folder {folder}: {error.strerror}") from None
    quests: dict[str, Quest] = {}
    for file in files:
        try:
            if not file.stem.isprintable():
                raise ValueError("its name is not plain text; rename the file")
            if (id := _FOLDER + file.stem) in quests:
                raise ValueError("another file has the same name; rename one")
            if isinstance(quest := admit(read_bytes(file, LARGEST_FILE)), Faulty):
                raise quest
            quests[id] = quest
        except ValueError as faults:
            for fault in str(faults).splitlines():
                log.warning("%s is left out: %s", file, fault)
    if not files:
        log.warning("%s holds no .toml file", folder)
    return dict(sorted(quests.items(), key=lambda pair: pair[1].number))


def _is_quest_file(file: Path) -> bool:
    """Editors and archivers leave hidden twins of a file beside it."""
    return file.suffix.lower() == ".toml" and not file.name.startswith(".") and file.is_file()
