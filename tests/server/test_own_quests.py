"""Players' own quests: shared by link, or offered from a folder, and kept by their rooms."""

import json
import re
import sqlite3
import tomllib
from contextlib import closing

import pytest

from shamble.client import Seat
from shamble.quests.reading import LARGEST_FILE, sound_quest
from shamble.server.limits import Rate
from shamble.storage.engines import FILE_NAME
from tests.server.test_files import download, upload
from tests.support.commands import mistake, output
from tests.support.own_quests import FERRY, ferry, host_of, share
from tests.support.server import Server
from tests.support.wire import QUEST, Visitor

NAME = {"en": "The Ferry", "ru": "Паром"}
UNKNOWN = "shared/" + "0" * 20


def plays_again_and_returns(host):
    """From a running game of the ferry."""
    host.do("play", answer={"do": "noise"})
    host.do("concede")
    host.do("try-again")
    host.do("concede")
    host.do("back-to-lobby")
    assert host.sync()["quest"]["name"] == NAME
    host.do("choose-team", team=["osip"])
    host.do("start")
    assert (host.view["quest"]["name"], list(host.view["survivors"])) == (NAME, ["osip"])


def test_a_quest_has_one_id_however_it_is_sent(visitor):
    id = share(visitor)
    assert re.fullmatch("shared/[0-9a-f]{20}", id)
    from_windows = ("# Mine\n" + FERRY).replace("\n", "\r\n").encode("utf-16")
    assert visitor.http.post("/api/quests", content=from_windows).json()["id"] == id
    assert visitor.http.post("/api/quests", json=tomllib.loads(FERRY)).json()["id"] == id
    assert share(visitor, FERRY.replace("minutes = 10", "minutes = 11")) != id

    entry = visitor.http.get(f"/api/quests/{id}").json()
    assert (entry["name"], entry["measured"], entry["max_survivors"]) == (NAME, None, 3)
    assert (list(entry["survivors"]), len(entry["team"])) == (["greta", "osip"], 3)
    assert sound_quest(visitor.http.get(f"/api/quests/{id}/source").json()) == ferry()


def test_a_built_in_quest_is_looked_up_in_the_same_way(visitor):
    listed = visitor.http.get("/api/catalog").json()["quests"][0]
    assert listed["measured"]
    assert visitor.http.get(f"/api/quests/{listed['id']}").json() == listed
    assert visitor.http.get(f"/api/quests/{listed['id']}/source").json()["name"] == listed["name"]


@pytest.mark.parametrize("id", [UNKNOWN, "shared/%00", "folder/source", "black-plague/x.toml"])
def test_an_unknown_id_is_refused_everywhere(visitor, id):
    for path in (f"/api/quests/{id}", f"/api/quests/{id}/source"):
        answer = visitor.http.get(path)
        assert (answer.status_code, answer.json()["reason"]) == (404, "no-quest")
    opened = visitor.http.post("/api/rooms", json={"name": "Ada", "quest": id})
    assert opened.json()["reason"] == "no-quest"
    assert visitor.lobby(1)[0].refused("choose-quest", quest=id) == "no-quest"


def test_a_faulty_quest_is_refused_with_each_fault_and_its_line(visitor):
    text = FERRY.replace('start = "a"', 'start = "z"').replace('"gerda"', '"gerta"')
    answer = visitor.http.post("/api/quests", content=text)
    assert (answer.status_code, answer.json()["reason"]) == (400, "bad-quest")
    places = [(fault["line"], fault["path"][0]) for fault in answer.json()["faults"]]
    assert places == [(15, "start"), (22, "survivors")]


@pytest.mark.parametrize(
    ("body", "kind", "reason"),
    [
        (b"", "application/toml", "bad-quest"),
        (b"[1]", "application/json", "malformed"),
        (b'{"name": "\xff"}', "application/json", "malformed"),
        pytest.param(b'{"a":' * 40_000, "application/json", "malformed", id="deep"),
        pytest.param(b" " * (LARGEST_FILE + 1), "application/toml", "too-big", id="large"),
    ],
)
def test_what_is_no_quest_is_refused(visitor, body, kind, reason):
    answer = visitor.http.post("/api/quests", content=body, headers={"Content-Type": kind})
    assert answer.json()["reason"] == reason


def test_an_address_may_share_only_so_many(tmp_path):
    with Server(tmp_path, rate_limits=True) as server, Visitor(server) as visitor:
        burst, _ = Rate.SHARED_QUESTS.value
        codes = [visitor.http.post("/api/quests", content=FERRY).status_code for _ in range(50)]
        assert (codes[:burst], codes[-1]) == ([201] * burst, 429)


def test_everyone_is_sent_the_lobbys_quest_once(visitor):
    host, guest = visitor.lobby(2)
    id = share(visitor)
    assert guest.refused("choose-quest", quest=id) == "host-only"
    host.do("choose-quest", quest=id)
    assert guest.next("update")["quest"]["name"] == NAME
    guest.frames.clear()
    guest.do("claim", who="greta")
    host.do("choose-options", options={"boxes": 2})
    guest.catch_up(host.version)
    assert not any("Ferry" in frame for frame in guest.frames)

    host.do("start")
    guest.catch_up(host.version)
    assert guest.view["quest"]["id"] == id
    assert "greta" in guest.view["players"][1]
    host.frames.clear()
    host.do("play", answer=host.options[0])
    assert not any("Ferry" in frame for frame in host.frames)


