"""What every message on the WebSocket shares."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

InputId: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.:-]{1,64}\Z")]


class Message(Struct, frozen=True, omit_defaults=True, tag_field="type"):
    pass
