"""A real server and a real Chromium. Any error in a page's console fails the test."""

from collections.abc import Callable, Iterator
from typing import Any

import pytest
from playwright.sync_api import Browser, ConsoleMessage, Page, expect, sync_playwright

from shamble.server.pages import BUNDLE
from tests.support.chromium import launch
from tests.support.server import Server

LAPTOP = {"viewport": {"width": 1440, "height": 900}, "locale": "en-US", "reduced_motion": "reduce"}

expect.set_options(timeout=20_000)


def is_network_noise(message: ConsoleMessage, outage: bool) -> bool:
    """Chromium itself logs a refused request or a lost link, which tests bring about."""
    if message.text.startswith("Failed to load resource"):
        return "/assets/" not in message.location["url"] or (outage and "net::ERR_" in message.text)
    return message.text.startswith("WebSocket connection to")


@pytest.fixture(scope="module")
def browser_flags() -> list[str]:
    """For a module to override."""
    return []


# By module, because Playwright keeps an event loop running, which async tests could not share.
@pytest.fixture(scope="module")
def browser(browser_flags: list[str]) -> Iterator[Browser]:
    assert (BUNDLE / "index.html").exists(), "Build the client first: `npm run build` in web/."
    with sync_playwright() as playwright:
        yield launch(playwright, browser_flags)


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Server]:
    with Server(tmp_path_factory.mktemp("server"), seed=1) as server:
        yield server


@pytest.fixture
def init_scripts() -> list[str]:
    """What each page runs before its own scripts."""
    return []


@pytest.fixture
def unpainted(init_scripts: list[str]) -> None:
    """Leaves each board as its bare plan, since painting the scenery is much of a page's cost."""
    init_scripts.append("window.Worker = class { postMessage() {} }")


@pytest.fixture
def outage() -> None:
    """For a test that kills the server or goes offline, which may cut off an asset on its way."""


@pytest.fixture
def visit(
    browser: Browser, init_scripts: list[str], request: pytest.FixtureRequest
) -> Iterator[Callable[..., Page]]:
    """Opens an address on a device of its own. Keywords go to Playwright's `new_context`."""
    errors: list[str] = []
    outage = "outage" in request.fixturenames

    def heed(message: ConsoleMessage) -> None:
        if message.type == "error" and not is_network_noise(message, outage):
            errors.append(message.text)

    def open_page(url: str, **device: Any) -> Page:
        page = browser.new_context(**LAPTOP | device).new_page()
        for script in init_scripts:
            page.add_init_script(script)
        page.on("console", heed)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.goto(url)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert errors == []
