"""A three-round dash through the first mission, on a seed that lets it through."""

from functools import cache

from shamble import Game
from shamble.rules import RULE_SETS

QUEST = "second-edition/closing-time"
ROUNDS = 3
SEEDS = 2000

_EQUIPMENT = RULE_SETS["second-edition"].box.equipment
_SEARCH, _TAKE = {"do": "search"}, {"do": "take-objective"}


def _walk(zones):
    return [{"do": "move", "path": [zone]} for zone in zones.split()]


def _break_in(room, card):
    return [{"do": "open", "to": room, "card": card}, *_walk(room), _TAKE]


_OUT = [*_walk("c4 c3 d3 e3 f3"), {"do": "escape"}]
_ERRANDS = {
    "asya": [*_walk("c4"), *_break_in("S1", "fire-axe"), *_OUT],
    "kira": [*_walk("c4 c3 b3"), *_break_in("A3", "crowbar"), *_walk("b3"), *_OUT[1:]],
    "mark": [_SEARCH, *_OUT],
    "lev": [_SEARCH, *_OUT],
    "elena": _OUT,
    "boris": [_SEARCH, *_OUT],
}


def winning_line(players):
    """The first seed won with two heroes or more owing keep rolls, and its answers in order."""
    return _winning_line(tuple(map(tuple, players)))


@cache
def _winning_line(players):
    for seed in range(SEEDS):
        game = Game.new(QUEST, seed=seed, players=players)
        answers = _dash(game)
        if game.result == "won" and sum(map(_owes_a_roll, game.view()["survivors"].values())) > 1:
            return seed, answers
    raise AssertionError(f"the dash wins on none of {SEEDS} seeds; has the map changed?")


def _dash(game):
    """Each hero runs their errand, and takes the game's suggestion whenever it is held up."""
    errands, answers = {who: list(steps) for who, steps in _ERRANDS.items()}, []
    while game.result is None and (view := game.typed_view()).round <= ROUNDS:
        options = game.options()
        answer = options[0]
        if {"do": "end-turn"} in options:
            errand = errands[view.question.who]
            if errand[0] in options:
                answer = errand.pop(0)
            elif answer["do"] != "attack":
                answer = {"do": "end-turn"}
        game.play(answer)
        answers.append(answer)
    return answers


def _owes_a_roll(hero):
    found = (item["card"] for item in hero["gear"].values() if not item.get("starting"))
    return any(_EQUIPMENT[card].keep for card in found)
