"""Quest files as the manual has them, as people save them, and as the writer writes them."""

import re
import tomllib
import unicodedata
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from shamble import Game
from shamble.quests.format import OwnSurvivor, Quest
from shamble.quests.goals import Goal
from shamble.quests.library import built_in, lessons
from shamble.quests.reading import check, read_quest, sound_quest
from shamble.quests.scenery import Look
from shamble.quests.special import SpecialRule
from shamble.quests.writing import write_quest
from tests.quests.crew import Crew
from tests.quests.mill import EXAMPLE, MANUAL, MILL, example_with, faults_in, line_with
from tests.support.tampering import quick, tampered

PLAN = EXAMPLE.split('"""')[1]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "the-mill.toml"


def test_the_manuals_example_can_be_won(file):
    file.write_bytes(EXAMPLE.encode())
    crew = Crew(file, 1)
    crew.equip("hammer")
    crew.table.survivor("ann").skills += ("ironclad:fatty", "slippery")
    crew.take_objectives()
    crew.end_round()
    crew.walk(zone := crew.zone_of("fatty"))
    crew.act("attack", kind="melee", card="hammer", at=zone)
    crew.leave()
    assert crew.ending == ("won", "goals")


def test_the_manual_names_every_key_look_goal_and_rule():
    kinds = [*get_args(Goal), *get_args(SpecialRule)]
    names = [kind.__struct_config__.tag for kind in kinds] + list(get_args(Look))
    names += [key for kind in (Quest, OwnSurvivor, *kinds) for key in kind.__struct_fields__]
    assert [name for name in names if f"`{name}`" not in MANUAL] == []


def test_the_manuals_error_is_the_readers(file):
    file.write_bytes(EXAMPLE.replace('"fatty"', '"faty"').encode())
    with pytest.raises(ValueError, match=f"^{re.escape(str(file))}: ") as error:
        read_quest(file)
    assert f"{str(error.value).replace(str(file), file.name)}\n" in MANUAL


def test_a_missing_file_is_named(file):
    with pytest.raises(ValueError, match=r"the-mill\.toml: cannot be read"):
        read_quest(file)


def test_a_plain_name_is_english():
    assert MILL.name == {"en": "The Mill"}


def test_a_no_break_space_in_quotes_is_kept():
    quest = sound_quest(EXAMPLE.replace("The Mill", "The\xa0Mill").encode())
    assert quest.name == {"en": "The\xa0Mill"}


def shouted(text):
    """All but the plan, the words for players, and the vault's name, which is upper case."""
    kept = r'"""[^"]*"""|(?<=name = ).*|(?<=briefing = ).*'
    return re.sub(rf"({kept})|\w", lambda found: found[1] or found[0].upper(), text)


SAME = {
    "byte order mark": EXAMPLE.encode("utf-8-sig"),
    "UTF-16": EXAMPLE.encode("utf-16"),
    "UTF-16 with no mark": EXAMPLE.encode("utf-16-le"),
    "big-endian UTF-16 with no mark": EXAMPLE.encode("utf-16-be"),
    **{
        f"{encoding} with no mark, mostly Cyrillic": f"#{'я' * 20_000}\n{EXAMPLE}".encode(encoding)
        for encoding in ("utf-16-le", "utf-16-be")
    },
    "Windows line ends": EXAMPLE.replace("\n", "\r\n").encode(),
    "old Mac line ends": EXAMPLE.replace("\n", "\r").encode(),
    "trailing spaces": EXAMPLE.replace("\n", " \t \n").encode(),
    "indented": EXAMPLE.replace("\n", "\n   ").encode(),
    "indented by tabs": EXAMPLE.replace("\n", "\n\t").encode(),
    "blank lines": EXAMPLE.replace("\n", "\n\n").encode(),
    "tabs in the plan": EXAMPLE.replace("h   i   j", "h\t  i\t  j").encode(),
    "no-break spaces in the plan": EXAMPLE.replace(PLAN, PLAN.replace(" ", "\xa0")).encode(),
    "no-break spaces between words": EXAMPLE.replace(" = ", "\xa0=\u202f").encode(),
    "indented by no-break spaces": EXAMPLE.replace("\n", "\xa0\n\xa0\u2007").encode("utf-16"),
    "upper case": shouted(EXAMPLE).encode(),
    "a skill's printed name": EXAMPLE.replace("extra-action", "+1 action").encode(),
    "a name for a list": EXAMPLE.replace('["blue"]', '"blue"').encode(),
}


@pytest.mark.parametrize("data", SAME.values(), ids=SAME)
def test_a_file_is_the_same_quest_however_it_was_saved(data):
    assert data != EXAMPLE.encode()
    assert check(data) == ([], MILL)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_names_may_be_cyrillic_even_as_bare_keys(form):
    text = re.sub(r"\bV\b", "Погреб", re.sub(r"\bM\b", "Й", EXAMPLE)).replace("greta", "Грета")
    quest = sound_quest(unicodedata.normalize(form, text).encode())
    assert (quest.looks["Й"], [*quest.loot], [*quest.survivors]) == ("store", ["Погреб"], ["грета"])
    assert Game.new(quest).view()["board"]["zones"]["Й"]["kind"] == "room"
    assert tomllib.loads(write_quest(quest))["loot"] == {"Погреб": ["artifact"]}


