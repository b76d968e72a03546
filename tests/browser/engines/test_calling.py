"""Each engine in a call with Chromium."""

import pytest
from playwright.sync_api import Page, expect
from selenium.webdriver import Keys

from tests.browser.arrival import seat
from tests.browser.calling import (
    RELAY_ONLY,
    SOUND,
    VIDEO,
    WIRETAP,
    chromium_flags,
    expect_flow,
    expect_silence,
    expect_voice,
    links,
    mark,
    open_panel,
    press,
    sit,
    until,
)
from tests.browser.engines.tab import Tab
from tests.support.coturn import SECRET, Coturn
from tests.support.server import Server
from tests.support.wire import Visitor, Wire

# Debian's WebKit is built without WebRTC.
in_firefox = pytest.mark.parametrize("tab", ["firefox"], indirect=True)
in_webkit = pytest.mark.parametrize("tab", ["webkit"], indirect=True)


@pytest.fixture(scope="module")
def browser_flags(tmp_path_factory):
    return chromium_flags(tmp_path_factory.mktemp("devices"))


@pytest.fixture
def wires(server):
    with Visitor(server) as visitor:
        yield visitor.lobby(2)


def sit_in(tab: Tab, server: Server, wire: Wire) -> None:
    tab.resume(server, wire.code, wire.token)
    tab.driver.execute_script(WIRETAP.read_text())


def join_with_cameras(tab: Tab, page: Page) -> None:
    for name in ("Join the call", "Turn the camera on"):
        tab.press(name)
        press(page, name)


@in_firefox
@pytest.mark.parametrize("offers", [True, False], ids=["offers", "answers"])
def test_a_direct_link_through_mute_push_to_talk_and_a_reload(tab, visit, server, wires, offers):
    own, other = wires if offers else reversed(wires)
    name, friend = ("Ada", "Boris") if offers else ("Boris", "Ada")
    sit_in(tab, server, own)
    page = sit(visit, server, other)
    join_with_cameras(tab, page)
    expect_flow([tab, page], *SOUND, *VIDEO)
    for each in (tab, page):
        assert [link["caps"] for link in links(each).values()] == [[32_000, 300_000]]
    video = seat(page, name).locator("video")
    expect(video).to_have_js_property("videoHeight", 240)
    expect(mark(page, name, "Speaking")).to_be_visible()
    tab.expect(f'[aria-label="{friend}"] [role=img]', "Speaking")

    # At any other volume than full it goes through Web Audio, where it can be listened to.
    open_panel(page).get_by_role("slider", name=f"Volume: {name}").fill("1.5")
    page.keyboard.press("Escape")
    tab.press("Call settings")
    tab.click("[role=dialog] input[type=range]")
    tab.keys().send_keys(Keys.END).perform()
    expect_voice(tab)
    expect_voice(page)
    tab.click("label", "Push to talk")
    tab.keys().send_keys(Keys.ESCAPE).perform()
    expect_silence(page)
    tab.keys().key_down("v").perform()
    expect_voice(page)
    tab.keys().key_up("v").perform()
    expect_silence(page)
    tab.press("Call settings")
    tab.click("label", "Push to talk")
    expect_voice(page)

    before = set(links(page))
    tab.goto(tab.driver.current_url)
    until(page, lambda: set(links(page)) - before, "a new link is up, with no click")
    expect_voice(page)
    tab.expect(f'[aria-label="{friend}"] [role=img]', "Speaking")
    tab.press("Mute")
    expect(mark(page, name, "Muted")).to_be_visible()
    expect_silence(page)


@in_firefox
def test_a_link_forced_through_coturn(tab, visit, tmp_path):
    with (
        Coturn() as coturn,
        Server(tmp_path / "data", "--turn", coturn.url, "--turn-secret", SECRET) as server,
        Visitor(server) as visitor,
    ):
        own, other = visitor.lobby(2)
        sit_in(tab, server, own)
        pages = [tab, sit(visit, server, other)]
        for page in pages:
            page.evaluate(RELAY_ONLY)
        join_with_cameras(*pages)
        expect_flow(pages, *SOUND, *VIDEO)
        assert [link["through"] for page in pages for link in links(page).values()] == ["relay"] * 2


def test_with_no_route_each_hears_the_other_through_the_server(tab, visit, server, wires):
    sit_in(tab, server, wires[0])
    page = sit(visit, server, wires[1])
    for each in (tab, page):
        each.evaluate(RELAY_ONLY)  # and this server names no relay
    tab.press("Join the call")
    press(page, "Join the call")
    expect_voice(tab)
    # WebKit's fake microphone has notes of its own.
    until(page, lambda: page.evaluate("tap.pitch()"), "a sound is heard")
    expect(mark(page, "Ada", "Speaking")).to_be_visible()
    assert links(page) == {}
    tab.press("Mute")
    expect_silence(page)


@in_webkit
def test_a_browser_without_webrtc_says_so(tab, visit, server, wires):
    sit_in(tab, server, wires[0])
    press(sit(visit, server, wires[1]), "Join the call")
    tab.press("Join the call")
    tab.press("Call settings")
    tab.expect_text("WebRTC is missing or switched off in this browser")


def test_the_microphone_test_plays_back(tab, server, wires):
    sit_in(tab, server, wires[0])
    tab.press("Hear myself")
    tab.expect_text("This is how you sound")
    until(tab, lambda: tab.evaluate("tap.pitch()"), "the recording is heard")
