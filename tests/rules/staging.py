"""Small positions for the rule tests, and shorthand for playing them."""

from shamble.game.situations import run_text, staged_game


def position(row, *lines):
    """`row` is the one row of the plan, such as `a   b D A`."""
    edge = "+" + "---+" * ((len(row) + 3) // 4)
    return "\n".join(
        ['rules = "black-plague"', f'plan = """\n{edge}\n| {row} |\n{edge}\n"""', *lines]
    )


def stage(row, *lines, seed=0):
    return staged_game(position(row, *lines), seed=seed)


def faults(row, *lines):
    (outcome,) = run_text("[[situation]]\n" + position(row, *lines))
    return outcome.faults


def do(game, what, **details):
    game.play({"do": what, **details})


def question(game):
    return game.view()["question"]


def survivor(game, who):
    return game.view()["survivors"][who]


def carried(game, who):
    return {slot: item["card"] for slot, item in survivor(game, who)["gear"].items()}


def end_turns(game, count):
    """Ends that many Turns, and says whose they were."""
    order = []
    for _ in range(count):
        order.append(question(game)["who"])
        do(game, "end-turn")
    return order
