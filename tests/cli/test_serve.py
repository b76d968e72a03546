import os
import socket
import subprocess
import sys

import httpx
import pytest
from typer.main import get_command

from shamble.cli import app
from shamble.cli.options import origin
from shamble.storage.engines import FILE_NAME
from tests.support.commands import SHAMBLE, mistake
from tests.support.server import Server
from tests.support.wire import Visitor


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["dance"], "No such command 'dance'"),
        (["serve", "--loud"], "--loud"),
        (["serve", "--port", "http"], "--port"),
        (["serve", "--port", "65536"], "65535"),
        (["serve", "--keep-days", "0"], "--keep-days"),
        (["serve", "--public-url", "game.example.org"], "like https://"),
        (["serve", "--public-url", "https://example.org/shamble"], "at the root"),
        (["serve", "--public-url", "https://example.org:port"], "not an address"),
        (["serve", "--trust-proxy", "127.0.0.1,caddy"], "'caddy' is not an IP address"),
        (["serve", "--stun", "example.org"], "like stun:"),
        (["serve", "--turn", "stun:example.org"], "like turn:"),
        (["serve", "--turn", "turn:example.org"], "--turn needs --turn-secret"),
        (["serve", "--key", "key.pem"], "--key needs --cert"),
        (["serve", "--redis", "redis://127.0.0.1:1"], "--redis needs --database"),
        (["serve", "--database", "games.db"], "postgresql://"),
    ],
)
def test_a_wrong_command_line_gets_one_line(arguments, cause):
    assert cause in mistake(*arguments)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("https://Game.Example.org:443/", "https://game.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
        ("https://пример.test", "https://xn--e1afmkfd.test"),
    ],
)
def test_a_public_address_is_written_as_browsers_write_it(typed, written):
    assert origin(typed) == written


def test_every_flag_has_its_variable_and_its_line_in_the_manual(pytestconfig):
    manual = (pytestconfig.rootpath / "docs/operating.md").read_text()
    for option in get_command(app).commands["serve"].params:
        assert option.envvar == f"SHAMBLE_{option.name.upper()}"
        assert f"| `{option.opts[0]}" in manual


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = mistake("serve", "--port", port, "--data", tmp_path)
    assert f"port {port}: Address already in use" in line


def test_an_unusable_data_folder_gets_one_line_and_is_left_alone(tmp_path):
    file = tmp_path / FILE_NAME
    file.write_text("not a database, but somebody's notes")

    assert "cannot make the folder" in mistake("serve", "--port", 0, "--data", file)
    assert "is not a database" in mistake("serve", "--port", 0, "--data", tmp_path)
    assert file.read_text() == "not a database, but somebody's notes"


def test_variables_stand_in_for_flags(tmp_path):
    settings = {
        "SHAMBLE_HOST": "localhost",
        "SHAMBLE_PORT": "0",
        "SHAMBLE_DATA": str(tmp_path / "new folder"),
        "SHAMBLE_NO_RATE_LIMITS": "1",
    }
    with subprocess.Popen(
        [*SHAMBLE, "serve"], env=os.environ | settings, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[-1]
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as http:
                assert http.get("/healthz").status_code == 200
                assert {http.get("/api/rooms/AAA-000").status_code for _ in range(60)} == {404}
        finally:
            server.kill()
    assert not url.endswith(":8000")
    assert (tmp_path / "new folder" / FILE_NAME).exists()


def test_a_server_told_to_stop_says_nothing_and_leaves_one_whole_file(tmp_path):
    with Server(tmp_path) as server, Visitor(server) as visitor:
        visitor.game(2)
        server.process.terminate()
        server.process.communicate()
    assert (server.process.returncode, server.log.read_text()) == (0, "")
    assert {file.name for file in tmp_path.iterdir()} == {FILE_NAME, "address.txt", "server.log"}


def test_other_commands_do_not_wait_for_the_server_to_be_imported():
    script = "import sys, shamble.cli; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"uvicorn", "starlette", "sqlalchemy"} & set(imported)
