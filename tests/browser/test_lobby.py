import json
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Locator, Page, expect
from websockets.sync.client import connect

from shamble.game.catalog import catalog
from tests.browser.arrival import Visit, button, host, invite_link, join, rename, say, seat
from tests.browser.axe import expect_accessible
from tests.support.server import Server


@pytest.fixture
def ada(visit: Visit, server: Server) -> Page:
    return host(visit, server, "Ada")


@pytest.fixture
def boris(visit: Visit, ada: Page) -> Page:
    return join(visit, invite_link(ada), "Boris")


def team(page: Page) -> Locator:
    return page.get_by_role("region", name="Claim a survivor")


def gear(page: Page, owner: str) -> Locator:
    return page.get_by_role("region", name="Starting gear").get_by_role("listitem", name=owner)


def card(page: Page, owner: str, name: str) -> Locator:
    return gear(page, owner).get_by_role("button", name=name)


def toggle_in_team(page: Page, *names: str) -> None:
    button(page, "Change the team").click()
    for name in names:
        button(page, f"{name} is going").click()
    button(page, "Done").click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def choose_quest(page: Page, name: str) -> None:
    button(page, "Change").click()
    page.get_by_role("dialog").get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def start(page: Page, server: Server) -> dict[str, Any]:
    """Starts the game, and returns the snapshot that the server then gives this seat."""
    button(page, "Start").click()
    expect(button(page, "Start")).to_be_hidden()
    (held,) = json.loads(page.evaluate("localStorage['shamble.seats']"))
    with connect(server.url.replace("http", "ws") + "/ws", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "code": held["code"], "token": held["token"]}))
        return json.loads(socket.recv())


def test_every_choice_reaches_the_game(ada: Page, boris: Page, server: Server):
    quest = catalog().quests[1]
    choose_quest(ada, quest.name["en"])
    toggle_in_team(ada, "Ann", "Maud")
    button(boris, "Claim Maud").click()
    card(boris, "Baldric", "Mana Blast").click()
    card(boris, "Silas", "Short Bow").click()
    expect(card(ada, "Silas", "Mana Blast")).to_be_visible()
    button(ada, "Boris: seat").click()
    button(ada, "Goes first").click()
    expect(seat(boris, "Boris")).to_contain_text("first")
    ada.keyboard.press("Escape")

    ada.get_by_role("switch", name="Ask about small things").click()
    expect(ada.get_by_role("switch", name="Ask about small things")).to_be_checked()
    ada.get_by_role("radio", name="2").click()
    expect(ada.get_by_role("radio", name="2")).to_be_checked()
    ada.get_by_role("switch", name="Necromancer cabal").click()
    button(ada, "Choose the Necromancers").click()
    ada.get_by_role("button", name="Card 3").click()
    ada.get_by_role("button", name="Erik Summoner").click()
    button(ada, "Done").click()
    expect(boris.get_by_role("list", name="Necromancer cabal")).to_contain_text("Erik Summoner")

    snapshot = start(ada, server)
    view, options = snapshot["view"], snapshot["room"]["lobby"]["options"]
    assert view["quest"]["id"] == quest.id
    assert "ann" not in view["survivors"]
    assert "maud" in view["players"][1]
    assert view["first_player"] == 1
    assert [item["card"] for item in view["survivors"]["silas"]["gear"].values()] == ["mana-blast"]
    assert view["spare"]["walker"] == 2 * quest.preview.spare["walker"]
    assert (options["ask_small_choices"], options["cabal"][2]) == (True, "erik-summoner")
    expect(team(boris)).to_be_hidden()


def test_survivors_are_claimed_released_and_dealt(ada: Page, boris: Page):
    button(boris, "Claim Nelly").click()
    expect(seat(ada, "Boris")).to_contain_text("Nelly")
    expect(button(ada, "Claim Nelly")).to_be_hidden()
    button(boris, "Yours: release Nelly").click()
    expect(button(ada, "Claim Nelly")).to_be_visible()

    button(ada, "Deal for us").click()
    for page in (ada, boris):
        expect(team(page).get_by_role("button", name="Yours")).to_have_count(3)


