"""The workshop from end to end: the checker, trial games, files and random quests."""

import json

import pytest
from playwright.sync_api import expect

from shamble import Game
from shamble.engine.answers import EndTurn, Move, TakeObjective
from shamble.quests.checks import board_of
from shamble.quests.generator import random_quest
from shamble.quests.library import built_in
from shamble.quests.reading import read_quest
from tests.browser.arrival import button, invite_link, join, rename
from tests.browser.axe import expect_accessible
from tests.browser.drawing import Drawing
from tests.browser.party import Party
from tests.quests.mill import EXAMPLE, MILL, example_with, line_with
from tests.support.wire import Visitor

pytestmark = pytest.mark.usefixtures("unpainted")

# Trials give way to all else on the machine, other tests included.
TRIALS_MS = 120_000

CELL_COLORS = """async (picture) => {
  await picture.decode();
  const { naturalWidth: width, naturalHeight: height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return [0, 1, 2, 3, 4].flatMap((cell) => {
    const { data } = canvas.getImageData((cell * width) / 5, 0, width / 5, height);
    const sums = [0, 0, 0, 0];
    data.forEach((value, index) => (sums[index % 4] += value));
    return sums.slice(0, 3).map((sum) => (4 * sum) / data.length);
  });
}"""


def checker(page):
    return page.get_by_role("region", name="Checker")


def downloaded(page):
    with page.expect_download() as download:
        button(page, "Download the file").click()
    return read_quest(download.value.path())


def upload(page, text, encoding="utf-8"):
    file = {"name": "mill.toml", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    with page.expect_file_chooser() as chooser:
        button(page, "Open a file").click()
    chooser.value.set_files(file)


def test_a_quest_is_drawn_mended_tried_and_won_with_a_friend(visit, server):
    ada = visit(f"{server.url}/workshop")
    drawing = Drawing(ada)
    drawing.street((0, 0), (1, 0))
    drawing.room((2, 0))
    drawing.place("start", (0, 0))
    drawing.place("objective", (2, 0))
    button(checker(ada), "Choose a goal").click()
    button(ada, "Add a goal").click()
    ada.get_by_role("dialog").get_by_text("Take Objectives").click()

    checker(ada).get_by_role("button", name="No way leads to the Objective in Zone R1").click()
    expect(drawing.lit).to_have_attribute("data-lit", "R1")
    expect(ada.get_by_role("radio", name="Door")).to_be_checked()
    expect(drawing.frame).to_be_focused()
    button(ada, "Play").click()
    expect(ada.get_by_role("dialog", name="Not ready yet")).to_contain_text("No way leads")
    ada.keyboard.press("Escape")
    drawing.door((1, 0), (2, 0), "open-door")
    expect(checker(ada)).to_contain_text("Ready to play")
    expect(drawing.lit).to_have_count(0)

    # No Zombie ever comes, and two Moves and a Take fit in the first Turn.
    ada.get_by_role("tab", name="Trials").click()
    button(ada, "Play 10 games").click()
    expect(ada.get_by_text("won 10 of 10")).to_be_visible(timeout=TRIALS_MS)
    expect(ada.get_by_text("Nobody died")).to_be_visible()
    expect(ada.get_by_role("row", name="Your quest")).to_contain_text("100%")
    expect(ada.get_by_role("row", name="Famine")).to_be_visible()
    expect_accessible(ada)

    quest = downloaded(ada)
    button(ada, "Play").click()
    rename(ada, "Ada")
    boris = join(visit, invite_link(ada), "Boris")
    button(ada, "Start").click()
    expect(ada.locator("[data-version]")).to_be_visible()

    (held,) = json.loads(ada.evaluate("localStorage['shamble.seats']"))
    with Visitor(server) as visitor:
        view = visitor.connect(held["code"], held["token"]).view
    twin = Game.of_checked(view["quest"]["id"], quest, 1, view["players"])
    party = Party(server, held["code"], held["token"], [ada, boris], twin)
    while twin.asked == 0:
        party.play(EndTurn() if EndTurn() in twin.answers() else twin.answers()[0])
    party.play(Move(("s2",)), Move(("R1",)), TakeObjective())
    for page in party.pages:
        expect(page.get_by_role("dialog", name="Victory")).to_be_visible()


def test_every_built_in_quest_comes_through_the_map_the_same(visit, server):
    """A stroke has the whole plan redrawn, one cell further out, and its erasure brings it back."""
    page = visit(f"{server.url}/workshop")
    drawing = Drawing(page)
    for listed in built_in().values():
        button(page, "New").click()
        page.get_by_role("dialog").get_by_text(listed.quest.name["en"], exact=True).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        zones = len(board_of(listed.quest).kinds)
        drawing.street((-1, -1))
        expect(drawing.zones).to_have_count(zones + 1)
        drawing.use("erase", (-1, -1))
        expect(drawing.zones).to_have_count(zones)
        assert downloaded(page) == listed.quest


def test_a_broken_file_is_told_by_line_and_a_sound_one_opens(visit, server):
    page = visit(f"{server.url}/workshop")
    upload(page, EXAMPLE.replace("\n", "\r\n"), "utf-16")
    expect(button(page, "The Mill")).to_be_visible()

    upload(page, EXAMPLE.replace('"fatty" }', '"faty" }'))
    line = line_with('"fatty" }', EXAMPLE)
    told = f"Line {line} Unknown Zombie “faty”. Did you mean “fatty”?"
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(told)
    page.keyboard.press("Escape")
    assert downloaded(page) == MILL

    upload(page, EXAMPLE.replace('"fatty" }', '"faty" }').replace("The Mill", "The Weir"))
    button(page, "Open with the suggestions").click()
    expect(button(page, "The Weir")).to_be_visible()
    expect(checker(page)).to_contain_text("Ready to play")

    # Work that a file took the place of is still to be had.
    Drawing(page).place("zombie", (0, 0))
    changed = downloaded(page)
    upload(page, EXAMPLE)
    expect(button(page, "The Mill")).to_be_visible()
    page.reload()
    button(page, "New").click()
    page.get_by_role("dialog").get_by_text("The Weir").click()
    assert downloaded(page) == changed


def test_each_fault_that_is_chosen_is_lit_though_its_form_takes_the_focus(visit, server):
    page = visit(f"{server.url}/workshop")
    walled = example_with('exit = "a"', 'objectives = [{ at = "e" }]')
    upload(page, walled.replace("| a   b", "| a | b").replace("+   +-D-+", "+---+-D-+"))
    for fault, zone in (("spawn-leads-nowhere", "a"), ("key-behind-door", "e")):
        checker(page).locator(f"[data-fault={fault}]").click()
        expect(page.get_by_role("tabpanel").locator(":focus")).to_be_attached()
        expect(Drawing(page).lit).to_have_attribute("data-lit", zone)


def test_a_remark_lights_its_zone_and_stops_nothing(visit, server):
    page = visit(f"{server.url}/workshop")
    upload(page, example_with('exit = "a"', 'goals = [{ goal = "take-objectives" }]'))
    checker(page).get_by_role("button", name="No goal opens the Exit").click()
    expect(Drawing(page).lit).to_have_attribute("data-lit", "a")
    expect(checker(page)).to_contain_text("Ready to play")


def test_trials_mark_the_map_with_the_dead_and_can_be_stopped(visit, server):
    page = visit(f"{server.url}/workshop")
    pit = ['plan = """\n+---+\n| h |\n+---+\n"""', "zombies.h = { abomination = 1 }", "special"]
    bare = ("looks", "exit", "spawns", "objectives", "hidden", "locks", "vaults.V", "loot.V")
    last_stand = ['goals = [{ goal = "hold-out", rounds = 50 }]', "team = { advised = 1, max = 1 }"]
    upload(page, example_with(*pit, *bare, "zombies.d", *last_stand))
    expect(checker(page)).to_contain_text("Ready to play")

    # One survivor a game, shut in with what no starting weapon can kill.
    page.get_by_role("tab", name="Trials").click()
    button(page, "Play 10 games").click()
    expect(page.get_by_text("won 0 of 10")).to_be_visible(timeout=TRIALS_MS)
    expect(page.locator("[data-deaths=h]")).to_have_text("†10")

    page.route("**/api/workshop/trial?*", lambda unanswered: None)
    button(page, "10 more").click()
    expect(page.get_by_text("Games played: 10 of 20")).to_be_visible()
    with page.expect_event("requestfailed"):
        button(page, "Stop").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.get_by_text("won 0 of 10")).to_be_visible()


