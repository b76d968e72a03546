"""A plain way through the first quest, found by playing it from the view alone."""

from functools import cache
from itertools import count

from shamble import Game

QUEST = "black-plague/danse-macabre"
ROUNDS = 14


def winning_line(players):
    """The first seed that this play wins with everyone alive, and its answers in order."""
    return _winning_line(tuple(map(tuple, players)))


@cache
def _winning_line(players):
    for seed in count():
        game, answers = Game.new(QUEST, seed=seed, players=players), []
        while game.result is None and (view := game.view())["round"] <= ROUNDS:
            answers.append(choose(game, view))
            game.play(answers[-1])
        if game.result == "won" and game.view()["goals"][0]["of"] == sum(map(len, players)):
            return seed, answers
    raise AssertionError("unreachable")


def choose(game, view):
    options = game.options()
    suggested = options[0]
    if view["question"]["ask"] != "action" or suggested["do"] not in ("end-turn", "search"):
        return suggested
    here = view["survivors"][view["question"]["who"]]["zone"]
    step = next_zone(game, view, here)
    onward = [
        o for o in options if o.get("path") == [step] or (o["do"] == "open" and o["to"] == step)
    ]
    return next((o for o in onward if o["do"] != "skill"), suggested)


def next_zone(game, view, here):
    """Toward the Exit once its door is unlocked, and until then toward the nearest Objective."""
    board = game._table.board
    ways = {
        zone: [
            *sorted(board.openings[zone]),
            *(to for to, door in doors.items() if door not in view["locked_doors"]),
        ]
        for zone, doors in board.doors_of.items()
    }
    routes = {here: []}
    for zone in (frontier := [here]):
        for there in ways[zone]:
            if there not in routes and board.kinds[there] != "vault":
                routes[there] = [*routes[zone], there]
                frontier.append(there)
    goals = [view["board"]["exit"], *(zone for zone in routes if zone in view["objectives"])]
    route = next(routes[goal] for goal in goals if goal in routes)
    return route[0] if route else None
