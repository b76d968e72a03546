"""The server's own HTTPS, its policy and its restarts, as a browser takes them."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.arrival import button, host, invite_link, rename
from tests.support.commands import serving
from tests.support.server import Server
from tests.support.services import free_port

# Browsers give localhost a microphone anyway, so the server goes by another name.
NAME = "laptop.test"

OPEN_DEVICES = """async () => {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: true, video: true });
  const tracks = stream.getTracks().map((track) => `${track.kind} ${track.readyState}`);
  for (const track of stream.getTracks()) track.stop();
  return tracks.sort();
}"""
ADD_INLINE_SCRIPT = """() => new Promise((resolve) => {
  window.ran = () => resolve("ran");
  document.addEventListener("securitypolicyviolation", () => resolve("blocked"));
  document.body.append(Object.assign(document.createElement("script"), { text: "ran()" }));
})"""


@pytest.fixture(scope="module")
def browser_flags():
    return [
        f"--host-resolver-rules=MAP {NAME} 127.0.0.1",
        "--no-proxy-server",
        "--use-fake-device-for-media-stream",
    ]


def test_a_guest_gets_a_microphone_and_a_game_over_the_servers_own_https(visit, tmp_path):
    port = free_port()
    laptop = SimpleNamespace(url=f"https://{NAME}:{port}")
    with serving(tmp_path, "--lan", "--port", port, "--public-url", laptop.url):
        page = host(visit, laptop, ignore_https_errors=True, permissions=["microphone", "camera"])
        assert invite_link(page).startswith(f"{laptop.url}/r/")
        assert page.evaluate(OPEN_DEVICES) == ["audio live", "video live"]

        # Whatever the policy blocked would be an error in the console, which fails the test.
        button(page, "Change the team").click()
        button(page, "Done").click()
        button(page, "Start").click()
        expect(page.get_by_role("log")).to_be_visible()
        expect(page.locator("[data-painted]").first).to_be_attached()


def test_a_script_slipped_into_the_page_does_not_run(browser, server):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(server.url)
        assert page.evaluate(ADD_INLINE_SCRIPT) == "blocked"


def test_a_browser_comes_back_unaided_after_a_stop_and_puts_no_token_in_an_address(visit, tmp_path):
    with Server(tmp_path) as server:
        page = host(visit, server)
        addresses = []
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))
        page.reload()
        rename(page, "Before")

        server.process.terminate()
        server.process.communicate()
        with page.expect_websocket():
            server.start()
        rename(page, "After")

    token = page.evaluate("JSON.parse(localStorage['shamble.seats'])[0].token")
    assert any(address.endswith("/ws") for address in addresses)
    assert [address for address in addresses if token in address] == []
