"""The attacks open to a Survivor from a Zone, fire included. None of them endangers a friend."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from shamble.bots.intent import Aim, Intent
from shamble.bots.planning.arms import Strike
from shamble.bots.planning.fighting import Bounties, Field, Mob, outcomes
from shamble.bots.planning.fire import Fires
from shamble.bots.planning.hunting import flees
from shamble.bots.planning.outlook import Outlook
from shamble.engine.answers import Answer, Attack
from shamble.engine.ids import ActionKind, ZoneId
from shamble.rules.core import weapons

_A_BROKEN_WEAPON = 12.0
_A_FIRE_LIT = 5.0
"""It makes up for the Actions that a fire takes."""


class Result(NamedTuple):
    chance: float
    left: Mob
    xp: int


class Blow(NamedTuple):
    worth: float
    """Of the kills to be expected."""
    answer: Answer
    aim: Aim
    at: ZoneId
    kind: ActionKind | None
    results: tuple[Result, ...]
    actions: int = 1
    reloads: bool = False

    @property
    def intent(self) -> Intent:
        return Intent(self.aim, self.at)


class Attacks:
    def __init__(self, outlook: Outlook, bounties: Bounties, fires: Fires) -> None:
        self._outlook, self._bounties, self._fires = outlook, bounties, fires
        self._table, self._me = table, me = outlook.table, outlook.me
        self._strikes = outlook.arms[me.id].strikes
        self._friends = {other.zone for other in table.on_board() if other is not me}
        self._known: dict[tuple[int, ZoneId, Mob], list[Blow]] = {}

    def open_from(self, zone: ZoneId, field: Field) -> Iterator[Blow]:
        table = self._table
        mobs = field.mobs
        if any(
            weapons.PINS_SURVIVORS.of(table, kind, None, False) for kind, _ in mobs.get(zone, ())
        ):
            return
        for at, distance in table.layout.sight(zone).items():
            if (mob := mobs.get(at)) or at == self._outlook.agenda.pyre:
                key = (distance, at, mob or ())
                if key not in self._known:
                    self._known[key] = [*self._blows(*key), *self._fire(field, distance, at)]
                yield from self._known[key]

    def bolder(self, blow: Blow) -> Iterator[Blow]:
        """The same attack from where the Survivor stands, with all-out dice or a skill's."""
        table, me, attack = self._table, self._me, blow.answer
        if not isinstance(attack, Attack):
            return
        aim = weapons.aim(table, me, attack.kind, attack.card, attack.at)
        mob = tuple(table.zombies_in(attack.at).items())
        strike = next(
            strike
            for strike in self._usable(aim.distance, attack.at)
            if (strike.kind, strike.card) == (attack.kind, attack.card)
        )
        for skill, dice in weapons.DICE_INSTEAD.of(table, me, aim, {}).items():
            if dice > strike.dice:
                yield from self._blow(strike._replace(dice=dice), replace(attack, using=skill), mob)
        if dice := weapons.ALL_OUT_DICE.of(table, me, aim, 0) * (1 + attack.dual):
            wild = strike._replace(dice=strike.dice + dice)
            precious = 4 if strike.damage > 2 else 1
            for all_out in self._blow(wild, replace(attack, all_out=True), mob):
                breaks = 1 - (5 / 6) ** dice
                yield all_out._replace(worth=all_out.worth - breaks * _A_BROKEN_WEAPON * precious)

    def _usable(self, distance: int, at: ZoneId) -> Iterator[Strike]:
        table, me = self._table, self._me
        for strike in self._strikes:
            safe = not (strike.hurts_friends and at in self._friends)
            if safe and strike.nearest <= distance <= strike.farthest:
                if strike.kind != "melee" and table.scenario.modes:
                    aim = replace(weapons.aim(table, me, strike.kind, strike.card, me.zone), at=at)
                    if weapons.blinding_mode(table, me, aim):
                        strike = strike._replace(chance=weapons.trial_of(table, me, aim).chance)
                yield strike

    def _blows(self, distance: int, at: ZoneId, mob: Mob) -> Iterator[Blow]:
        for strike in self._usable(distance, at):
            yield from self._blow(strike, Attack(strike.kind, strike.card, at, strike.dual), mob)

    def _blow(self, strike: Strike, attack: Attack, mob: Mob) -> Iterator[Blow]:
        table, zombies = self._table, self._table.box.zombies
        worth, results = 0.0, []
        for chance, slain, left in outcomes(table.scenario.rules.id, strike, mob):
            worth += chance * sum([self._bounties.on(attack.at, kind) for kind in slain])
            results.append(Result(chance, left, sum([zombies[kind].xp for kind in slain])))
        if results:
            aim: Aim = "hunt-necromancer" if any(flees(table, k) for k, _ in mob) else "attack"
            yield Blow(
                worth, attack, aim, attack.at, strike.kind, tuple(results), 1, strike.reloads
            )

    def _fire(self, field: Field, distance: int, at: ZoneId) -> Iterator[Blow]:
        steps = self._fires.steps_to(at) if distance == 1 and at not in self._friends else []
        if steps and (gain := self._fires.gain(field, at)) > 0:
            zombies = self._table.box.zombies
            xp = sum(zombies[kind].xp * count for kind, count in field.mobs.get(at, ()))
            worth = gain + _A_FIRE_LIT
            yield Blow(worth, steps[0], "set-fire", at, None, (Result(1, (), xp),), len(steps))
