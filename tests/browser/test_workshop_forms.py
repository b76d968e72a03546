"""The workshop's forms, and a survivor of one's own at the table."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from shamble import Game
from shamble.engine import answers as a
from shamble.quests.format import OwnSurvivor, SkillTree, Spawn
from shamble.quests.reading import sound_quest
from shamble.quests.special import ReadAs
from tests.browser.arrival import button
from tests.browser.axe import expect_accessible
from tests.browser.party import seated
from tests.quests.mill import EXAMPLE, MILL

pytestmark = pytest.mark.usefixtures("unpainted")

PANEL = "[role=tabpanel]:not([hidden])"


def choose(opener, *ids):
    opener.click()
    for each in ids:
        opener.page.get_by_role("dialog").locator(f'[data-id="{each}"]').click()


def field(page, name):
    return page.locator(PANEL).get_by_role("group", name=name, exact=True)


def open_tab(page, name):
    expect_accessible(page, PANEL)
    page.get_by_role("tab", name=name).click()


def test_what_the_forms_are_told_is_in_the_file_and_all_else_stays(visit, server, tmp_path):
    page = visit(f"{server.url}/workshop")
    file = tmp_path / "mill.toml"
    file.write_text(EXAMPLE, encoding="utf-8")
    page.locator("input[type=file]").set_input_files(file)

    choose(button(page, "Choose a Zone from a list"), "k")
    field(page, "Spawn token 2").get_by_role("radio", name="Green").check()
    choose(button(field(page, "Zombies"), "Add"), "runner")
    field(page, "Zombies").get_by_role("spinbutton").fill("3")
    choose(page.get_by_role("button", name="The way to Room R"), "open-door")
    button(page, "All Zones").click()
    page.locator("[data-fault=no-such-color]").click()
    expect(field(page, "Spawn token 2").get_by_role("radio", name="Red")).to_be_focused()
    page.keyboard.press("Space")

    open_tab(page, "Story")
    page.get_by_text("Team size").click()
    page.get_by_role("spinbutton", name="Experience for an Objective").fill("7")
    page.get_by_role("radio", name="Second edition").check()
    button(page, "Change back").click()

    open_tab(page, "Goals & rules")
    choose(button(page, "Add a special rule"), "read-as")
    choose(field(page, "It brings").get_by_role("button"), "fatty")

    open_tab(page, "Survivors")
    choose(button(page, "Copy one from the box"), "ann")
    expect(page.get_by_role("textbox", name="Survivor's name", exact=True)).to_be_focused()
    page.keyboard.type("Old Zoe")
    field(page, "Blue").get_by_role("button").first.click()
    page.get_by_role("searchbox").fill("starts with")
    page.keyboard.press("Enter")
    button(page, "Longbow").click()
    button(page, "Move up: Hammer").click()
    expect(button(page, "Move up: Hammer")).to_be_focused()
    open_tab(page, "Trials")

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    quest = sound_quest(download.value.path().read_bytes())
    zoe = quest.survivors["old-zoe"]
    assert (zoe.name, zoe.skills.blue) == ({"en": "Old Zoe"}, ("starts-with:longbow",))
    assert zoe.prefers == ("hammer", "short-sword")
    assert quest == replace(
        MILL,
        plan=MILL.plan.replace("k D R", "k O R"),
        spawns=(Spawn("a"), Spawn("k")),
        zombies={**MILL.zombies, "k": {"runner": 3}},
        objective_xp=7,
        special=(*MILL.special, ReadAs("runner", "fatty")),
        survivors={**MILL.survivors, "old-zoe": zoe},
    )


def test_own_survivors_play_under_their_names_with_skills_and_faces_of_any_kind(visit, server):
    def own(name, portrait, skill):
        return OwnSurvivor({"ru": name}, portrait, SkillTree((skill,), *[("tough",)] * 3))

    team = {"фома": own("<b>Фома</b>", "boris", "born-leader"), "zoya": own("Зоя", "kira", "jump")}
    game = Game.new(replace(MILL, survivors=team), seed=0, players=[list(team)])
    party = seated(visit, server, game, locale="ru-RU")
    party.play(a.UseSkill("born-leader", on=("zoya",)), a.EndTurn())
    party.play(a.UseSkill("jump", path=("i", "j")))
    [page] = party.pages
    expect(page.locator("[data-dashboard]").get_by_role("heading", name="Зоя")).to_be_visible()
    expect(page.locator('[data-member="фома"]')).to_contain_text("<b>Фома</b>")
    expect(page.get_by_text("Зое", exact=True)).to_be_visible()
    expect_accessible(page)
