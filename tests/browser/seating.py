"""A game where some seats are pages, and the rest bare sockets, which cost far less."""

from typing import Any

from playwright.sync_api import Locator, Page, expect

from tests.browser.arrival import Visit, resume
from tests.browser.scenes import Scene
from tests.support.server import Server
from tests.support.wire import Visitor, Wire

TRIO = """
players = [["ann", "nelly"], ["silas"]]
survivors.ann = { at = "b", hands = ["sword"], backpack = ["apples"] }
survivors.nelly = { at = "a", hands = ["axe"] }
survivors.silas = { at = "b", hands = ["short-bow"], backpack = ["water"] }
"""
ADA, BORIS = 0, 1


class Room(Visitor):
    """Ada is the host and moves first. Boris has the second seat."""

    def __init__(self, visit: Visit, server: Server, position: str = TRIO) -> None:
        super().__init__(server)
        self.visit = visit
        self.code, self.tokens = server.plant(Scene(position, []).game())
        self.link = f"{server.url}/r/{self.code}"

    def page(self, seat: int, **device: Any) -> Page:
        page = resume(self.visit, self.server, self.code, self.tokens[seat], **device)
        expect(page.locator("[data-version]")).to_be_visible()
        return page

    def wire(self, seat: int) -> Wire:
        return self.connect(self.code, self.tokens[seat])

    def finish_the_round(self) -> None:
        """A staged round has no start to go back to. Boris begins the next one."""
        for seat, turns in ((ADA, 2), (BORIS, 1)):
            wire = self.wire(seat)
            play(wire, *["end-turn"] * turns)
            wire.socket.close()


def place(page: Page, name: str) -> Locator:
    return page.get_by_role("list", name="The team").get_by_role("listitem", name=name, exact=True)


def notices(page: Page) -> Locator:
    return page.locator("[data-notices]")


def status(page: Page) -> Locator:
    return page.locator("p[role=status]:has(> b)")


def play(wire: Wire, *answers: str | dict[str, Any]) -> None:
    wire.sync()
    for answer in answers:
        wire.do("play", answer={"do": answer} if isinstance(answer, str) else answer)


def configure(host: Wire, **settings: Any) -> None:
    host.do("configure", settings=host.sync()["room"]["settings"] | settings)
