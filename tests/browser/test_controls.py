"""Every question and every answer, by pointing."""

from typing import get_args

import msgspec
import pytest

from shamble.engine.answers import Answer
from shamble.engine.asks import Ask, AskKeepRolls
from tests.browser.axe import expect_accessible
from tests.browser.clicking import SMALL_PHONE
from tests.browser.party import seated
from tests.browser.scenes import SCENES

pytestmark = pytest.mark.usefixtures("unpainted")

DEVICES = {"laptop": {}, "Russian phone": SMALL_PHONE | {"locale": "ru-RU"}}


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("name", SCENES)
def test_a_scene_is_played_by_pointing_and_its_panels_are_accessible(visit, server, name, device):
    scene = SCENES[name]
    party = seated(visit, server, scene.game(), **DEVICES[device])
    for answer in scene.answers:
        party.play(answer)
        for page in party.pages:
            if page.locator("[data-sheet]").count():
                expect_accessible(page, "[data-sheet]")


def test_the_scenes_meet_every_question_and_every_answer():
    met = {AskKeepRolls}  # It takes a won mission: see test_campaign.py.
    for scene in SCENES.values():
        game = scene.game()
        for answer in scene.answers:
            met |= {type(game.typed_view().question), type(answer)}
            game.play(msgspec.to_builtins(answer))
    assert {*get_args(Ask), *get_args(Answer)} - met == set()
