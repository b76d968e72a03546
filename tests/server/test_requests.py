"""The limits on requests, at the manual's figures, on a clock that stands still."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import httpx
import pytest

from shamble.server import api, hub
from shamble.server.app import create_app
from shamble.server.limits import Limits
from shamble.server.settings import Settings
from tests.support.wire import PATIENCE


@pytest.fixture
def serving(tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "Limits", partial(Limits, clock=lambda: 0))

    @asynccontextmanager
    async def serve():
        async with (
            asyncio.timeout(PATIENCE),
            create_app(Settings(data=tmp_path)) as app,
            httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://x/api") as http,
        ):
            yield http

    return serve


async def stalling(begun):
    yield b'{"name": '
    begun.release()
    await asyncio.Event().wait()


@pytest.mark.parametrize(
    ("method", "path", "body", "allowed", "named"),
    [
        ("GET", "/rooms/CODE", None, 200, "visits"),
        ("GET", "/quests/shared/gone", None, 200, "visits"),
        ("GET", "/rooms/AAA", None, 30, "wrong guesses"),
        ("GET", "/rooms/AAA/game", None, 30, "wrong guesses"),
        ("POST", "/rooms", {"name": "Boris"}, 30 - 1, "new rooms"),
        ("POST", "/rooms/CODE/knocks", {"seat": 0}, 30 - 1, "new rooms"),
        ("GET", "/rooms/CODE/tally", None, 20, "reports"),
        ("GET", "/rooms/CODE/game", None, 60, "files"),
        ("GET", "/replays/gone", None, 60, "files"),
        ("POST", "/games?name=Boris", {}, 60, "files"),
        ("POST", "/quests", {}, 40, "shared quests"),
        ("POST", "/workshop/check", {}, 200, "workshop requests"),
        ("POST", "/workshop/trial?seed=0", {}, 200, "trial games"),
    ],
)
async def test_so_many_pass_and_the_next_is_told_why_not(
    serving, method, path, body, allowed, named
):
    async with serving() as http:
        grant = (await http.post("/rooms", json={"name": "Ada"})).json()
        http.headers["Authorization"] = f"Bearer {grant['token']}"
        ask = partial(http.request, method, path.replace("CODE", grant["code"]), json=body)
        assert 429 not in [(await ask()).status_code for _ in range(allowed)]
        refused = await ask()
    assert (refused.status_code, named in refused.json()["message"]) == (429, True)


async def test_only_so_many_of_the_workshops_requests_are_under_way(serving):
    begun = asyncio.Semaphore(0)
    async with serving() as http, asyncio.TaskGroup() as group:
        check = partial(http.post, "/workshop/check")
        slow = [group.create_task(check(content=stalling(begun))) for _ in range(16)]
        for _ in slow:
            await begun.acquire()
        assert (await check(json={})).json()["reason"] == "too-many"
        for task in slow:
            task.cancel()


async def test_a_body_that_stops_coming_is_refused_as_cut_short(serving, monkeypatch):
    monkeypatch.setattr(api, "_BODY_SECONDS", 0.01)
    async with serving() as http:
        refusal = (await http.post("/rooms", content=stalling(asyncio.Semaphore()))).json()
    assert (refusal["reason"], "truncated" in refusal["message"]) == ("malformed", True)


@pytest.mark.parametrize("path", ["/games?name=Ada", "/quests", "/workshop/check"])
async def test_no_file_is_checked_for_ever(serving, monkeypatch, path):
    monkeypatch.setattr(hub, "PAPERWORK", hub.PAPERWORK._replace(seconds=0))
    async with serving() as http:
        assert "took too long" in (await http.post(path, json={})).json()["message"]
