"""Being together at the table: chat, pings, what others are lining up, and votes."""

import pytest
from playwright.sync_api import expect

from tests.browser.arrival import PHONE, button, say
from tests.browser.axe import expect_accessible
from tests.browser.seating import ADA, BORIS, Room, notices, play, status

ODD = "<img src=x onerror=f()> <who/> **b** https://a.example $t(send) {{n}} 🧟‍♀️ שלום 你好"


@pytest.fixture
def room(visit, server):
    with Room(visit, server) as room:
        yield room


def test_chat_stays_text_in_its_place_and_leaves_my_draft_and_panel_alone(room):
    ada, boris = room.wire(ADA), room.page(BORIS)
    log, field = boris.get_by_role("log"), boris.get_by_label("Message", exact=True)
    boris.locator('[data-dashboard] [data-slot="hand1"]').click()
    expect(boris.locator("[data-hint]")).to_contain_text("Short Bow")
    field.fill("Wait for m")

    play(ada, "noise")
    ada.ask({"type": "say", "id": "odd", "text": ODD})
    play(ada, {"do": "move", "path": ["c"]})
    expect(log).to_contain_text(f"racket in Zone 2Ada: {ODD}Ann moves to Zone 3")
    expect(log.locator("a, img")).to_have_count(0)
    expect(boris.locator("[data-herald]")).to_contain_text("Ann moves to Zone 3.")
    expect(field).to_have_value("Wait for m")
    expect(field).to_be_focused()
    expect(boris.locator("[data-hint]")).to_contain_text("Short Bow")

    say(boris, "\u200b")
    expect(boris.get_by_text("That message is empty or too long.")).to_be_visible()
    expect(field).to_have_value("\u200b")
    say(boris, "Coming")
    expect(log).to_contain_text("Boris: Coming")
    boris.reload()
    expect(log).to_contain_text(f"Ada: {ODD}Ann moves to Zone 3Boris: Coming")


def test_a_phone_shows_a_bubble_and_counts_what_is_unread(room):
    ada, boris = room.wire(ADA), room.page(BORIS, **PHONE)
    for text in ("Left?", "Or right?"):
        ada.ask({"type": "say", "id": text[0], "text": text})
    expect(boris.locator("[data-bubble]")).to_have_text("Ada: Or right?")
    bubble, line = boris.locator("[data-bubble]").bounding_box(), status(boris).bounding_box()
    assert bubble["y"] >= line["y"] + line["height"]
    unread = boris.locator('[role=img][aria-label="2 unread messages"]')
    unread.tap()
    expect(boris.get_by_role("log")).to_contain_text("Ada: Left?")
    expect(unread).to_have_count(0)
    expect_accessible(boris)


def test_pings_and_a_lined_up_move_are_seen_by_the_others(room):
    ada, boris = room.page(ADA), room.page(BORIS)
    zone = ada.locator('button[data-zone="c"]')
    zone.hover()
    expect(boris.locator('[data-sign="lined-up"][data-at="c"]')).to_have_text("Ada")
    expect(status(boris)).to_contain_text("Lining up a move to Zone 3")

    zone.click(button="right")
    expect(boris.locator('[data-sign="ping"][data-at="c"]')).to_have_text("Ada")
    expect(boris.get_by_role("log")).to_contain_text("Ada points at Zone 3")
    expect(boris.get_by_role("log")).not_to_contain_text("moves")


def test_a_vote_is_refused_and_then_goes_ahead_without_a_voter_who_dropped_out(room):
    ada, boris = room.page(ADA), room.page(BORIS)
    room.finish_the_round()

    def propose():
        for name in ("This room", "Go back a round", "Round 2"):
            button(ada, name).click()
        expect(notices(boris)).to_contain_text("In favour: Ada. Waiting for Boris.")

    propose()
    button(boris, "Play on").click()
    expect(ada.get_by_role("log")).to_contain_text("The vote is off")
    propose()
    boris.close()
    button(ada, "Go back without them").click()
    expect(ada.get_by_role("log")).to_contain_text("Back to round 2, by the table’s vote")


def test_a_defeat_is_undone_by_the_tables_vote(room):
    ada, boris = room.wire(ADA), room.page(BORIS)
    room.finish_the_round()
    ada.sync()
    ada.do("concede")
    expect(boris.get_by_role("dialog", name="Defeat")).to_be_visible()
    ada.do("vote", round=2, agree=True)
    button(notices(boris), "Go back").click()
    expect(status(boris)).to_contain_text("Your turn")
    expect(boris.get_by_role("dialog")).to_have_count(0)
