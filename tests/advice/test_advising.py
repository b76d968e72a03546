"""Queries as a seat makes them: previews, trying out a Turn, and what is refused."""

import msgspec
import pytest

from shamble import Refused
from shamble.game.changes import apply
from shamble.protocol.advice import Query
from shamble.server.advising import advise, prompt_of
from tests.advice.positions import positions, staged


def ask(game, query, seat=("bob",), **details):
    return advise(game, seat, msgspec.convert({"query": query, **details}, Query))


def move(zone):
    return {"do": "move", "path": [zone]}


@pytest.fixture
def game():
    """It is Ann's Turn."""
    return staged(
        "A O a   b   c   d",
        'survivors.ann = { at = "a", skills = [] }',
        'survivors.bob = { at = "a", hands = ["short-bow"], skills = [] }',
        "zombies.d = { walker = 2 }",
    )


def test_the_forecast_follows_a_previewed_move(game):
    assert ask(game, "forecast").assaults == ()
    (assault,) = ask(game, "forecast", after=[move("b"), move("c"), move("d")]).assaults
    assert (assault.zone, assault.wounds) == ("d", 2)


def test_a_turn_is_tried_out_while_another_plays_and_changes_nothing(game):
    before, steps = game.save(), [move("b"), move("c")]
    tried = ask(game, "try-out", trying="bob", after=steps)
    view = apply(game.view(), tried.patch)
    assert (view["survivors"]["bob"]["zone"], view["turn"]["actions"]) == ("c", 1)
    offered = [msgspec.to_builtins(offer.answer) for offer in tried.prompt.offers]
    shot = {"do": "attack", "kind": "ranged", "card": "short-bow", "at": "d"}
    assert shot in offered
    assert {"do": "end-turn"} not in offered
    odds = ask(game, "odds", trying="bob", after=steps, answer=shot)
    assert odds.kills == pytest.approx((1 / 3, 2 / 3))
    assert ask(game, "forecast", trying="bob", after=steps).legs[0].to == "c"
    assert game.save() == before


@pytest.mark.parametrize(
    ("answer", "stop"),
    [({"do": "search"}, "hidden"), (move("d"), "refused"), ({"do": "end-turn"}, "refused")],
)
def test_a_try_stops_short_of_a_card_and_of_what_cannot_be_done(game, answer, stop):
    tried = ask(game, "try-out", trying="bob", after=[move("A"), answer, move("a")])
    assert (tried.played, tried.stop) == (1, stop)
    assert apply(game.view(), tried.patch)["equipment_deck"] == game.view()["equipment_deck"]


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"trying": "ann"}, "not-yours"),
        ({"after": [move("A"), {"do": "search"}]}, "not-offered"),
        ({"attack": {"do": "attack", "kind": "melee", "card": "sword", "at": "?"}}, "not-in-hand"),
    ],
)
def test_a_bad_query_is_refused_with_its_cause(game, details, reason):
    with pytest.raises(Refused) as refusal:
        ask(game, "forecast", **details)
    assert refusal.value.reason == reason


def test_no_advice_depends_on_a_secret():
    def everything(game):
        team = list(game.view()["survivors"])
        yield prompt_of(game)
        yield ask(game, "obstacles")
        for answer in game.options():
            yield ask(game, "try-out", after=[answer])
            if answer["do"] in ("attack", "open"):
                yield ask(game, "odds", answer=answer)
            if answer["do"] == "attack":
                yield ask(game, "forecast", attack=answer)
        yield ask(game, "try-out", team, trying=team[-1])

    for game in list(positions(170))[::10]:
        assert list(everything(game)) == list(everything(game.redealt(99)))
