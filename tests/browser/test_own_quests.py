"""A player's own quest, from its link or its file to a table of friends."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from shamble.quests.reading import read_quest
from shamble.storage.engines import FILE_NAME
from tests.browser.arrival import button, host, join, rename
from tests.browser.axe import expect_accessible
from tests.support.own_quests import FERRY, ferry, share
from tests.support.server import Server
from tests.support.wire import Visitor

pytestmark = pytest.mark.usefixtures("unpainted")

NAME = "<i>$t(create) {{name}}</i>"
"""It must stay text."""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    (folder / "raft.toml").write_text(FERRY.replace("The Ferry", "The Raft"), encoding="utf-8")
    with Server(folder, "--quests", str(folder), seed=1) as server:
        yield server


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def link_to(server, text):
    with Visitor(server) as visitor:
        return f"{server.url}/q/{share(visitor, text).removeprefix('shared/')}"


def test_a_link_leads_to_a_game_with_the_quests_own_survivors(visit, server):
    text = FERRY.replace("The Ferry", NAME).replace('"Osip"', f'"{NAME * 3}"')
    text = text.replace("goals = [", "goals = [" + '{ goal = "hold-out", rounds = 2 }, ' * 19)
    link = link_to(server, text)
    ada = visit(link[:-1])
    expect(heading(ada, "No quest at this link")).to_be_visible()

    ada.goto(link)
    expect(heading(ada, NAME)).to_be_visible()
    expect(ada.get_by_text("The boat leaves")).to_be_visible()
    expect_accessible(ada)
    with ada.expect_download() as download:
        button(ada, "Download").click()
    assert read_quest(download.value.path()) == ferry(text)

    button(ada, "Play").click()
    rename(ada, "Ada")
    expect(ada.get_by_text("Bots win")).to_have_count(0)
    boris = join(visit, ada.url, "Boris")
    greta = boris.get_by_role("region", name="Claim").get_by_role("listitem", name="Greta")
    greta.get_by_role("button", name="Claim").click()
    greta.get_by_title("Show the skills").click()
    expect(boris.get_by_role("dialog", name="Greta")).to_contain_text("Barbarian")
    button(ada, "Start").click()
    expect(heading(boris, NAME).first).to_be_attached()
    ada.locator('[data-member="osip"]').click()
    expect(heading(ada.locator("[data-dashboard]"), NAME * 3)).to_be_visible()
    for crowded in (ada.locator('[data-coach="xp"]'), button(ada, "Menu")):
        expect(crowded).to_be_in_viewport(ratio=0.99)

    ada.goto(server.url)
    expect(heading(ada.get_by_role("region", name="Continue"), NAME)).to_be_visible()
    expect(ada.get_by_role("button", name="The Raft")).to_be_visible()


def test_a_room_still_gives_its_quest_once_the_link_has_expired(visit, server):
    ada = visit(link_to(server, FERRY))
    button(ada, "Play").click()
    rename(ada, "Ada")
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database, database:
        database.execute("DELETE FROM shared_quests")
    ada.reload()
    keep = ada.get_by_role("link", name="Keep, edit or share")
    expect(keep).to_have_attribute("href", re.compile("^/workshop"))
    ada.goto(server.url + keep.get_attribute("href"))
    expect(button(ada, "The Ferry")).to_be_visible()


def test_the_host_changes_the_quest_without_anyone_leaving(visit, server):
    ada = host(visit, server)
    boris = join(visit, ada.url, "Boris")
    draft = boris.get_by_label("Message", exact=True)
    draft.fill("Half a thought")
    dialog = ada.get_by_role("dialog")

    def upload(text):
        file = {"name": "ferry.toml", "mimeType": "text/plain", "buffer": text.encode()}
        with ada.expect_file_chooser() as chooser:
            button(dialog, "Upload a quest").click()
        chooser.value.set_files(file)

    button(ada, "Change").click()
    upload(FERRY.replace('start = "a"', 'start = "z"'))
    expect(dialog.get_by_role("alert")).to_contain_text("Line 15")
    expect_accessible(ada, "[role=dialog]")
    upload(FERRY)
    expect(heading(boris, "The Ferry")).to_be_visible()

    button(ada, "Change").click()
    dialog.get_by_role("radio", name="Second edition").check()
    button(dialog, "Roll a quest").click()
    expect(heading(boris, "City · custom")).to_be_visible()

    link = link_to(server, FERRY.replace("The Ferry", "The Barge"))
    button(ada, "Change").click()
    for pasted, cause in ((ada.url, "not a quest's link"), (link[:-1], "no quest at that link")):
        dialog.get_by_role("textbox").fill(pasted)
        ada.keyboard.press("Enter")
        expect(dialog.get_by_role("alert")).to_contain_text(cause)
    dialog.get_by_role("textbox").fill(link)
    ada.keyboard.press("Enter")
    expect(boris.get_by_role("link", name="share this quest")).to_have_attribute("href", link)

    other_tab = ada.context.new_page()
    other_tab.goto(link_to(server, FERRY.replace("The Ferry", "The Punt")))
    button(other_tab, "Play").click()

    for name in ("The Raft", "The Ferry", "The Punt"):
        button(ada, "Change").click()
        dialog.get_by_role("button", name=name).click()
        expect(heading(boris, name)).to_be_visible()
    expect(draft).to_have_value("Half a thought")
