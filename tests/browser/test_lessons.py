import pytest
from playwright.sync_api import Page, expect

from tests.browser.arrival import Visit, button
from tests.browser.pupil import MOST_PRESSES, Pupil
from tests.support.server import Server

SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
TAUGHT = {
    *("start", "search", "gear", "door", "noise", "forecast", "horde", "attack", "wounds"),
    *("objective", "experience", "leave", "escape", "spent"),
}
FITS = "text => text.scrollHeight <= text.clientHeight + 2"


def begin(visit: Visit, server: Server, lesson: str, **device) -> Page:
    page = visit(server.url, **device)
    button(page, lesson).click()
    return page


@pytest.mark.parametrize(
    ("lesson", "device", "onward", "first_quest"),
    [
        ("Black Plague", {}, "Play on", "Danse Macabre"),
        ("Второе издание", SMALL_PHONE | {"locale": "ru-RU"}, "В бой", "Мы закрываемся"),
    ],
    ids=["village", "city-on-a-phone"],
)
def test_doing_as_the_coach_says_wins(visit, server, lesson, device, onward, first_quest):
    pupil = Pupil(begin(visit, server, lesson, **device))
    heard = []
    while (tip := pupil.tip()) not in ("won", "lost") and len(heard) < MOST_PRESSES:
        heard.append(tip)
        assert pupil.coach.get_by_role("status").evaluate(FITS), tip
        pupil.obey()
    assert tip == "won", heard
    assert TAUGHT - set(heard) == set()

    expect(pupil.page.get_by_role("dialog")).to_be_visible()
    pupil.page.keyboard.press("Escape")
    button(pupil.coach, onward).click()
    expect(pupil.page.get_by_role("heading", name=first_quest)).to_be_visible()
    expect(pupil.coach).to_be_hidden()


def test_the_coach_follows_an_undo_and_a_reload_and_can_be_sent_away(visit: Visit, server: Server):
    page = begin(visit, server, "Black Plague")
    pupil = Pupil(page)
    pupil.obey()
    expect(pupil.coach).to_have_attribute("data-tip", "search")
    page.reload()
    expect(pupil.coach).to_have_attribute("data-tip", "search")
    page.locator('[data-do="undo"]').click()
    expect(pupil.coach).to_have_attribute("data-tip", "start")

    button(page, "Hide the coach").click()
    page.reload()
    button(page, "Show the coach").click()
    expect(pupil.coach).to_have_attribute("data-tip", "start")
