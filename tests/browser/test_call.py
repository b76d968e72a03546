"""The call between real browsers with fake devices."""

import time
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest
from playwright.sync_api import expect

from shamble.server.relay import CREDENTIAL_SECONDS, ice_servers
from shamble.server.settings import Settings
from tests.browser.arrival import PHONE, button, rename, seat
from tests.browser.axe import expect_accessible
from tests.browser.calling import (
    PLAIN_HOST,
    RELAY_ONLY,
    SOUND,
    VIDEO,
    chromium_flags,
    expect_flow,
    expect_silence,
    expect_voice,
    links,
    live_devices,
    mark,
    open_panel,
    press,
    sit,
    until,
)
from tests.support.coturn import SECRET, Coturn
from tests.support.server import Server
from tests.support.wire import Visitor

LINKED = "tap.open().filter(it => it.connectionState == 'connected').length"
THRIFT = Path(__file__).with_name("thrift.js")


@pytest.fixture(scope="module")
def browser_flags(tmp_path_factory):
    return chromium_flags(tmp_path_factory.mktemp("devices"))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the limits on, which a call must fit in."""
    with Server(tmp_path_factory.mktemp("server"), rate_limits=True) as server:
        yield server


@pytest.fixture
def visitor(server):
    with Visitor(server) as visitor:
        yield visitor


@pytest.mark.usefixtures("outage")
def test_three_keep_their_call_through_a_reload_a_drop_a_restart_a_game_and_a_removal(
    visit, server, visitor
):
    wires = visitor.lobby(3)
    ada, boris, chen = pages = [sit(visit, server, wire) for wire in wires]
    for page in pages:
        expect(seat(page, "Ada")).to_be_visible()
        assert live_devices(page) == []
        press(page, "Join the call")
        press(page, "Turn the camera on")
    expect_flow(pages, *SOUND, *VIDEO)
    assert ada.evaluate("tap.open().flatMap(it => it.getConfiguration().iceServers)") == []
    assert ada.evaluate("tap.captured[0].getSettings().echoCancellation")
    expect(seat(ada, "Boris").locator("video")).to_have_js_property("videoWidth", 320)
    expect(mark(ada, "Boris", "Speaking")).to_be_visible()

    # A reload takes no click, and keeps the mute and the camera.
    before = set(links(ada))
    press(chen, "Mute")
    chen.reload()
    expect_flow(pages, "audio", *VIDEO)
    expect(mark(ada, "Chen", "Muted")).to_be_visible()
    assert len(before & set(links(ada))) == 1
    press(chen, "Unmute")
    for page in pages:
        press(page, "Turn the camera off")
        until(page, lambda p=page: live_devices(p) == ["audio"], "the camera is let go")

    # Boris answers Ada's offers and makes Chen's, so this drops a link from each end.
    boris.evaluate("tap.open().forEach(it => it.close())")
    expect_flow(pages, *SOUND)

    mended = [set(links(page)) for page in pages]
    server.kill()
    expect_flow(pages, *SOUND)
    server.start()
    host = visitor.again(wires[0])
    host.do("start")
    for page in pages:
        expect(page.locator("[data-version]")).to_be_visible()
    expect_flow(pages, *SOUND)
    assert [set(links(page)) for page in pages] == mended

    host.do("remove", seat=wires[2].seat)
    for page, left in ((ada, 1), (boris, 1), (chen, 0)):
        until(page, lambda p=page, n=left: p.evaluate("tap.open().length") == n, "Chen is gone")
    assert live_devices(chen) == []
    host.do("concede")
    host.do("back-to-lobby")
    expect(mark(ada, "Boris", "Speaking")).to_be_visible()
    assert set(links(ada)) < mended[0]


def test_every_pair_of_six_has_sound_and_five_links_fit_the_upload(visit, server, visitor):
    pages = [sit(visit, server, wire, **PHONE) for wire in visitor.lobby(6)]
    for joined, page in enumerate(pages, start=1):
        page.evaluate(THRIFT.read_text())
        press(page, "Join the call")
        until(page, lambda p=page: live_devices(p), "the microphone is open")
        page.keyboard.press("m")  # Until it is linked, its sound would go through the server.
        until(page, lambda p=page, n=joined: p.evaluate(LINKED) == n - 1, "the newcomer is linked")
    for page in pages:
        page.keyboard.press("m")
    expect_flow(pages, *SOUND)
    for page in pages:
        caps = [cap for link in links(page).values() for cap in link["caps"]]
        assert len(caps) == 10
        assert sum(caps) * 1.3 < 1_500_000  # with room for packet headers


def test_a_call_forced_through_coturn_which_refuses_wrong_and_expired_credentials(visit, tmp_path):
    with (
        Coturn() as coturn,
        Server(tmp_path, "--turn", coturn.url, "--turn-secret", SECRET) as server,
        Visitor(server) as visitor,
    ):
        pages = [sit(visit, server, wire) for wire in visitor.lobby(2)]
        for page in pages:
            page.evaluate(RELAY_ONLY)
            press(page, "Join the call")
            press(page, "Turn the camera on")
        expect_flow(pages, *SOUND, *VIDEO)
        assert [link["through"] for page in pages for link in links(page).values()] == ["relay"] * 2

        def allocate(secret, age):
            settings = Settings(data=tmp_path, turn=(coturn.url,), turn_secret=secret)
            servers = ice_servers(settings, "ROT-742.0", time.time() - age)
            return pages[0].evaluate(
                """iceServers => new Promise(resolve => {
                    const connection = new RTCPeerConnection({ iceServers });
                    connection.onicecandidate = it => it.candidate && resolve(it.candidate.type);
                    connection.onicecandidateerror = it => resolve(it.errorCode);
                    connection.createDataChannel("");
                    connection.setLocalDescription();
                })""",
                msgspec.to_builtins(servers),
            )

        assert allocate(SECRET, CREDENTIAL_SECONDS - 300) == "relay"
        assert allocate(SECRET, CREDENTIAL_SECONDS + 300) == 401
        assert allocate("a guess", 0) == 401


def test_a_pair_with_no_route_is_heard_through_the_server_until_there_is_one(
    visit, server, visitor
):
    ada, boris = pages = [sit(visit, server, wire) for wire in visitor.lobby(2)]
    for page in pages:
        page.evaluate(RELAY_ONLY)  # and this server names no relay
        press(page, "Join the call")
    for page in pages:
        expect_voice(page)
        assert links(page) == {}

    # A Russian layout's key in the place of M.
    boris.dispatch_event("body", "keydown", {"code": "KeyM", "key": "ь"})
    expect_silence(ada)
    packets = boris.evaluate("tap.packets")
    boris.get_by_label("Your name").press("m")
    expect(open_panel(ada)).to_contain_text("sound goes through the game’s server, without video")
    assert boris.evaluate("tap.packets") == packets > 0
    press(boris, "Unmute")
    expect_voice(ada)

    for page in pages:
        page.evaluate("tap.configuration = {}")
    expect_flow(pages, *SOUND)
    expect(ada.get_by_role("dialog")).not_to_contain_text("game’s server")
    packets = boris.evaluate("tap.packets")
    expect_flow(pages, *SOUND)
    assert boris.evaluate("tap.packets") == packets


def test_a_phone_at_the_table_mutes_with_one_tap(visit, server, visitor):
    page = sit(visit, server, visitor.game(1)[0], **PHONE)
    for name in ("Join the call", "Mute", "Menu", "Call settings"):
        button(page, name).click()  # Two quick taps in one place would make a double tap.
    expect(button(page.get_by_role("dialog", name="Call settings"), "Unmute")).to_be_visible()


def test_volume_push_to_talk_a_choice_of_microphone_and_a_second_tab(visit, server, visitor):
    wires = visitor.lobby(2)
    ada, boris = sit(visit, server, wires[0]), sit(visit, server, wires[1], **PHONE)

    panel = open_panel(ada)
    button(panel, "Hear myself").click()
    until(ada, lambda: panel.get_by_role("meter").evaluate("it => it.value") > 0.3, "it moves")
    expect_voice(ada)
    until(ada, lambda: live_devices(ada) == [], "the test lets go of the microphone")

    button(panel, "Join the call").click()
    press(boris, "Join the call")
    expect_flow([ada, boris], *SOUND)
    expect_accessible(ada)
    panel.get_by_role("slider", name="Volume: Boris").fill("0")
    expect_silence(ada)
    panel.get_by_role("slider", name="Volume: Boris").fill("1.5")
    expect_voice(ada)

    open_panel(boris).get_by_role("switch", name="Push to talk").click()
    boris.keyboard.press("Escape")
    expect_silence(ada)
    boris.keyboard.down("v")
    expect_voice(ada)
    boris.keyboard.up("v")
    expect_silence(ada)
    button(boris, "Hold to talk").last.hover()
    boris.mouse.down()
    expect_voice(ada)
    boris.mouse.up()
    expect(mark(ada, "Boris", "Muted")).to_be_visible()

    other = "Fake Audio Input 2"
    panel.get_by_role("combobox", name="Microphone").select_option(label=other)
    until(ada, lambda: ada.evaluate("tap.captured.at(-1).label") == other, "it has changed")
    assert live_devices(ada) == ["audio"]
    until(ada, lambda: ada.evaluate("tap.open()[0].getSenders()[0].track?.label") == other, "sent")

    newer = sit(visit, server, wires[0])
    press(newer, "Join the call")
    expect(ada.get_by_text("You joined the call in another window")).to_be_visible()
    assert live_devices(ada) == []
    expect_flow([newer, boris], "audio")


def test_each_fault_of_a_device_is_named_and_leaves_a_listener_who_can_play(visit, server, visitor):
    wires = visitor.lobby(3)
    ada = sit(visit, server, wires[0], permissions=["microphone"])
    press(ada, "Join the call")
    press(ada, "Turn the camera on")
    expect(open_panel(ada)).to_contain_text("The camera is blocked")

    boris = sit(visit, server, wires[1], permissions=[])
    press(boris, "Join the call")
    panel = open_panel(boris)
    expect(panel).to_contain_text("The microphone is blocked")
    for fault, microphone, camera in (
        ("NotFoundError", "No microphone was found", "No camera was found"),
        ("NotReadableError", "The microphone would not start", "The camera would not start"),
    ):
        boris.evaluate("it => tap.faults = { audio: it, video: it }", fault)
        button(panel, "Turn the microphone on").click()
        button(panel, "Turn the camera on").click()
        expect(panel).to_contain_text(microphone)
        expect(panel).to_contain_text(camera)

    plain = SimpleNamespace(url=f"http://{PLAIN_HOST}:{server.port}")
    chen = sit(visit, plain, wires[2], permissions=[])
    chen.evaluate(RELAY_ONLY)
    press(chen, "Join the call")
    expect(open_panel(chen)).to_contain_text("only to HTTPS pages")
    expect_voice(chen)

    panel.get_by_role("slider", name="Volume: Ada").fill("0.8")
    expect_voice(boris)
    for page, name in ((boris, "Boris"), (chen, "Chen")):
        expect(mark(ada, name, "Only listening")).to_be_visible()
        rename(page, f"{name} II")
