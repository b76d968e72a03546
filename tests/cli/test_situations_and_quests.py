import json
import subprocess
import sys
from pathlib import Path

import pytest

from shamble import Game

SITUATION = '''
[[situation]]
name = "{name}"
rules = "black-plague"
plan = """
+---+
| a |
+---+
"""
survivors.ann = {{ at = "a" }}
expect.survivors.ann.xp = {xp}
'''


def shamble(*arguments):
    command = [sys.executable, "-c", "from shamble.cli import main; main()", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_situations_counts_a_folder_and_names_each_failure(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "true.toml").write_text(SITUATION.format(name="True", xp=0))
    (tmp_path / "deep" / "false.toml").write_text(SITUATION.format(name="Wishful", xp=9))
    run = shamble("situations", tmp_path)
    assert run.returncode == 1
    assert "Wishful\n  ann.xp: expected 9, got 0" in run.stdout
    assert run.stdout.splitlines()[-1] == "1 passed, 1 failed"
    run = shamble("situations", tmp_path / "true.toml")
    assert (run.returncode, run.stdout) == (0, "1 passed, 0 failed\n")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read"),
        ("[[situation", "line 1: a comma or a closing bracket"),
        ("", "no [[situation]]"),
    ],
)
def test_a_file_that_cannot_be_run_is_one_line_and_status_2(tmp_path, content, cause):
    file = tmp_path / "broken.toml"
    if content is not None:
        file.write_text(content)
    run = shamble("situations", file)
    assert (run.returncode, run.stdout) == (2, "")
    (line,) = run.stderr.splitlines()
    assert "broken.toml" in line
    assert cause in line


def test_quests_lists_files_that_start_the_same_game_as_their_ids():
    first = json.loads(shamble("quests", "--json").stdout)[0]
    assert {key: first[key] for key in ("id", "rules", "name", "difficulty")} == {
        "id": "black-plague/danse-macabre",
        "rules": "black-plague",
        "name": "Danse Macabre",
        "difficulty": "easy",
    }
    assert Game.new(Path(first["file"])).view()["board"] == Game.new(first["id"]).view()["board"]
    assert first["id"] in shamble("quests").stdout