def test_people_and_a_bot_settle_who_sits_where(ada: Page, boris: Page, server: Server):
    button(ada, "Add a bot").click()
    button(ada, "Claim Ann").click()
    button(ada, "Silas: swap or give").click()
    button(ada.get_by_role("dialog"), "Bot").click()
    button(boris, "Claim Nelly").click()
    button(boris, "Ann: swap or give").click()
    button(boris.get_by_role("dialog"), "Nelly").click()
    expect(seat(ada, "Ada")).to_contain_text("Nelly")

    button(boris, "Boris: seat").click()
    expect(boris.get_by_role("radio", name="Mint")).to_be_disabled()
    boris.get_by_role("radio", name="Coral").click()
    boris.get_by_role("textbox", name="A second player at this screen").fill("Вера")
    expect_accessible(boris)
    button(boris, "I’m ready").click()
    expect(seat(ada, "Boris & Вера")).to_contain_text("Ready")

    button(ada, "Bot: seat").click()
    button(ada, "Earlier").click()
    expect(ada.get_by_text("Seat 2 of 3")).to_be_visible()
    ada.keyboard.press("Escape")
    ada.get_by_role("radio", name="Slow").click()
    say(boris, "Ready when you are")
    expect(ada.get_by_role("log")).to_contain_text("Boris: Ready when you are")
    expect_accessible(ada)

    room = start(ada, server)["room"]
    seats = [(seat["name"], seat.get("partner"), seat["color"]) for seat in room["seats"]]
    assert seats == [("Ada", None, "mint"), ("Bot", None, "sky"), ("Boris", "Вера", "coral")]
    assert room["lobby"]["claims"].items() >= {"nelly": 0, "ann": 1, "silas": 2}.items()
    assert room["settings"]["bot_pace"] == "slow"
    expect(ada.get_by_role("log")).to_contain_text("Boris: Ready when you are")


def test_a_small_team_is_warned_and_hands_its_spare_cards_round(ada: Page):
    choose_quest(ada, catalog().quests[1].name["en"])
    expect(team(ada).get_by_role("status")).to_be_hidden()
    toggle_in_team(ada, "Ann", "Clovis", "Nelly", "Samson")
    expect(team(ada).get_by_role("status")).to_contain_text("meant for at least")

    card(ada, "Baldric", "Mana Blast").click()
    button(ada, "Give it to Silas").click()
    expect(card(ada, "Silas", "Mana Blast")).to_be_visible()
    expect(card(ada, "Baldric", "Mana Blast")).to_be_hidden()


def test_all_twelve_can_go(ada: Page, server: Server):
    toggle_in_team(ada, "Maud", "Oswin", "Yara", "Tobias", "Gerda", "Fenn")
    assert len(start(ada, server)["view"]["survivors"]) == 12


def test_a_quest_for_exactly_six_takes_no_other_team(ada: Page):
    choose_quest(ada, "Famine")
    button(ada, "Change the team").click()
    button(ada, "Ann is going").click()
    expect(button(ada, "Done")).to_be_disabled()
    button(ada, "Fenn is going").click()
    expect(button(ada, "Done")).to_be_enabled()


def test_a_portrait_opens_the_skill_tree(ada: Page):
    team(ada).get_by_role("button", name="Samson Dwarf smith").click()
    levels = ada.get_by_role("dialog").get_by_role("listitem")
    expect(levels).to_contain_text(["Iron hide", "+1 Action", "+1 die: Combat", "Barbarian"])


def test_a_guest_has_the_hosts_controls_only_once_the_host_has_left(ada: Page, boris: Page):
    controls = [button(boris, name) for name in ("Start", "Change", "Deal for us")]
    for control in controls:
        expect(control).to_be_hidden()
    expect(boris.get_by_role("switch", name="Necromancer cabal")).to_be_disabled()

    button(ada, "Leave").click()
    expect(button(ada, "Create a room")).to_be_visible()
    assert ada.evaluate("localStorage['shamble.seats']") == "[]"
    expect(seat(boris, "Ada")).to_be_hidden()
    for control in controls:
        expect(control).to_be_visible()


def test_a_seat_shows_as_away_and_the_link_leads_back_to_it(ada: Page, boris: Page):
    expect(seat(ada, "Boris")).to_contain_text("Choosing")
    boris.goto("about:blank")
    expect(seat(ada, "Boris")).to_contain_text("Away")
    expect(ada.get_by_text("Away: Boris. The game will wait on their turns")).to_be_visible()
    boris.goto(invite_link(ada))
    expect(seat(ada, "Boris")).to_contain_text("Choosing")
    expect(boris.get_by_label("Your name")).to_have_value("Boris")


@pytest.mark.parametrize("name", ["<img src=x onerror=f()>", "🧟‍♀️ Яга {{count}}", "$t(leave) &lt;"])
def test_a_name_stays_text(visit: Visit, ada: Page, name: str):
    rename(ada, name)
    guest = visit(invite_link(ada))
    # In a sentence, an invisible joiner keeps two braces from being taken for a slot.
    worded = name.replace("{{", "{\N{WORD JOINER}{")
    expect(guest.get_by_role("heading")).to_have_text(f"{worded} saved you a seat")
    guest.get_by_label("Your name").fill("Boris")
    button(guest, "Join").click()
    expect(seat(guest, name)).to_contain_text(name)
    expect(guest.locator("img[src=x]")).to_have_count(0)


