"""Players with fake devices, and what their browsers really send, receive and play."""

import math
import struct
import wave
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from tests.browser.arrival import Visit, button, resume, seat
from tests.support.server import Server
from tests.support.services import wait_until
from tests.support.wire import Wire

WIRETAP = Path(__file__).with_name("wiretap.js")
SMALL_LAPTOP = {"viewport": {"width": 1000, "height": 600}, "permissions": ["microphone", "camera"]}
PITCH = 440
SOUND = ("audio", "energy")
VIDEO = ("video", "frames")
RELAY_ONLY = "tap.configuration = { iceTransportPolicy: 'relay' }"
PLAIN_HOST = "table.test"
"""A name for loopback that the browser does not trust with devices."""


def chromium_flags(folder: Path) -> list[str]:
    return [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={write_voice(folder / 'voice.wav')}",
        "--deny-permission-prompts",
        "--allow-loopback-in-peer-connection",
        "--disable-features=WebRtcHideLocalIpsWithMdns",
        f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",  # Where there is none, its stand-in starves the pages that show video.
    ]


def write_voice(path: Path, rate: int = 48_000) -> Path:
    """Three syllables a second. A steady tone would be taken for noise, and suppressed."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        for at in range(rate):
            turn = math.tau * at / rate
            vowel = sum(math.sin(n * PITCH * turn) / n**2 for n in (1, 2, 3))
            file.writeframesraw(struct.pack("<h", int(15_000 * vowel * max(math.sin(3 * turn), 0))))
    return path


def sit(visit: Visit, server: Server, wire: Wire, **device: Any) -> Page:
    """Opens this seat in a tapped browser, which by default allows both devices."""

    def tapped(url: str, **device: Any) -> Page:
        page = visit("about:blank", **SMALL_LAPTOP | device)
        page.context.add_init_script(path=WIRETAP)
        page.goto(url)
        return page

    return resume(tapped, server, wire.code, wire.token, **device)


def press(page: Page, name: str) -> None:
    """In the top bar."""
    button(page.get_by_role("banner"), name).click()


def open_panel(page: Page) -> Locator:
    press(page, "Call settings")
    return page.get_by_role("dialog", name="Call settings")


def mark(page: Page, name: str, status: str) -> Locator:
    return seat(page, name).get_by_role("img", name=status, exact=True)


def links(page: Page) -> dict[int, dict[str, Any]]:
    """The connections that are up, by the order in which the page made them."""
    return {link["id"]: link for link in page.evaluate("tap.links()")}


def until(page: Page, holds: Callable[[], object], what: str) -> None:
    wait_until(lambda: holds() or page.wait_for_timeout(100), what)


def expect_flow(pages: list[Page], *figures: str) -> None:
    """Each page has a link for each of the others, and on every one these figures rise."""
    firsts = {page: links(page) for page in pages}

    def rising(page: Page) -> bool:
        now = links(page)
        first = firsts[page] = now | firsts[page]
        risen = (link[it] > first[id][it] for id, link in now.items() for it in figures)
        return len(now) == len(pages) - 1 and all(risen)

    for page in pages:
        try:
            until(page, partial(rising, page), f"{figures} rise on every link")
        except AssertionError as error:
            states = page.evaluate("tap.connections.map(it => it.connectionState)")
            error.add_note(f"Page {pages.index(page)}: {states}, {firsts[page]}, {links(page)}")
            raise


def expect_voice(page: Page) -> None:
    """Web Audio plays the fake microphone's own note."""
    until(page, lambda: abs((page.evaluate("tap.pitch()") or 0) - PITCH) < 25, "a voice is heard")


def expect_silence(page: Page) -> None:
    """For longer than any gap between two syllables."""
    heard = []

    def silent() -> bool:
        heard.append(page.evaluate("tap.pitch()"))
        return heard[-8:] == [None] * 8

    until(page, silent, "nothing is heard")


def live_devices(page: Page) -> list[str]:
    return page.evaluate("tap.captured.filter(it => it.readyState == 'live').map(it => it.kind)")
