"""The machine's Chromium, or else Playwright's own."""

import os
import shutil
from collections.abc import Sequence

from playwright.sync_api import Browser, Playwright

WHOLE = ("chromium", "chromium-browser", "google-chrome")
# It opens a page in a quarter of the time, and has no devices or permissions.
SHELL = "chromium-headless-shell"


def launch(playwright: Playwright, flags: Sequence[str] = ()) -> Browser:
    """With any flags it is the whole browser."""
    on_path = next(filter(None, map(shutil.which, WHOLE if flags else (SHELL, *WHOLE))), None)
    path = os.environ.get("SHAMBLE_CHROMIUM") or on_path
    return playwright.chromium.launch(
        executable_path=path, args=flags, channel="chromium" if flags and not path else None
    )
