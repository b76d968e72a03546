"""Frames a second while panning the fullest board, beside a page with one plain box to pan.

python -m benchmarks.panning [SECONDS]
"""

import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from shamble import Game
from shamble.rules import RULE_SETS
from tests.browser.arrival import resume
from tests.support.chromium import launch
from tests.support.server import Server

QUEST = "black-plague/trial-by-fire"
TEAM = 12
ROUNDS = 3
DEVICES: dict[str, dict[str, Any]] = {
    "laptop": {"viewport": {"width": 1440, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 2},
}

BLANK = """<div style="position: fixed; inset: 0; background: #333; will-change: transform"></div>
<script>onmousemove = (e) => document.querySelector("div").style.translate = `${e.x / 9}px`</script>
"""

# One move of the mouse each frame, round a circle, with the button held.
PAN = """async (seconds) => {
  const [x, y] = [innerWidth / 2, innerHeight / 2.4];
  const target = document.elementFromPoint(x, y);
  const send = (type, turn) => target.dispatchEvent(new MouseEvent(type, {
    bubbles: true, view: window,
    clientX: x + 110 * Math.sin(turn), clientY: y + 110 * (1 - Math.cos(turn)),
  }));
  const start = performance.now();
  let frames = 0;
  send("mousedown", 0);
  while (performance.now() - start < seconds * 1000) {
    await new Promise(requestAnimationFrame);
    send("mousemove", ++frames / 10);
  }
  send("mouseup", frames / 10);
  return frames / (performance.now() - start) * 1000;
}"""


def fullest_game() -> Game:
    """The largest map, with twelve Survivors in three bands and every miniature out."""
    team = list(RULE_SETS["black-plague"].box.survivors)[:TEAM]
    game = Game.new(QUEST, seed=1, players=[team])
    table, view, rng = game.table.copy(), game.typed_view(), random.Random(1)
    streets = [name for name, zone in view.board.zones.items() if zone.kind == "street"]
    camps = [view.board.start, *rng.sample(streets, 2)]
    for who, camp in zip(team, [0] * 6 + [1] * 4 + [2] * 2, strict=True):
        table.survivor(who).zone = camps[camp]
    haunts = [*camps, *rng.sample(streets, 12)]
    for kind in view.spare:
        for _ in range(table.spare(kind)):
            table.add_zombies(rng.choice(haunts), kind, 1)
    table.state.noise = dict.fromkeys(camps, 2)
    return game.at(table)


def open_board(browser: Browser, server: Server, device: dict[str, Any]) -> Page:
    def visit(url: str, **options: Any) -> Page:
        page = browser.new_context(locale="en-US", **options).new_page()
        page.goto(url)
        return page

    code, (token,) = server.plant(fullest_game())
    page = resume(visit, server, code, token, **device)
    page.locator("[data-painted]").first.wait_for()
    page.keyboard.press("Escape")
    page.mouse.move(device["viewport"]["width"] / 2, device["viewport"]["height"] / 2.4)
    page.mouse.wheel(0, -300)
    page.get_by_role("button", name="Whole board").wait_for()
    page.wait_for_function("() => !document.querySelector('[data-drying]')", timeout=120_000)
    return page


def pan(page: Page, seconds: float) -> tuple[float, float]:
    """Frames a second, and the whole browser's milliseconds of CPU for each frame."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()

    def cpu() -> float:
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        return float(sum(process["cpuTime"] for process in processes))

    before = cpu()
    rate = page.evaluate(PAN, seconds)
    return rate, (cpu() - before) * 1000 / (rate * seconds)


def main(seconds: float = 3) -> None:
    with TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as driver:
        browser = launch(driver)
        for name, device in DEVICES.items():
            pages = {"board": open_board(browser, server, device)}
            pages["blank"] = browser.new_page(**device)
            pages["blank"].set_content(BLANK)
            for what, page in pages.items():
                rate, cost = max(pan(page, seconds) for _ in range(ROUNDS))
                print(f"{name:6} {what}: {rate:3.0f} frames/s, {cost:4.1f} ms of CPU a frame")
                page.close()


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
