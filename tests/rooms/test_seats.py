import re

import pytest

from shamble import Refused
from shamble.rooms.codes import new_code, read_code
from shamble.rooms.words import read_chat, read_name


@pytest.mark.parametrize("typed", ["ROT-742", "rot742", " Rot 742 ", "rot–742", "r-o-t_742"])
def test_a_code_is_read_whatever_its_case_and_dash(typed):
    assert read_code(typed) == "ROT-742"


@pytest.mark.parametrize("typed", ["", "ROT-74", "ROT-7421", "742-ROT", "ROT-٧٤٢"])
def test_what_cannot_be_a_code_names_no_room(typed):
    with pytest.raises(Refused, match="No room"):
        read_code(typed)


def test_new_codes_are_in_the_form_that_is_read():
    assert all(re.fullmatch(r"[A-Z]{3}-\d{3}", new_code()) for _ in range(200))


@pytest.mark.parametrize("name", ["Ada", "Женя", "陳大文", "ليلى", "👩‍👩‍👧", "<i>&'\"", "x" * 24])
def test_a_name_may_be_in_any_script_and_is_kept_as_typed(name):
    assert read_name(name) == name


def test_a_name_is_tidied():
    assert read_name("  Zoe\u0308 \n the\tBold ") == "Zoë the Bold"


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "x" * 25, "Ada\x00", "Ada\u202e"])
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(Refused, match="1 to 24 characters"):
        read_name(name)


@pytest.mark.parametrize("text", ["<img src=x>", "Справа громила!", "🫠", "\U0001fae9", "x" * 500])
def test_a_chat_line_is_kept_as_typed(text):
    assert read_chat(text) == text


def test_a_chat_line_loses_what_would_garble_its_neighbours():
    assert read_chat("run\u202e\x00\n  now") == "run now"


@pytest.mark.parametrize("text", ["", " \n", "\x00", "x" * 501])
def test_a_chat_line_that_is_empty_or_too_long_is_refused(text):
    with pytest.raises(Refused, match="1 to 500 characters"):
        read_chat(text)
