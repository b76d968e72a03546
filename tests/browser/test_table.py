"""How the table behaves round the answers: clicks needed, regrets, and other people's moves."""

import re

import pytest
from playwright.sync_api import expect

from shamble.engine import answers as a
from tests.browser.arrival import PHONE, button
from tests.browser.clicking import Hands
from tests.browser.party import seated
from tests.browser.scenes import PAIR, SCENES, Scene

pytestmark = pytest.mark.usefixtures("unpainted")


def test_an_attack_is_two_clicks_and_its_repeat_one_and_everyone_sees_the_dice(visit, server):
    ann, silas = seated(visit, server, PAIR.game()).pages

    button(ann, "Attack Zone 2: 1 Fatty · 1 Action").click()
    expect(ann.get_by_role("region", name="Strike in Zone 2")).to_contain_text("needs damage 2")
    for attacks in (1, 2):
        button(ann, "Strike").click()
        expect(silas.get_by_role("log").get_by_text("strikes with")).to_have_count(attacks)
        expect(ann.get_by_role("log").get_by_text("strikes with")).to_have_count(attacks)

    expect(silas.locator("[data-reveals]")).to_contain_text("hits on 4+")
    expect(silas.get_by_role("log").get_by_role("img")).to_have_count(4)


def test_unspent_actions_take_a_second_press_and_the_turn_is_plain_to_all(visit, server):
    ann, silas = seated(visit, server, PAIR.game()).pages
    expect(ann).to_have_title(re.compile("▶ Your turn"))
    expect(silas).to_have_title(re.compile("^Waiting for Ada"))

    button(ann, "Search").click()
    expect(ann.locator("[data-hint]")).to_contain_text("rooms")
    button(ann, "End turn").dblclick()
    expect(ann.locator("[data-hint]")).to_contain_text("3 Actions are unspent")
    button(ann, "End anyway").click()
    expect(silas).to_have_title(re.compile("▶ Your turn"))

    button(ann, "Undo").click()
    expect(ann).to_have_title(re.compile("▶ Your turn"))


def test_a_draft_and_a_selection_outlive_the_moves_of_others(visit, server):
    party = seated(visit, server, PAIR.game())
    ann, silas = party.pages
    hands = Hands(ann, party.twin.typed_view())
    button(ann, "Trade").click()
    hands.slot(hands.sheet, "ann", "pack1").click()
    hands.slot(hands.sheet, "silas", "hand1").click()

    party.play(a.Discard("silas", "hand2", "dagger"))
    expect(hands.slot(hands.sheet, "silas", "hand2")).to_contain_text("empty")
    Hands(silas, party.twin.typed_view()).pick_slot("ann", "hand1")
    button(ann, "Done · 1 Action").click()

    expect(silas.get_by_role("log")).to_contain_text("Silas a Longbow in return for a Short Bow")
    expect(silas.locator("[data-hint]")).to_contain_text("Sword.")
    expect(button(silas, "Discard")).to_have_count(0)


def test_a_double_click_attacks_once(visit, server):
    party = seated(visit, server, PAIR.game())
    ann = party.pages[0]
    version = party.version
    button(ann, "Attack Zone 2: 1 Fatty · 1 Action").click()
    expect(ann.locator("[data-attack]")).to_contain_text("soaks up every hit")

    button(ann, "Strike").click()
    party.twin.play({"do": "attack", "kind": "melee", "card": "sword", "at": "b"})
    party.expect_version(version + 1)
    button(ann, "Strike").hover()
    ann.mouse.down(click_count=2)
    ann.mouse.up(click_count=2)

    party.play(a.MakeNoise())


