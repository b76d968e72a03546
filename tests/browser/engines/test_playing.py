"""Whole games in each engine, by real clicks."""

import pytest
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin

from shamble import Game
from tests.browser.engines.tab import Tab
from tests.browser.pupil import MOST_PRESSES, NEXT_FRAME
from tests.support.services import wait_until

# Neither browser's window goes narrower. It is still a phone's layout.
NARROW = (500, 844)
PAINTED = "img[data-painted]:not([data-drying])"
NOTE_SOUNDS = """
window.sounds = 0;
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function () { window.sounds++; start.call(this); };
"""


def obey_the_coach(tab: Tab) -> None:
    if tab.shows('[data-tip] [data-do="read"]'):
        tab.click('[data-tip] [data-do="read"]')
        return
    tab.evaluate(NEXT_FRAME)
    target = tab.attribute("data-points-at")
    tab.click(f"{target} footer button:last-child" if target == "[data-sheet]" else target)


def tip(tab: Tab) -> str:
    tab.expect('[data-busy="false"]')
    wait_until(lambda: not tab.shows('[data-film="playing"]'), "the film is over")
    return tab.attribute("data-tip")


@pytest.mark.parametrize(
    ("lesson", "size"),
    [("Black Plague", (1440, 900)), ("Second edition", NARROW)],
    ids=["village", "city-on-a-phone"],
)
def test_a_lesson_is_won_with_its_film_and_sound_and_replayed(tab, server, lesson, size):
    tab.resize(*size)
    tab.goto(server.url)
    tab.driver.execute_script(NOTE_SOUNDS)
    # Safari lacks it until 17.4.
    tab.evaluate("delete Element.prototype.checkVisibility")
    tab.press(lesson)
    tab.expect(PAINTED)
    for _ in range(MOST_PRESSES):
        if tip(tab) in ("won", "lost"):
            break
        obey_the_coach(tab)
    assert tip(tab) == "won"
    assert tab.evaluate("window.sounds") > 0
    assert tab.evaluate("document.documentElement.scrollWidth <= innerWidth")

    tab.press("Share the replay")
    tab.expect('input[aria-label="Link to the replay"]')
    tab.goto(tab.evaluate("document.querySelector('[role=dialog] input').value"))
    tab.press("A round on")
    tab.expect_text("Round 2, move")


def test_the_board_zooms_by_the_wheel_and_pans_by_a_drag_that_is_no_click(tab, server):
    code, tokens = server.plant(Game.new("black-plague/danse-macabre", seed=1))
    tab.resume(server, code, tokens[0])
    zone = "button[data-zone]"

    def box() -> dict[str, float]:
        return tab.evaluate(f"document.querySelector('{zone}').getBoundingClientRect().toJSON()")

    version = tab.attribute("data-version")
    aimed, whole = tab.point_at(zone), box()
    origin = ScrollOrigin.from_viewport(int(whole["x"] + 20), int(whole["y"] + 20))
    aimed.scroll_from_origin(origin, 0, -500).perform()
    wait_until(lambda: box()["width"] > 1.2 * whole["width"], "it has zoomed in")

    aimed, close = tab.point_at(zone), box()
    aimed.click_and_hold().move_by_offset(-20, 0).move_by_offset(-20, 0).release().perform()
    wait_until(lambda: box()["x"] == pytest.approx(close["x"] - 40, abs=1), "it has panned")
    tab.click('[data-do="noise"]')
    tab.expect(f'[data-version="{int(version) + 1}"][data-busy="false"]')
