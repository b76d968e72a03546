import stat

import pytest

from shamble.storage.engines import FILE_NAME
from tests.support.commands import mistake, output
from tests.support.server import Server
from tests.support.wire import Visitor, asked, play


@pytest.fixture(scope="module")
def live(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("live"), seed=3) as server, Visitor(server) as visitor:
        yield visitor


def play_on(table, inputs):
    for _ in range(inputs):
        play(table, asked(table).options[0])
    return table[0].version, table[0].view


def test_a_copy_of_a_running_server_plays_on_with_the_same_dice(live, tmp_path):
    table = live.game(2)
    copied = play_on(table, 3)
    output("backup", tmp_path / FILE_NAME, "--data", live.server.data)
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [0o600]

    with Server(tmp_path) as server, Visitor(server) as visitor:
        restored = [visitor.again(wire) for wire in table]
        assert play_on(restored, 0) == copied
        assert play_on(restored, 12) == play_on(table, 12)


def test_nothing_is_overwritten_by_surprise(live, tmp_path):
    data, file = ("--data", live.server.data), tmp_path / "notes"
    file.write_text("milk, eggs")
    assert "--force" in mistake("backup", file, *data)
    assert file.read_text() == "milk, eggs"
    output("backup", file, "--force", *data)
    assert file.read_bytes().startswith(b"SQLite")

    for own in (FILE_NAME, f"{FILE_NAME}-wal"):
        assert "the store itself" in mistake("backup", live.server.data / own, "--force", *data)
    assert "is a folder" in mistake("backup", tmp_path, "--force", *data)
    assert "No such file" in mistake("backup", tmp_path / "gone/copy", *data)


def test_a_store_that_cannot_be_copied_gets_one_line_and_the_last_copy_stays(tmp_path):
    copy = tmp_path / "copy"
    assert "found no games" in mistake("backup", copy, "--data", tmp_path)
    assert "pg_dump" in mistake("backup", copy, "--database", "postgresql://127.0.0.1:1/games")
    assert list(tmp_path.iterdir()) == []

    copy.write_text("last week's")
    (tmp_path / FILE_NAME).write_text("not a database, but somebody's notes")
    assert "not a database" in mistake("backup", copy, "--force", "--data", tmp_path)
    assert copy.read_text() == "last week's"
