"""Nobody's absence ends the evening: loans, latecomers, lost devices and lost connections."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.arrival import PHONE, button
from tests.browser.axe import expect_accessible
from tests.browser.seating import ADA, BORIS, TRIO, Room, configure, notices, place, play, status

WAY_OUT = """
survivors = { ann.at = "c", silas.at = "b" }
exit = "d"
"""
WATCH_STATUS = """() => {
  const status = document.querySelector("p[role=status]:has(> b)");
  window.statuses = [];
  new MutationObserver(() => window.statuses.push(status.textContent))
    .observe(status, { subtree: true, childList: true, characterData: true });
}"""


@pytest.fixture
def room(visit, server, request):
    with Room(visit, server, getattr(request, "param", TRIO)) as room:
        yield room


def held_tokens(page) -> list[str]:
    return [seat["token"] for seat in json.loads(page.evaluate("localStorage['shamble.seats']"))]


def test_two_taps_lend_an_absent_players_survivors_until_they_return(room):
    ada = room.page(ADA, **PHONE)
    expect(ada).to_have_title(re.compile("Your turn"))
    expect(status(ada).get_by_text("next: Boris")).to_be_visible()
    play(room.wire(ADA), "end-turn", "end-turn")
    expect(status(ada)).to_contain_text("Waiting for Boris, who is away")
    expect(ada).not_to_have_title(re.compile("Your turn"))

    button(ada, "Find a stand-in").tap()
    button(ada, "I will").tap()
    expect(status(ada)).to_contain_text("Your turn")
    expect(place(ada, "Ada").get_by_role("img", name="On loan from Boris")).to_be_visible()

    assert room.wire(BORIS).sync()["asked"] == BORIS
    expect(place(ada, "Boris")).to_contain_text("Silas")


def test_my_survivors_are_lent_taken_back_and_handed_to_a_latecomer(visit, room):
    ada, _boris = room.page(ADA), room.wire(BORIS)
    place(ada, "Ada").get_by_role("button", name="Ada").click()
    button(ada.get_by_role("group", name="Who plays Ann and Nelly"), "Boris").click()
    expect(status(ada)).to_contain_text("Waiting for Boris")
    button(notices(ada), "Take back").click()
    expect(status(ada)).to_contain_text("Your turn")

    chen = visit(room.link)
    chen.get_by_label("Your name").fill("Chen")
    expect_accessible(chen)
    button(chen, "Join").click()
    expect(notices(ada)).to_contain_text("Chen has nobody to play.")
    ada.get_by_role("switch", name="Horde forecast").click(trial=True)  # It is not covered.
    button(notices(ada), "Ann").click()
    expect(status(chen)).to_contain_text("Your turn")
    expect(place(ada, "Chen")).to_contain_text("Ann")


def test_a_removed_player_is_told_and_kept_out(room):
    ada, boris = room.page(ADA), room.page(BORIS)
    for name in ("This room", "Boris: seat", "Remove", "Remove and lock the room"):
        button(ada, name).click()

    expect(boris.get_by_role("heading", name="The host has locked this room.")).to_be_visible()
    expect(boris.get_by_role("alert")).to_contain_text("You no longer have a seat here")
    expect(button(boris, "Join")).to_have_count(0)
    assert held_tokens(boris) == []

    expires = datetime.now(UTC) + timedelta(days=365)
    expect(ada.get_by_role("dialog")).to_contain_text(re.compile(f"kept until .*{expires:%Y}"))
    expect_accessible(ada)
    ada.get_by_role("switch", name="Lock the room").click()
    expect(button(boris, "Join")).to_be_visible()
    button(ada, "Close").click()
    expect(place(ada, "Ada")).to_contain_text("Silas")


def test_a_full_room_can_be_watched_with_no_control_to_press(visit, room):
    ada = room.wire(ADA)
    configure(ada, onlookers=True)
    for name in ("Chen", "Dana", "Emil", "Faye"):
        room.join(room.code, name)
    gil = visit(room.link)
    expect(gil.get_by_role("heading")).to_have_text("Every seat in this room is taken.")
    gil.get_by_label("Your name").fill("Gil")
    button(gil, "Just watch").click()

    expect(status(gil)).to_contain_text("Waiting for Ada")
    room.finish_the_round()
    ada.do("vote", round=2, agree=True)
    expect(gil.get_by_role("log")).to_contain_text("Round 2")
    expect(notices(gil)).to_contain_text("Go back to the start of round 2?")
    expect(notices(gil).get_by_role("button")).to_have_count(0)
    expect(gil.locator("[data-do], [data-seat] [aria-haspopup]")).to_have_count(0)
    button(gil, "This room").click()
    offered = gil.get_by_role("dialog").get_by_role("button")
    expect(offered).to_have_text(["×", "Leave for good", "Show my personal link"])


def test_a_personal_link_restores_a_seat_and_a_bad_one_costs_none(visit, room):
    old = room.page(BORIS)
    button(old, "This room").click()
    expect(old.get_by_text("Whoever opens this link plays as you.")).to_be_visible()
    button(old, "Show my personal link").click()
    link = old.get_by_label("Personal link", exact=True).input_value()
    old.close()

    new = visit(link)
    expect(place(new, "Boris")).to_contain_text("you")
    assert new.url == room.link
    assert new.evaluate("navigation.entries().map((entry) => entry.url)") == [room.link]

    new.goto(f"{room.link}#seat={room.tokens[ADA]}")
    expect(new.get_by_role("dialog")).to_contain_text("You already sit here as Boris")
    button(new, "Keep my seat").click()
    assert held_tokens(new) == [room.tokens[BORIS]]

    new.goto(f"{room.link}#seat=not-a-token")
    button(new, "Use the link").click()
    expect(new.get_by_text("That personal link no longer opens a seat.")).to_be_visible()
    expect(place(new, "Boris")).to_contain_text("you")
    assert held_tokens(new) == [room.tokens[BORIS]]

    new.goto(f"{room.link}#seat={room.tokens[ADA]}")
    button(new, "Use the link").click()
    expect(place(new, "Ada")).to_contain_text("you")
    assert held_tokens(new) == [room.tokens[ADA]]


def test_the_hosts_word_restores_a_seat(visit, room):
    ada, boris = room.page(ADA), visit(room.link)
    button(boris, "That’s me: Boris").click()
    button(ada, "Turn away").click()
    expect(boris.get_by_role("alert")).to_have_text("The host did not let you in.")

    boris.get_by_label("Your name").fill("boris")
    expect(button(boris, "Join as someone new")).to_be_visible()
    boris.keyboard.press("Enter")
    number = boris.get_by_label("Your number").text_content()
    boris.reload()
    expect(boris.get_by_label("Your number")).to_have_text(number)
    expect(notices(ada)).to_contain_text(f"they are Boris. Their number is {number}.")
    button(ada, "Let them in").click()
    expect(place(boris, "Boris")).to_contain_text("you")
    assert room.wire(BORIS).greeting["reason"] == "bad-token"


def test_the_hosts_role_is_taken_even_at_the_result_and_passed_back(room):
    ada = room.wire(ADA)
    ada.do("concede")
    ada.socket.close()
    boris = room.page(BORIS)
    button(notices(boris), "Become the host").click()
    button(boris.get_by_role("dialog", name="Defeat"), "Try again").click()
    expect(button(boris, "End the wait")).to_be_visible()

    ada = room.wire(ADA)
    place(boris, "Ada").get_by_role("button", name="Ada").click()
    button(boris, "Make host").click()
    ada.wait_until(lambda: ada.room["host"] == ADA)


def test_a_dead_connection_is_flagged_and_catches_up(room):
    silent, sockets, held_back = False, [], []

    def relay(page_side):
        sockets.append(page_side)
        page_side.connect_to_server().on_message(
            lambda frame: held_back.append((page_side, frame)) if silent else page_side.send(frame)
        )

    boris, ada = room.page(BORIS), room.wire(ADA)
    boris.route_web_socket("**/ws", relay)
    boris.reload()
    expect(status(boris)).to_contain_text("Waiting for Ada")
    silent, dead = True, sockets[-1]
    play(ada, "noise")
    expect(boris.get_by_role("alert")).to_contain_text("Connection lost")
    expect(boris.get_by_role("log")).not_to_contain_text("racket")

    silent = False
    for socket, frame in held_back:
        if socket is not dead:
            socket.send(frame)
    expect(boris.get_by_role("log")).to_contain_text("Ann makes a racket")
    expect(boris.get_by_role("alert")).to_be_hidden()


@pytest.mark.usefixtures("outage")
def test_of_two_taps_across_a_lost_network_one_lands_and_one_is_refused(room):
    ada, tablet = room.page(ADA), room.wire(ADA)
    ada.evaluate("window.sameLoad = true")
    ada.context.set_offline(True)
    expect(ada.get_by_role("alert")).to_contain_text("Connection lost")
    ada.locator('[data-do="noise"]').click()
    play(tablet, {"do": "move", "path": ["c"]})

    ada.context.set_offline(False)
    expect(ada.get_by_text("The table changed before that arrived.")).to_be_visible()
    expect(ada.get_by_role("log")).to_contain_text("Ann moves to Zone 3")
    expect(ada.get_by_role("log")).not_to_contain_text("racket")
    assert ada.evaluate("window.sameLoad")


@pytest.mark.parametrize("room", [WAY_OUT], indirect=True, ids=["way out"])
def test_a_person_and_a_bot_finish_a_quest_together(room):
    configure(room.wire(ADA), bot_pace="fast")
    ada = room.page(ADA)
    place(ada, "Boris").get_by_role("button", name="Boris").click()
    button(ada, "A bot").click()
    expect(place(ada, "Bot")).to_contain_text("Silas")

    ada.evaluate(WATCH_STATUS)
    ada.locator('button[data-zone="d"]').click()
    ada.locator('[data-do="escape"]').click()
    expect(ada.get_by_role("dialog", name="Victory")).to_be_visible()
    seen = ada.evaluate("window.statuses")
    assert any("Bot is playing Heading for safety · Zone 4" in line for line in seen)