def test_a_game_has_the_scenery_that_the_workshop_showed(visit, server, init_scripts):
    """The two pictures differ in size, so each room's colour stands for its floor and furniture."""
    init_scripts.clear()
    page = visit(f"{server.url}/workshop")
    rooms = "| a | R9  R1  R7  R2|"
    rim = "+---+---+---+---+---+"
    upload(
        page,
        f"""
        format = 1
        rules = "second-edition"
        name = "Noon"
        modes = ["night"]
        hour = 12
        start = "a"
        goals = [{{ goal = "hold-out", rounds = 2 }}]
        plan = '''\n{rim}\n{rooms}\n{rim}\n'''
        """,
    )
    dry = page.locator("img[data-painted=day]:not([data-drying])")
    drawn = dry.evaluate(CELL_COLORS)
    button(page, "Play").click()
    expect(button(page, "Start")).to_be_visible()
    assert dry.evaluate(CELL_COLORS) == pytest.approx(drawn, abs=4)


def test_a_random_quest_is_the_one_for_its_recipe(visit, server):
    page = visit(f"{server.url}/workshop?random")
    dialog = page.get_by_role("dialog")
    for choice in ("Second edition", "Small", "Hard"):
        dialog.get_by_role("radio", name=choice).check()
    dialog.get_by_role("textbox", name="Seed").fill("7")
    expect_accessible(page, "[role=dialog]")
    button(dialog, "Edit").click()
    assert downloaded(page) == random_quest("second-edition", "small", "hard", 7)
