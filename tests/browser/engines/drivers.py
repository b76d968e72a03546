"""The machine's own Firefox and WebKit, with fake devices, kept to loopback."""

from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tests.browser.calling import PITCH
from tests.support.services import program

FIREFOX_PREFERENCES = {
    # No name is looked up, so whatever is not switched off below still reaches nobody.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "app.normandy.enabled": False,
    "app.shield.optoutstudies.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "toolkit.telemetry.enabled": False,
    # The call.
    "media.navigator.streams.fake": True,
    "media.navigator.audio.fake_frequency": PITCH,
    "permissions.default.microphone": 1,
    "permissions.default.camera": 1,
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    # A player's rule for autoplay, which the driver would lift.
    "media.autoplay.default": 1,
}


def firefox(environment: dict[str, str], log: Path) -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    # Without this, a release ignores the address given for its remote settings.
    environment |= {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(program("geckodriver"), log_output=str(log), env=environment)
    return webdriver.Firefox(options, service)


def webkit(environment: dict[str, str], log: Path) -> WebDriver:
    folders = ":".join(map(str, Path("/usr/lib").glob("*/webkit2gtk-4.1")))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", path=folders)
    options.add_argument("--automation")
    options.add_argument("--enable-mock-capture-devices=true")
    # Where there is no GPU, its stand-in is several times slower.
    environment |= {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(
        program("WebKitWebDriver"), log_output=str(log), env=environment
    )
    return webdriver.WebKitGTK(options, service)
