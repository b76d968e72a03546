import gzip
from unittest.mock import Mock

import httpx
import pytest

from shamble.server.app import create_app
from shamble.server.settings import Settings

PAGE = "<!doctype html><title>Shamble</title>"


@pytest.fixture
def bundle(tmp_path):
    (tmp_path / "bundle/assets").mkdir(parents=True)
    (tmp_path / "bundle/index.html").write_text(PAGE)
    (tmp_path / "bundle/assets/app-1a2b.js").write_text("play();" * 200)
    return tmp_path / "bundle"


@pytest.fixture
async def http(tmp_path, bundle):
    async with create_app(Settings(data=tmp_path), bundle=bundle) as app:
        transport = httpx.ASGITransport(app)
        async with httpx.AsyncClient(transport=transport, base_url="http://127.0.0.1") as client:
            yield client


@pytest.mark.parametrize("path", ["/", "/rules", "/workshop", "/r/ROT-742", "/r/rot742/"])
async def test_the_front_page_and_invite_links_get_the_page_afresh(http, path):
    response = await http.get(path)
    assert (response.text, response.headers["Cache-Control"]) == (PAGE, "no-cache")


async def test_assets_are_compressed_and_cached_for_good(http):
    headers = (await http.get("/assets/app-1a2b.js")).headers
    assert headers["Content-Type"].startswith("text/javascript")
    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]


async def test_an_asset_is_compressed_once_and_again_when_it_changes(http, bundle, monkeypatch):
    monkeypatch.setattr(gzip, "compress", Mock(wraps=gzip.compress))
    for _ in range(3):
        assert (await http.get("/assets/app-1a2b.js")).text == "play();" * 200
    assert gzip.compress.call_count == 1

    (bundle / "assets/app-1a2b.js").write_text("stop();")
    assert (await http.get("/assets/app-1a2b.js")).text == "stop();"


async def test_an_asset_comes_plain_or_not_at_all_to_those_who_ask_so(http):
    plain = await http.get("/assets/app-1a2b.js", headers={"Accept-Encoding": "identity"})
    assert "Content-Encoding" not in plain.headers
    held = {"If-None-Match": (await http.get("/assets/app-1a2b.js")).headers["ETag"]}
    assert (await http.get("/assets/app-1a2b.js", headers=held)).status_code == 304


@pytest.mark.parametrize("path", ["/assets/old.js", "/api/nothing", "/%2e%2e/shamble.sqlite3"])
async def test_nothing_else_is_served(http, path):
    assert (await http.get(path)).status_code == 404


async def test_a_server_without_its_client_says_how_to_build_it(http, bundle):
    (bundle / "index.html").unlink()
    response = await http.get("/")
    assert response.status_code == 503
    assert "npm run build" in response.text


async def test_an_unknown_address_gets_the_page_that_says_so(http):
    lost = await http.get("/what/ever")
    assert (lost.status_code, lost.text) == (404, (await http.get("/")).text)
