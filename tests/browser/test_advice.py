"""The clicks that a Turn takes, and the advice that is on screen before each."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.advice.positions import staged
from tests.browser.arrival import PHONE, button
from tests.browser.axe import expect_accessible
from tests.browser.party import seated
from tests.support.wire import Wire


def street(*lines):
    return staged("A D a   b   c   d   e   f", *lines)


class Counted:
    """A page, and the clicks and taps that have reached it."""

    def __init__(self, page):
        self.page = page
        page.evaluate("window.clicks = 0; addEventListener('click', () => window.clicks++, true)")

    def spent(self):
        return self.page.evaluate("window.clicks - (window.clicks = 0)")


def zone(page, name):
    return page.locator(f'[data-zone="{name}"]')


def logged(page, words):
    return page.get_by_role("log").get_by_text(words)


def test_three_zones_a_door_and_a_search_are_one_click_each(visit, server):
    game = street('survivors.ann = { at = "a", hands = ["sword", "axe"], skills = ["Break-in"] }')
    (ann,) = seated(visit, server, game).pages
    clicks = Counted(ann)

    expect(zone(ann, "d")).to_have_accessible_name("Move to Zone 5 · 3 Actions")
    expect(zone(ann, "e")).to_have_count(0)
    zone(ann, "d").click()
    expect(ann.locator("[data-hint]")).to_contain_text("No Actions left")
    assert clicks.spent() == 1

    button(ann, "Undo").click()
    expect(zone(ann, "d")).to_have_accessible_name("Move to Zone 5 · 3 Actions")
    clicks.spent()
    ann.locator('[data-door="A-a"]').click()
    expect(zone(ann, "A")).to_be_visible()
    assert clicks.spent() == 1


def test_a_search_is_one_click_and_a_door_shows_its_chance(visit, server):
    game = street('survivors.ann = { at = "A", hands = ["sword"], skills = [] }')
    (ann,) = seated(visit, server, game).pages
    clicks = Counted(ann)

    expect(ann.locator('[data-door="A-a"]')).to_contain_text("75%")
    button(ann, "Search").click()
    expect(logged(ann, "searches")).to_have_count(1)
    assert clicks.spent() == 1


def test_an_attack_shows_its_odds_and_is_two_clicks_and_then_one(visit, server):
    game = street(
        'survivors.ann = { at = "a", hands = ["crossbow", "sword"], xp = 5, skills = [] }',
        'survivors.silas = { at = "b", body = "plate-armor", skills = ["Low profile"] }',
        'survivors.nelly = { at = "c", body = "chainmail-armor" }',
        "zombies = { b = { walker = 9 }, c = { walker = 1 } }",
    )
    ann = seated(visit, server, game).pages[0]
    box, clicks = ann.locator("[data-attack]"), Counted(ann)

    # Two dice that hit on 4+, and Chainmail that saves on 4+.
    ann.locator('[data-target="c"]').click()
    expect(box.locator("[data-friendly-fire]")).to_contain_text("75%to hit Nelly")
    expect(box.locator("[data-friendly-fire]")).to_contain_text("After armor, 44% to wound")
    expect_accessible(ann)
    button(ann, "Back").click()
    clicks.spent()

    ann.locator('[data-target="b"]').click()
    expect(box.locator("[data-odds] li")).to_have_text(["no kill25%", "1 kill50%", "2 kills25%"])
    expect(box).to_contain_text("25% that the Danger Level rises to Yellow")
    expect(box.locator("[data-barred]")).to_contain_text("out of range")
    for shots, spent in ((1, 2), (2, 1)):
        button(ann, "Shoot").click()
        expect(logged(ann, "shoots")).to_have_count(shots)
        assert clicks.spent() == spent


HUNTED = (
    'survivors.ann = { at = "a", skills = [] }',
    'survivors.silas = { at = "a", hands = ["short-bow"], skills = [] }',
    "zombies.e = { runner = 2 }",
)


def test_the_forecast_follows_the_pointer_and_a_tapped_group_says_why(visit, server):
    party = seated(visit, server, street(*HUNTED))
    ann, silas = party.pages
    forecast = ann.locator("[data-forecast]")

    expect(forecast).to_contain_text("To Zone 5, then 4. In sight: Ann and Silas.")
    expect(forecast).to_contain_text("Nobody is bitten")
    expect(ann.locator("[data-leg]")).to_have_count(2)
    zone(ann, "d").hover()
    expect(forecast).to_contain_text("If you move to Zone 5")
    expect(forecast).to_contain_text("Zone 5: 2 Wounds")

    ann.get_by_role("switch", name="Horde forecast").click()
    expect(ann.locator("[data-leg]")).to_have_count(0)
    for page in (ann, silas):
        button(page, "End turn").click()
        button(page, "End anyway").click()
    ann.locator('[data-target="c"]').click()
    expect(ann.locator("[data-story]")).to_contain_text("Came from Zone 5. In sight: Ann and Silas")

    with ExitStack() as closing:
        Wire(server, party.code, party.token, closing).do("configure", settings={"forecast": False})
    expect(silas.get_by_role("switch", name="Horde forecast")).to_have_count(0)


def test_a_share_of_bites_shows_each_survivors_odds(visit, server):
    """The Chainmail saves on 4+, and Ann has it."""
    game = street(
        'survivors.ann = { at = "a", body = "chainmail-armor", skills = [] }',
        'survivors.silas = { at = "a", wounds = 2, skills = [] }',
        'players = [["ann", "silas"]]',
        "zombies.a = { walker = 3 }",
    )
    for _ in range(2):
        game.play({"do": "end-turn"})
    (ann,) = seated(visit, server, game).pages
    expect(ann.locator("[data-odds]")).to_have_text("Ann: 13% unhurt. 13% to die.")


def test_on_a_phone_the_first_tap_previews_and_the_second_moves(visit, server):
    game = street(HUNTED[0], "zombies.d = { runner = 2 }")
    (ann,) = seated(
        visit, server, game, **PHONE | {"viewport": {"width": 360, "height": 740}}
    ).pages

    expect(ann.locator("[data-forecast]")).to_contain_text("Nobody is bitten")
    zone(ann, "c").tap()
    expect(ann.locator("[data-forecast]")).to_contain_text("Zone 4: 2 Wounds")
    expect(ann.locator('[data-do="undo"]')).to_be_disabled()
    expect_accessible(ann)
    zone(ann, "c").tap()
    expect(ann.locator('[data-do="undo"]')).to_be_enabled()
    expect(zone(ann, "b")).to_have_accessible_name("Move to Zone 3 · 1 Action")


def test_a_turn_is_tried_out_in_private_until_the_real_one_comes(visit, server):
    ann, silas = seated(visit, server, street(*HUNTED)).pages

    button(silas, "Try out my turn").click()
    expect(silas.locator("[data-trying]")).to_contain_text("Trying out: Silas")
    zone(silas, "c").click()
    expect(zone(silas, "d")).to_have_accessible_name("Move to Zone 5 · 1 Action")
    zone(silas, "d").click()
    expect(silas.locator("[data-forecast]")).to_contain_text("Zone 5: 2 Wounds")
    expect(logged(ann, "Silas")).to_have_count(0)
    expect_accessible(silas)

    # The try follows the real game: Ann's Noise draws the horde's eye from Silas.
    button(ann, "Noise").click()
    expect(silas.locator("[data-forecast]")).to_contain_text("at 2 Noise: Ann.")
    button(ann, "Undo").click()
    button(ann, "Suggest a move").click()
    expect(ann.locator('[data-do="suggested"]')).to_be_focused()
    button(ann, "Back").click()
    button(ann, "End turn").click()
    button(ann, "End anyway").click()
    expect(silas.locator("[data-trying]")).to_have_count(0)
    expect(zone(silas, "d")).to_have_accessible_name("Move to Zone 5 · 3 Actions")


def test_ending_a_spent_turn_asks_twice_if_the_horde_would_then_win(visit, server):
    game = street(
        'survivors.ann = { at = "a", wounds = 2, skills = [] }', "zombies.a = { walker = 1 }"
    )
    for _ in range(3):
        game.play({"do": "noise"})
    (ann,) = seated(visit, server, game).pages

    expect(ann.locator("[data-forecast]")).to_contain_text("The quest will be lost.")
    button(ann, "End turn").click()
    expect(ann.locator("[data-hint]")).to_contain_text("the horde may win")
    button(ann, "End anyway").click()
    expect(ann.get_by_role("dialog", name="Defeat")).to_be_visible()


def test_a_tap_on_zombies_out_of_reach_still_offers_the_move_to_them(visit, server):
    game = street(
        'survivors.ann = { at = "a", hands = ["sword"], skills = [] }', "zombies.b = { walker = 1 }"
    )
    (ann,) = seated(visit, server, game, **PHONE).pages

    ann.locator('[data-target="b"]').tap()
    button(ann.locator("[data-hint]"), "Move to Zone 3 · 1 Action").tap()
    expect(button(ann, "Attack Zone 3: 1 Walker · 1 Action")).to_be_visible()
