"""A way through the tasks of each mission, from its real start."""

from tests.missions.squad import Squad


def closing_time(squad):
    squad.take_objective("S1")
    yield
    squad.take_objective("A3")


def shopping_list(squad):
    squad.take_objective("F1")
    for room, who in {"M1": "mark", "M4": "lev", "C1": "elena", "P2": "boris"}.items():
        yield
        squad.take_loot(room, who)


def signed_for(squad):
    squad.take_objective("O1", "red")
    yield
    squad.take_objective("S1", "blue")
    yield
    squad.walk("K", "asya")
    yield
    squad.act("escort", "asya", companion="courier", by="asya")


def last_light(squad):
    squad.take_objective("G2")
    yield
    squad.take_objective("R2")
    for _ in range(3):
        yield
        squad.end_round()


def doctors_orders(squad):
    squad.take_objective("W2")
    yield
    squad.take_objective("X3")
    squad.draw("molotov")
    squad.walk("E3", "asya")
    squad.end_round()
    squad.open("N", "asya")
    yield
    squad.act("use", "asya", card="molotov", at="N")


def the_last_ferry(squad):
    for room in ("R", "W1", "T3"):
        squad.take_objective(room)
        yield
    squad.draw("rescue-saw")
    squad.walk("f3", "asya")
    squad.open("g3", "asya")
    yield
    squad.stand_and_fight("rescue-saw")


ROUTES = {
    "closing-time": closing_time,
    "shopping-list": shopping_list,
    "signed-for": signed_for,
    "last-light": last_light,
    "doctors-orders": doctors_orders,
    "the-last-ferry": the_last_ferry,
}


def route_of(squad):
    """Pauses at each point where some task is still to do."""
    return ROUTES[squad.view["quest"]["id"].removeprefix("second-edition/")](squad)


def do_tasks(squad):
    for _ in route_of(squad):
        pass
    return squad


def win(squad):
    do_tasks(squad).leave()
    return squad


def won(name, **settings):
    return win(Squad.on(name, **settings))
