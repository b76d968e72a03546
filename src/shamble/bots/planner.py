"""The `planner` bot: it reads the quest's goals and the board, and plans one Turn at a time."""

from collections.abc import Callable, Collection

from shamble.bots.intent import Decision, Intent
from shamble.bots.planning import questions, tricks
from shamble.bots.planning.outlook import Outlook
from shamble.bots.planning.turn import Plan
from shamble.engine.answers import Activate, EndTurn
from shamble.engine.asks import AskAction
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.engine.table import Table
from shamble.game.game import Game
from shamble.rules.core.inputs import input_fault
from shamble.rules.core.turn import Turn
from shamble.rules.core.turn_order import open_turn

__all__ = ["Decision", "decide"]


def decide(
    game: Game, *, rally: ZoneId | None = None, hands: Collection[SurvivorId] | None = None
) -> Decision:
    """An answer to the open question, from nothing but what the players can see.

    `rally` is a Zone to head for. `hands` are the Survivors that this bot holds, by default all.
    Raises ValueError once the game is over.
    """
    copy = game.redealt(0)
    table, quest = copy.table, copy.setup.quest
    if (question := table.question) is None:
        raise ValueError("the game is over, so there is nothing to decide")
    ask = question.ask(table)
    who = getattr(ask, "who", None) or next((hero.id for hero in table.heroes()), "")

    def look_at(table: Table) -> Outlook:
        return Outlook(table, quest, table.survivor(who), rally, hands)

    if isinstance(ask, AskAction) and (turn := open_turn(table)):
        return _next_action(table, turn, look_at)
    options = question.options(table)
    ours = [o for o in options if not isinstance(o, Activate) or hands is None or o.who in hands]
    if isinstance(ask, questions.WEIGHED) and who and table.survivor(who).on_board:
        return Decision(questions.answer_to(look_at(table), ask, options), Intent("choose"))
    return Decision((ours or options)[0], Intent("choose"))


def _next_action(table: Table, turn: Turn, look_at: Callable[[Table], Outlook]) -> Decision:
    purse, me = turn.purse(table), table.survivor(turn.who)
    spent = not (purse.actions or purse.free or purse.grants)
    if spent and me.zone != table.scenario.exit and not tricks.has_a_skill_to_use(table, me):
        return Decision(EndTurn(), Intent("wait"))
    outlook = look_at(table)
    if preparation := _opener_first(outlook) or tricks.switch_light(outlook):
        return preparation
    plan = Plan(outlook, purse)
    if deal := plan.deeds.free_reorganizing(purse):
        return Decision(deal.answer, Intent("share-gear"))
    legal = (c for c in plan.choices() if not input_fault(table, c.decision.answer))
    worth, decision = next(legal)
    ending = isinstance(decision.answer, EndTurn)
    if (ending or purse.actions <= 1) and (power := tricks.best_power(outlook, look_at)):
        gain, use = power
        if gain > worth - plan.worth_of_staying():
            return use
    return (tricks.lure(outlook) if ending and purse.actions else None) or decision


def _opener_first(outlook: Outlook) -> Decision | None:
    """Whoever can open the door ahead goes before those who could only wait at it."""
    door = outlook.next_door
    if door and door[0] == outlook.me.zone and not outlook.arms[outlook.me.id].opener:
        for hero in outlook.waiting:
            able = (
                hero.id in outlook.hands and hero.zone == door[0] and outlook.arms[hero.id].opener
            )
            if able and not input_fault(outlook.table, Activate(hero.id)):
                return Decision(Activate(hero.id), Intent("open-door", door[1]))
    return None
