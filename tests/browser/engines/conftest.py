"""Firefox and WebKit, beside the usual Chromium. Any error in a page fails the test."""

import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from tests.browser.engines import drivers
from tests.browser.engines.desktop import Screen, Speakers
from tests.browser.engines.tab import Tab


@pytest.fixture(scope="session")
def desktop() -> Iterator[dict[str, str]]:
    with Screen() as screen, Speakers() as speakers:
        yield screen.environment | speakers.environment


@pytest.fixture(params=["firefox", "webkit"])
def tab(request: pytest.FixtureRequest, desktop: dict[str, str], tmp_path: Path) -> Iterator[Tab]:
    """A test runs in both, unless it names one."""
    environment = os.environ | desktop | {"HOME": str(tmp_path)}
    with getattr(drivers, request.param)(environment, tmp_path / "driver.log") as driver:
        tab = Tab(driver)
        tab.resize(1440, 900)
        yield tab
        driver.save_screenshot(tmp_path / "last.png")
        assert not tab.errors
