"""A server that cannot give a browser its room says why, and costs nobody their seat."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from shamble import Game
from shamble.storage.engines import FILE_NAME
from tests.browser.arrival import resume
from tests.support.server import Server

pytestmark = pytest.mark.usefixtures("unpainted")

GAME = Game.new("black-plague/danse-macabre", seed=1, players=[["ann"]])


@pytest.mark.usefixtures("outage")
def test_a_start_on_the_wrong_data_takes_no_seat_away(visit, tmp_path):
    with Server(tmp_path / "right") as server:
        code, (token,) = server.plant(GAME)
        page = resume(visit, server, code, token)
        expect(page.locator("[data-version]")).to_be_visible()
        page.wait_for_load_state("networkidle")

        server.data = tmp_path / "wrong"
        server.restart()
        expect(page.get_by_role("heading", name="No room has that code.")).to_be_visible()

        server.data = tmp_path / "right"
        server.restart()
        page.reload()
        expect(page.locator("[data-version]")).to_be_visible()
        page.goto(server.url)
        expect(page.get_by_role("region", name="Continue")).to_contain_text("Round 1")


def test_a_damaged_room_says_so_and_opens_once_it_is_mended(visit, server):
    code, (token,) = server.plant(GAME)
    with closing(sqlite3.connect(server.data / FILE_NAME, isolation_level=None)) as database:
        (state,) = database.execute("SELECT state FROM positions").fetchone()
        database.execute("UPDATE positions SET state = ?", [state[:-9]])
        page = resume(visit, server, code, token)
        expect(page.get_by_text("The server cannot read this room")).to_be_visible()
        database.execute("UPDATE positions SET state = ?", [state])
    expect(page.locator("[data-version]")).to_be_visible()
