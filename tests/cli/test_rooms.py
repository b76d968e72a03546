import json
import re
import sqlite3
import subprocess
from contextlib import closing

from shamble.storage.engines import FILE_NAME
from tests.support.commands import SHAMBLE, mistake, output
from tests.support.server import Server
from tests.support.services import Postgres, free_port
from tests.support.wire import QUEST, Visitor

NOISE = {"do": "noise"}


def listed(*arguments):
    return {room["code"]: room for room in json.loads(output("rooms", "--json", *arguments))}


def follow(visitor, link, base):
    return visitor.connect(*re.fullmatch(rf"{re.escape(base)}/r/(.+)#seat=(.+)", link).groups())


def test_unfinished_games_get_a_link_that_plays_on_the_running_server(tmp_path):
    with Server(tmp_path) as server, Visitor(server) as visitor:
        assert output("rooms", "--data", tmp_path) == "No unfinished games.\n"
        (lost,), (campaign,), (waiting, _) = visitor.game(1), visitor.lobby(1), visitor.lobby(2)
        campaign.do("choose-quest", quest="second-edition/closing-time")
        campaign.do("start")
        for host in (lost, campaign):
            host.do("concede")
        (host,) = visitor.game(1)

        rooms = listed("--data", tmp_path)
        assert list(rooms) == [host.code, campaign.code, waiting.code]
        assert rooms[waiting.code]["seats"] == ["Ada", "Boris"]
        again = follow(visitor, rooms[host.code]["link"], server.url)
        assert (again.seat, again.view) == (host.seat, host.view)
        again.do("play", answer=NOISE)
        assert visitor.again(host).view == again.view

        text = output("rooms", host.code, lost.code.lower(), "--data", tmp_path)
        assert f"{host.code}  Danse Macabre ({QUEST}), round 1, " in text
        assert f"As Ada: {server.url}/r/{host.code}#seat=" in text
        assert f"{lost.code}  Danse Macabre ({QUEST}), lost, " in text
        assert waiting.code not in text
        assert "no room has the code 'AAA-000'" in mistake("rooms", "AAA-000", "--data", tmp_path)
        unused = listed("--data", tmp_path)[waiting.code]
        assert unused["last_action"] == rooms[waiting.code]["last_action"]

        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            database.execute("UPDATE rooms SET state = x'00' WHERE code = ?", [host.code])
        command = [*SHAMBLE, "rooms", "--json", "--data", tmp_path]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        assert [room["code"] for room in json.loads(done.stdout)] == [campaign.code, waiting.code]
        assert f"room {host.code} is damaged" in done.stderr


def test_no_kind_of_damage_to_one_room_hides_another(tmp_path):
    damages = [
        "active_at = 'junk'",
        "version = 'junk'",
        "state = x'00'",
        f"state = CAST(replace(CAST(state AS text), '{QUEST}', 'junk') AS blob)",
    ]
    with Server(tmp_path) as server, Visitor(server) as visitor:
        sound, *damaged = (visitor.lobby(1)[0].code for _ in range(1 + len(damages)))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        for damage, code in zip(damages, damaged, strict=True):
            database.execute(f"UPDATE rooms SET {damage} WHERE code = ?", [code])

    command = [*SHAMBLE, "rooms", "--json", "--data", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert [room["code"] for room in json.loads(done.stdout)] == [sound]
    assert set(re.findall(r"room (\S+) is damaged", done.stderr)) == set(damaged)


def test_it_reads_postgresql_and_takes_a_new_address(tmp_path):
    with (
        Postgres() as postgres,
        Server(tmp_path, "--database", postgres.url) as server,
        Visitor(server) as visitor,
    ):
        (host,) = visitor.lobby(1)
        rooms = listed("--database", postgres.url, "--public-url", "https://new.test/")
        follow(visitor, rooms[host.code]["link"], "https://new.test").do("start")


def test_a_store_that_is_not_there_gets_one_line_without_the_password(tmp_path):
    assert "found no games" in mistake("rooms", "--data", tmp_path / "mistyped")
    assert list(tmp_path.iterdir()) == []
    database = f"postgresql://ada:brains@127.0.0.1:{free_port()}/games"
    for command in (["rooms"], ["serve", "--port", 0]):
        line = mistake(*command, "--database", database)
        assert "127.0.0.1" in line
        assert "brains" not in line
