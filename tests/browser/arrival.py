"""The ways into a room, as a player takes them."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from playwright.sync_api import Locator, Page, expect

from tests.support.server import Server

Visit: TypeAlias = Callable[..., Page]

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}


def button(within: Page | Locator, name: str) -> Locator:
    return within.get_by_role("button", name=name, exact=True)


def seat(page: Page, name: str) -> Locator:
    seats = page.get_by_role("region", name="At the table")
    return seats.get_by_role("listitem", name=name, exact=True)


def rename(page: Page, name: str) -> None:
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(seat(page, name)).to_be_visible()


def say(page: Page, text: str) -> None:
    page.get_by_label("Message", exact=True).fill(text)
    page.keyboard.press("Enter")


def host(visit: Visit, server: Server, name: str = "Ada", **device: Any) -> Page:
    """Creates a room from the front page, and waits in its lobby."""
    page = visit(server.url, **device)
    button(page, "Create a room").click()
    rename(page, name)
    return page


def invite_link(page: Page) -> str:
    """The lobby's, or the page's own address where no other computer could use a link."""
    panel = page.get_by_role("region", name="Invite friends")
    link = panel.get_by_role("textbox", name="Invite link")
    expect(link.or_(panel.get_by_text("Only this computer"))).to_be_visible()
    return link.input_value() if link.count() else page.url


def join(visit: Visit, link: str, name: str, **device: Any) -> Page:
    page = visit(link, **device)
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(seat(page, name)).to_be_visible()
    return page


def stored_seat(code: str, token: str) -> str:
    return json.dumps([{"code": code, "token": token, "visited": 0}])


def resume(visit: Visit, server: Server, code: str, token: str, **device: Any) -> Page:
    """Opens a room in a browser that already holds this seat."""
    seats = stored_seat(code, token)
    stored = {"origin": server.url, "localStorage": [{"name": "shamble.seats", "value": seats}]}
    return visit(f"{server.url}/r/{code}", storage_state={"origins": [stored]}, **device)
