"""A game downloaded from one server goes on at another."""

import sqlite3
import zlib
from contextlib import closing

from shamble import Game
from shamble.game import codec
from shamble.protocol.http import MAX_GAME_BYTES
from shamble.storage.engines import FILE_NAME
from tests.support.own_quests import FERRY
from tests.support.server import Server
from tests.support.wire import Visitor, asked, play, settle, twin_of

END_TURN = {"do": "end-turn"}


def download(visitor, code, token):
    headers = {"Authorization": f"Bearer {token}"}
    return visitor.http.get(f"/api/rooms/{code}/game", headers=headers)


def upload(visitor, data, name="Женя"):
    return visitor.http.post("/api/games", params={"name": name}, content=data)


def test_a_game_moves_with_its_history_and_without_its_secrets(visitor, seed, tmp_path):
    host, guest = table = visitor.game(2)
    secret = twin_of(table, seed).table.state.seed
    for wire in table:
        wire.do("vote", round=1, agree=True)
        settle(table)
    while host.view["round"] < 3:
        options = asked(table).options
        play(table, END_TURN if END_TURN in options else options[0])
    play(table, {"do": "noise"})
    asked(table).do("undo")
    chronicle = [entry["events"] for entry in guest.sync()["chronicle"]]

    with Server(tmp_path) as other, Visitor(other) as elsewhere:
        grant = upload(elsewhere, download(visitor, guest.code, guest.token).content).json()
        moved = elsewhere.connect(grant["code"], grant["token"])
        assert (moved.view, moved.room["rounds"], moved.room["rewinds"]) == (guest.view, [2, 3], 1)
        assert [entry["events"] for entry in moved.greeting["chronicle"]] == chronicle

        moved.do("play", answer=END_TURN)
        files = [download(elsewhere, moved.code, moved.token).content for _ in range(2)]

    games = [Game.load(file) for file in files]
    seeds = {table.state.seed for game in games for table in (game.table, *game.round_starts)}
    assert games[0].view() == games[1].view() == moved.view
    assert len(seeds) == 2, "each file has its own"
    assert secret not in seeds
    entries = codec.unpack(files[0]).history
    assert [entry.events for entry in entries if entry.events][:-1] == chronicle
    text = zlib.decompress(files[0].partition(b"\n")[2]).decode()
    assert not any(word in text for word in (moved.token, moved.code, "token"))


def test_only_a_player_of_a_begun_game_downloads_it(visitor):
    (host,), (stranger,) = visitor.lobby(1), visitor.lobby(1)
    assert download(visitor, host.code, host.token).json()["reason"] == "not-started"
    host.do("configure", settings={"onlookers": True})
    fan = visitor.join(host.code, "Fan", onlooker=True)
    host.do("start")
    for token in ("none", stranger.token, fan.token):
        assert download(visitor, host.code, token).status_code == 403


def test_a_bad_file_is_refused_with_its_cause(visitor):
    good = Game.new("black-plague/famine").save()
    for data, name, reason, cause in [
        (b"PK a zip", "Ada", "bad-save", "not a saved game"),
        (good[:-9], "Ada", "damaged-save", "checksum"),
        (good.replace(b"shamble 1", b"shamble 7", 1), "Ada", "newer-save", "format 7"),
        (bytes(MAX_GAME_BYTES + 1), "Ada", "too-big", "at most"),
        (good, " ", "bad-name", "name"),
    ]:
        refusal = upload(visitor, data, name).json()
        assert (refusal["reason"], cause in refusal["message"]) == (reason, True)


def test_a_full_store_refuses_what_is_new_and_its_games_go_on(tmp_path):
    with Server(tmp_path, "--store-mb", "1") as server, Visitor(server) as visitor:
        (host,) = visitor.game(1)
        file = download(visitor, host.code, host.token).content
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
            database.execute("CREATE TABLE ballast AS SELECT zeroblob(1000000)")

        seated = {"Authorization": f"Bearer {host.token}"}
        for refused in (
            upload(visitor, file),
            visitor.http.post("/api/rooms", json={"name": "Eve"}),
            visitor.http.post("/api/quests", content=FERRY),
            visitor.http.post(f"/api/rooms/{host.code}/replays", headers=seated),
        ):
            assert (refused.status_code, refused.json()["reason"]) == (507, "store-full")
        host.do("play", answer=END_TURN)
        assert visitor.join(host.code, "Boris").view == host.view
        assert download(visitor, host.code, host.token).is_success
    assert "--store-mb is 1" in server.log.read_text()
