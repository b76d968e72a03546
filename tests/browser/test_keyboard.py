"""The table with no pointer at all."""

import msgspec
import pytest
from playwright.sync_api import Locator, Page, expect

from shamble.engine import answers as a
from tests.browser.arrival import button
from tests.browser.party import Party, seated
from tests.browser.scenes import PAIR, Scene
from tests.browser.walking import reach, walk_to

pytestmark = pytest.mark.usefixtures("unpainted")

ROUND = Scene(
    """
    players = [["ann", "silas"]]
    survivors.ann = { at = "a", hands = ["sword"] }
    survivors.silas = { at = "a", hands = ["axe"] }
    zombies.b = { fatty = 1 }
    spawns = ["e"]
    """,
    [a.Move(("A",)), a.Search(), a.Keep("pack1")],
)


def tab_to(page: Page, control: Locator) -> None:
    for _ in range(20):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not soon reach {control}")


def press(party: Party, key: str, answer: a.Answer) -> None:
    """The key gives just this answer, and the focus is still somewhere."""
    (page,), version = party.pages, party.version
    page.keyboard.press(key)
    party.twin.play(msgspec.to_builtins(answer))
    party.expect_version(version + 1)
    expect(page.locator(":focus:not(:disabled)")).to_have_count(1)


def press_in_russian(page: Page, letter: str, code: str) -> None:
    device = page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        device.send("Input.dispatchKeyEvent", {"type": kind, "key": letter, "code": code})


def test_a_round_is_played_by_keyboard_alone(visit, server):
    party = seated(visit, server, ROUND.game())
    (page,) = party.pages
    sheet = page.locator("[data-sheet]")
    expect(button(page, "End turn")).to_be_enabled()

    page.keyboard.press("b")
    walk_to(page, "A")
    press(party, "Enter", a.Move(("A",)))
    press(party, "s", a.Search())
    expect(sheet).to_be_focused()
    tab_to(page, sheet.locator('[data-do="keep"][data-id="pack1"]'))
    press(party, "Enter", a.Keep("pack1"))
    expect(page.locator("[data-walk]")).to_be_focused()
    page.keyboard.press("ArrowUp")
    press(party, "Enter", a.Move(("a",)))
    press(party, "e", a.EndTurn())

    page.keyboard.press("b")
    walk_to(page, "b")
    press(party, "Enter", a.Move(("b",)))
    reach(page, "b", "target", "b")
    page.keyboard.press("Enter")
    tab_to(page, page.locator('[data-attack] [data-do="attack"]'))
    press(party, "Enter", a.Attack("melee", "axe", "b"))
    page.keyboard.press("Escape")
    expect(page.locator("[data-attack]")).to_have_count(0)
    expect(page.locator("main :focus")).to_have_count(1)

    page.keyboard.press("e")
    expect(page.locator("[data-hint]")).to_contain_text("unspent")
    press(party, "e", a.EndTurn())
    expect(page.locator("main > header").get_by_text("Round 2")).to_be_visible()


def test_keys_go_by_their_place_and_rest_while_typing_in_a_dialog_or_switched_off(visit, server):
    party = seated(visit, server, PAIR.game())
    ann, version = party.pages[0], party.version

    ann.keyboard.press("c")
    ann.keyboard.type("neez")
    expect(ann.locator("[data-chat] input")).to_have_value("neez")
    ann.keyboard.press("Shift+Tab")

    ann.keyboard.press("?")
    keys = ann.get_by_role("dialog", name="Keyboard shortcuts")
    expect(keys).to_contain_text("Make Noise")
    ann.keyboard.press("n")
    for _ in ("off", "on"):
        tab_to(ann, keys.get_by_role("switch"))
        ann.keyboard.press("Space")
        ann.keyboard.press("Escape")
        expect(keys).to_have_count(0)
        press_in_russian(ann, "т", "KeyN")
        press_in_russian(ann, "?", "Digit7")

    party.twin.play({"do": "noise"})
    party.expect_version(version + 1)