def test_the_board_explains_itself_and_warns_of_a_loss(visit, server):
    brink = Scene(
        """
        survivors.ann = { at = "a", hands = ["sword"] }
        zombies.b = { necromancer = 1 }
        spawns = ["d", "d", "d", "e", "e"]
        necromancer_spawn = "c"
        """,
        [],
    )
    party = seated(visit, server, brink.game())
    (ann,) = party.pages
    expect(ann.get_by_text("If a Necromancer escapes now")).to_be_visible()

    button(ann, "1 Necromancer in Zone 2").click()
    expect(ann.locator("[data-hint]")).to_contain_text("out of range")
    party.play(a.MakeNoise())

    button(ann, "This room").click()
    expect(ann.get_by_role("dialog")).to_contain_text(party.code)
    ann.get_by_role("link", name="Go to the front page").click()
    expect(button(ann, "Create a room")).to_be_visible()


def test_a_first_touch_only_proposes_a_move(visit, server):
    alone = Scene('survivors.ann = { at = "b" }', [])
    party = seated(visit, server, alone.game(), **PHONE)
    hands = Hands(party.pages[0], party.twin.typed_view())
    version = party.version

    hands.point("zone", "a")
    hands.point("zone", "c")
    expect(button(hands.hint, "Move to Zone 3 · 1 Action")).to_be_visible()
    hands.point("zone", "c")

    party.twin.play({"do": "move", "path": ["c"]})
    party.expect_version(version + 1)


def test_fire_that_would_kill_a_friend_waits_for_a_second_word(visit, server):
    party = seated(visit, server, SCENES["all out"].game())
    hands = Hands(party.pages[0], party.twin.typed_view())

    hands.pick_up("molotov")
    hands.point("zone", "c")

    expect(hands.hint).to_contain_text("This will kill Elena and Courier.")
    button(hands.hint, "Back").click()
    party.play(a.MakeNoise())


def test_the_box_explains_a_night_shot_and_lights_the_flashlight(visit, server):
    night = Scene(
        """
        survivors.lev = { at = "b", hands = ["pistol"], backpack = ["flashlight"] }
        zombies.c = { fatty = 1, walker = 1 }
        modes = ["night"]
        """,
        [],
        rules="second-edition",
    )
    party = seated(visit, server, night.game())
    (lev,) = party.pages
    Hands(lev, party.twin.typed_view()).point("target", "c")
    box = lev.locator("[data-attack]")
    for words in ("hit on 6+", "At night", "screened", "soaks up every hit"):
        expect(box).to_contain_text(words)

    button(box, "Switch it on").click()
    expect(box).to_contain_text("hit on 3+")


def test_the_host_ends_the_wait_for_a_player_who_has_gone(visit, server):
    calm = Scene('survivors = { ann.at = "b", silas.at = "b" }', [a.EndTurn()])
    party = seated(visit, server, calm.game())
    party.play(*calm.answers)
    ann, silas = party.pages
    expect(button(ann, "End the wait")).to_have_count(0)
    silas.close()
    version = party.version
    button(ann, "End the wait").click()
    # The round turns, and the first-player token passes to the same absent player.
    expect(ann.locator(f'[data-version="{version + 1}"][data-busy="false"]')).to_be_visible()
    button(ann, "End the wait").click()
    expect(ann.get_by_text("Your turn")).to_be_visible()


def test_the_host_can_give_up(visit, server):
    ann, silas = seated(visit, server, PAIR.game()).pages
    for name in ("This room", "Give up this game", "Yes, everyone loses"):
        button(ann, name).click()
    expect(silas.get_by_role("dialog", name="Defeat")).to_be_visible()


def test_a_loss_says_its_cause_and_can_be_tried_again(visit, server):
    doomed = Scene(
        """
        survivors.ann = { at = "b", wounds = 2 }
        zombies.b = { walker = 1 }
        """,
        [a.EndTurn()],
    )
    party = seated(visit, server, doomed.game())
    party.play(*doomed.answers)
    (ann,) = party.pages
    expect(ann.get_by_role("dialog", name="Defeat")).to_contain_text("Nobody is left")
    expect(button(ann, "Next mission")).to_have_count(0)

    button(ann, "Try again").click()
    expect(ann.get_by_text("Your turn")).to_be_visible()
    expect(ann.get_by_role("log")).not_to_contain_text("dies")
