"""Drawing a map with a mouse, with the keys and with fingers."""

import pytest
from playwright.sync_api import expect

from shamble.engine.text import parse_toml
from tests.browser.arrival import PHONE, button
from tests.browser.axe import expect_accessible
from tests.browser.drawing import Drawing, middle

# All the pictures as one. It is blurred, since a patch's pixels do not line up with the whole's.
SCENERY = """(prints) => {
  const [sharp, soft] = [700, 140].map((size) => new OffscreenCanvas(size, size).getContext("2d"));
  for (const print of prints) {
    const rect = ["left", "top", "width", "height"].map((key) => parseFloat(print.style[key]));
    sharp.clearRect(rect[0] + 12, rect[1] + 12, rect[2] - 24, rect[3] - 24);
    sharp.drawImage(print, ...rect);
  }
  sharp.filter = "blur(3px)";
  sharp.globalCompositeOperation = "copy";
  sharp.drawImage(sharp.canvas, 0, 0);
  soft.drawImage(sharp.canvas, 0, 0, 140, 140);
  return soft.getImageData(0, 0, 140, 140).data.join();
}"""


def test_a_map_is_drawn_mended_and_kept(visit, server):
    page = visit(f"{server.url}/workshop")
    drawing = Drawing(page)
    expect(page.get_by_text("Drag here to lay the first street")).to_be_visible()
    drawing.street((0, 0), (3, 0))
    drawing.join((1, 0), (2, 0))
    drawing.room((0, 2), (1, 2))
    drawing.place("start", (3, 0))
    drawing.place("objective", (0, 2))
    drawing.take("loot")
    button(page, "Random artifact").click()
    page.get_by_role("searchbox").press_sequentially("apples")
    page.keyboard.press("Enter")
    drawing.pick((3, 0))
    drawing.place("zombie", (0, 0), "fatty")
    drawing.drag(middle((0, 0)), button="right")
    expect(drawing.frame.locator("[data-painted]:not([data-drying])").last).to_be_visible()

    # The server reads a plan with an empty row, and finds the room cut off.
    page.get_by_role("button", name="Objectives").click()
    expect(drawing.lit).to_have_attribute("data-lit", "R1")
    drawing.use("block", (0, 2), (1, 2))
    drawing.drag(middle((0, 2)), middle((0, 1)))
    drawing.door((1, 0), (1, 1))
    expect(drawing.lit).to_have_count(0)

    drawing.use("sight", (0, 0))
    sight = "In sight: s1 (0), s2 (1), s4 (2)."
    expect(drawing.frame.get_by_role("status")).to_have_text(sight)
    drawing.pick((1, 0))
    expect(drawing.frame.get_by_role("status")).to_contain_text("If doors are opened: R1 (1).")
    expect_accessible(page)

    drawing.use("erase", (0, 0), (3, 0))
    page.reload()
    expect(drawing.zones).to_have_text(["R1"])
    page.keyboard.press("Control+z")
    expect(drawing.zones).to_have_text(["s1", "s2", "s4", "R1"])
    with page.expect_download() as download:
        button(page, "Download the file").click()
    quest = parse_toml(download.value.path().read_text(encoding="utf-8"))
    assert quest["plan"].splitlines() == [
        "+---+---+---+---+",
        "| s1  s2  s2  s4|",
        "+---+-D-+---+---+",
        "| R1  R1|",
        "+---+---+   +   +",
    ]
    assert quest["start"] == "s4"
    assert quest["loot"] == {"s4": ["apples"]}
    assert "zombies" not in quest


