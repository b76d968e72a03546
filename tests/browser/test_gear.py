"""Cards are moved by tapping and by dragging."""

import pytest
from playwright.sync_api import expect

from shamble.engine import answers as a
from tests.browser.axe import expect_accessible
from tests.browser.clicking import SMALL_PHONE, Hands
from tests.browser.party import seated
from tests.browser.scenes import Scene

pytestmark = pytest.mark.usefixtures("unpainted")

CAMP = Scene(
    """
    players = [["ann", "silas"]]
    survivors.ann = { at = "A", hands = ["sword"], backpack = ["longbow"] }
    survivors.silas = { at = "A", hands = ["short-bow"] }
    """,
    [a.Search(), a.Keep("pack2")],
)


@pytest.mark.parametrize("device", [{}, SMALL_PHONE], ids=["mouse", "finger"])
def test_a_find_and_a_trade_by_dragging(visit, server, device):
    party = seated(visit, server, CAMP.game(), **device)
    (page,) = party.pages
    hands = Hands(page, party.twin.typed_view())
    sheet, dashboard, slot = hands.sheet, hands.dashboard, hands.slot

    party.play(a.Search())
    version = party.version
    hands.drag(sheet.locator("[data-found]"), slot(sheet, "ann", "pack3"))
    party.twin.play({"do": "keep", "slot": "pack2"})
    party.expect_version(version + 1)

    # A tap on a card and on a slot begins a draft, which is free to cancel.
    hands.press(slot(dashboard, "ann", "hand1"))
    hands.press(slot(dashboard, "ann", "hand2"))
    expect(slot(sheet, "ann", "hand2")).to_contain_text("Sword")
    hands.do(sheet, "back")
    expect(slot(dashboard, "ann", "hand1")).to_contain_text("Sword")

    hands.drag(slot(dashboard, "ann", "hand1"), slot(dashboard, "ann", "hand2"))
    hands.drag(slot(sheet, "ann", "pack1"), slot(sheet, "silas", "body"))
    expect(slot(sheet, "ann", "pack1")).to_contain_text("Longbow")
    hands.drag(slot(sheet, "ann", "pack1"), slot(sheet, "silas", "hand1"))
    expect_accessible(page, "[data-sheet]")
    hands.do(sheet, "arrange")

    shifts = [
        ("sword", "ann", "hand1", "ann", "hand2"),
        ("longbow", "ann", "pack1", "silas", "hand1"),
        ("short-bow", "silas", "hand1", "ann", "pack1"),
    ]
    fields = ("card", "owner", "slot", "to", "to_slot")
    party.twin.play(
        {"do": "arrange", "shifts": [dict(zip(fields, s, strict=True)) for s in shifts]}
    )
    party.expect_version(version + 2)
