"""Why the acting Survivor cannot do each thing that is not on offer, in the rules' own verdicts."""

from collections.abc import Iterator

from msgspec import Struct

from shamble.engine.answers import (
    Answer,
    Attack,
    Escape,
    Move,
    OpenDoor,
    TakeObjective,
    UseCard,
    UseSkill,
)
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.rules.core.actions import ACTIONS
from shamble.rules.core.turn_order import open_turn

_SAYS_LITTLE = (Reason.NO_SKILL, Reason.WRONG_CARD)
"""Any other reason comes nearer to what the player had in mind."""


class Obstacles(Struct, frozen=True, tag_field="counsel", tag="obstacles"):
    barred: dict[str, Reason]
    """By `zone:ZONE`, `door:DOOR`, `attack:ZONE:CARD`, `card:CARD`, `skill:SKILL`, `objective` or
    `escape`. What is possible is left out, and so is a card or skill that is never used."""


def obstacles(table: Table, about: str = "") -> Obstacles:
    """Of the things whose names begin with `about`."""
    turn, question = open_turn(table), table.question
    if turn is None or question is None:
        return Obstacles({})
    verdicts: dict[str, list[Reason | None]] = {}
    for name, answer in _attempts(table, table.survivor(turn.who)):
        if name.startswith(about):
            verdicts.setdefault(name, []).append(question.fault(table, answer))
    barred = {
        name: min(filter(None, reasons), key=_SAYS_LITTLE.__contains__)
        for name, reasons in verdicts.items()
        if all(reasons)
    }
    return Obstacles({name: why for name, why in barred.items() if not _is_passive(name, why)})


def _is_passive(name: str, why: Reason) -> bool:
    return name.startswith(("card:", "skill:")) and why in _SAYS_LITTLE


def _attempts(table: Table, me: Survivor) -> Iterator[tuple[str, Answer]]:
    """Everything that the player might be trying, sensible or not."""
    cards = list(dict.fromkeys(item.card for item in me.gear))
    yield "objective", TakeObjective()
    yield "escape", Escape()
    for zone in table.layout.exits[me.zone]:
        yield f"zone:{zone}", Move((zone,))
    for to, door in table.board.doors_of[me.zone].items():
        if door not in table.state.open_doors:
            yield from ((f"door:{door}", OpenDoor(to, card)) for card in (*cards, None))
    for card in cards:
        for kind in table.box.equipment[card].attacks or ():
            for zone in table.state.zombies:
                yield f"attack:{zone}:{card}", Attack(kind, card, zone)
    for use in ACTIONS[UseCard].candidates(table, me):
        yield f"card:{use.card}", use
    yield from ((f"card:{card}", UseCard(card)) for card in cards)
    for use in ACTIONS[UseSkill].candidates(table, me):
        yield f"skill:{use.skill}", use
    yield from ((f"skill:{skill}", UseSkill(skill)) for skill in me.skills)