@pytest.mark.parametrize("quest", ["black-plague/dead-trail", "second-edition/last-light"])
def test_patched_scenery_is_what_a_whole_painting_would_be(visit, server, quest):
    page = visit(f"{server.url}/workshop?from={quest}")
    drawing = Drawing(page)
    dry = page.locator("[data-painted]:not([data-drying])")

    def scenery(prints):
        expect(dry).to_have_count(prints)
        dry.evaluate_all("(prints) => Promise.all(prints.map((print) => print.decode()))")
        return [int(level) for level in dry.evaluate_all(SCENERY).split(",")]

    def differences(one, other):
        """Those that an eye would notice."""
        return sum(abs(a - b) > 12 for a, b in zip(one, other, strict=True))

    before = scenery(1)
    drawing.use("erase", (2, 2))
    patched = scenery(2)
    page.goto(f"{server.url}/workshop")
    whole = scenery(1)
    assert differences(patched, whole) < differences(before, whole) / 10


def test_a_new_corner_is_patched_at_once_and_painted_whole_after_a_pause(visit, server):
    page = visit(f"{server.url}/workshop?from=second-edition/closing-time")
    dry = page.locator("[data-painted]:not([data-drying])")
    expect(dry).to_have_count(1)
    page.clock.install(time=0)
    page.clock.pause_at(60)
    Drawing(page).street((-1, 0))
    expect(dry).to_have_count(2)
    page.clock.run_for(5000)
    expect(dry).to_have_count(1)


@pytest.mark.usefixtures("unpainted")
def test_the_keys_draw_and_answer_a_form(visit, server):
    page = visit(f"{server.url}/workshop")
    drawing = Drawing(page)

    def press(keys):
        for key in keys.split():
            page.keyboard.press(key)

    drawing.frame.focus()
    press("Shift+ArrowRight ArrowDown r Enter d Shift+ArrowUp")
    expect(drawing.zones).to_have_text(["s1", "s2", "R1"])
    expect(page.get_by_role("img", name="A closed door between Zones s2 and R1")).to_be_attached()

    asker = button(page, "Pick on the map").first
    asker.press("Enter")
    expect(drawing.frame).to_be_focused()
    press("Enter")
    expect(asker).to_be_focused()
    expect(page.locator("[data-path=start]")).to_contain_text("Room R1")

    drawing.frame.focus()
    press("Control+a Control+c Control+v r")
    expect(drawing.zones).to_have_count(6)
    press("Delete")
    expect(drawing.zones).to_have_count(3)
    press("Control+z")
    expect(drawing.zones).to_have_count(6)
    press("Control+y")
    expect(drawing.zones).to_have_count(3)


@pytest.mark.usefixtures("unpainted")
def test_one_finger_draws_and_two_move_the_view(visit, server):
    page = visit(f"{server.url}/workshop", **PHONE)
    drawing = Drawing(page)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *spots):
        points = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(spots)]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    first, second, third, last = drawing.on_screen(*(middle((x, 2)) for x in range(1, 5)))
    touch("Start", first)
    touch("Move", second)
    touch("End")
    expect(drawing.zones).to_have_count(2)

    touch("Start", last)
    touch("Start", last, first)
    touch("Move", third, second)
    touch("End")
    one, other = drawing.on_screen(middle((1, 2)), middle((4, 2)))
    assert (one[0], other[0]) == pytest.approx((second[0], third[0]), abs=2)

    drawing.take("select")
    page.touchscreen.tap(*one)
    button(page, "Settings of s1").tap()
    expect(page.get_by_role("tablist")).to_be_in_viewport()
    expect(drawing.zones).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


@pytest.mark.usefixtures("unpainted")
def test_the_whole_map_stays_in_view_with_a_new_vault_and_in_a_smaller_window(visit, server):
    page = visit(f"{server.url}/workshop")
    drawing = Drawing(page)
    drawing.street((0, 0), (6, 0))
    drawing.room((0, 1), (6, 5))
    drawing.place("vault", (0, 1))
    expect(drawing.zones).to_have_count(9)
    for width in (1440, 1000):
        page.set_viewport_size({"width": width, "height": 900})
        for name in drawing.zones.all():
            expect(name).to_be_in_viewport(ratio=0.99)
