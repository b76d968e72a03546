"""The workshop's map, as a hand draws on it."""

from typing import Literal, TypeAlias

from playwright.sync_api import Locator, Page

Cell: TypeAlias = tuple[int, int]
"""A column and a row. A new or opened quest's plan begins at (0, 0), and stays put as it grows."""
Point: TypeAlias = tuple[float, float]

_ON_SCREEN = """(frame, points) => {
  frame.scrollIntoView({ block: "nearest" });
  const world = frame.firstElementChild;
  const { a: zoom } = new DOMMatrix(world.style.transform);
  const origin = world.getBoundingClientRect();
  const spots = points.map(([x, y]) => [origin.x + x * 100 * zoom, origin.y + y * 100 * zoom]);
  return spots.every(([x, y]) => document.elementFromPoint(x, y) === frame) ? spots : null;
}"""


def middle(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


def between(one: Cell, other: Cell) -> Point:
    return (one[0] + other[0] + 1) / 2, (one[1] + other[1] + 1) / 2


class Drawing:
    """Tools and their choices go by their ids in web/src/workshop/map/tools.ts."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.frame = page.get_by_role("application")

    def take(self, tool: str, choice: str | None = None) -> None:
        groups = self.page.locator("section", has=self.frame).get_by_role("radiogroup")
        groups.first.locator(f"[value='{tool}']").check()
        if choice:
            groups.last.locator(f"[value='{choice}']").check()

    def on_screen(self, *points: Point) -> list[Point]:
        """Zooms out until they are all in view."""
        for _ in range(8):
            if spots := self.frame.evaluate(_ON_SCREEN, [list(point) for point in points]):
                return [(x, y) for x, y in spots]
            self.frame.press("-")
        raise AssertionError(f"{points} cannot be brought into view")

    def drag(self, *points: Point, button: Literal["left", "right"] = "left") -> None:
        """Through one point, it is a click."""
        first, *rest = self.on_screen(*points)
        self.page.mouse.move(*first)
        self.page.mouse.down(button=button)
        for spot in rest:
            self.page.mouse.move(*spot)
        self.page.mouse.up(button=button)

    def use(self, tool: str, *cells: Cell, choice: str | None = None) -> None:
        """One stroke through these cells."""
        self.take(tool, choice)
        self.drag(*map(middle, cells))

    def street(self, *corners: Cell) -> None:
        self.use("street", *corners)

    def room(self, *corners: Cell) -> None:
        self.use("room", *corners)

    def join(self, *cells: Cell) -> None:
        self.use("join", *cells)

    def border(self, tool: str, one: Cell, other: Cell, choice: str | None = None) -> None:
        """A wall, an opening, a door or a split, between two neighbours."""
        self.take(tool, choice)
        self.drag(between(one, other))

    def door(self, one: Cell, other: Cell, way: str = "closed-door") -> None:
        self.border("door", one, other, way)

    def place(self, thing: str, cell: Cell, choice: str | None = None) -> None:
        self.use(thing, cell, choice=choice)

    def pick(self, cell: Cell) -> None:
        """Answers a form that waits for a Zone."""
        self.drag(middle(cell))

    @property
    def zones(self) -> Locator:
        """Their names."""
        return self.frame.locator("[data-zone]")

    @property
    def lit(self) -> Locator:
        """Each has its Zone's name in `data-lit`."""
        return self.frame.locator("[data-lit]")
