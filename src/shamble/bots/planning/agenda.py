"""From a quest's goals to the places that the team must go and the cards that it must find."""

from collections import Counter
from collections.abc import Iterable

from shamble.bots.intent import Intent
from shamble.bots.planning.arms import arms_of
from shamble.bots.planning.gear import fire_kit
from shamble.bots.planning.ways import FAR, ways_of
from shamble.engine.ids import CardId, ZombieKind, ZoneId
from shamble.engine.table import Table
from shamble.quests import goals
from shamble.quests.format import Quest
from shamble.quests.special import NoDeaths, ObjectiveGives, ObjectiveSummons
from shamble.rules.core.doors import is_locked
from shamble.rules.core.ending import one_death_loses


class Agenda:
    def __init__(self, table: Table, quest: Quest, origin: ZoneId) -> None:
        """Only what can be reached from `origin` is put on it. For the rest, the keys are."""
        self._table, self._quest, self._origin = table, quest, origin
        self._ways = ways_of(table)
        self.carried = Counter(item.card for hero in table.on_board() for item in hero.gear)
        self.errands: dict[ZoneId, Intent] = {}
        """To be done in any order."""
        self.finish: Intent | None = None
        """Where the quest ends, if that can be reached."""
        self._leaving = False
        self.objectives: list[ZoneId] = []
        self.keep: tuple[CardId, ...] = ()
        self.missing: list[CardId] = []
        self.seeking = False
        """Whether the deck must be searched for a missing card."""
        self.quarry: list[ZombieKind] = []
        """Families that must be killed."""
        self.pyre: ZoneId | None = None
        """The Zone that is to burn now."""
        self.fires_needed = 0
        self.pit: ZoneId | None = None
        """Where the Spawn tokens are to be cornered."""
        self.xp_wanted = 0
        self.death_loses = one_death_loses in table.scenario.clauses or NoDeaths() in quest.special

        unmet = [g for place, g in enumerate(quest.goals) if place not in table.state.goals_met]
        stage = min((goal.stage for goal in unmet), default=0)
        for goal in unmet:
            self._prepare_for(goal)
            if goal.stage == stage:
                self._pursue(goal)

    @property
    def homeward(self) -> bool:
        """The way to the finish is open, and the quest asks for nothing before it."""
        return self._leaving and self.finish is not None

    def _prepare_for(self, goal: goals.Goal) -> None:
        """What is worth doing before a goal's stage has come."""
        table = self._table
        match goal:
            case goals.Exit() if table.scenario.exit:
                self._finish_at(table.scenario.exit)
            case goals.Shelter():
                self._finish_at(goal.zone)
            case goals.Gather():
                self._want(Counter(goal.cards).elements())
            case goals.Burn():
                self._want_fire()
                self._unlock(goal.zone)
            case goals.Kill() if not self._can_slay(goal.zombie):
                self._want_to_slay(goal.zombie)

    def _pursue(self, goal: goals.Goal) -> None:
        table, state = self._table, self._table.state
        match goal:
            case goals.Exit() | goals.Shelter():
                self._leaving = True
            case goals.TakeObjectives():
                self._take(zone for zone in goal.zones or state.objectives)
            case goals.TakeArtifacts():
                artifacts = [name for name, card in table.box.equipment.items() if card.artifacts]
                lying = [card for card in artifacts if self._fetch(card)]
                self.missing += lying
                if not lying:
                    self._take(self._giving(None, *artifacts))
            case goals.Kill():
                self._hunt(goal.zombie)
            case goals.ReachLevel():
                self.xp_wanted = table.box.levels[goal.level]
                self._take(state.objectives if table.scenario.objective_xp else ())
            case goals.CornerSpawns():
                self.pit = goal.zone
            case goals.Burn():
                self._burn(goal)
            case goals.Escort():
                for survivor in table.on_board():
                    if table.is_companion(survivor.id) and not survivor.escort:
                        self._visit(Intent("fetch", survivor.zone))

    # Places.

    def _visit(self, errand: Intent) -> None:
        if errand.zone and self._unlock(errand.zone):
            self.errands.setdefault(errand.zone, errand)

    def _finish_at(self, zone: ZoneId) -> None:
        if self._unlock(zone) and not self.finish:
            self.finish = Intent("exit", zone)

    def _take(self, zones: Iterable[ZoneId]) -> None:
        for zone in zones:
            if zone in self._table.state.objectives:
                self.objectives.append(zone)
                self._visit(Intent("take-objective", zone))

    def _unlock(self, zone: ZoneId) -> bool:
        """Whether the Zone can be reached. If not, the Objectives that may open it are wanted."""
        table, state = self._table, self._table.state
        if self._ways.cost(self._origin, zone) < FAR:
            return True
        locks = {door: key for door, key in table.scenario.locks.items() if is_locked(table, door)}
        keys = list(dict.fromkeys(locks.values()))
        doors = {key: tuple(door for door in locks if locks[door] == key) for key in keys}
        vital = [k for k in keys if ways_of(table, (), doors[k]).cost(self._origin, zone) >= FAR]
        wanted = vital or keys
        within_reach = [z for z in state.objectives if self._ways.cost(self._origin, z) < FAR]
        promising = [z for z in within_reach if "all" in wanted or self._may_be(z, wanted)]
        self._take(promising or within_reach)
        return False

    def _may_be(self, objective: ZoneId, colors: Iterable[str | None]) -> bool:
        """None stands for any colour."""
        shown = self._table.state.objectives[objective]
        possible = (shown,) if shown else self._table.state.face_down
        return any(color is None or color in possible for color in colors)

    # Cards.

    def _want(self, cards: Iterable[CardId]) -> None:
        wanted = Counter(cards)
        self.keep += tuple(wanted)
        for card in wanted - self.carried:
            self.missing.append(card)
            if self._fetch(card):
                continue
            if gifts := self._giving(card):
                self._take(gifts)
            else:
                self.seeking |= self._in_the_deck(card)

    def _want_fire(self) -> None:
        self.fires_needed = 1
        self._want(fire_kit(self._table.scenario.rules.id)[bool(self._table.state.bile) :])

    def _fetch(self, card: CardId) -> bool:
        zones = [zone for zone, cards in self._table.state.loot.items() if card in cards]
        for zone in zones:
            self._visit(Intent("fetch", zone))
        return bool(zones)

    def _giving(self, *cards: CardId | None) -> list[ZoneId]:
        rules = [rule for rule in self._quest.special if isinstance(rule, ObjectiveGives)]
        colors = [rule.color for rule in rules if rule.card in cards]
        return [zone for zone in self._table.state.objectives if self._may_be(zone, colors)]

    def _in_the_deck(self, card: CardId) -> bool:
        deck = self._table.state.equipment
        return card in deck.cards or card in deck.discards

    def has_fire(self) -> bool:
        kit = fire_kit(self._table.scenario.rules.id)[bool(self._table.state.bile) :]
        return all(self.carried[card] for card in kit)

    # Zombies.

    def _toughness(self, family: ZombieKind) -> int:
        return min(z.toughness for z in self._table.box.zombies.values() if z.family == family)

    def _can_slay(self, family: ZombieKind) -> bool:
        table = self._table
        damage = max((arms_of(table, hero).damage for hero in table.heroes()), default=0)
        return damage >= self._toughness(family)

    def _want_to_slay(self, family: ZombieKind) -> None:
        """With a weapon that the quest holds out if there is one, and otherwise with fire."""
        for name, card in self._table.box.equipment.items():
            if any(w.damage >= self._toughness(family) for w in (card.attacks or {}).values()):
                lying = any(name in cards for cards in self._table.state.loot.values())
                if self.carried[name] or lying or self._giving(name):
                    return self._want([name])
        return self._want_fire()

    def _hunt(self, family: ZombieKind) -> None:
        table = self._table
        self.quarry.append(family)
        lairs = [
            zone
            for zone, horde in table.state.zombies.items()
            if any(table.box.zombies[kind].family == family for kind in horde)
        ]
        if not lairs:
            rules = [rule for rule in self._quest.special if isinstance(rule, ObjectiveSummons)]
            colors = [rule.color for rule in rules if family in rule.zombies]
            self._take([zone for zone in table.state.objectives if self._may_be(zone, colors)])
        elif family != "necromancer":
            lair = min(lairs, key=lambda zone: self._ways.cost(self._origin, zone))
            if self._can_slay(family):
                self._visit(Intent("attack", lair))
            elif self.has_fire():
                self._visit(Intent("set-fire", lair))

    def _burn(self, goal: goals.Burn) -> None:
        strays = any(token.zone != goal.zone for token in self._table.state.active_spawns())
        if goal.every_spawn and strays:
            self.pit = goal.zone
        elif self.has_fire():
            self.pyre = goal.zone
            self._visit(Intent("set-fire", goal.zone))
