"""The little advice that goes with every prompt: reach, a door's chance, a rising Danger Level."""

from contextlib import suppress

from msgspec.structs import replace

from shamble.advice.odds import door_chance
from shamble.advice.reach import routes
from shamble.advice.sandbox import HiddenAhead, after_in_the_open, sandbox
from shamble.engine.answers import Move, OpenDoor, TakeObjective, UseCard
from shamble.engine.asks import AskAction, Offer, Prompt
from shamble.engine.events import DangerChanged
from shamble.engine.ids import Level, SurvivorId
from shamble.engine.table import Table
from shamble.rules.core.experience import GainXp, danger_level
from shamble.rules.core.turn_order import open_turn


def advised_prompt(table: Table) -> Prompt:
    question = table.question
    if question is None:
        return Prompt(())
    prompt = question.prompt(table)
    turn = open_turn(table)
    if turn is None or not isinstance(question.ask(table), AskAction):
        return prompt
    near = {offer.answer.path[-1] for offer in prompt.offers if isinstance(offer.answer, Move)}
    reach = routes(table, turn) if near else {}
    return replace(
        prompt,
        offers=tuple(_advised(table, turn.who, offer) for offer in prompt.offers),
        routes=tuple(route for zone, route in reach.items() if zone not in near),
    )


def _advised(table: Table, who: SurvivorId, offer: Offer) -> Offer:
    match offer.answer:
        case OpenDoor() as answer if offer.roll:
            return replace(offer, chance=round(door_chance(table, answer), 4))
        case TakeObjective():
            # Its experience is the same whatever colour it turns out to be.
            after = sandbox(table)
            GainXp(who, table.scenario.objective_xp).run(after)
            return replace(offer, raises=_raised(table, after))
        case UseCard(on=None) as answer if answer.at is None or table.zombies_in(answer.at):
            with suppress(HiddenAhead):
                return replace(offer, raises=_raised(table, after_in_the_open(table, answer)))
    return offer


def _raised(before: Table, after: Table) -> Level | None:
    levels, now = before.box.levels, danger_level(before)
    changes = (event.level for event in after.events if isinstance(event, DangerChanged))
    return next((level for level in changes if levels[level] > levels[now]), None)
