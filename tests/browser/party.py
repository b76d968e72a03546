"""Pages round one table, kept in step with a twin of their game."""

from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import msgspec
from playwright.sync_api import Page, expect

from shamble import Game
from shamble.engine.answers import Answer, Aside
from tests.browser.arrival import Visit, resume
from tests.browser.clicking import Hands
from tests.support.server import Server
from tests.support.wire import Wire


@dataclass
class Party:
    server: Server
    code: str
    token: str
    """Any seat's, to ask the server what it holds."""
    pages: list[Page]
    """One for each player."""
    twin: Game

    @property
    def version(self) -> int:
        return int(self.pages[0].locator("[data-version]").get_attribute("data-version"))

    def play(self, *answers: Answer) -> None:
        """Clicks each answer, and checks that the server took just that one."""
        for answer in answers:
            view = self.twin.typed_view()
            by = view.survivors[answer.who] if isinstance(answer, Aside) else view.question
            version = self.version
            Hands(self.pages[by.player], view).give(answer)
            self.twin.play(msgspec.to_builtins(answer))
            self.expect_version(version + 1)

    def expect_version(self, version: int) -> None:
        for page in self.pages:
            expect(page.locator(f'[data-version="{version}"][data-busy="false"]')).to_be_visible()
        with ExitStack() as closing:
            assert Wire(self.server, self.code, self.token, closing).view == self.twin.view()


def seated(visit: Visit, server: Server, game: Game, **device: Any) -> Party:
    """Plants the game in a room, and opens a page for each of its players."""
    code, tokens = server.plant(game)
    pages = [resume(visit, server, code, token, **device) for token in tokens]
    return Party(server, code, tokens[0], pages, game.copy())
