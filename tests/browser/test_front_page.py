import gzip
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import Page, expect

from shamble.game.catalog import catalog
from tests.browser.arrival import PHONE, Visit, button, host, invite_link, join, seat
from tests.browser.clicking import UNCOVERED_POINT
from tests.support.server import Server

SCRIPT_BUDGET = 200_000


def scrolls_sideways(page: Page) -> bool:
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def test_alone_the_third_click_is_a_move(visit: Visit, server: Server):
    page = visit(server.url)
    page.evaluate("window.clicks = 0; addEventListener('pointerdown', () => clicks++, true)")
    button(page, "Create a room").click()
    button(page, "Start").click()
    zone = page.locator("button[data-zone][data-offered]").first
    zone.click(position=zone.evaluate(UNCOVERED_POINT))
    expect(page.locator('[data-do="undo"]')).to_be_enabled()
    assert page.evaluate("clicks") == 3


@pytest.mark.parametrize("locale", ["en-US", "ru-RU"])
def test_all_that_it_loads_is_within_the_budget(visit: Visit, server: Server, locale: str):
    page = visit("about:blank", locale=locale)
    fetched = set()
    page.context.on("request", lambda request: fetched.add(request.url))
    page.goto(server.url)
    # Two halves of the street and six quests, and the figures that stand on the street.
    expect(page.locator("[data-painted]")).to_have_count(8, timeout=60_000)
    page.wait_for_load_state("networkidle")

    scripts = [url for url in fetched if url.endswith(".js")]
    for late in ("worker", "Figures"):
        assert any(f"/{late}-" in url for url in scripts)
    weight = sum(len(gzip.compress(page.request.get(url).body(), 6)) for url in scripts)
    print(f"{weight} bytes of gzipped script")
    assert weight <= SCRIPT_BUDGET


def test_the_shelf_holds_every_quest_and_opens_a_room_for_one(visit: Visit, server: Server):
    quests = catalog().quests
    page = visit(server.url)
    shelf = page.get_by_role("region", name="Pick a quest")
    for setting in ("Village", "City"):
        expect(shelf.get_by_role("listitem").filter(has_text=f"{setting} · ")).to_have_count(3)
    button(shelf, f"All {len(quests)} quests").click()
    expect(shelf.get_by_role("listitem")).to_contain_text([quest.name["en"] for quest in quests])

    shelf.get_by_role("button", name=quests[-1].name["en"]).click()
    expect(page.get_by_role("heading", name=quests[-1].name["en"])).to_be_visible()
    expect(button(page, "Start")).to_be_visible()


def test_an_unfinished_game_is_offered_to_its_own_browser(visit: Visit, server: Server):
    page = host(visit, server)
    link = invite_link(page)
    button(page, "Start").click()
    expect(page.locator("button[data-zone]").first).to_be_visible()

    page.goto(server.url)
    games = page.get_by_role("region", name="Continue")
    expect(games).to_contain_text("Round 1 · 1 player")
    expires = datetime.fromisoformat(games.locator("time").get_attribute("datetime"))
    assert abs(expires - datetime.now(UTC) - timedelta(days=365)) < timedelta(days=1)
    expect(games).to_contain_text("Kept until")
    button(games, "Resume").click()
    expect(page).to_have_url(link)
    expect(page.locator("button[data-zone]").first).to_be_visible()


def test_a_code_works_however_it_is_typed(visit: Visit, server: Server):
    ada = host(visit, server)
    code = invite_link(ada).rpartition("/")[2]
    page = visit(server.url)
    page.get_by_label("Room code").fill(code.lower().replace("-", " "))
    button(page, "Join by code").click()
    page.get_by_label("Your name").fill("Boris")
    page.keyboard.press("Enter")
    expect(seat(ada, "Boris")).to_be_visible()


def test_a_wrong_code_gets_a_line_whether_typed_or_linked(visit: Visit, server: Server):
    page = visit(server.url)
    page.get_by_label("Room code").fill("AAA-000")
    button(page, "Join by code").click()
    expect(page.get_by_role("alert")).to_have_text("No room has that code.")

    page.goto(f"{server.url}/r/AAA-000")
    expect(page.get_by_role("heading")).to_have_text("No room has that code.")


def test_an_unknown_address_says_so_and_leads_home(visit: Visit, server: Server):
    page = visit(f"{server.url}/what/ever")
    expect(page.get_by_text("There is no page at this address.")).to_be_visible()
    page.get_by_role("link", name="To the front page").click()
    expect(button(page, "Create a room")).to_be_visible()


def test_a_small_laptop_shows_the_shelfs_names_without_scrolling(visit: Visit, server: Server):
    page = visit(server.url, locale="ru-RU", viewport={"width": 1280, "height": 720})
    expect(page.get_by_text(catalog().quests[0].name["ru"])).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("locale", "language", "create"),
    [("ru-RU", "ru", "Создать комнату"), ("de-DE", "en", "Create a room")],
)
def test_the_language_starts_as_the_browsers(
    visit: Visit, server: Server, locale: str, language: str, create: str
):
    page = visit(server.url, locale=locale)
    expect(button(page, create)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_chosen_language_is_remembered_and_is_the_readers_own(visit: Visit, server: Server):
    ada = host(visit, server)
    boris = join(visit, invite_link(ada), "Boris")
    button(boris, "Русский").click()
    expect(boris.get_by_role("heading", name=catalog().quests[0].name["ru"])).to_be_visible()
    boris.reload()
    button(boris, "Взять: Анна").click()
    expect(boris.locator("html")).to_have_attribute("lang", "ru")
    expect(seat(ada, "Boris")).to_contain_text("Ann")


def test_the_credits_name_the_artists_and_their_licence(visit: Visit, server: Server):
    page = visit(server.url)
    expect(page.get_by_role("contentinfo")).to_contain_text("unofficial fan project")
    button(page, "Credits").click()
    expect(page.get_by_role("dialog")).to_contain_text("Delapouite")
    expect(page.get_by_role("link", name="CC BY 3.0")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "Credits")).to_be_focused()


def test_the_front_page_loads_only_its_own_files_and_not_the_rooms(visit: Visit, server: Server):
    page = visit(server.url)
    expect(page.get_by_role("region", name="Pick a quest")).to_be_visible()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert [url for url in loaded if not url.startswith(server.url) or "/RoomPage-" in url] == []
    with page.expect_request("**/assets/RoomPage-*.js"):
        button(page, "Create a room").click()


def test_front_page_and_lobby_fit_a_small_phone_in_russian(visit: Visit, server: Server):
    small = PHONE | {"viewport": {"width": 360, "height": 640}}
    page = visit(server.url, locale="ru-RU", **small)
    expect(page.get_by_role("region", name="Куда идём?")).to_be_visible()
    assert not scrolls_sideways(page)
    button(page, "Создать комнату").tap()
    expect(button(page, "Начать")).to_be_in_viewport()
    assert not scrolls_sideways(page)
