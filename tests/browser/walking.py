"""Reaches anything on the board by keyboard, once the focus is on it."""

from playwright.sync_api import Page

MOST_STOPS = 100


def _press_until(page: Page, key: str, attribute: str, wanted: str | None) -> None:
    for _ in range(MOST_STOPS):
        if page.locator("[data-walk]:focus").get_attribute(attribute) == wanted:
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never leads to {wanted}")


def walk_to(page: Page, zone: str) -> None:
    _press_until(page, "PageDown", "data-walk", zone)
    _press_until(page, "Space", "data-on", None)


def reach(page: Page, zone: str, kind: str, name: str) -> None:
    """A `target`, `door`, `objective`, `loot` or `survivor`, named as its button is."""
    walk_to(page, zone)
    _press_until(page, "Space", "data-on", f"{kind} {name}")
