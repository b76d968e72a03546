"""Plays a quest by real inputs, with luck that a test can dictate."""

import pytest

from shamble import Game, Refused
from shamble.engine.secrets import Chance
from shamble.engine.state import Item
from shamble.quests.library import built_in, find_quest
from shamble.rules import RULE_SETS
from shamble.rules.core.inventory import free_slots, put

BOX = RULE_SETS["black-plague"].box
QUESTS = [item.file.stem for item in built_in().values() if item.quest.rules == "black-plague"]

# Zombie cards, by what they do at Blue.
QUIET, WALKER, ABOMINATION, NECROMANCER, DOUBLE_SPAWN = 39, 4, 13, 41, 47


def quest_named(name):
    return find_quest(f"black-plague/{name}").quest


class Luck(Chance):
    """What has been queued comes first. After that dice show 6, and Zombie cards bring nothing."""

    def __init__(self):
        self.queued = {"zombie": [], "objective": [], "equipment": []}

    def pick(self, state, source, outcomes):
        if queue := self.queued.get(source):
            assert source == "zombie" or queue[0] in outcomes
            return queue.pop(0)
        return QUIET if source == "zombie" else outcomes[-1]


class Crew:
    """Ann acts unless another is named. Any question but a Turn's takes its suggested answer."""

    def __init__(self, quest, size=6, **settings):
        quest = f"black-plague/{quest}" if isinstance(quest, str) else quest
        self.team = list(BOX.survivors)[:size]
        self.game = Game.new(quest, seed=0, players=[self.team], **settings)
        self.quest = find_quest(quest).quest
        self.game._table.chance = self.luck = Luck()
        self.events = []

    @property
    def table(self):
        return self.game._table

    @property
    def state(self):
        return self.table.state

    @property
    def view(self):
        return self.game.view()

    @property
    def goals(self):
        return [goal["status"] for goal in self.view["goals"]]

    @property
    def ending(self):
        return next(((e.result, e.cause) for e in self.seen("GameEnded")), None)

    @property
    def spawns(self):
        return sorted(token.zone for token in self.state.active_spawns())

    def seen(self, name):
        return [event for event in self.events if type(event).__name__ == name]

    def cards(self, who="ann"):
        return [item.card for item in self.table.survivor(who).gear]

    def zone_of(self, kind):
        return next((zone for zone, horde in self.state.zombies.items() if kind in horde), None)

    # Head starts.

    def will_draw(self, **queues):
        for source, outcomes in queues.items():
            self.luck.queued[source] += outcomes

    def place(self, zone, *who):
        for name in who or self.team:
            self.table.survivor(name).zone = zone

    def equip(self, *cards, who="ann"):
        survivor = self.table.survivor(who)
        survivor.gear = ()
        for card in cards:
            put(self.table, survivor, Item(free_slots(self.table, survivor, card)[0], card))

    def teach(self, *skills):
        for survivor in self.table.on_board():
            survivor.skills += skills

    # Inputs.

    def play(self, answer):
        self.game.play(answer)
        self.events += self.game.events

    def settle(self):
        while self.game.result is None and self._ask_kind() != "AskAction":
            self.play(self.game.options()[0])

    def end_round(self):
        this = self.state.round
        while self.game.result is None and self.state.round == this:
            self.play({"do": "end-turn"})
            self.settle()

    def start(self, do, who="ann", **details):
        """Waits until the Survivor has an Action to spend, and leaves its questions open."""
        while not ((turn := self.game.typed_view().turn).who == who and turn.actions):
            self.play({"do": "end-turn"})
            self.settle()
        self.play({"do": do, **details})

    def act(self, do, who="ann", **details):
        self.start(do, who, **details)
        self.settle()

    def refusal(self, do, who="ann", **details):
        with pytest.raises(Refused) as refused:
            self.act(do, who, **details)
        return refused.value.reason

    def open(self, zone, who="ann"):
        self.act("open", who, to=zone, card=self._door_opener(who))

    def walk(self, goal, who="ann"):
        """By the shortest way that is not locked, opening its doors."""
        for zone in self._route(self.table.survivor(who).zone, goal):
            if zone not in self.table.layout.exits[self.table.survivor(who).zone]:
                self.open(zone, who)
            self.act("move", who, path=[zone])

    def take_objective(self, zone, color=None):
        self.walk(zone)
        self.will_draw(objective=[color] if color else [])
        self.act("take-objective")

    def take_objectives(self, but=()):
        for zone in [zone for zone in self.state.objectives if zone not in but]:
            self.take_objective(zone)

    def take_loot(self, zone):
        self.walk(zone)
        for card in self.state.loot[zone]:
            self.act("take-card", card=card)

    def leave(self, *who):
        for name in who or self.team:
            self.walk(self.quest.exit, name)
            self.act("escape", name)

    def hold(self, *cards):
        """Moves cards that Ann carries into her hands."""
        carried = self.cards()
        for card in cards:
            carried.remove(card)
        self.equip(*cards, *carried)

    def burn(self, target):
        """Sets fire to a Zone, or to a Zombie's, from next door, with cards that Ann carries."""
        self.end_round()
        zone = self.zone_of(target) or target
        self.place(next(z for z in self.table.layout.exits[zone] if z not in self.quest.vaults))
        self.hold("dragon-bile", "torch")
        self.act("use", card="dragon-bile", at=zone)
        self.act("use", card="torch", at=zone)

    def kill_necromancer(self, remove):
        zone = self.zone_of("necromancer")
        self.place(zone, "ann")
        self.hold("axe")
        self.start("attack", kind="melee", card="axe", at=zone)
        if self._ask_kind() == "AskZone":
            self.play({"do": "pick-zone", "zone": remove})
        self.settle()

    def _ask_kind(self):
        question = self.table.question
        return question and type(question.ask(self.table)).__name__

    def _door_opener(self, who):
        usable = [item.card for item in self.table.kit(self.table.survivor(who)).in_use]
        return next(card for card in usable if BOX.equipment[card].door)

    def _route(self, origin, goal):
        board, locked = self.table.board, self.game.typed_view().locked_doors
        routes, frontier = {origin: []}, [origin]
        for zone in frontier:
            doors = [to for to, door in board.doors_of[zone].items() if door not in locked]
            for there in sorted({*board.openings[zone], *doors} - routes.keys()):
                routes[there] = [*routes[zone], there]
                frontier.append(there)
        return routes[goal]
