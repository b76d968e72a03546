"""Plans the rest of a Turn: every way to spend its Actions, over every fall of the dice.

The search runs on a sketch of the rules. Only its first step is played, and the real rules have
the last word on that.
"""

from collections.abc import Iterator
from typing import NamedTuple

from shamble.bots.intent import Decision, Intent
from shamble.bots.planning import weights
from shamble.bots.planning.attacks import Attacks, Blow
from shamble.bots.planning.deeds import (
    SEARCHED,
    TURNED_A_PAGE,
    UNLOADED,
    Deed,
    Deeds,
    marks_so_far,
    needs_of,
)
from shamble.bots.planning.fighting import Bounties, Field
from shamble.bots.planning.fire import Fires
from shamble.bots.planning.outlook import Outlook
from shamble.bots.planning.threat import Threat
from shamble.engine.answers import Answer, Attack, EndTurn, Escape, Move, Reload, UseSkill
from shamble.engine.ids import ActionKind, ZoneId
from shamble.rules.core.actions import ACTIONS
from shamble.rules.core.moving import TOLL
from shamble.rules.core.prices import Payment, Purse

_SOONER = 0.01
"""Of two plans that do the same, the one that does it first is better."""
_EFFORT = 0.02
"""So that an Action which changes nothing is not taken."""
_MOST_STATES = 500
"""Past this many, what is left of a plan is not looked into."""
_ESCAPE = 20.0
_IN_THE_WAY = 4.0


class Moment(NamedTuple):
    """A point in the Turn."""

    zone: ZoneId
    actions: int
    free: tuple[tuple[ActionKind, ...], ...]
    field: Field
    marks: int
    xp: int


class Choice(NamedTuple):
    worth: float
    decision: Decision


