"""`shamble check` and `shamble generate`"""

import json
import os
import subprocess
import sys

import pytest

from shamble.quests.generator import random_quest
from shamble.quests.reading import sound_quest
from tests.quests.mill import EXAMPLE, example_with, goal, line_with
from tests.support.commands import run as shamble

BAD = example_with('exit = "q"', "vaults.V = {}")


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "good.toml").write_bytes(EXAMPLE.encode())
    (tmp_path / "bad.toml").write_bytes(BAD.encode())


def test_a_sound_quest_is_status_0(files):
    assert shamble("check", "good.toml") == (0, "good.toml: ok\n", "")


def test_a_remark_is_shown_and_leaves_the_status_0(files, tmp_path):
    (tmp_path / "odd.toml").write_text(example_with(goal('"take-objectives"')))
    told = "odd.toml: ok\nodd.toml: note: exit: no goal opens the Exit, so nobody can leave by it\n"
    assert shamble("check", "odd.toml") == (0, told, "")
    (report,) = json.loads(shamble("check", "--json", "odd.toml")[1])
    assert (report["faults"], [remark["id"] for remark in report["remarks"]]) == ([], ["idle-exit"])


def test_faults_are_status_1_each_with_its_file_place_and_cause(files):
    status, out, _ = shamble("check", "bad.toml", "good.toml")
    assert status == 1
    assert out.splitlines() == [
        f"bad.toml: line {line_with('loot', BAD)}: loot.V: 'V' is unreachable: "
        "no way leads there from the start",
        f"bad.toml: line {line_with('exit = ', BAD)}: exit: unknown zone 'q'",
        "good.toml: ok",
    ]


def test_faults_can_be_had_as_json(files):
    status, out, _ = shamble("check", "--json", "bad.toml")
    (report,) = json.loads(out)
    assert (status, report["file"]) == (1, "bad.toml")
    first = report["faults"][0]
    assert (first["id"], first["path"], first["zones"]) == ("unreachable", ["loot", "V"], ["V"])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check"], "Missing argument"),
        (["check", "good.toml", "absent.toml"], "absent.toml: cannot be read"),
        (["check", "."], "cannot be read"),
        (["generate", "black-plage"], "did you mean 'black-plague'"),
        (["generate", "black-plague", "--size", "vast"], "'vast'"),
    ],
)
def test_a_mistake_is_one_line_and_status_2(files, arguments, cause):
    status, out, errors = shamble(*arguments)
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_another_process_with_a_legacy_code_page_generates_the_same_quest():
    command = "-m shamble generate second-edition --size large --difficulty hard --seed 5"
    unlike = os.environ | {"PYTHONHASHSEED": "1", "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([sys.executable, *command.split()], env=unlike)
    assert sound_quest(printed) == random_quest("second-edition", "large", "hard", 5)
