"""Room codes: three letters and three digits, easy to say aloud."""

import re
import secrets

from shamble.rooms.refusals import RoomReason, refusal

# With no vowels a code spells no word, and has no O or I to take for a digit.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def new_code() -> str:
    letters = "".join(secrets.choice(_LETTERS) for _ in range(3))
    return f"{letters}-{secrets.randbelow(1000):03}"


def read_code(typed: str) -> str:
    """The code as rooms write it, whatever case, dash and spaces it was typed with."""
    if match := re.fullmatch(r"([A-Z]{3})([0-9]{3})", re.sub(r"[\W_]", "", typed.upper())):
        return f"{match[1]}-{match[2]}"
    raise refusal(RoomReason.NO_ROOM)
