"""What any release stored opens whole in this one, and plays on."""

import json
import shutil
from pathlib import Path

import pytest

from shamble import Game
from shamble.game import codec
from shamble.game.travel import unpack_on_arrival
from shamble.storage.engines import FILE_NAME
from tests.saves.record import FOLDER, KINDS
from tests.support.random_play import play_at_random
from tests.support.server import Server
from tests.support.wire import Visitor

HERE = Path(__file__).parent


def short(path):
    return str(path.relative_to(HERE))


def test_every_format_has_its_saves_and_todays_has_every_kind_of_question():
    formats = {f"format-{number}" for number in range(1, codec.FORMAT + 1)}
    assert {folder.name for folder in HERE.glob("format-*")} == formats
    assert {file.stem for file in FOLDER.glob("*.shamble")} == KINDS | {"ended"}


@pytest.mark.parametrize("file", sorted(HERE.glob("*/*.shamble")), ids=short)
def test_a_saved_game_opens_at_its_question_and_plays_to_its_end(file):
    game = Game.load(file.read_bytes())
    assert game.view().get("question", {"ask": "ended"})["ask"] == file.stem
    assert unpack_on_arrival(file.read_bytes(), seed=1).game().view() == game.view()
    play_at_random(game, seed=1)
    assert game.result is not None


@pytest.mark.parametrize("folder", sorted(HERE.glob("format-*")), ids=short)
def test_a_database_opens_with_its_rooms_as_they_were(folder, tmp_path):
    shutil.copy(folder / FILE_NAME, tmp_path)
    seats = json.loads((folder / "seats.json").read_text())
    with Server(tmp_path, "--keep-days", "36500") as server, Visitor(server) as visitor:
        wires = [visitor.connect(seat["code"], seat["token"]) for seat in seats]
        host, player, own_lobby, own_game = wires
        assert [wire.version for wire in wires] == [seat["version"] for seat in seats]
        assert host.room["lobby"]["claims"] == {"ann": 1}
        host.do("start")

        assert player.greeting["chat"][0]["text"] == "Держитесь вместе 🧟"
        assert (len(player.room["loans"]), player.room["rounds"]) == (1, [1, 2])
        assert player.greeting["chronicle"][-1]["events"][0]["event"] == "noise-made"
        player.do("undo")
        player.do("play", answer=player.options[0])
        player.do("vote", round=1, agree=True)
        assert player.view["round"] == 1

        shared = visitor.http.get(f"/api/quests/{own_lobby.room['lobby']['quest']}").json()
        assert shared["name"]["ru"] == "Паром"
        assert own_lobby.greeting["quest"] == shared
        assert own_lobby.room["lobby"]["claims"] == {"osip": 0}
        own_lobby.do("start")
        assert own_game.view["quest"]["survivors"]["greta"]["name"]["ru"] == "Грета"
        own_game.do("undo")
        for command in ("concede", "try-again", "concede", "back-to-lobby", "start"):
            own_game.do(command)
        assert own_game.view["survivors"]["greta"]["skills"] == ["slippery"]


def test_an_earlier_format_goes_through_each_migration_in_turn(monkeypatch):
    old, steps = (FOLDER / "action.shamble").read_bytes(), []
    today, view = codec.FORMAT, Game.load(old).view()

    def migrate(saved):
        steps.append(saved["setup"]["format"])
        saved["setup"]["format"] += 1
        return saved

    monkeypatch.setattr(codec, "FORMAT", today + 2)
    monkeypatch.setattr(codec, "MIGRATIONS", {today: migrate, today + 1: migrate})

    assert (Game.load(old).view(), steps) == (view, [today, today + 1])
