"""Turns a situation's steps into the answers that a player would give."""

from collections.abc import Iterator
from typing import Any

from shamble.engine import answers
from shamble.engine.answers import Answer
from shamble.engine.ids import AttackKind, CardId
from shamble.engine.refusals import Reason, Refused
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.game.situations.format import Play, listed
from shamble.game.situations.position import skill_named
from shamble.rules.core.actions import ACTIONS
from shamble.rules.core.inputs import input_fault
from shamble.rules.core.weapons import DICE_INSTEAD


def action_for(table: Table, me: Survivor, play: Play) -> Answer:
    """Where a step can be read in several ways, the first that is legal, or else the last."""
    readings = list(_readings(table, me, play))
    return next((a for a in readings if input_fault(table, a) is None), readings[-1])


def _readings(table: Table, me: Survivor, play: Play) -> Iterator[Answer]:
    to = listed(play.to)
    match play.do:
        case "move":
            yield answers.Move(_needs(to, "to"))
        case "melee" | "ranged" | "magic":
            yield from _attacks(table, me, play, play.do)
        case "open":
            yield answers.OpenDoor(_needs(to, "to")[-1], play.card)
        case "search":
            yield answers.Search()
        case "noise":
            yield answers.MakeNoise()
        case "take":
            yield answers.TakeCard(play.card) if play.card else answers.TakeObjective()
        case "end-turn":
            yield answers.EndTurn()
        case "reload":
            yield answers.Reload(_needs(play.card, "with"))
        case "discard":
            card = _needs(play.card, "with")
            yield answers.Discard(me.id, _slot_of(me, card, taken=[]), card)
        case "use":
            on = next(iter(listed(play.on)), None)
            pushed_to = to[-1] if to and on is None else None
            card = _needs(play.card, "with")
            if on is None and play.at is None:
                yield answers.UseCard(card, on=me.id)
            elif on == me.id and play.at is None:
                yield answers.UseCard(card)
            yield answers.UseCard(card, play.at, on, pushed_to)
        case "skill":
            yield from _skill_uses(table, play)
        case "escape":
            yield answers.Escape()
        case "escort":
            yield answers.Escort(_needs(play.name, "name"), next(iter(listed(play.on)), me.id))
        case "arrange":
            yield answers.Arrange(tuple(_shifts(table, me, play)))


def _needs(value: Any, key: str) -> Any:
    if not value:
        raise ValueError(f"it needs `{key}`")
    return value


def _attacks(table: Table, me: Survivor, play: Play, kind: AttackKind) -> Iterator[Answer]:
    card = _needs(play.card, "with")
    at = play.at or me.zone if kind == "melee" else _needs(play.at, "at")
    if kind == "ranged" and not (table.box.equipment[card].attacks or play.all_out):
        yield from _thrown(table, me, answers.UseCard(card, at))
    named = (skill_named(table.box, name) for name in play.using)
    using = next(filter(DICE_INSTEAD.heeds, named), None)
    for dual in (True, False) if play.dual is None else (play.dual,):
        yield answers.Attack(kind, card, at, dual, using, play.also_at, play.all_out)


def _thrown(table: Table, me: Survivor, use: answers.UseCard) -> Iterator[Answer]:
    """A card that is used as a Ranged Action may be written as one."""
    if (
        input_fault(table, use) is None
        and ACTIONS[type(use)].price(table, me, use).kind == "ranged"
    ):
        yield use


def _skill_uses(table: Table, play: Play) -> Iterator[Answer]:
    skill, to = skill_named(table.box, _needs(play.name, "name")), listed(play.to)
    if isinstance(play.to, str) and table.question:
        for option in table.question.options(table):
            if isinstance(option, answers.UseSkill) and option.skill == skill:
                yield from [option] if to in (option.path[-1:], (option.at,)) else []
    elif len(to) == 1:
        yield answers.UseSkill(skill, at=to[0])
    yield answers.UseSkill(skill, play.at, listed(play.on), to)


def _slot_of(owner: Survivor, card: CardId, taken: list[tuple[str, str]]) -> str:
    """The last slot that holds the card, so a spare copy goes before one in Hand."""
    slots = (item.slot for item in reversed(owner.gear) if item.card == card)
    slot = next((slot for slot in slots if (owner.id, slot) not in taken), None)
    if slot is None:
        raise Refused(Reason.NOT_CARRIED)
    taken.append((owner.id, slot))
    return slot


def _shifts(table: Table, me: Survivor, play: Play) -> Iterator[answers.Shift]:
    taken: list[tuple[str, str]] = []
    for put in play.put:
        owner = table.survivor(put.owner or me.id)
        slot = _slot_of(owner, put.card, taken)
        yield answers.Shift(put.card, owner.id, slot, put.to or me.id, put.slot)
