"""A game's ending, its replay, and the files that can be taken away from it."""

import pytest
from playwright.sync_api import expect

from shamble import Game
from shamble.engine import answers as a
from shamble.game.situations import run_file
from tests.browser.arrival import button, resume
from tests.browser.axe import expect_accessible
from tests.browser.party import seated
from tests.browser.scenes import Scene

pytestmark = pytest.mark.usefixtures("unpainted")

QUEST = "second-edition/closing-time"
PLAYERS = [["asya", "mark", "kira"], ["lev", "elena", "boris"]]
SMALL_PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}

# The Walker comes next door in the first round, and its bite in the second is the last.
DOOMED = Scene("""
    survivors.ann = { at = "b", wounds = 2 }
    zombies.c = { walker = 1 }
    objectives = ["b"]
""")


def downloaded(page, control, folder):
    with page.expect_download() as coming:
        control.click()
    path = folder / coming.value.suggested_filename
    coming.value.save_as(path)
    return path


def test_a_defeat_is_told_rewound_and_replayed_by_a_stranger(visit, server):
    party = seated(visit, server, DOOMED.game())
    (ann,) = party.pages
    ending = ann.get_by_role("dialog", name="Defeat")

    party.play(a.TakeObjective(), a.EndTurn(), a.EndTurn())
    button(ending, "Go back a round").click()
    button(ann, "Round 2").click()
    party.twin.rewind(2, seed=1)
    expect(ann.get_by_role("log")).to_contain_text("Back to round 2")
    party.play(a.EndTurn())

    deeds = ending.get_by_role("region", name="Who did what")
    expect(deeds).to_contain_text("Eye on the prize")
    expect(deeds.get_by_role("definition")).to_have_text(["0", "1", "0", "0", "1"])
    expect(ending.get_by_role("row").last.get_by_role("cell")).to_have_text(["1", "5", "1"])
    button(ending, "Share the replay").click()
    link = ending.get_by_label("Link to the replay").input_value()
    expect_accessible(ann, "[role=dialog]")
    with ann.expect_popup() as watching:
        button(ending, "Watch the replay").click()
    expect(watching.value).to_have_url(link)
    watching.value.close()
    button(ending, "Try again").click()
    expect(ending).to_be_hidden()

    stranger = visit(link, **SMALL_PHONE)
    playback, log = stranger.get_by_role("region", name="Playback"), stranger.get_by_role("log")
    expect(playback).to_contain_text("Round 1, move 0 of 5")
    stranger.keyboard.press("ArrowRight")
    expect(stranger.get_by_role("list", name="The team")).to_contain_text("5 XP")
    button(playback, "A round on").tap()
    expect(playback).to_contain_text("Round 2, move 2 of 5")
    expect(log).not_to_contain_text("dies")
    playback.get_by_label("Speed").select_option("8")
    button(playback, "Play").tap()
    expect(playback).to_contain_text("move 5 of 5")
    expect(log).to_contain_text("Back to round 2")
    expect_accessible(stranger)
    assert stranger.evaluate("document.documentElement.scrollWidth") == 360
    playback.get_by_role("slider").fill("3")
    expect(log).not_to_contain_text("Back to round 2")

    stranger.goto(link[:-1])
    expect(stranger.get_by_role("heading", name="This replay is gone")).to_be_visible()


def test_a_ruling_is_reported_and_the_game_goes_on_from_its_file(visit, server, tmp_path):
    code, (token, _) = server.plant(Game.new(QUEST, seed=1, players=PLAYERS))
    page = resume(visit, server, code, token)

    button(page, "Menu").click()
    button(page, "Report a wrong ruling").click()
    page.get_by_label("What should have happened?").fill("The Fatty should be ours")
    expect_accessible(page, "[role=dialog]")
    report = downloaded(page, button(page, "Download the position"), tmp_path)
    assert "#   The Fatty should be ours" in report.read_text()
    assert [outcome.faults for outcome in run_file(report)] == [[]]

    page.keyboard.press("Escape")
    button(page, "This room").click()
    saved = downloaded(page, button(page, "Download this game"), tmp_path)
    assert saved.name == "closing-time-1.shamble"

    page.goto(server.url)
    page.get_by_label("Open a saved game").set_input_files(report)
    expect(page.get_by_role("alert").filter(has_text="not a saved game")).to_be_visible()
    page.get_by_label("Open a saved game").set_input_files(saved)
    expect(page.locator("[data-seat='0'] [data-member]")).to_have_count(6)
    assert code not in page.url
