"""Powers and Noise. The planner does not model them: it tries each on its copy of the game."""

from collections.abc import Callable, Iterator

from shamble.bots.intent import Decision, Intent
from shamble.bots.planning import weights
from shamble.bots.planning.fighting import Field
from shamble.bots.planning.gear import fighting_worth, fire_kit
from shamble.bots.planning.outlook import Outlook
from shamble.bots.planning.threat import Threat
from shamble.engine.answers import MakeNoise, UseCard, UseSkill
from shamble.engine.asks import AskAction
from shamble.engine.ids import ZoneId
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.rules.core.actions import ACTIONS
from shamble.rules.core.clock import is_night
from shamble.rules.core.inputs import after_input, input_fault
from shamble.rules.core.pursuit import Senses
from shamble.rules.core.turn import BASE_ACTIONS, GENERAL_ACTIONS

_MOST_TRIED = 8
_WORTH_TRYING = 0.3


def best_power(
    outlook: Outlook, look_at: Callable[[Table], Outlook]
) -> tuple[float, Decision] | None:
    """The power that does the team the most good, if any does some."""
    table, found = outlook.table, []
    uses = list(_uses(outlook))[:_MOST_TRIED]
    before = _fortune(outlook) if uses else 0
    for use in uses:
        after = after_input(table, use)
        while after.question and not isinstance(after.question.ask(after), AskAction):
            after = after_input(after, after.question.options(after)[0])
        if after.question and after.survivor(outlook.me.id).on_board:
            gain = _fortune(look_at(after)) - before
            helped = use.on if isinstance(use, UseCard) else next(iter(use.on), None)
            zone = table.survivor(helped).zone if helped else use.at
            found.append((round(gain, 6), Decision(use, Intent("help", zone))))
    best = max(found, key=lambda entry: entry[0], default=None)
    return best if best and best[0] > _WORTH_TRYING else None


def _uses(outlook: Outlook) -> Iterator[UseCard | UseSkill]:
    table, me = outlook.table, outlook.me
    kit = fire_kit(table.scenario.rules.id)
    skills = [use for use in ACTIONS[UseSkill].candidates(table, me) if not use.path]
    cards = [
        use
        for use in ACTIONS[UseCard].candidates(table, me)
        if use.card not in kit and (use.at or use.on)
    ]
    calm = not any(outlook.moves.get(zone, 9) <= 2 for zone in table.state.zombies)
    for use in (*cards, *skills):
        pointless = calm and isinstance(use, UseCard) and not _is_hurt(table, use.on)
        if not pointless and not input_fault(table, use):
            yield use


def _is_hurt(table: Table, who: str | None) -> bool:
    return bool(who and table.survivor(who).wounds)


def _fortune(outlook: Outlook) -> float:
    table = outlook.table
    fortune = -Threat(outlook).at(Field.of(table), outlook.me.zone)
    for survivor in table.state.survivors.values():
        fortune -= sum(weights.WOUNDS[: survivor.wounds]) + weights.DEATH * survivor.dead
        if not survivor.dead:
            fortune += len(survivor.gear) + GENERAL_ACTIONS.of(table, survivor, None, BASE_ACTIONS)
    return fortune


def switch_light(outlook: Outlook) -> Decision | None:
    """A flashlight is lit at night by whoever has a gun to aim."""
    table, me = outlook.table, outlook.me
    if not is_night(table) or any(item.lit for item in me.gear):
        return None
    lamps = [use for use in ACTIONS[UseCard].candidates(table, me) if use == UseCard(use.card)]
    shoots = any(strike.farthest for strike in outlook.arms[me.id].strikes)
    return Decision(lamps[0], Intent("share-gear")) if lamps and shoots else None


def lure(outlook: Outlook) -> Decision | None:
    """Noise, if that turns Zombies away from weaker teammates and toward this Zone."""
    table, me = outlook.table, outlook.me
    strength: dict[ZoneId, float] = {}
    for hero in outlook.team:
        strength[hero.zone] = strength.get(hero.zone, 0) + fighting_worth(outlook.arms[hero.id])
    weaker = [
        z for z in strength if outlook.moves.get(z, 9) > 1 and strength[z] < strength[me.zone]
    ]
    if not weaker or input_fault(table, MakeNoise()):
        return None
    now, then = Senses(table), Senses(after_input(table, MakeNoise()))
    for zone in table.state.zombies:
        drawn = then.motive(zone).goals == (me.zone,) and outlook.moves.get(zone, 0) > 2
        if drawn and any(goal in weaker for goal in now.motive(zone).goals):
            return Decision(MakeNoise(), Intent("lure", me.zone))
    return None


def has_a_skill_to_use(table: Table, me: Survivor) -> bool:
    return any(not use.path for use in ACTIONS[UseSkill].candidates(table, me))
