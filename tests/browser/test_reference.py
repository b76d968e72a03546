import pytest
from playwright.sync_api import expect

from shamble import Game
from shamble.game.catalog import catalog
from tests.browser.arrival import PHONE, Visit, button
from tests.browser.party import seated
from tests.support.server import Server

# Opens every entry of the contents, and gives the links of each.
READ_ALL = """async () => {
  const target = (link) => new URL(link.href).searchParams.get('at');
  const links = {};
  for (const link of document.querySelectorAll('nav a')) {
    link.click();
    while (!document.querySelector(`[data-entry="${target(link)}"]`))
      await new Promise((resolve) => setTimeout(resolve));
    links[target(link)] = [...document.querySelectorAll('article a')].map(target);
  }
  return links;
}"""


@pytest.mark.parametrize(
    ("rules", "locale"), [("black-plague", "ru-RU"), ("second-edition", "en-US")]
)
def test_everything_in_the_box_has_an_entry_and_every_link_leads_to_one(
    visit: Visit, server: Server, rules: str, locale: str
):
    box = catalog().boxes[rules]
    page = visit(f"{server.url}/rules?set={rules}", locale=locale)
    expect(page.get_by_role("article")).to_be_visible()
    links = page.evaluate(READ_ALL)

    things = {
        "card": box.equipment,
        "skill": [*box.skills, *box.conditions],
        "zombie": box.zombies,
        "survivor": box.survivors,
    }
    expected = {f"{kind}/{name}" for kind, names in things.items() for name in names}
    assert {key for key in links if "/" in key} == expected
    assert {to for targets in links.values() for to in targets} - set(links) == set()
    assert [key for key in expected if not links[key]] == []


def test_a_search_on_a_phone_leads_to_an_address_and_back(visit: Visit, server: Server):
    page = visit(server.url, **PHONE)
    page.get_by_role("link", name="Rules").tap()
    page.get_by_role("searchbox").fill("hammers")
    page.get_by_role("navigation").get_by_role("link").first.tap()
    expect(page.get_by_role("heading", name="Hammer")).to_be_focused()

    page.reload()
    expect(page.get_by_role("article")).to_contain_text("Dice 1 · Hits on 4+ · Damage 2")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_be_visible()


def test_the_table_leads_to_its_rules_and_the_game_stays_as_it_was(visit: Visit, server: Server):
    game = Game.new("lessons/second-edition", seed=1, players=[["asya", "mark"]])
    party = seated(visit, server, game)
    (page,), version = party.pages, party.version
    button(page, "Hide the coach").click()
    page.locator('[data-dashboard] [data-do="attack"]').click()
    why = page.locator('[data-rule="reason:no-target"]')
    why.click()
    rules = page.get_by_role("dialog")
    expect(rules).to_contain_text("There is no target for that.")
    expect(rules.get_by_role("heading", name="Attacking")).to_be_visible()
    expect(button(rules, "Second edition")).to_have_attribute("aria-pressed", "true")

    button(rules, "Black Plague").click()
    rules.get_by_role("searchbox").press_sequentially("undo search end noise?")
    page.keyboard.press("Escape")
    expect(why).to_be_focused()
    expect(page.locator("[data-dashboard]")).to_contain_text("drenaline")

    dashboard = page.locator("[data-dashboard]")
    for thing, entry in [
        ('[data-slot="hand1"]', "card/fire-axe"),
        ('[data-skill="bonus-die:melee"]', "skill/bonus-die:melee"),
    ]:
        dashboard.locator(thing).click()
        page.locator(f'[data-rule="{entry.replace("/", ":")}"]').click()
        expect(rules.locator(f'[data-entry="{entry}"]')).to_be_visible()
        page.keyboard.press("Escape")
    party.expect_version(version)


def test_a_refusals_toast_leads_to_its_rule_even_on_the_front_page(visit: Visit, server: Server):
    page = visit(server.url)
    page.route("**/api/rooms", lambda route: route.fulfill(status=429, json={"reason": "too-fast"}))
    button(page, "Create a room").click()
    button(page, "Read the rule").click()
    expect(page.get_by_role("dialog").get_by_role("article")).to_contain_text("came too fast")


def test_a_reference_that_cannot_be_fetched_leaves_the_game_alone(browser, server: Server):
    page = browser.new_page(locale="en-US")
    page.route("**/assets/Opened-*.js", lambda route: route.abort())
    page.goto(server.url)
    button(page, "Black Plague").click()
    page.locator("[data-tip] [data-rule]").click()
    expect(page.get_by_text("The rules could not be fetched.")).to_be_visible()
    expect(page.locator("[data-dashboard]")).to_be_visible()
    page.close()
