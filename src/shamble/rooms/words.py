"""What players type: any script or emoji, kept as text."""

import unicodedata

from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.view import MAX_CHAT_LENGTH, MAX_NAME_LENGTH

# These would reverse the sentence that the words are shown in.
_DIRECTION_CHANGES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def read_name(typed: str) -> str:
    name = _tidied(typed)
    if not _is_visible(name) or len(name) > MAX_NAME_LENGTH or any(map(_is_control, name)):
        raise refusal(RoomReason.BAD_NAME)
    return name


def read_chat(typed: str) -> str:
    """Pasted text often has marks that its sender cannot see, so those are dropped in silence."""
    text = _tidied("".join(c for c in typed if c.isspace() or not _is_control(c)))
    if not _is_visible(text) or len(text) > MAX_CHAT_LENGTH:
        raise refusal(RoomReason.BAD_CHAT)
    return text


def _tidied(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())


def _is_visible(text: str) -> bool:
    # An emoji newer than this Python's tables is of category Cn, unassigned.
    categories = map(unicodedata.category, text)
    return any(category == "Cn" or category[0] not in "CMZ" for category in categories)


def _is_control(letter: str) -> bool:
    return (
        unicodedata.category(letter) == "Cc"
        or unicodedata.bidirectional(letter) in _DIRECTION_CHANGES
    )
