"""A new player who does whatever the coach points at, and nothing else."""

from playwright.sync_api import Page, expect

from tests.browser.clicking import UNCOVERED_POINT

MOST_PRESSES = 150
NEXT_FRAME = "new Promise(requestAnimationFrame)"


class Pupil:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.coach = page.locator("[data-tip]")
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")

    def tip(self) -> str:
        expect(self.page.locator('[data-busy="false"]')).to_be_visible()
        return self.coach.get_attribute("data-tip")

    def obey(self) -> None:
        """Makes one press. A note must point at something too, and is then put away."""
        self.tip()
        self.page.evaluate(NEXT_FRAME)
        selector = self.page.locator("[data-points-at]:visible").get_attribute("data-points-at")
        target = self.page.locator(selector).first
        strip, box = self.coach.bounding_box(), target.bounding_box()
        assert strip["y"] + strip["height"] < box["y"] + box["height"] / 2, selector
        if (read := self.coach.locator('[data-do="read"]')).count():
            target = read
        elif selector == "[data-sheet]":
            target = target.locator("footer button").last
        if self.touch:
            # On nothing, so that two quick taps in one place do not make a double tap.
            self.page.touchscreen.tap(1, 1)
        (target.tap if self.touch else target.click)(position=target.evaluate(UNCOVERED_POINT))
