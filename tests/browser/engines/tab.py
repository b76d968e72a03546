"""A page in a browser that Playwright cannot drive."""

import time
from typing import Any

from selenium.webdriver import ActionChains
from selenium.webdriver.remote.webdriver import WebDriver

from tests.browser.arrival import stored_seat
from tests.browser.clicking import UNCOVERED_POINT
from tests.browser.pupil import NEXT_FRAME
from tests.support.server import Server
from tests.support.services import wait_until

DOUBLE_CLICK_MS = 500
_FIND = """const [selector, name] = arguments;
const named = (it) => [it.getAttribute("aria-label"), it.textContent.trim()].includes(name);
const found = [...document.querySelectorAll(selector)].find(
  (it) => it.getClientRects().length && (!name || named(it)));
"""
_AIM = f"""{_FIND}
if (!found) return null;
const aim = {UNCOVERED_POINT};
if (!aim(found)) found.scrollIntoView({{ block: "center" }});
const [point, box] = [aim(found), found.getBoundingClientRect()];
return point && [Math.round(box.x + point.x), Math.round(box.y + point.y)];
"""
# WebKit's driver has no way to read the console. The list outlasts the page.
_NOTE_ERRORS = """
const note = (what) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\n`);
console.error = note;
// Firefox fails the preload of a module that is running. One that is missing fails its import too.
const isPreload = (it) => it.target.rel === "modulepreload";
addEventListener("error", (it) => isPreload(it) || note(it.message ?? it.target.outerHTML), true);
addEventListener("unhandledrejection", (it) => note(it.reason));
addEventListener("securitypolicyviolation", (it) => note(it.violatedDirective));
"""


class Tab:
    """`evaluate` and `wait_for_timeout` are as a Playwright page's, so the two share helpers."""

    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver
        self._clicked = "", ""

    @property
    def errors(self) -> str | None:
        return self.evaluate("sessionStorage.errors")

    def goto(self, url: str) -> None:
        self.driver.get(url)
        self.driver.execute_script(_NOTE_ERRORS)

    def evaluate(self, expression: str) -> Any:
        return self.driver.execute_script(f"return {expression}")

    def wait_for_timeout(self, milliseconds: float) -> None:
        time.sleep(milliseconds / 1000)

    def resize(self, width: int, height: int) -> None:
        """The page, not the window round it."""
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])

    def resume(self, server: Server, code: str, token: str) -> None:
        """Opens a room as one who already holds this seat."""
        seats = stored_seat(code, token)
        self.driver.get(f"{server.url}/healthz")
        self.driver.execute_script("localStorage['shamble.seats'] = arguments[0]", seats)
        self.goto(f"{server.url}/r/{code}")

    def shows(self, selector: str, name: str = "") -> bool:
        """The `name` is an element's label or its whole text."""
        return self.driver.execute_script(f"{_FIND} return !!found", selector, name)

    def expect(self, selector: str, name: str = "") -> None:
        wait_until(lambda: self.shows(selector, name), f"the page shows {selector} {name}")

    def expect_text(self, text: str) -> None:
        wait_until(lambda: text in self.evaluate("document.body.textContent"), f"it says {text}")

    def attribute(self, name: str) -> str:
        """Of the first element that shows and has it."""
        self.expect(f"[{name}]")
        return self.evaluate(f"document.querySelector('[{name}]').getAttribute('{name}')")

    def point_at(self, selector: str, name: str = "") -> ActionChains:
        """At a part that nothing covers, once it has come to rest."""
        spots = [None]

        def at_rest() -> bool:
            self.evaluate(NEXT_FRAME)
            spots.append(self.driver.execute_script(_AIM, selector, name))
            return spots[-1] and spots[-1] == spots[-2]

        wait_until(at_rest, f"{selector} {name} can be pressed")
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*spots[-1])
        return actions

    def click(self, selector: str, name: str = "") -> None:
        """The table ignores the second half of a double click."""
        if (selector, name) == self._clicked:
            self.wait_for_timeout(DOUBLE_CLICK_MS)
        self._clicked = selector, name
        self.point_at(selector, name).click().perform()

    def press(self, name: str) -> None:
        self.click("button", name)

    def keys(self) -> ActionChains:
        return ActionChains(self.driver)
