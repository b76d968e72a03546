"""The table on every size of screen, and to everyone."""

import pytest
from playwright.sync_api import Page, expect

from shamble import Game
from shamble.engine import answers as a
from shamble.quests.reading import sound_quest
from tests.browser.arrival import button, host, invite_link, resume
from tests.browser.axe import expect_accessible
from tests.browser.clicking import SMALL_PHONE, Hands
from tests.browser.party import seated
from tests.browser.scenes import Scene
from tests.quests.mill import example_with

pytestmark = pytest.mark.usefixtures("unpainted")

DEVICES = {"laptop": {}, "phone": SMALL_PHONE}
TWELVE = "ann baldric clovis nelly samson silas maud oswin yara tobias gerda fenn"

# With the least share of the screen that the board must have.
SIZES = {
    (360, 640): 0.42,
    (360, 740): 0.5,
    (640, 340): 0.42,
    (932, 430): 0.5,
    (768, 1024): 0.65,
    (1024, 768): 0.35,
    (1280, 720): 0.38,
    (2560, 1440): 0.5,
}
ESSENTIALS = (
    "[data-dashboard] h2 >> nth=0",
    '[data-coach="actions"]',
    '[data-coach="goals"]',
    '[data-coach="forecast"]',
    '[data-do="undo"]',
    '[data-do="arrange"]',
    '[data-do="end-turn"]',
    "main [role=status] >> nth=0",
)
CRAMPED = """buttons => buttons.filter((button) => {
  const { width, height } = button.getBoundingClientRect();
  return Math.min(width, height) < 43.5 || button.scrollWidth > button.clientWidth;
}).map((button) => button.outerHTML)"""
CUT_SHORT = """texts => texts.filter((text) =>
  text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + 4
).map((text) => text.textContent)"""

BITTEN = Scene(
    """
    survivors.ann = { at = "a", hands = ["sword"], wounds = 2 }
    survivors.silas = { at = "a", hands = ["short-bow"] }
    zombies.a = { walker = 2 }
    """,
    [a.EndTurn(), a.EndTurn(), a.Share({"silas": {"zombie": 2}})],
)


def test_twelve_survivors_fit_every_screen_in_russian(visit, server):
    game = Game.new("black-plague/the-black-book", seed=1, players=[TWELVE.split()])
    (page,) = seated(visit, server, game, locale="ru-RU", **SMALL_PHONE).pages
    for (width, height), share in SIZES.items():
        page.set_viewport_size({"width": width, "height": height})
        for essential in ESSENTIALS:
            expect(page.locator(essential)).to_be_in_viewport(ratio=0.99)
        board = page.locator('[data-coach="board"]').bounding_box()
        assert board["width"] * board["height"] >= share * width * height, (width, height)
        extent = "[document.body.scrollWidth, document.body.scrollHeight]"
        assert page.evaluate(extent) == [width, height]
        targets = page.locator(
            "main > header button, [data-dashboard] [data-do], [data-hint] button"
        )
        assert targets.evaluate_all(CRAMPED) == [], (width, height)