def test_a_bot_wins_with_own_survivors(visitor):
    host = host_of(visitor, share(visitor))
    host.do("configure", settings={"bot_pace": "fast"})
    host.do("choose-team", team=["greta", "osip"])
    host.do("add-bot")
    for who in ("greta", "osip"):
        host.do("assign", who=who, to=1)
    host.do("start")
    host.wait_until(lambda: host.room["status"] != "playing")
    assert host.room["status"] == "won"


async def test_a_program_opens_a_room_on_a_shared_quest(visitor):
    async with await Seat.create(visitor.server.url, quest=share(visitor)) as seat:
        await seat.start()
        assert seat.view["quest"]["name"] == NAME


def test_rooms_outlive_the_shared_quest(alone):
    id = share(alone)
    waiting, playing = host_of(alone, id), host_of(alone, id)
    playing.do("start")
    source = alone.http.get(f"/api/quests/{id}/source").json()
    alone.server.kill()
    with closing(sqlite3.connect(alone.server.data / FILE_NAME)) as database, database:
        database.execute("DELETE FROM shared_quests")
    alone.server.start()

    assert alone.http.get(f"/api/quests/{id}").status_code == 404
    waiting = alone.again(waiting)
    waiting.do("choose-quest", quest=id)
    for room in (waiting, playing):
        assert alone.http.get(f"/api/rooms/{room.code}/quest").json()["name"] == NAME
        assert alone.http.get(f"/api/rooms/{room.code}/quest/source").json() == source
    assert f"{waiting.code}  The Ferry ({id}), lobby" in output(
        "rooms", "--data", alone.server.data
    )
    waiting.do("start")
    plays_again_and_returns(alone.again(playing))


def test_a_game_is_reported_on_replayed_and_taken_to_another_server(visitor, alone, tmp_path):
    host = host_of(visitor, share(visitor))
    host.do("start")
    host.do("play", answer={"do": "noise"})
    seated = {"Authorization": f"Bearer {host.token}"}
    report = visitor.http.post(f"/api/rooms/{host.code}/report", json={"note": ""}, headers=seated)
    (tmp_path / "report.toml").write_bytes(report.content)
    assert "A wrong ruling in The Ferry" in report.text
    output("situations", tmp_path / "report.toml")
    replay = visitor.http.post(f"/api/rooms/{host.code}/replays", headers=seated).json()["id"]
    opening = visitor.http.get(f"/api/replays/{replay}").json()["entries"][0]["patch"]
    assert list(opening["quest"]["survivors"]) == ["greta", "osip"]

    grant = upload(alone, download(visitor, host.code, host.token).content).json()
    plays_again_and_returns(alone.connect(grant["code"], grant["token"]))


def test_a_folder_offers_its_sound_files_and_reports_the_others(tmp_path):
    folder = tmp_path / "quests"
    (folder / "old.toml").mkdir(parents=True)
    (folder / "Паром №1?.TOML").write_text(FERRY, encoding="utf-16")
    (folder / "a.toml").write_text("number = 2\n" + FERRY, encoding="utf-8")
    (folder / "broken.toml").write_text(FERRY.replace('t = "a"', 't = "z"'), encoding="utf-8")
    (folder / "._a.toml").write_bytes(b"\0\5")
    (folder / "notes.txt").write_text("Ideas")
    with Server(tmp_path, "--quests", str(folder)) as server, Visitor(server) as visitor:
        offered = visitor.http.get("/api/catalog").json()["folder"]
        assert [entry["id"] for entry in offered] == ["folder/Паром №1?", "folder/a"]
        assert visitor.http.get("/api/quests/folder/Паром №1%3F").json() == offered[0]
        assert host_of(visitor, offered[0]["id"]).greeting["quest"] == offered[0]
    (line,) = server.log.read_text().splitlines()
    assert f"{folder / 'broken.toml'} is left out: line 15: start" in line


def test_a_missing_folder_gets_one_line(tmp_path):
    line = mistake("serve", "--port", 0, "--data", tmp_path, "--quests", tmp_path / "mistyped")
    assert f"cannot read the quest folder {tmp_path / 'mistyped'}" in line


def test_a_lobby_keeps_its_copy_until_the_host_picks_the_changed_file(tmp_path):
    file = tmp_path / "ferry.toml"
    file.write_text(FERRY, encoding="utf-8")
    with Server(tmp_path, "--quests", str(tmp_path)) as server, Visitor(server) as visitor:
        host = host_of(visitor, "folder/ferry")
        file.write_text(FERRY.replace("The Ferry", "The Raft"), encoding="utf-8")
        server.restart()
        host = visitor.again(host)
        assert host.greeting["quest"]["name"] == NAME
        host.do("choose-quest", quest="folder/ferry")
        assert json.loads(host.frames[-2])["quest"]["name"]["en"] == "The Raft"


def test_a_node_without_the_folder_plays_its_quest_and_any_node_a_shared_one(tmp_path, postgres):
    (tmp_path / "ferry.toml").write_text(FERRY, encoding="utf-8")
    database = ("--database", postgres.new_database())
    with (
        Server(tmp_path / "one", *database, "--quests", str(tmp_path)) as one,
        Server(tmp_path / "other", *database) as other,
        Visitor(one) as here,
        Visitor(other) as there,
    ):
        assert host_of(there, share(here)).greeting["quest"]["name"] == NAME
        host = host_of(here, QUEST)
        host.do("choose-quest", quest="folder/ferry")
        host = there.again(host)
        host.do("start")
        plays_again_and_returns(host)
