"""Second-edition positions, played through `Game` with dice and cards that a test dictates."""

import pytest

from shamble import Game, Refused
from shamble.engine.secrets import Chance
from shamble.game.situations import run_text, staged_game
from shamble.rules import RULE_SETS

RULES = "second-edition"
BOX = RULE_SETS[RULES].box
HEROES = ["asya", "mark", "kira", "lev", "elena", "boris"]
QUIET_AT_BLUE = 13


def plan(row):
    """The `plan` key for one row of cells, such as `a   b D A`."""
    edge = "+" + "---+" * ((len(row) + 3) // 4)
    return f'plan = """\n{edge}\n| {row} |\n{edge}\n"""\n'


def faults(row, text):
    """What goes wrong in a situation."""
    (outcome,) = run_text(f'[[situation]]\nrules = "{RULES}"\n{plan(row)}{text}')
    return outcome.faults


def mission(folder, row, text, **settings):
    file = folder / "mission.toml"
    file.write_text(f'format = 1\nrules = "{RULES}"\nname = "Trial"\n{plan(row)}{text}')
    return City(Game.new(file, **{"seed": 0, **settings}))


def staged(row, text):
    return City(staged_game(f'rules = "{RULES}"\n{plan(row)}{text}'))


class Luck(Chance):
    """What is queued comes first. Then Zombie cards bring nothing, and all else is the last."""

    def __init__(self):
        self.queued = {}

    def pick(self, state, source, outcomes):
        if queue := self.queued.get(source):
            assert source == "zombie" or queue[0] in outcomes
            return queue.pop(0)
        return QUIET_AT_BLUE if source == "zombie" else outcomes[-1]


class City:
    def __init__(self, game):
        self.game = game
        game._table.chance = self._luck = Luck()

    @property
    def state(self):
        """For what players cannot see, such as the cards of a deck."""
        return self.game._table.state

    @property
    def view(self):
        return self.game.view()

    @property
    def question(self):
        return self.view["question"]

    def hero(self, who):
        return self.view["survivors"][who]

    def gear(self, who):
        return {slot: item["card"] for slot, item in self.hero(who)["gear"].items()}

    def next_come(self, **outcomes):
        """By source: `die`, `equipment`, `zombie` or `abomination`."""
        self._luck.queued |= outcomes

    def play(self, do, player=None, **keys):
        self.game.play({"do": do, **keys}, player)

    def refusal(self, do, player=None, **keys):
        with pytest.raises(Refused) as refused:
            self.play(do, player, **keys)
        return refused.value.reason

    def end_turns(self):
        """Until the next round, or a question that is not a Turn's."""
        now = self.view["round"]
        while self.view["round"] == now and self.view.get("question", {}).get("ask") == "action":
            self.play("end-turn")