def test_a_laptop_spells_out_the_goals_and_a_phone_the_title(visit, server):
    wordy = Game.new("black-plague/the-black-book", seed=1, players=[["ann"]])
    (page,) = seated(visit, server, wordy, locale="ru-RU").pages
    words = page.locator('main > header :is(h1, [data-status="open"] > span)')
    for width, height in ((1440, 900), (1366, 650), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        expect(words).to_contain_text(["Выкрадите Чёрную книгу", "2 артефакта", "красный уровень"])
        assert words.evaluate_all(CUT_SHORT) == [], width

    longest = Game.new("black-plague/big-game-hunting", seed=1, players=[["ann"]])
    (page,) = seated(visit, server, longest, locale="ru-RU", **SMALL_PHONE).pages
    title = page.get_by_role("heading", level=1)
    expect(title).to_contain_text("Охота на крупную дичь")
    assert title.evaluate_all(CUT_SHORT) == []


def test_a_long_title_gives_way_to_many_goals(visit, server):
    wordy = example_with(
        'name = "The long way home, past the old mill that stands by the river"',
        """goals = [
            { goal = "kill", zombie = "fatty", title = "See the miller's guest off for good" },
            { goal = "take-objectives", title = "Donaudampfschifffahrtsgesellschaftskapitaen" },
            { goal = "kill", zombie = "walker", count = 12 },
            { goal = "exit" },
        ]""",
    )
    game = Game.of_checked("own/mill", sound_quest(wordy.encode()), 1, [["ann"]])
    (page,) = seated(visit, server, game, viewport={"width": 1280, "height": 720}).pages
    goals = page.locator('main > header [data-status="open"]')
    expect(goals).to_have_count(3)
    assert goals.evaluate_all(CUT_SHORT) == []
    assert goals.last.get_by_text("12 Walkers").evaluate_all(CUT_SHORT) == []
    expect(button(page, "Menu")).to_be_in_viewport(ratio=0.99)


def test_a_skill_takes_no_room_from_a_phones_board(visit, server):
    chase = Scene("""
        players = [["silas", "ann"]]
        survivors.silas = { at = "a" }
        survivors.ann = { at = "b", hands = ["sword"], skills = ["Charge", "Loud"] }
        zombies.c = { walker = 1 }
    """)
    party = seated(visit, server, chase.game(), **SMALL_PHONE)
    (page,) = party.pages
    board = page.locator('[data-coach="board"]')
    before = board.bounding_box()
    party.play(a.Activate("ann"))
    for skill in ("charge", "loud"):
        expect(page.locator(f'[data-skill="{skill}"]')).to_be_in_viewport(ratio=0.99)
    assert board.bounding_box() == before
    party.play(a.UseSkill("loud"))


@pytest.mark.parametrize("here", ['exit = "b"', 'objectives = ["b"]', "zombies.b = { walker = 4 }"])
def test_skills_squeeze_no_words_out_of_a_phones_line(visit, server, here):
    scene = Scene(f"""
        survivors.ann = {{ at = "b", xp = 4, skills = ["Born leader", "Loud"] }}
        survivors.silas = {{ at = "a" }}
        {here}
    """)
    page, _ = seated(visit, server, scene.game(), locale="ru-RU", **SMALL_PHONE).pages
    expect(page.locator('[data-skill="born-leader"]')).to_be_in_viewport(ratio=0.99)
    for part in page.locator("[data-hint] :is(p, button)").all():
        assert part.bounding_box()["height"] < 47, part.inner_text()


def test_a_finger_finds_each_slot_of_a_trade(visit, server):
    game = Game.new("black-plague/the-black-book", seed=1, players=[TWELVE.split()])
    (page,) = seated(visit, server, game, **SMALL_PHONE).pages
    page.locator('[data-member="ann"]').tap()
    page.locator('[data-do="arrange"]').tap()
    slots = page.locator("[data-sheet] button[data-slot]")
    expect(slots).to_have_count(16)
    for width, height in ((360, 740), (375, 667), (390, 844), (640, 340)):
        page.set_viewport_size({"width": width, "height": height})
        for box in (slot.bounding_box() for slot in slots.all()):
            assert min(box["width"], box["height"]) >= 43.5, width
            assert 0 <= box["x"] <= width - 43.5


def test_a_round_is_played_by_touch_at_360_pixels(visit, server):
    street = Scene(
        """
        players = [["ann", "silas"]]
        survivors.ann = { at = "a", hands = ["sword"] }
        survivors.silas = { at = "a", hands = ["axe"] }
        zombies.c = { fatty = 1 }
        spawns = ["e"]
        """,
        [
            *(a.Move(("A",)), a.Search(), a.Keep("pack1"), a.Move(("a",)), a.EndTurn()),
            *(a.Move(("b",)), a.Move(("c",)), a.Attack("melee", "axe", "c"), a.EndTurn()),
        ],
    )
    party = seated(visit, server, street.game(), **SMALL_PHONE)
    party.play(*street.answers)
    expect(party.pages[0].locator("main > header").get_by_text("Round 2")).to_be_visible()


@pytest.mark.parametrize("device", DEVICES)
def test_all_see_the_wounds_and_a_returning_player_the_last_round(visit, server, device):
    party = seated(visit, server, BITTEN.game(), **DEVICES[device])
    party.play(*BITTEN.answers[:2])
    asked = party.twin.typed_view().question.player
    sharer, watcher = party.pages[asked], party.pages[1 - asked]
    for page in party.pages:
        # One more Wound would kill Ann.
        expect(page.locator('[data-stepper="silas zombie"] output')).to_have_text("2")
    expect(button(watcher, "Accept")).to_have_count(0)
    expect_accessible(watcher)

    version = party.version
    Hands(sharer, party.twin.typed_view()).press(button(sharer, "Accept"))
    party.twin.play({"do": "share", "hits": {"silas": {"zombie": 2}}})
    party.expect_version(version + 1)
    expect(watcher.locator("[data-sheet]")).to_have_count(0)

    later = resume(visit, server, party.code, party.token, **DEVICES[device])
    welcome = later.get_by_role("dialog", name="A small town, round 2")
    expect(welcome.get_by_role("log")).to_contain_text("Silas")
    expect_accessible(later)
    button(welcome, "Play on").click()
    later.reload()
    expect(later.get_by_role("heading", level=1)).to_contain_text("A small town")


def expect_dialog_accessible(page: Page, name: str) -> None:
    expect(page.get_by_role("dialog", name=name).last).to_be_visible()
    expect_accessible(page, "[data-modal]")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name=name)).to_have_count(0)


@pytest.mark.parametrize("device", DEVICES)
def test_axe_finds_nothing_serious_from_the_front_page_to_the_ending(visit, server, device):
    guest = visit(server.url, **DEVICES[device])
    expect(button(guest, "Create a room")).to_be_visible()
    expect_accessible(guest)
    page = host(visit, server, **DEVICES[device])
    expect_accessible(page)
    guest.goto(invite_link(page))
    expect(button(guest, "Join")).to_be_visible()
    expect_accessible(guest)
    guest.close()

    button(page, "Start").click()
    expect(button(page, "End turn")).to_be_enabled()
    expect_accessible(page)
    for key, name in {"q": "Danse", "g": "The team's gear", "?": "Keyboard shortcuts"}.items():
        page.keyboard.press(key)
        expect_dialog_accessible(page, name)
    page.get_by_role("button", name="every skill").click()
    expect_dialog_accessible(page, "every skill")
    button(page, "Menu").click()
    expect_dialog_accessible(page, "Menu")
    if device == "phone":
        button(page, "Chronicle and chat").click()
        expect_dialog_accessible(page, "Chronicle and chat")
        button(page, "Menu").click()

    button(page, "This room").click()
    expect_accessible(page, "[data-modal]")
    for name in ("Give up this game", "Yes, everyone loses"):
        button(page, name).click()
    expect(page.get_by_role("dialog", name="Defeat")).to_be_visible()
    expect_accessible(page)
