"""The workshop's routes. The server's log must stay empty: its fixture checks that."""

import json
import socket
import tomllib
from contextlib import ExitStack
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from shamble.bots.simulation import play
from shamble.engine.plan import LARGEST_SIDE, read_plan
from shamble.quests.generator import random_quest
from shamble.quests.library import built_in
from shamble.quests.reading import LARGEST_FILE, check, sound_quest
from shamble.server.limits import Cap
from shamble.server.workshop.vocabulary import vocabularies
from tests.quests.mill import EXAMPLE, MILL, example_with, line_with
from tests.support.server import Server
from tests.support.services import wait_until
from tests.support.tampering import JUNK, quick, tampered
from tests.support.wire import Visitor


def draft_of(quest):
    return json.loads(json.dumps(to_builtins(quest)))


DRAFT = draft_of(MILL)
CITY = draft_of(built_in()["second-edition/signed-for"].quest)
BLANK = {"format": 1, "rules": "black-plague", "name": {"en": "New"}, "plan": ""}
STROLL = BLANK | {
    "plan": "+---+---+\n| a   b |\n+---+---+\n",
    "start": "a",
    "exit": "b",
    "goals": [{"goal": "exit"}],
}
POSTS = ("check", "sight?zone=a", "write", "trial?seed=0")


def less(draft, *keys):
    return {key: value for key, value in draft.items() if key not in keys}


@pytest.fixture(scope="module")
def ask(shared_server):
    """With no body it is a GET."""

    def send(route, body=None):
        content = json.dumps(body) if isinstance(body, dict) else body
        method = "GET" if body is None else "POST"
        return visitor.http.request(method, f"/api/workshop/{route}", content=content)

    with Visitor(shared_server) as visitor:
        yield send


def causes(response):
    return [fault["id"] for fault in response.json()["faults"]]


def test_a_sound_draft_has_no_fault_and_shows_its_opening_position(ask):
    answer = ask("check", DRAFT).json()
    assert answer["faults"] == []
    assert answer["view"]["zombies"] == {"d": {"fatty": 1}}
    assert answer["view"]["survivors"]["greta"]["zone"] == "h"


def test_a_remark_is_no_fault(ask):
    answer = ask("check", DRAFT | {"goals": [{"goal": "take-objectives"}]}).json()
    assert (answer["faults"], [remark["id"] for remark in answer["remarks"]]) == ([], ["idle-exit"])


def test_the_editors_checker_is_the_commands(ask):
    file = example_with("hidden", 'loot.V = ["sord"]', "goals = []").encode()
    faults = [less(fault, "line") for fault in draft_of(check(file).faults)]
    told = ask("check", tomllib.loads(file.decode())).json()["faults"]
    assert sorted(told, key=str) == sorted(faults, key=str) != []


@pytest.mark.parametrize(
    ("draft", "expected"),
    [
        (BLANK, {"empty-plan", "missing-key", "no-goals"}),
        (BLANK | {"name": {}}, {"empty-plan", "missing-key", "no-goals", "no-name"}),
        (less(STROLL, "start", "exit"), {"missing-key", "no-exit"}),
        (less(STROLL, "start") | {"goals": [{"goal": "escort"}]}, {"missing-key", "other-rules"}),
        (less(DRAFT, "start", "goals", "hidden"), {"missing-key", "no-goals", "no-such-color"}),
    ],
)
def test_an_unfinished_draft_is_told_all_that_can_be_known(ask, draft, expected):
    assert set(causes(ask("check", draft))) == expected


def test_sight_needs_only_a_plan_and_tells_what_doors_hide(ask):
    # From the street, sight runs to the first wall and one room deep.
    assert ask("sight?zone=b", BLANK | {"plan": MILL.plan}).json() == {
        "ranges": {"a": 1, "b": 0, "c": 1, "d": 2},
        "behind_doors": {"e": 3, "M": 1},
    }
    assert "unknown zone 'zz'" in ask("sight?zone=zz", DRAFT).json()["message"]
    assert "no cell has a name" in ask("sight?zone=a", BLANK).json()["message"]


def test_a_dark_room_is_seen_only_from_beside_it(ask):
    plan = "+---+---+---+\n| a   b   C |\n+---+---+---+\n"
    draft = {"rules": "second-edition", "plan": plan, "dark": ["C"]}
    assert "C" in ask("sight?zone=a", draft).json()["ranges"]
    assert "C" not in ask("sight?zone=a", draft | {"modes": ["dark-rooms"]}).json()["ranges"]


