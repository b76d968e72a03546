"""The board itself: its camera, its light and its movement."""

import re

import pytest
from playwright.sync_api import Locator, Page, expect

from shamble import Game
from shamble.engine import answers as a
from shamble.game.situations import staged_game
from tests.browser.arrival import PHONE
from tests.browser.axe import expect_accessible
from tests.browser.party import Party, seated

NARROW = {"viewport": {"width": 360, "height": 740}}

BLOCK = """
rules = "second-edition"
plan = '''
+---+---+---+---+---+---+
| a   b   c   d   e   f |
+---+-O-+---+---+-D-+---+
| A   B | C   D   E   F |
+---+---+---+---+---+---+
'''
dark = ["A"]
survivors.asya = { at = "b", hands = ["molotov"], backpack = ["flashlight"] }
"""

# Each of these notes what happens from now on, so that no check has to catch a moment.
NOTE_MOTION = """() => {
    window.motion = [];
    const moves = /^(translate|transform|scale|rotate)$/;
    const note = () => {
        for (const { effect } of document.getAnimations())
            if (effect.target.closest("[data-theme]"))
                motion.push(...effect.getKeyframes().flatMap(Object.keys).filter(
                    (property) => moves.test(property)));
    };
    new MutationObserver(note).observe(
        document.body, { subtree: true, childList: true, attributes: true });
}"""
NOTE_PICTURES = """() => {
    window.fewest = Infinity;
    new MutationObserver(() => {
        fewest = Math.min(fewest, document.querySelectorAll("[data-painted]").length);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


def block(position: str = "") -> Game:
    return staged_game(BLOCK + position, seed=1)


def zone(page: Page, name: str) -> Locator:
    return page.locator(f'button[data-zone="{name}"]')


def middle(thing: Locator) -> tuple[float, float]:
    box = thing.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page: Page, *fingers: tuple[float, float, float]) -> None:
    """Each finger lands at an x and a y, and travels so far to the right."""
    device = page.context.new_cdp_session(page)
    for step in range(9):
        points = [{"x": x + far * step / 8, "y": y} for x, y, far in fingers]
        kind = "touchMove" if step else "touchStart"
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def expect_nothing_sent(party: Party, version: int) -> None:
    """Inputs arrive in order, so a stray one would show in the version after a real one."""
    expect(party.pages[0].locator("[data-zone][data-selected]")).to_have_count(0)
    party.play(a.MakeNoise())
    assert party.version == version + 1


@pytest.mark.usefixtures("unpainted")
def test_a_wheel_and_a_drag_move_the_board_and_send_nothing(visit, server):
    party = seated(visit, server, block())
    [page], version = party.pages, party.version
    street = zone(page, "c")
    width = street.bounding_box()["width"]

    page.mouse.move(*middle(street))
    page.mouse.wheel(0, -300)
    expect(page.get_by_role("button", name="Whole board")).to_be_visible()
    assert street.bounding_box()["width"] > width

    x, y = middle(street)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x - 60, y, steps=6)
    page.mouse.up()
    assert middle(street)[0] == pytest.approx(x - 60, abs=2)
    page.mouse.move(0, 0)
    expect_nothing_sent(party, version)


@pytest.mark.usefixtures("unpainted")
def test_a_pinch_and_a_swipe_move_the_board_and_send_nothing(visit, server):
    party = seated(visit, server, block(), **PHONE | NARROW)
    [page], version = party.pages, party.version
    street = zone(page, "c")
    width = street.bounding_box()["width"]

    x, y = middle(street)
    swipe(page, (x - 20, y, -12), (x + 20, y, 12))
    assert street.bounding_box()["width"] > 1.2 * width

    x, y = middle(street)
    swipe(page, (x, y, -80))
    assert middle(street)[0] < x - 40
    expect_nothing_sent(party, version)


@pytest.mark.parametrize(("wish", "moves"), [("no-preference", True), ("reduce", False)])
@pytest.mark.usefixtures("unpainted")
def test_things_move_unless_the_player_asks_for_less_motion(visit, server, wish, moves):
    party = seated(visit, server, block("zombies.d = { fatty = 1 }"), reduced_motion=wish)
    [page] = party.pages
    expect(zone(page, "c")).to_be_visible()
    page.evaluate(NOTE_MOTION)

    party.play(a.Move(("c",)), a.MakeNoise(), a.UseCard("molotov", at="d"))
    assert bool(page.evaluate("motion")) == moves


@pytest.mark.usefixtures("unpainted")
def test_an_effect_outlasts_the_next_input(visit, server):
    party = seated(visit, server, block("zombies.c = { abominawild = 1 }"))
    [page] = party.pages
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    party.play(a.UseCard("molotov", at="c"), a.Move(("a",)))
    expect(page.locator('[data-cue="fire"]')).to_have_count(1)


@pytest.mark.usefixtures("unpainted")
def test_the_moves_of_others_leave_my_view_alone(visit, server):
    game = block('survivors.mark = { at = "f" }')
    party = seated(visit, server, game)
    _, watcher = party.pages
    door = watcher.get_by_title("between Zones 5 and")
    watcher.mouse.move(*middle(door))
    watcher.mouse.wheel(0, -900)
    expect(watcher.get_by_role("button", name="Whole board")).to_be_visible()
    box = door.bounding_box()

    party.play(a.Move(("a",)))
    assert door.bounding_box() == box


@pytest.mark.usefixtures("unpainted")
def test_the_keyboard_walks_the_zones_reads_them_out_and_acts(visit, server):
    party = seated(visit, server, block("zombies.d = { walker = 20 }\nnoise.d = 2"))
    [page], version = party.pages, party.version
    cursor, keys = page.locator("[data-walk]:focus"), page.keyboard
    board = page.get_by_role("region", name="The board")
    expect(board.locator('[data-theme] button:not([tabindex="-1"])')).to_have_count(1)
    page.locator("[data-walk]").focus()
    expect(cursor).to_have_accessible_name("Zone 2, street, Start")

    keys.press("ArrowRight")
    expect(cursor).to_have_accessible_description(re.compile("Enter: Move.*1 Action"))
    keys.press("ArrowRight")
    expect(cursor).to_have_accessible_description(
        re.compile("20 Walkers. Noise tokens: 2. Ways out: east to 5; west to 3.")
    )
    expect_accessible(page)
    keys.press("p")
    expect(page.locator('[data-sign="ping"]')).to_have_attribute("data-at", "d")
    keys.press("Space")
    expect(cursor).to_have_attribute("data-on", "target d")

    keys.press("ArrowLeft")
    keys.press("Enter")
    party.twin.play({"do": "move", "path": ["c"]})
    party.expect_version(version + 1)
    expect(cursor).to_have_accessible_description(re.compile("Asya"))


def test_night_falls_with_no_blank_board_and_a_flashlight_lights_its_zone(visit, server):
    party = seated(visit, server, block('modes = ["night"]\nhour = 18'))
    [page] = party.pages
    expect(page.locator('[data-painted="day"]')).to_have_count(2)
    expect(page.get_by_role("img", name="Zone 7: A dark room")).to_be_visible()
    page.evaluate(NOTE_PICTURES)

    party.play(a.UseCard("flashlight"))
    expect(page.locator("[data-beam]")).to_have_count(0)
    while not party.twin.typed_view().clock.night:
        party.play(a.EndTurn())

    expect(page.locator('[data-painted="night"]')).to_have_count(2)
    expect(page.locator('[data-painted="day"]')).to_have_count(0)
    expect(page.locator('[data-beam="b"]')).to_be_visible()
    assert page.evaluate("fewest") == 2


@pytest.mark.usefixtures("unpainted")
def test_the_courier_says_whom_he_follows_and_goes_with_them(visit, server):
    party = seated(visit, server, block('companions.courier = "b"'))
    party.play(a.Escort("courier", "asya"), a.Move(("c",)))
    words = "Zone 3: Courier, following Asya"
    expect(party.pages[0].locator(f'[aria-label="{words}"], [title$="{words}"]')).to_be_visible()


@pytest.mark.usefixtures("unpainted")
def test_the_zone_that_a_goal_names_is_marked(visit, server):
    heroes = ["asya", "mark", "kira", "lev", "elena", "boris"]
    game = Game.new("second-edition/doctors-orders", seed=1, players=[heroes])
    (morgue,) = next(goal.zones for goal in game.typed_view().goals if goal.goal == "burn")
    (page,) = seated(visit, server, game).pages
    expect(page.locator("[data-goal]")).to_have_attribute("data-goal", morgue)
