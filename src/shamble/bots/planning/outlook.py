"""How things stand for one Survivor: who has yet to act, where the team is going, what it needs."""

from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import pairwise

from shamble.bots.intent import Intent
from shamble.bots.planning import weights
from shamble.bots.planning.agenda import Agenda
from shamble.bots.planning.arms import arms_of
from shamble.bots.planning.course import course_of
from shamble.bots.planning.ways import FAR, Tolls, ways_of
from shamble.engine.ids import SurvivorId, ZoneId
from shamble.engine.state import Survivor
from shamble.engine.table import Table
from shamble.quests.format import Quest
from shamble.rules.core.turn_order import PlayersPhase

_A_HORDE = 5


class Outlook:
    def __init__(
        self,
        table: Table,
        quest: Quest,
        me: Survivor,
        rally: ZoneId | None,
        hands: Collection[SurvivorId] | None,
    ) -> None:
        self.table, self.me = table, me
        self.team = table.heroes()
        self.arms = {hero.id: arms_of(table, hero) for hero in (*self.team, me)}
        self.hands = [hero.id for hero in self.team if hands is None or hero.id in hands]
        phase = table.enclosing(PlayersPhase)
        self.waiting = [h for h in self.team if phase and h.id in phase.waiting and h is not me]
        """The teammates who have yet to act in this round."""
        self.agenda = Agenda(table, quest, me.zone)
        self.squad: Sequence[Survivor]
        if rally in table.board.kinds and ways_of(table).cost(me.zone, rally or "") < FAR:
            self.squad, self.intent = self.team, Intent("rally", rally)
        else:
            self.squad, self.intent = course_of(table, self.agenda, me, self.waiting, self.hands)
        self.pace = weights.RALLY_PACE if self.intent.aim == "rally" else 1.0
        self.damage = max(self.arms[hero.id].damage for hero in self.squad)
        self.ways = ways_of(table, self._tolls())
        self.goal = self.intent.zone or me.zone
        self.costs = self.ways.to(self.goal)
        """Of getting to the goal, from each Zone."""
        self.route = self.ways.route(me.zone, self.goal)
        self.moves = table.layout.distances(me.zone)

    @cached_property
    def next_door(self) -> tuple[ZoneId, ZoneId] | None:
        """The first shut one on the route, from this side."""
        exits = self.table.layout.exits
        return next(((a, b) for a, b in pairwise(self.route) if b not in exits[a]), None)

    def _tolls(self) -> Tolls:
        zombies, tolls = self.table.box.zombies, []
        for zone, horde in self.table.state.zombies.items():
            toll = sum(horde.values()) // _A_HORDE * 2.0
            toll += weights.BLOCKED * any(zombies[kind].toughness > self.damage for kind in horde)
            if toll and zone != self.intent.zone:
                tolls.append((zone, toll))
        return tuple(tolls)

    def straying(self, zone: ZoneId) -> float:
        """The cost of ending the Turn this far from the squad, given who can still follow."""
        moves, cost = self.table.layout.distances(zone), 0.0
        for mate in self.squad:
            if mate is not self.me:
                gap = min(moves.get(mate.zone, 6), 6)
                if mate in self.waiting:
                    reach = self.arms[mate.id].speed - self.table.count_zombies(mate.zone)
                    gap = max(gap - max(reach, 0), 0)
                cost += gap * (1 + gap / 4)
        return weights.COHESION * cost / max(len(self.squad) - 1, 1)
