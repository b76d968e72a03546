"""Positions, each with answers to give there. Together they meet every question and answer."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from shamble import Game, Refused
from shamble.engine import answers as a
from shamble.game.situations import staged_game

TOWN = """
name = "A small town"
plan = '''
+---+---+---+---+
| a   b   c   d |
+-O-+-D-+---+   +
| A | B   C | e |
+---+---+---+---+
'''
"""


class Scene(NamedTuple):
    position: str
    answers: Sequence[a.Answer] = ()
    rules: str = "black-plague"

    def game(self) -> Game:
        """With the first seed whose dice and cards let all the answers be given."""
        for seed in range(2000):
            game = staged_game(f'rules = "{self.rules}"{TOWN}{self.position}', seed=seed)
            trial = game.copy()
            with suppress(Refused):
                for answer in self.answers:
                    trial.play(msgspec.to_builtins(answer))
                return game
        raise AssertionError("No seed lets this scene be played")


PAIR = Scene(
    """
    survivors.ann = { at = "b", hands = ["sword"], backpack = ["longbow"] }
    survivors.silas = { at = "b", hands = ["short-bow", "dagger"] }
    zombies.b = { fatty = 1 }
    """
)

SCENES = {
    "an errand": Scene(
        """
        players = [["ann", "nelly"]]
        survivors.ann = { at = "c", hands = ["sword"] }
        survivors.nelly = { at = "a", hands = ["sword", "axe"], backpack = ["apples", "water"] }
        objectives = ["b"]
        """,
        [
            a.Activate("nelly"),
            a.UseCard("apples"),
            a.Discard("ann", "hand1", "sword"),
            a.Move(("b",)),
            a.TakeObjective(),
            a.OpenDoor("B", "sword"),
            a.EndTurn(),
            a.MakeNoise(),
            a.EndTurn(),
        ],
    ),
    "finds and a trade": Scene(
        """
        players = [["ann", "silas", "clovis"]]
        survivors.ann = { at = "A", hands = ["torch", "dagger"], skills = ["Destiny"] }
        survivors.silas = { at = "A", hands = ["longbow"] }
        survivors.clovis = { at = "A", hands = ["sword"], body = "leather-armor" }
        """,
        [
            a.Search(),
            a.Accept(),
            a.Keep("hand1"),
            a.Decline(),
            a.Arrange(
                (
                    a.Shift("dagger", "ann", "hand2", "ann", "body"),
                    a.Shift("torch", "ann", "pack1", "clovis", "hand1"),
                    a.Shift("sword", "clovis", "hand1", "ann", "pack1"),
                )
            ),
        ],
    ),
    "a brawl": Scene(
        """
        survivors.samson.at = "b"
        survivors.samson.hands = ["hammer", "hammer"]
        survivors.samson.xp = 18
        survivors.samson.skills = ["Lucky", "Barbarian"]
        zombies.b = { walker = 3, fatty = 1, runner = 2 }
        """,
        [
            a.Attack("melee", "hammer", "b", dual=True),
            a.Reroll("lucky"),
            a.Kill({"walker": 1, "fatty": 1}),
            a.PickSkill("bonus-roll:melee"),
            a.Attack("melee", "hammer", "b", using="barbarian"),
            a.Decline(),
        ],
    ),
    "a volley": Scene(
        """
        players = [["silas", "ann", "clovis"]]
        survivors.silas.at = "b"
        survivors.silas.hands = ["hand-crossbow", "hand-crossbow"]
        survivors.silas.skills = ["Trick shot"]
        survivors.silas.xp = 7
        survivors.ann.at = "c"
        survivors.ann.hands = ["sword"]
        survivors.ann.backpack = ["water"]
        survivors.ann.skills = ["Is that all you've got?"]
        survivors.clovis = { at = "c", hands = ["shield"], body = "leather-armor" }
        zombies = { a = { fatty = 1 }, b = { fatty = 1 }, c = { fatty = 2 } }
        """,
        [
            a.Attack("ranged", "hand-crossbow", "a", dual=True, also_at="c"),
            a.Share({"ann": {"miss": 1}, "clovis": {"miss": 1}}),
            a.Sacrifice("hand1", "sword"),
            a.PickSave("shield"),
            a.Reload("hand-crossbow"),
        ],
    ),
    "enchantments": Scene(
        """
        players = [["baldric", "ann"]]
        survivors.baldric.at = "a"
        survivors.baldric.hands = ["repulse", "speed"]
        survivors.baldric.backpack = ["healing"]
        survivors.baldric.skills = ["Spellbook"]
        survivors.ann = { at = "a", wounds = 1 }
        zombies.b = { walker = 2 }
        """,
        [
            a.UseCard("repulse", at="b", to="c"),
            a.UseCard("healing", on="ann"),
            a.UseCard("speed", on="ann"),
            a.Move(("b", "c")),
        ],
    ),
    "dragon fire": Scene(
        """
        survivors.clovis = { at = "b", hands = ["dragon-bile", "torch"] }
        zombies.c = { necromancer = 1, abomination = 1 }
        spawns = ["a", "e"]
        necromancer_spawn = "d"
        """,
        [a.UseCard("dragon-bile", at="c"), a.UseCard("torch", at="c"), a.PickZone("e")],
    ),
    "chosen skills": Scene(
        """
        players = [["gerda", "silas", "nelly"], ["ann"]]
        survivors.gerda.at = "b"
        survivors.gerda.skills = ["Lifesaver", "Loud", "Born leader", "Charge", "Shove"]
        survivors.ann = { at = "c" }
        survivors.silas = { at = "c" }
        survivors.nelly = { at = "c", skills = ["Tactician"] }
        zombies.c = { walker = 1 }
        """,
        [
            a.UseSkill("lifesaver", at="c", on=("ann", "silas")),
            a.Decline(),
            a.UseSkill("loud"),
            a.UseSkill("born-leader", on=("silas",)),
            a.GoNext("nelly"),
            a.UseSkill("charge", path=("c",)),
            a.UseSkill("shove", at="d"),
        ],
    ),
    "a vault and the way out": Scene(
        """
        players = [["yara", "fenn"]]
        survivors.yara = { at = "A" }
        survivors.fenn = { at = "d" }
        vaults.V = { closed = ["A"] }
        loot.V = ["inferno", "orcish-crossbow"]
        exit = "d"
        """,
        [
            a.OpenDoor("V"),
            a.Move(("V",)),
            a.TakeCard("orcish-crossbow"),
            a.Keep("hand1"),
            a.EndTurn(),
            a.Escape(),
        ],
    ),
    "a night with the courier": Scene(
        """
        players = [["asya", "mark", "lev"]]
        survivors.asya = { at = "b", hands = ["katana"], backpack = ["flashlight", "medkit"] }
        survivors.mark = { at = "b", hands = ["pistol"], wounds = 1 }
        survivors.lev = { at = "b", hands = ["crowbar"] }
        companions.courier = "b"
        modes = ["night"]
        hour = 23
        """,
        [
            a.UseCard("flashlight"),
            a.UseCard("medkit", on="mark"),
            a.Escort("courier", "asya"),
            a.Escort("courier", "lev"),
            a.Arrange((a.Shift("crowbar", "lev", "hand1", "asya", "hand2"),)),
        ],
        rules="second-edition",
    ),
    "all out": Scene(
        """
        players = [["lev", "elena"]]
        survivors.lev = { at = "b", hands = ["shotgun", "molotov"] }
        survivors.elena = { at = "c" }
        companions.courier = "c"
        zombies.c = { walker = 6 }
        modes = ["all-out"]
        """,
        [
            a.Attack("ranged", "shotgun", "c", all_out=True),
            a.Share({"elena": {"miss": 1}}),
            a.UseCard("molotov", at="c"),
        ],
        rules="second-edition",
    ),
    "a meal, a lure and a shut door": Scene(
        """
        survivors.baldric = { at = "A", hands = ["mana-blast"], skills = ["Lock it down"] }
        """,
        [
            a.Search(),
            a.UseCard("water"),
            a.Attack("magic", "mana-blast", "A"),
            a.UseSkill("lock-it-down", at="a"),
        ],
    ),
    "turns inside a spawn": Scene(
        """
        players = [["maud"], ["ann"]]
        survivors.maud = { at = "b", hands = ["axe"], xp = 7, skills = ["Zombie link"] }
        survivors.ann = { at = "a", hands = ["sword"], skills = ["Zombie link"] }
        """,
        [
            a.OpenDoor("B", "axe"),
            a.Activate("ann"),
            a.Discard("maud", "hand1", "axe"),
            a.Move(("A",)),
            a.EndTurn(),
        ],
    ),
}
