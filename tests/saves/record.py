"""Records games and a database in today's format, for every later release to open.

    python -m tests.saves.record

Run it when the format changes. What an earlier release recorded is never changed or removed.
"""

import random
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import get_args

from msgspec import json

from shamble import Game
from shamble.engine.asks import Ask
from shamble.engine.state import Item
from shamble.game.codec import FORMAT
from shamble.quests.library import built_in
from shamble.storage.engines import FILE_NAME
from tests.support.own_quests import host_of, share
from tests.support.random_play import motley_game
from tests.support.server import Server
from tests.support.wire import Visitor, asked, play, settle

KINDS = {kind.__struct_config__.tag for kind in get_args(Ask)}
FOLDER = Path(__file__).parent / f"format-{FORMAT}"


def games():
    """Endless, and the first is one that a campaign goes on to."""
    mission = Game.new("second-edition/closing-time", seed=0)
    won = mission.table.copy()
    won.state.result = "won"
    won.survivor(next(iter(won.state.survivors))).gear = (Item("hand1", "katana"),)
    yield mission.at(won).next_mission(seed=0)
    for seed in count():
        for quest in built_in():
            yield motley_game(quest, seed)


def record_games():
    wanted, choose = set(KINDS), random.Random(0).choice
    for game in games():
        while game.result is None:
            if (kind := game.view()["question"]["ask"]) in wanted:
                wanted.remove(kind)
                (FOLDER / f"{kind}.shamble").write_bytes(game.save())
            game.play(choose(choose([game.options(), game.options()[:1]])))
        if not wanted:
            (FOLDER / "ended.shamble").write_bytes(game.save())
            return


def record_database():
    """A lobby, and a game in its second round with chat, a loan and something to undo.

    Then a shared quest with Survivors of its own, and a lobby and a game on it.
    """
    with tempfile.TemporaryDirectory() as data:
        with Server(Path(data), seed=1) as server, Visitor(server) as visitor:
            lobby, table = visitor.lobby(2), visitor.game(2)
            lobby[1].do("claim", who="ann")
            while table[0].view["round"] < 2:
                options = asked(table).options
                play(table, {"do": "end-turn"} if {"do": "end-turn"} in options else options[0])
            table[0].ask({"type": "say", "id": "a", "text": "Держитесь вместе 🧟"})
            table[0].do("lend", team=table[0].view["players"][0][:1], to=1)
            settle(table)
            play(table, {"do": "noise"})
            own_lobby, own_game = (host_of(visitor, share(visitor)) for _ in range(2))
            own_lobby.do("claim", who="osip")
            own_game.do("start")
            play([own_game], {"do": "noise"})
            seats = [
                {"code": w.code, "token": w.token, "version": w.sync()["version"]}
                for w in (lobby[0], asked(table), own_lobby, own_game)
            ]
        with closing(sqlite3.connect(Path(data) / FILE_NAME)) as database:
            database.execute("VACUUM INTO ?", [str(FOLDER / FILE_NAME)])
    (FOLDER / "seats.json").write_bytes(json.format(json.encode(seats)) + b"\n")


if __name__ == "__main__":
    FOLDER.mkdir()
    record_games()
    record_database()
