"""A game downloaded from one server goes on at another."""

import zlib

from shamble import Game
from shamble.game import codec
from shamble.protocol.http import MAX_GAME_BYTES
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