def test_a_typed_name_is_used_for_the_next_room(ada: Page, server: Server):
    # The seat shows it at the update, but it is kept only at the ack that follows.
    ada.wait_for_function("() => localStorage['shamble.name']?.includes('Ada')")
    ada.goto(server.url)
    button(ada, "Create a room").click()
    expect(ada.get_by_label("Your name")).to_have_value("Ada")


def test_friends_get_no_link_that_only_this_computer_could_open(ada: Page):
    panel = ada.get_by_role("region", name="Invite friends")
    expect(panel).to_contain_text("at the end of the command:--lan")
    expect(panel.get_by_role("textbox").or_(panel.get_by_role("img"))).to_have_count(0)


def test_the_public_link_is_copied_where_there_is_no_clipboard_api(visit: Visit, tmp_path: Path):
    with Server(tmp_path, "--public-url", "https://shamble.example") as server:
        ada = host(visit, server, permissions=["clipboard-read", "clipboard-write"])
        expect(ada.get_by_role("img", name="QR code")).to_be_visible()
        ada.evaluate("delete Navigator.prototype.clipboard")
        button(ada, "Copy the link").click()
        expect(ada.get_by_text("The link is copied.")).to_be_visible()
        code = ada.url.rpartition("/")[2]
        ada.get_by_label("Message").press("ControlOrMeta+v")
        expect(ada.get_by_label("Message")).to_have_value(f"https://shamble.example/r/{code}")


@pytest.mark.usefixtures("outage")
def test_a_claim_made_while_the_server_is_down_lands_when_it_is_back(visit: Visit, tmp_path: Path):
    with Server(tmp_path) as server:
        page = host(visit, server)
        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Connection lost")
        button(page, "Claim Ann").click()
        server.start()
        expect(seat(page, "Ada")).to_contain_text("Ann")
        expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.usefixtures("outage")
def test_a_page_that_lost_the_network_catches_up_by_itself(ada: Page, boris: Page):
    boris.context.set_offline(True)
    expect(boris.get_by_role("alert")).to_contain_text("Connection lost")
    button(ada, "Claim Clovis").click()
    expect(seat(ada, "Ada")).to_contain_text("Clovis")
    boris.context.set_offline(False)
    expect(seat(boris, "Ada")).to_contain_text("Clovis")
    expect(boris.get_by_role("alert")).to_be_hidden()


@pytest.mark.usefixtures("outage")
def test_the_loser_of_a_race_for_a_survivor_is_told(ada: Page, boris: Page):
    boris.context.set_offline(True)
    expect(boris.get_by_role("alert")).to_be_visible()
    button(boris, "Claim Clovis").click()
    button(ada, "Claim Clovis").click()
    expect(seat(ada, "Ada")).to_contain_text("Clovis")
    boris.context.set_offline(False)
    expect(boris.get_by_text("Someone else got to that survivor first.")).to_be_visible()


def test_a_missions_switches_start_as_its_own_and_reach_the_game(ada: Page, server: Server):
    mission = next(quest for quest in catalog().quests if "night" in quest.preview.modes)
    choose_quest(ada, mission.name["en"])
    night = ada.get_by_role("switch", name="Night")
    festival = ada.get_by_role("switch", name="Abomination festival")
    expect(night).to_be_checked()
    expect(festival).not_to_be_checked()
    expect(ada.get_by_role("radio", name=mission.preview.deck)).to_be_checked()

    night.click()
    expect(night).not_to_be_checked()
    ada.get_by_text("Abomination festival").click()
    expect(festival).to_be_checked()
    deck = "hard" if mission.preview.deck != "hard" else "easy"
    ada.get_by_role("radio", name=deck).click()
    expect(ada.get_by_role("radio", name=deck)).to_be_checked()

    view = start(ada, server)["view"]
    assert set(view["modes"]) == {*mission.preview.modes, "abomination-fest"} - {"night"}
    assert view["deck"] == deck


def test_the_lobby_follows_the_rule_set_in_its_choices_and_its_words(ada: Page, boris: Page):
    quests = catalog().quests
    button(boris, "Русский").click()
    choose_quest(ada, next(q for q in quests if q.rules == "second-edition").name["en"])
    expect(boris.get_by_role("region", name="Выберите героев")).to_contain_text("+1 кубик: близко")
    expect(button(ada, "Claim Asya")).to_be_visible()
    expect(button(ada, "Change the team")).to_be_hidden()
    expect(ada.get_by_role("switch", name="Necromancer cabal")).to_be_hidden()

    choose_quest(ada, quests[0].name["en"])
    survivors = boris.get_by_role("region", name="Выберите выживших")
    expect(survivors).to_contain_text("+1 кубик: ближний бой")
    expect(button(ada, "Change the team")).to_be_visible()
    expect(ada.get_by_role("switch", name="Night")).to_be_hidden()