def test_a_file_opens_as_its_quest_however_it_was_saved(ask):
    file = EXAMPLE.replace('"fatty"', '"Fatty"').replace("\n", "\r\n").encode("utf-16")
    answer = ask("read", file).json()
    assert answer["faults"] == []
    assert answer["draft"]["name"] == {"en": "The Mill"}
    assert (
        sound_quest(answer["draft"]) == sound_quest(ask("write", answer["draft"]).content) == MILL
    )


def test_a_file_that_would_lose_something_is_not_opened(ask):
    text = EXAMPLE.replace('"fatty"', '"faty"')
    answer = ask("read", text.encode()).json()
    assert "draft" not in answer
    assert [(f["id"], f["line"]) for f in answer["faults"]] == [
        ("misspelt", line_with("faty", text))
    ]


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ('"fatty"', '"faty"'),
        ("spawns =", "spwans ="),
        ('"kill"', '"kil"'),
        ('"hammer"', '"hamer"'),
        ('"bedroom"', '"bedrom"'),
    ],
)
def test_a_misspelt_file_comes_with_its_correction(ask, right, slip):
    answer = ask("read", EXAMPLE.replace(right, slip).encode()).json()
    assert "draft" not in answer
    assert sound_quest(answer["corrected"]) == MILL


def test_no_correction_is_made_that_was_not_suggested(ask):
    hidden_by_its_key = EXAMPLE.replace("looks =", "loks =").replace('"bedroom"', '"bedrom"')
    assert list(ask("read", hidden_by_its_key.encode()).json()) == ["faults"]


GRETA = DRAFT["survivors"]["greta"]


@pytest.mark.parametrize(
    "draft",
    [
        BLANK,
        BLANK | {"name": {}, "goals": [{"goal": "shelter", "title": {"ru": "Домой"}}]},
        less(DRAFT, "start", "hidden"),
        DRAFT | {"exit": "gone", "zombies": {"gone": {"walker": 2}}},
        DRAFT | {"survivors": {"greta": GRETA | {"skills": GRETA["skills"] | {"red": []}}}},
    ],
)
def test_unfinished_work_can_be_downloaded_and_opened_again(ask, draft):
    answer = ask("read", ask("write", draft).content).json()
    assert answer["faults"]
    assert answer["draft"] == draft


def test_a_random_quest_is_the_commands(ask):
    made = ask("random?rules=second-edition&size=small&difficulty=hard&seed=7").json()
    assert sound_quest(made) == random_quest("second-edition", "small", "hard", 7)


