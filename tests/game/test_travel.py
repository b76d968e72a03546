"""A saved game from a stranger is played only if it is whole."""

import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from shamble import Game
from shamble.game import codec
from shamble.game.travel import unpack_on_arrival
from tests.saves.record import FOLDER
from tests.support.tampering import opened_up, quick, sealed, tampered

SAVE = Game.new("black-plague/danse-macabre", seed=1).save()


def state(saved):
    return saved["positions"][-1]["state"]


def ann(saved):
    return state(saved)["survivors"]["ann"]


def start(saved):
    return ann(saved)["zone"]


BREAKS = {
    "no Zone 'moon'": lambda s: ann(s).update(zone="moon"),
    "no door 'x'": lambda s: state(s).update(open_doors=["x"]),
    "no Zombie 'dragon'": lambda s: state(s)["zombies"].update({start(s): {"dragon": 1}}),
    "no player 9": lambda s: state(s).update(first_player=9),
    "not those that it began with": lambda s: state(s)["survivors"].pop("ann"),
    "alive with 3 Wounds": lambda s: ann(s).update(wounds=3),
    "two cards in one slot": lambda s: ann(s)["gear"].append(ann(s)["gear"][0]),
    "slot that does not take it": lambda s: ann(s)["gear"][0].update(card="plate-armor"),
    "more skills than": lambda s: ann(s).update(skills=["bonus-die:melee"] * 99),
    "than there are miniatures": lambda s: state(s)["zombies"].update({start(s): {"walker": 36}}),
    "fewer than one": lambda s: state(s)["zombies"].update({start(s): {"walker": -2}}),
    "more of 'inferno' than": lambda s: state(s).update(retired=["inferno"] * 2),
    "Zombie card is in it twice": lambda s: state(s)["zombie_cards"].update(
        discards=state(s)["zombie_cards"]["cards"]
    ),
    "out of all proportion": lambda s: state(s)["noise"].update({start(s): 10**9}),
    "nobody is asked": lambda s: s["positions"][-1].update(stack=[]),
    "cannot be played": lambda s: s["positions"][-1]["stack"][-1].update(waiting=["zed"]),
    "rounds are out of order": lambda s: s["rounds"][0]["state"].update(round=5),
    "unknown zone 'moon'": lambda s: s["setup"]["setup"]["quest"].update(start="moon"),
    "not those of its team": lambda s: s["setup"]["setup"]["id_cards"].pop("ann"),
    "a part of it is over": lambda s: s["setup"]["setup"]["quest"].update(name={"en": "x" * 2**19}),
    "id is too long": lambda s: s["setup"]["setup"].update(quest_id="x" * 301),
    "unpacks to over": lambda s: s["history"][0].update(answer={"x": " " * 2**22}),
    "length <= 1000": lambda s: s["history"][0].update(
        events=[{"event": "rewound", "round": 1}] * 1001
    ),
    "1 to 20000 entries": lambda s: s["history"].extend(
        [{"answer": None, "events": [], "change": {}}] * 20_000
    ),
    "history must have": lambda s: s.update(history=[]),
    "Invalid value 'party'": lambda s: s["history"][0].update(events=[{"event": "party"}]),
}


@pytest.mark.parametrize("cause", BREAKS)
def test_a_game_that_breaks_an_invariant_is_refused_with_the_cause(cause):
    saved = opened_up(SAVE)
    BREAKS[cause](saved)
    with pytest.raises(ValueError, match=f"damaged.*{cause}"):
        unpack_on_arrival(sealed(saved), seed=1)


@pytest.mark.parametrize("text", [b"[" * 100_000, b" " * 2**25, b'{"setup": "\xff"}'], ids=len)
def test_what_is_too_deep_too_large_or_not_text_is_refused(text):
    body = zlib.compress(b'{"history": [{"answer": {"a": ' + text)
    with pytest.raises(ValueError, match="damaged"):
        Game.load(b"shamble 1 %s\n%s" % (codec._checksum(body), body))


def test_the_secrets_on_arrival_owe_nothing_to_the_file():
    other = Game.load(SAVE).redealt(99).save()
    first, second = (unpack_on_arrival(data, seed=5) for data in (SAVE, other))
    assert first.position == second.position != unpack_on_arrival(SAVE, seed=6).position


def without_history(file: Path):
    return opened_up(Game.load(file.read_bytes()).copy().save())


@quick(300)
@given(
    st.one_of(tampered(without_history(FOLDER / f"{kind}.shamble")) for kind in ("share", "kill"))
)
def test_a_tampered_save_is_refused_in_words_or_can_be_played(saved):
    with suppress(ValueError):
        Game.load(sealed(saved))
    try:
        game = unpack_on_arrival(sealed(saved), seed=1).game()
    except ValueError as refusal:
        cause = str(refusal)
    else:
        cause = None
        game.play(game.options()[0])
    assert cause is None or "saved" in cause
