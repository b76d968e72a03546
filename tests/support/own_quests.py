"""A small quest that a player might write, with two Survivors of its own."""

from shamble.quests.reading import sound_quest
from tests.support.wire import Visitor, Wire

FERRY = """\
format = 1
rules = "black-plague"
name = { en = "The Ferry", ru = "Паром" }
briefing = "The boat leaves from the end of the lane."
minutes = 10
team = { advised = 2, min = 1, max = 3 }

plan = '''
+---+---+---+---+
| a   b   c   d |
+---+-D-+---+   +
| A   B | f   e |
+---+---+---+---+
'''
start = "a"
exit = "b"
spawns = [{ at = "f" }]
goals = [{ goal = "exit" }]

[survivors.greta]
name = { en = "Greta", ru = "Грета" }
portrait = "gerda"
prefers = ["hammer"]
skills = { blue = ["slippery"], yellow = ["extra-action"], orange = ["tough"], red = ["barbarian"] }

[survivors.osip]
name = { en = "Osip", ru = "Осип" }
portrait = "silas"
prefers = ["short-bow"]
skills = { blue = ["tough"], yellow = ["extra-action"], orange = ["sprint"], red = ["slippery"] }
"""


def ferry(text: str = FERRY):
    return sound_quest(text.encode())


def share(visitor: Visitor, text: str = FERRY) -> str:
    answer = visitor.http.post("/api/quests", content=text.encode())
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]


def host_of(visitor: Visitor, quest: str) -> Wire:
    grant = visitor.http.post("/api/rooms", json={"name": "Ada", "quest": quest}).json()
    return visitor.connect(grant["code"], grant["token"])
