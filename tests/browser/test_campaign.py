"""From one mission to the next, in Russian."""

import json

import msgspec
import pytest
from playwright.sync_api import expect

from shamble import Game
from shamble.engine.answers import Accept, Answer
from shamble.engine.events import KeepRolled
from shamble.game.catalog import catalog
from tests.browser.arrival import button, host
from tests.browser.clicking import Hands
from tests.browser.party import Party
from tests.support.city_walkthrough import QUEST, winning_line
from tests.support.server import Server

pytestmark = pytest.mark.usefixtures("unpainted")

PLAYERS = [["asya", "mark", "kira", "lev", "elena", "boris"]]


@pytest.mark.usefixtures("outage")
def test_a_won_mission_leads_through_keep_rolls_to_the_next(visit, tmp_path):
    seed, line = winning_line(PLAYERS)
    names = {quest.id: quest.name for quest in catalog().quests}
    with Server(tmp_path, seed=seed) as server:
        page = host(visit, server, "Дима")
        button(page, "Русский").click()
        button(page, "Сменить").click()
        page.get_by_role("dialog").get_by_role("button", name=names[QUEST]["ru"]).click()
        expect(page.get_by_role("heading", name=names[QUEST]["ru"])).to_be_visible()
        button(page, "Начать").click()
        (held,) = json.loads(page.evaluate("localStorage['shamble.seats']"))
        twin = Game.new(QUEST, seed=seed, players=PLAYERS)
        party = Party(server, held["code"], held["token"], [page], twin)

        party.play(*msgspec.convert(line, list[Answer]))
        expect(page.get_by_role("dialog", name="Победа")).to_be_visible()
        button(page, "В лобби").click()
        expect(page.get_by_role("alert")).to_contain_text("закончит кампанию")
        server.restart()
        page.reload()
        version = party.version
        button(page, "Следующая миссия").click()
        party.twin = twin.next_mission(seed)
        party.expect_version(version + 1)
        briefing = page.get_by_role("dialog", name=names[twin.view()["quest"]["next"]]["ru"])
        expect(briefing).to_contain_text("Награда кампании")
        button(briefing, "Закрыть").click()

        kept = []
        sheet = page.locator("[data-sheet]")
        while party.twin.typed_view().phase == "keep":
            party.play(Accept())
            rolls = [event for event in party.twin.events if isinstance(event, KeepRolled)]
            for roll, shown in zip(rolls, sheet.get_by_role("listitem").all(), strict=True):
                expect(shown.locator("[data-dice]").get_by_role("img")).to_have_count(
                    len(roll.dice)
                )
                expect(shown).to_contain_text("Остаётся" if roll.kept else "Потеря")
            kept += [roll for roll in rolls if roll.kept]
            button(sheet, "Дальше").click()

        assert kept
        view = party.twin.typed_view()
        hands = Hands(page, view)
        for roll in kept:
            gear = view.survivors[roll.who].gear
            slot = next(slot for slot, item in gear.items() if item.card == roll.card)
            hands.pick_member(roll.who)
            expect(hands.slot(hands.dashboard, roll.who, slot)).to_be_enabled()
        expect(hands.dashboard).to_contain_text("Адреналин")
        expect(page.get_by_text("Ваш ход")).to_be_visible()