class Plan:
    def __init__(self, outlook: Outlook, purse: Purse) -> None:
        self._outlook, self._purse = outlook, purse
        table, me = outlook.table, outlook.me
        field = Field.of(table)
        self._bounties = Bounties(outlook)
        fires = Fires(outlook, self._bounties)
        self._attacks = Attacks(outlook, self._bounties, fires)
        self.deeds = Deeds(outlook, self._bounties, needs_of(outlook, fires.to_keep_in_hand(field)))
        self._threat = Threat(outlook)
        self._exits = table.layout.exits
        self._toll = TOLL.of(table, me, None, 1)
        self._way_out = table.scenario.exit if self._may_leave() else None
        self._worths: dict[Moment, float] = {}
        self._stands: dict[tuple[ZoneId, Field], float] = {}
        self._places: dict[ZoneId, float] = {}
        self._xp = {0: 0.0}
        free = tuple(action.kinds for action in (*purse.grants, *purse.free) if not action.lasting)
        unloaded = UNLOADED * any(item.empty for item in table.kit(me).in_use)
        self._now = Moment(me.zone, purse.actions, free, field, marks_so_far(purse) | unloaded, 0)

    def choices(self) -> list[Choice]:
        """The ways to go on, the best first."""
        now = self._now
        found = [Choice(self._ending(now), self._last_word())]
        for deed in self.deeds[now.zone]:
            if (worth := self._after_deed(now, deed)) is not None:
                found.append(Choice(worth, Decision(deed.answer, deed.intent)))
        for plain in self._attacks.open_from(now.zone, now.field):
            for blow in (plain, *self._attacks.bolder(plain)):
                if (worth := self._after_blow(now, blow)) is not None:
                    found.append(Choice(worth, Decision(self._loaded(blow), blow.intent)))
        for answer, then in self._journeys():
            worth = self._worth(then) - _EFFORT
            found.append(Choice(worth, Decision(answer, self._why_go(then))))
        return sorted(found, key=lambda choice: -round(choice.worth, 6))

    def worth_of_staying(self) -> float:
        return self._ending(self._now)

    def worth_of_standing_in(self, zone: ZoneId) -> float:
        return self._ending(self._now._replace(zone=zone))

    # The search.

    def _worth(self, moment: Moment) -> float:
        if (best := self._worths.get(moment)) is not None:
            return best
        best = self._ending(moment)
        if (moment.actions or moment.free) and len(self._worths) < _MOST_STATES:
            for worth in self._ways_on(moment):
                if worth is not None and worth > best:
                    best = worth
        self._worths[moment] = best
        return best

    def _ways_on(self, moment: Moment) -> Iterator[float | None]:
        """Of the attacks only the most telling, and one on the Survivor's own Zone tells double."""
        zone, _, _, field, marks, xp = moment
        for deed in self.deeds[zone]:
            yield self._after_deed(moment, deed)
        if blows := list(self._attacks.open_from(zone, field)):
            yield self._after_blow(moment, max(blows, key=lambda b: b.worth * (1 + (b.at == zone))))
        if paid := _pay(moment, "move", self._toll * field.counts.get(zone, 0)):
            for there in self._exits[zone]:
                yield self._worth(Moment(there, *paid, field, marks, xp)) - _EFFORT

    def _after_deed(self, moment: Moment, deed: Deed) -> float | None:
        zone, _, _, field, marks, xp = moment
        if marks & deed.mark or (deed.mark == SEARCHED and field.counts.get(zone)):
            return None
        if not (paid := _pay(moment, deed.kind)):
            return None
        worth = deed.worth - deed.risk / (1 + paid[0]) + _SOONER * paid[0]
        worth += self._worth(Moment(zone, *paid, field, marks | deed.mark, xp))
        if deed.chance < 1:
            failed = self._worth(Moment(zone, *paid, field, marks, xp))
            worth = deed.chance * worth + (1 - deed.chance) * failed
        return worth

    def _after_blow(self, moment: Moment, blow: Blow) -> float | None:
        zone, _, _, field, marks, xp = moment
        reloading = blow.reloads and bool(marks & UNLOADED)
        if not (paid := _pay(moment, blow.kind, blow.actions - 1 + reloading)):
            return None
        marks |= UNLOADED * blow.reloads
        worth = blow.worth
        for chance, left, points in blow.results:
            after = field.leaving(blow.at, left) if points else field
            worth += chance * self._worth(Moment(zone, *paid, after, marks, xp + points))
        return worth

    def _ending(self, moment: Moment) -> float:
        zone, actions, _, field, marks, xp = moment
        if (worth := self._stands.get((zone, field))) is None:
            if zone == self._way_out and not field.counts.get(zone):
                worth = _ESCAPE
            else:
                worth = self._place(zone) - self._threat.at(field, zone)
            self._stands[zone, field] = worth
        if xp not in self._xp:
            self._xp[xp] = self._bounties.for_xp(xp)
        spare = actions if marks & TURNED_A_PAGE else 0
        return worth + self._xp[xp] + weights.SPARE_ACTION * spare

    def _place(self, zone: ZoneId) -> float:
        """How much nearer the goal a Zone is, without straying or standing where a fire is due."""
        if zone not in self._places:
            outlook = self._outlook
            here = outlook.costs.get(outlook.me.zone, 0)
            progress = here - outlook.costs.get(zone, here)
            if outlook.intent.aim == "set-fire" and zone == outlook.goal:
                progress = -_IN_THE_WAY
            self._places[zone] = outlook.pace * progress - outlook.straying(zone)
        return self._places[zone]

    # The first step.

    def _journeys(self) -> Iterator[tuple[Move | UseSkill, Moment]]:
        """Every real Move, and every skill that moves its owner."""
        table, me, now = self._outlook.table, self._outlook.me, self._now
        for rule in (ACTIONS[Move], ACTIONS[UseSkill]):
            for answer in rule.candidates(table, me):
                payment = self._purse.payment(rule.price(table, me, answer))
                if answer.path and isinstance(payment, Payment):
                    free = list(now.free)
                    if payment.free:
                        free.remove(payment.free.kinds)
                    if isinstance(answer, UseSkill) and answer.skill.startswith("bloodlust"):
                        free.append(("melee", "ranged", "magic"))
                    actions = now.actions - payment.actions
                    yield answer, now._replace(zone=answer.path[-1], actions=actions, free=(*free,))

    def _loaded(self, blow: Blow) -> Answer:
        if isinstance(blow.answer, Attack) and blow.reloads and self._now.marks & UNLOADED:
            return Reload(blow.answer.card)
        return blow.answer

    def _may_leave(self) -> bool:
        """Not before the rest are close behind."""
        outlook, table = self._outlook, self._outlook.table
        if not table.scenario.exit or not table.scenario.exit_is_open(table):
            return False
        moves = table.layout.distances(table.scenario.exit)
        return outlook.intent.aim != "rally" and all(
            moves.get(hero.zone, 99) + table.count_zombies(hero.zone)
            <= outlook.arms[hero.id].speed + (0 if outlook.agenda.death_loses else 3)
            for hero in outlook.team
        )

    def _last_word(self) -> Decision:
        now = self._now
        if now.zone == self._way_out and not now.field.counts.get(now.zone):
            return Decision(Escape(), Intent("exit", now.zone))
        return Decision(EndTurn(), Intent("wait"))

    def _why_go(self, then: Moment) -> Intent:
        outlook, now = self._outlook, self._now
        nearer = outlook.costs.get(then.zone, 0) < outlook.costs.get(now.zone, 0)
        if nearer:
            return outlook.intent
        if then.field.counts.get(then.zone):
            return Intent("attack", then.zone)
        if self._threat.at(now.field, then.zone) < self._threat.at(now.field, now.zone) - 1:
            return Intent("flee", then.zone)
        deeds = [deed for deed in self.deeds[then.zone] if not then.marks & deed.mark]
        if deeds and then.actions:
            return max(deeds, key=lambda deed: deed.worth).intent
        blows = self._attacks.open_from(then.zone, then.field) if then.actions else ()
        return next((blow.intent for blow in blows), Intent("regroup", then.zone))


def _pay(
    moment: Moment, kind: ActionKind | None, extra: int = 0
) -> tuple[int, tuple[tuple[ActionKind, ...], ...]] | None:
    """What is left after an Action and `extra` general ones, if there is enough."""
    left, free = moment.actions - extra, moment.free
    for place, kinds in enumerate(free):
        if kind in kinds:
            return (left, free[:place] + free[place + 1 :]) if left >= 0 else None
    return (left - 1, free) if left > 0 else None