def test_a_trial_is_the_simulators_game_for_that_seed(ask):
    game = play(MILL, "planner", 3)
    expected = {"rounds": game.rounds, "deaths": list(game.deaths), "ending": game.ending}
    assert ask("trial?seed=3", DRAFT).json() == expected
    assert ask("trial?seed=0", STROLL).json() == {"rounds": 1, "deaths": [], "ending": "goals"}


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("trial?seed=0", BLANK, "no cell has a name"),
        ("trial?seed=-1", STROLL, "seed"),
        ("trial", STROLL, "seed"),
        ("random?rules=chess&size=small&difficulty=hard&seed=1", None, "unknown rule set 'chess'"),
        ("random?rules=black-plague&size=vast&difficulty=hard&seed=1", None, "size"),
        *((route, b"[]", "Expected `object`") for route in POSTS),
        *((route, b'{"a":' * n + b"1" + b"}" * n, "nested") for route in POSTS for n in (11, 9999)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_refused_with_its_cause(ask, route, body, cause):
    answer = ask(route, body)
    assert (answer.status_code, answer.json()["reason"]) == (400, "malformed")
    assert cause in answer.json()["message"]


@pytest.mark.parametrize("route", [*POSTS, "read"])
def test_a_body_is_no_larger_than_a_quest_file(ask, route):
    answer = ask(route, b" " * (LARGEST_FILE + 1))
    assert (answer.status_code, answer.json()["reason"]) == (413, "too-big")


def has_null(value):
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return value is None or any(map(has_null, parts))


ANY_DRAFT = (
    tampered(DRAFT)
    | tampered(CITY)
    | tampered(BLANK)
    | st.dictionaries(st.sampled_from([*DRAFT, *CITY]) | st.text(max_size=3), JUNK)
)


@quick(50)
@given(draft=ANY_DRAFT)
def test_any_draft_is_checked_and_written_with_nothing_lost(ask, draft):
    faults, quest = check(draft)
    assert causes(ask("check", draft)) == [fault.id for fault in faults]
    assert ask("sight?zone=a", draft).status_code in (200, 400)
    file = ask("write", draft)
    assert ask("read", file.content).status_code == 200
    if quest:
        assert check(file.content).quest == quest
    elif not has_null(draft):
        assert tomllib.loads(file.text) == draft


@quick(40)
@given(draft=tampered(STROLL), body=st.binary(max_size=30))
def test_anything_at_all_gets_an_answer_or_a_refusal(ask, draft, body):
    assert ask("trial?seed=1", draft).status_code == (400 if check(draft).faults else 200)
    assert causes(ask("read", body))
    assert {ask(route, body).status_code for route in POSTS} <= {200, 400}


@pytest.mark.parametrize("draft", [DRAFT, CITY], ids=["village", "city"])
def test_the_checker_takes_every_word_of_the_vocabulary(ask, draft):
    words = ask("vocabulary").json()["rules"][draft["rules"]]
    assert words == draft_of(vocabularies().rules[draft["rules"]])
    start, cards = draft["start"], words["cards"]
    zones = read_plan(draft["plan"]).cells.values()
    room, street = next(filter(str.isupper, zones)), next(filter(str.islower, zones))

    def survivor(**fields):
        skills = dict.fromkeys(GRETA["skills"], "extra-action") | fields.pop("skills", {})
        return {"survivors": {"own": less(GRETA, "prefers") | {"skills": skills} | fields}}

    changes = [
        *(survivor(skills={"blue": [skill]}) for skill in words["skills"]),
        *(survivor(portrait=face) for face in words["portraits"]),
        survivor(prefers=cards["prefers"], body=cards["body"]),
        *({"loot": {start: [card]}} for card in cards["loot"]),
        *({"special": [{"rule": "objective-gives", "card": card}]} for card in cards["gives"]),
        *(
            {"special": [{"rule": "read-as", "zombie": one, "means": other}]}
            for one, other in permutations(words["read_as"], 2)
        ),
        {"zombies": {start: words["zombies"]}},
        *({"looks": {room: look}} for look in words["room_looks"]),
        *({"looks": {street: look}} for look in words["street_looks"]),
        *({"next": quest} for quest in words["next"]),
        {"modes": words["modes"]},
        *({"deck": deck} for deck in words["decks"] if "deck" in words["keys"]),
    ]
    assert [fault for change in changes for fault in check(draft | change).faults] == []
    assert set(draft) <= set(words["keys"])


def test_a_rule_set_is_offered_only_what_it_has():
    village, city = (vocabularies().rules[rules] for rules in ("black-plague", "second-edition"))
    assert set(city.keys) - set(village.keys) == {"modes", "deck", "hour", "dark", "companions"}
    assert ("escort" in city.goals, "escort" in village.goals) == (True, False)
    assert (village.limits.team, city.limits.team, city.cards.body) == (12, 6, ())


def largest_town():
    """Every cell is a street of its own, and the team must outlast the stalemate."""
    names = [f"{chr(97 + n // 100)}{n % 100:02}" for n in range(LARGEST_SIDE**2)]
    rows = [names[n : n + LARGEST_SIDE] for n in range(0, len(names), LARGEST_SIDE)]
    border = "+   " * LARGEST_SIDE + "+\n"
    return STROLL | {
        "plan": border + "".join(f"|{' '.join(row)}|\n{border}" for row in rows),
        "start": names[0],
        "exit": names[-1],
        "spawns": [{"at": zone} for zone in rows[-1][:20]],
        "goals": [{"goal": "hold-out", "rounds": 99}],
        # With so many tokens, the first to escape would end the game.
        "special": [{"rule": "set-aside", "zombies": ["necromancer"]}],
    }


def test_an_address_has_few_trials_at_once_and_hanging_up_stops_them(tmp_path):
    body = json.dumps(largest_town())
    request = f"POST /api/workshop/trial?seed=0 HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}"
    with Server(tmp_path, rate_limits=True) as server, Visitor(server) as visitor:

        def stroll():
            return visitor.http.post("/api/workshop/trial?seed=0", json=STROLL).json()

        with ExitStack() as lines:
            for _ in range(Cap.TRIAL_GAMES.value):
                line = lines.enter_context(socket.create_connection(("127.0.0.1", server.port)))
                line.sendall(f"{request}\r\n\r\n{body}".encode())
            assert visitor.http.post("/api/workshop/check", content=body).json()["faults"] == []
            assert stroll()["reason"] == "too-many"
        wait_until(lambda: stroll().get("ending") == "goals", "a free place for a trial")
    assert server.log.read_text() == ""