@pytest.mark.parametrize(
    ("right", "wrong", "encoding", "cause"),
    [
        ("The Mill", "Мельница", "cp1251", "encoding"),
        ('"The Mill"', "The Mill", "utf-8", "bare-value"),
        ('"The Mill"', '"The Mill', "utf-8", "open-quote"),
        ('"The Mill"', '"The "Old" Mill"', "utf-8", "after-the-end"),
        ('"The Mill"', "'The Mill", "utf-8", "open-quote"),
        ('"The Mill"', '"The\aMill"', "utf-8", "unseen-mark"),
        ('"The Mill"', '"The Mill" # \a', "utf-8", "unseen-mark"),
        ('"The Mill"', r'"\ud800"', "utf-8", "backslash"),
        ('"The Mill"', "1349-02-30", "utf-8", "bare-value"),
        ('"The Mill"', "9" * 5000, "utf-8", "long-number"),
        ("{ fatty = 1 }", "{ fatty = 1, }", "utf-8", "no-key"),
        ("{ fatty = 1 }", "{\nfatty = 1 }", "utf-8", "no-key"),
        ('"The Mill"', r'"Mill\Gate"', "utf-8", "backslash"),
        ('exit = "e"', 'start = "e"', "utf-8", "set-twice"),
        ('exit = "e"', 'exit: "e"', "utf-8", "no-equals"),
        ('"M" }, {', '"M" } {', "utf-8", "open-bracket"),
        ("{ fatty = 1 }", "{ fatty = 1", "utf-8", "open-bracket"),
        ('"The Mill"', "“The Mill”", "utf-16", "curly-quotes"),
        ('"The Mill"', '"The Mill”', "utf-8", "curly-quotes"),
        ('"The Mill"', "«Мельница»", "utf-8", "curly-quotes"),
        ('"gerda"', "'''gerda", "utf-8", "open-quote"),
        ('exit = "e"', 'exit =\u200b"e"', "utf-8", "unseen-mark"),
        ("N D g", "N О g", "utf-8", "cyrillic-door"),
        ("+-D-+", "+-О-+", "utf-8", "cyrillic-door"),
        ("| h   i", "| h\t\t\t\t\t i", "utf-8", "plan-tab"),
        ('"gerda"', "[" * 5000, "utf-8", "too-deep"),
        ("portrait", "a." * 5000 + "a", "utf-8", "too-deep"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_cannot_be_trusted_is_refused_by_line(right, wrong, encoding, cause):
    (fault,) = faults_in(EXAMPLE.replace(right, wrong), encoding)
    assert (fault.id, fault.line) == (cause, line_with(right, EXAMPLE))


def test_a_file_may_have_256_kilobytes(file):
    largest = EXAMPLE.encode().ljust(256 * 1024)
    assert check(largest).quest == MILL
    file.write_bytes(largest + b" ")
    with pytest.raises(ValueError, match="larger than 256 KB"):
        read_quest(file)


def test_no_more_than_a_hundred_faults_are_listed():
    assert len(faults_in(example_with(*(f"key{n} = 1" for n in range(150))))) == 100


@pytest.mark.parametrize("name", [*built_in(), *lessons()])
def test_a_built_in_quest_is_the_same_once_written_and_read(name):
    quest = (built_in() | lessons())[name].quest
    text = write_quest(quest)
    assert check(text.encode()) == ([], quest)
    assert max(map(len, text.splitlines())) <= 100


@quick(40)
@given(st.text(" \n\"'\\#]ab-ы\x1b\xa0", max_size=30), st.integers(1, 20))
def test_any_words_survive_writing(words, times):
    quest = sound_quest(replace(MILL, briefing={"en": words * times}))
    assert check(write_quest(quest).encode()) == ([], quest)


def is_refused_or_plays(source):
    faults, quest = check(source)
    if faults:
        assert all(str(fault) for fault in faults)
        return
    game = Game.new(quest, seed=0)
    assert game.result is None
    while game.result is None and game.round < 3:
        game.play(game.options()[-1] if game.can_undo else game.options()[0])
    assert Game.load(game.save()).view() == game.view()


CITY_FILE = built_in()["second-edition/signed-for"].file.read_text(encoding="utf-8")


@quick(120)
@given(tampered(tomllib.loads(EXAMPLE)) | tampered(tomllib.loads(CITY_FILE)))
def test_a_quest_with_any_part_changed_is_refused_or_plays(data):
    is_refused_or_plays(data)


@quick(120)
@given(
    st.integers(0, len(EXAMPLE)),
    st.integers(0, 3),
    st.text("\"'[]{}=.,#\\\n\t +-|DOaM1ы", max_size=3).map(str.encode) | st.binary(max_size=2),
)
def test_a_file_with_any_slip_of_the_hand_is_refused_or_plays(place, lost, typed):
    data = EXAMPLE.encode()
    is_refused_or_plays(data[:place] + typed + data[place + lost :])
