"""Undo, and the ways in which other online tables have lost or doubled an input."""

import pytest
from playwright.sync_api import Page, WebSocketRoute, expect

from shamble.engine import answers as a
from tests.browser.arrival import button, resume
from tests.browser.clicking import SMALL_PHONE, Hands
from tests.browser.party import Party, seated
from tests.browser.scenes import PAIR, Scene

pytestmark = pytest.mark.usefixtures("unpainted")

ALONE = Scene(
    'survivors.ann = { at = "a", hands = ["sword"] }', [a.Move(("A",)), a.Search(), a.Keep("pack1")]
)


class BadLine:
    """Stands between a page and the server, and can lose what the server says."""

    def __init__(self, page: Page) -> None:
        self.deaf = False
        self.lost: list[str] = []
        self.inputs = 0
        page.route_web_socket("**/ws", self._connect)
        page.reload()

    def _connect(self, socket: WebSocketRoute) -> None:
        self.socket = socket
        server = socket.connect_to_server()

        def say(frame: str) -> None:
            self.inputs += '"type":"input"' in frame
            server.send(frame)

        socket.on_message(say)
        server.on_message(lambda frame: (self.lost.append if self.deaf else socket.send)(frame))

    def mend(self) -> None:
        """What was held up arrives after all."""
        self.deaf = False
        for frame in self.lost:
            self.socket.send(frame)


def expect_undone(party: Party, version: int) -> None:
    party.twin.undo()
    party.expect_version(version + 1)


def undo(party: Party) -> None:
    version = party.version
    button(party.pages[0], "Undo").click()
    expect_undone(party, version)


def test_undo_restores_free_actions_and_takes_back_the_action_of_yellow(visit, server):
    rising = Scene(
        """
        survivors.nelly = { at = "a", xp = 2, skills = ["+1 free Move Action"] }
        objectives = ["b"]
        """,
        [a.Move(("b",)), a.MakeNoise(), a.MakeNoise(), a.TakeObjective(), a.MakeNoise()],
    )
    party = seated(visit, server, rising.game())
    left = party.pages[0].locator('[data-coach="actions"]')
    start = party.twin.view()
    party.play(*rising.answers)
    expect(left).to_have_text("0 of 4")

    for shown in ("1 of 4", "1 of 3", "2 of 3", "3 of 3", "3 of 3Free: move"):
        undo(party)
        expect(left).to_have_text(shown)
    assert party.twin.view() == start
    expect(button(party.pages[0], "Undo")).to_be_disabled()


def test_undo_stops_at_a_seen_card_and_a_reload_brings_no_second_one(visit, server):
    party = seated(visit, server, ALONE.game())
    (ann,) = party.pages
    party.play(*ALONE.answers[:2])
    (card,) = party.twin.typed_view().question.cards
    found = ann.locator("[data-sheet]").get_attribute("aria-label")
    expect(button(ann, "Undo")).to_be_disabled()
    ann.keyboard.press("z")

    ann.reload()
    expect(ann.get_by_role("region", name=found)).to_be_visible()
    party.play(a.Keep("pack1"))
    assert sorted(item.card for item in party.twin.typed_view().survivors["ann"].gear.values()) == (
        sorted([card, "sword"])
    )

    undo(party)
    expect(ann.get_by_role("region", name=found)).to_be_visible()
    expect(button(ann, "Undo")).to_be_disabled()


def test_a_double_undo_a_stale_undo_and_a_resend_each_count_once_at_most(visit, server):
    party = seated(visit, server, ALONE.game())
    (ann,) = party.pages
    party.play(a.MakeNoise(), a.MakeNoise(), a.MakeNoise())
    version = party.version
    button(ann, "Undo").dblclick()
    expect_undone(party, version)

    phone = resume(visit, server, party.code, party.token)
    line = BadLine(phone)
    expect(button(phone, "Undo")).to_be_enabled()
    line.deaf = True
    undo(party)
    button(phone, "Undo").click()
    line.mend()
    expect(phone.get_by_text("The table changed before that arrived")).to_be_visible()
    party.pages.append(phone)
    party.expect_version(version + 2)

    line.deaf = True
    button(phone, "Noise").click()
    expect(ann.locator(f'[data-version="{version + 3}"]')).to_be_visible()
    line.deaf = False
    line.socket.close()
    party.twin.play({"do": "noise"})
    party.expect_version(version + 3)
    assert line.inputs == 3


def test_end_turn_keeps_its_place_and_no_second_tap_or_enter_falls_on_it(visit, server):
    two = Scene('players = [["ann", "silas"]]\nsurvivors = { ann.at = "a", silas.at = "a" }')
    party = seated(visit, server, two.game(), **SMALL_PHONE)
    (page,) = party.pages
    hands = Hands(page, party.twin.typed_view())
    end = page.locator('[data-do="end-turn"]')
    place = end.bounding_box()

    hands.point("zone", "b")
    assert end.bounding_box() == place
    for answer in (a.Move(("A",)), a.MakeNoise(), a.MakeNoise()):
        party.play(answer)
        assert end.bounding_box() == place
        expect(end).not_to_be_focused()

    version = party.version
    end.press("Enter")
    party.twin.play({"do": "end-turn"})
    party.expect_version(version + 1)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    party.play(a.MakeNoise())
    assert party.version == version + 2


def test_the_moves_of_others_leave_my_zoom_my_words_and_my_dialog_alone(visit, server):
    party = seated(visit, server, PAIR.game())
    _, silas = party.pages
    world = silas.locator('[data-coach="board"] [data-theme]')
    fitted = world.get_attribute("style")
    silas.locator('[data-coach="board"]').hover()
    silas.mouse.wheel(0, -100)
    expect(world).not_to_have_attribute("style", fitted)
    zoom = "element => new DOMMatrix(element.style.transform).a"
    before = world.evaluate(zoom)
    chat = silas.locator("[data-chat] input")
    chat.press_sequentially("gone? ")

    party.play(a.MakeNoise())
    expect(chat).to_be_focused()
    expect(chat).to_have_value("gone? ")

    button(silas, "The team's gear").click()
    party.play(a.Move(("c",)), a.EndTurn())
    expect(silas.get_by_role("dialog", name="The team's gear")).to_contain_text("Zone 3")
    assert world.evaluate(zoom) == before
