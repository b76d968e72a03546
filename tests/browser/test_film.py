"""The horde's turn as a film, and its sound."""

import pytest
from playwright.sync_api import Page, expect

from shamble import Game
from shamble.engine import answers as a
from shamble.game.situations import staged_game
from tests.browser.arrival import button
from tests.browser.axe import expect_accessible
from tests.browser.party import seated

pytestmark = pytest.mark.usefixtures("unpainted")

STREET = """
plan = '''
+---+---+---+---+---+---+
| a   b   c   d   e   f |
+---+---+---+---+---+---+
'''
spawns = ["f"]
zombies = { a = { walker = 1 }, e = { runner = 2 } }
"""
HEROES = {"black-plague": ("ann", "silas"), "second-edition": ("asya", "mark")}

NOTE_FILM = """() => {
    Object.assign(window, { clicks: 0, seen: [] });
    addEventListener("click", () => clicks++, true);
    new MutationObserver(() => {
        for (const { dataset, textContent } of document.querySelectorAll(
            "[data-caption], [data-cue], [data-piece=marchers]")) {
            const sight = dataset.cue ?? dataset.piece ?? textContent;
            if (!seen.includes(sight)) seen.push(sight);
        }
    }).observe(document.body, { subtree: true, childList: true });
}"""
NOTE_SOUNDS = """{
    window.heard = [];
    window.speakers = [];
    window.AudioContext = class extends AudioContext {
        constructor() { super(); speakers.push(this); }
    };
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
        heard.push(this.buffer.duration.toFixed(2));
        start.call(this);
    };
}"""
CHIME = "1.26"


def street(rules: str = "black-plague", *, friend: bool = False) -> Game:
    """A Walker is about to bite, and two Runners to come two Zones closer."""
    first, second = HEROES[rules]
    team = f'survivors.{first}.at = "a"\n' + (f'survivors.{second}.at = "b"' if friend else "")
    return staged_game(f'rules = "{rules}"{STREET}{team}', seed=1)


def hold_time(page: Page) -> None:
    """A film stays on its first beat until it is skipped."""
    page.evaluate("""() => {
        const wait = setTimeout;
        window.setTimeout = (task, ms, ...rest) => wait(task, ms >= 200 ? 2 ** 30 : ms, ...rest);
    }""")


def zombies_shown(page: Page) -> list[str]:
    labels = "(all) => all.map((token) => token.ariaLabel).sort()"
    return page.locator('[data-piece="zombies"] > *').evaluate_all(labels)


@pytest.mark.parametrize("rules", HEROES)
def test_a_horde_turn_plays_in_order_with_no_click_and_ends_on_the_real_board(visit, server, rules):
    party = seated(visit, server, street(rules), reduced_motion="no-preference")
    [page] = party.pages
    page.locator('[data-do="end-turn"]').click()
    page.evaluate(NOTE_FILM)
    page.locator('[data-do="end-turn"][data-mood="sure"]').click()

    expect(page.locator('[data-film="over"]')).to_be_visible(timeout=60_000)
    assert page.evaluate("clicks") == 1, "Only the one that ended the Turn"
    story = ["The horde stirs", "bite", "wound", "marchers", "Runners again", "card", "Round 2"]
    assert [sight for sight in page.evaluate("seen") if sight in story] == story

    filmed = zombies_shown(page)
    assert "Zone 3: 2 Runners" in filmed
    page.reload()
    expect(page.locator('[data-piece="zombies"]').first).to_be_attached()
    assert zombies_shown(page) == filmed


def test_a_film_keeps_its_ending_and_holds_up_nobody(visit, server):
    party = seated(visit, server, street(friend=True), reduced_motion="no-preference")
    first, second = party.pages
    party.play(a.EndTurn())
    for page in party.pages:
        hold_time(page)
    party.play(a.EndTurn())
    hearts = first.locator('[data-member="ann"] [aria-label^="Wounds"]')
    expect(hearts).to_have_attribute("aria-label", "Wounds: 0 of 3")
    expect(first.get_by_role("log")).not_to_contain_text("Round 2")
    assert "Zone 5: 2 Runners" in zombies_shown(first)
    expect_accessible(first)

    # The next player acts in the middle of their own film, which ends theirs alone.
    party.play(a.Move(("a",)))
    expect(second.locator('[data-film="over"]')).to_be_visible()
    expect(first.locator('[data-film="playing"]')).to_be_visible()

    button(first, "Skip ahead").click()
    expect(hearts).to_have_attribute("aria-label", "Wounds: 1 of 3")
    assert "Zone 3: 2 Runners" in zombies_shown(first)

    button(first, "See the horde's last turn again").click()
    assert "Zone 5: 2 Runners" in zombies_shown(first)
    first.keyboard.press("Escape")
    expect(first.locator('[data-film="over"]')).to_be_visible()


def test_a_press_on_zombies_that_have_since_left_skips_and_does_not_move(visit, server):
    position = STREET.replace("a = { walker = 1 }, e = { runner = 2 }", "c = { walker = 1 }")
    game = staged_game(f'rules = "black-plague"{position}survivors.ann.at = "d"', seed=1)
    party = seated(visit, server, game, reduced_motion="no-preference")
    [page] = party.pages
    hold_time(page)
    party.play(a.EndTurn())
    expect(page.locator('button[data-zone="c"]')).to_be_visible()

    page.locator('[data-piece="zombies"]').click()
    expect(page.locator('[data-film="over"]')).to_be_visible()
    party.play(a.MakeNoise())


def test_the_chime_waits_for_a_gesture_and_sounds_in_a_hidden_tab(visit, server, init_scripts):
    # Playwright's own scripts count as gestures.
    init_scripts += [NOTE_SOUNDS, "delete Navigator.prototype.userActivation"]
    party = seated(visit, server, street(friend=True))
    _, waiting = party.pages
    expect(waiting.locator("[data-walk]")).to_be_attached()
    assert waiting.evaluate("speakers.length") == 0
    waiting.keyboard.press("Shift")
    waiting.wait_for_function("() => speakers[0].state === 'running'")
    waiting.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && 0")

    party.play(a.MakeNoise(), a.EndTurn())
    assert waiting.evaluate("heard") == [CHIME]


def test_pace_and_mute_are_remembered(visit, server, init_scripts):
    init_scripts.append(NOTE_SOUNDS)
    party = seated(visit, server, street(), reduced_motion="no-preference")
    [page] = party.pages
    button(page, "Menu").click()
    page.get_by_label("The horde's pace").select_option("Instant")
    page.get_by_role("switch", name="Game sounds").click()

    page.reload()
    hold_time(page)
    party.play(a.EndTurn())
    expect(page.locator('[data-film="over"]')).to_be_visible()
    expect(page.locator("[data-reveals]")).to_contain_text("Zone 6")
    assert page.evaluate("heard") == []
