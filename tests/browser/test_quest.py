"""A whole evening, from the front page to a win."""

import json

import msgspec
import pytest
from playwright.sync_api import Page, expect

from shamble import Game
from shamble.engine.answers import Answer
from tests.browser.arrival import button, host, invite_link, join, seat
from tests.browser.party import Party
from tests.support.server import Server
from tests.support.walkthrough import QUEST, winning_line

pytestmark = pytest.mark.usefixtures("unpainted")

PLAYERS = [["ann", "baldric", "clovis"], ["nelly", "samson", "silas"]]


def chronicle(page: Page) -> str:
    return page.get_by_role("log").text_content()


@pytest.mark.usefixtures("outage")
def test_two_friends_win_the_first_quest_through_a_reload_and_a_crash(visit, tmp_path):
    seed, line = winning_line(PLAYERS)
    answers = msgspec.convert(line, list[Answer])
    third = len(answers) // 3
    with Server(tmp_path, seed=seed) as server:
        ada = host(visit, server, "Ada")
        boris = join(visit, invite_link(ada), "Борис")
        for page, team in zip((ada, boris), PLAYERS, strict=True):
            for who in team:
                button(page, f"Claim {who.title()}").click()
                expect(seat(ada, "Ada" if page is ada else "Борис")).to_contain_text(who.title())
        button(boris, "Русский").click()
        button(ada, "Start").click()
        expect(boris.get_by_text("Ждём: Ada")).to_be_visible()

        (held,) = json.loads(ada.evaluate("localStorage['shamble.seats']"))
        twin = Game.new(QUEST, seed=seed, players=PLAYERS)
        party = Party(server, held["code"], held["token"], [ada, boris], twin)
        party.play(*answers[:third])

        told = chronicle(boris)
        boris.reload()
        assert chronicle(boris) == told
        party.play(*answers[third : 2 * third])

        told = chronicle(ada)
        server.kill()
        for page in party.pages:
            expect(page.get_by_role("alert")).to_be_visible()
        server.start()
        for page in party.pages:
            expect(page.get_by_role("alert")).to_be_hidden()
        assert chronicle(ada) == told
        party.play(*answers[2 * third :])

        expect(ada.get_by_role("dialog", name="Victory")).to_contain_text("Every goal is met")
        expect(boris.get_by_role("dialog", name="Победа")).to_contain_text("хозяин комнаты")
        button(ada, "Back to the lobby").click()
        expect(button(ada, "Start")).to_be_visible()
        expect(boris.locator("[data-version]")).to_have_count(0)
