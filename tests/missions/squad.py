"""Plays a mission by real inputs, with luck that a test can dictate."""

from shamble import Game, Options
from shamble.quests.library import find_quest
from shamble.rules import RULE_SETS
from tests.quests.crew import Crew, Luck
from tests.support.random_play import reloaded

BOX = RULE_SETS["second-edition"].box
HEROES = ["asya", "mark", "kira", "lev", "elena", "boris"]
MODES = ["night", "dark-rooms", "all-out", "abomination-fest"]
MISSIONS = [
    "closing-time",
    "shopping-list",
    "signed-for",
    "last-light",
    "doctors-orders",
    "the-last-ferry",
]

# Zombie cards. The last only ever activates Runners, so with none about it does nothing.
WALKER, ABOMINATION, QUIET = 1, 35, 40


def mission_id(name):
    return f"second-edition/{name}"


def mission_named(name):
    return find_quest(mission_id(name)).quest


class CityLuck(Luck):
    def __init__(self):
        super().__init__()
        self.queued |= {"die": [], "abomination": []}

    def pick(self, state, source, outcomes):
        if source == "zombie" and not self.queued[source]:
            return QUIET
        return super().pick(state, source, outcomes)


class Squad(Crew):
    """Asya, who has the fire axe, runs the errands."""

    def __init__(self, game):
        self.team, self.game, self.events = HEROES, game, list(game.events)
        self.quest = find_quest(game.view()["quest"]["id"]).quest
        game._table.chance = self.luck = CityLuck()

    @classmethod
    def on(cls, name, players=(HEROES,), **options):
        return cls(Game.new(mission_id(name), seed=0, players=players, options=Options(**options)))

    def twin(self):
        """A game of its own, which a test may rearrange."""
        return Squad(reloaded(self.game))

    def onward(self):
        return Squad(self.game.next_mission(seed=0))

    def again(self):
        return Squad(self.game.again(seed=1))

    def hero(self, who):
        return self.view["survivors"][who]

    def take_objective(self, zone, color=None):
        self.walk(zone, "asya")
        self.will_draw(objective=[color] if color else [])
        self.act("take-objective", "asya")

    def take_loot(self, zone, who="asya"):
        self.walk(zone, "asya")
        self.follow(zone, who)
        for card in self.state.loot[zone]:
            self.act("take-card", who, card=card)

    def draw(self, card):
        """Asya takes a card into her second hand, unless she holds it already."""
        slots = {item.card: item.slot for item in self.table.survivor("asya").gear}
        if not slots[card].startswith("hand"):
            swap = {slots[card]: "hand2", "hand2": slots[card]}
            shifts = [
                {"card": i.card, "owner": "asya", "slot": i.slot, "to": "asya", "to_slot": to}
                for i in self.table.survivor("asya").gear
                if (to := swap.get(i.slot))
            ]
            self.act("arrange", "asya", shifts=shifts)

    def follow(self, goal, who):
        """By the doors that are already open."""
        while (here := self.table.survivor(who).zone) != goal:
            self.act("move", who, path=self.table.layout.first_steps(here, goal)[:1])

    def leave(self):
        self.walk(self.quest.exit, "asya")
        for who in self.team:
            self.follow(self.quest.exit, who)
            self.act("escape", who)

    def stand_and_fight(self, card):
        """Asya waits where she is until every Zombie has come to her and been cut down."""
        here = self.table.survivor("asya").zone
        while self.state.zombies and self.game.result is None:
            if here in self.state.zombies:
                self.act("attack", "asya", kind="melee", card=card, at=here)
            else:
                self.end_round()

    def fall(self, who):
        """A Walker finds this hero alone, and one Wound from death."""
        lair = next(token.zone for token in self.state.active_spawns())
        self.place(lair, who)
        self.table.survivor(who).wounds = 2
        self.table.add_zombies(lair, "walker", 1)
        self.end_round()

    def _door_opener(self, who):
        return next(card for card in self.cards(who) if BOX.equipment[card].door)
