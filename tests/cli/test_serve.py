import socket
import subprocess
import sys
import time

import pytest

from rollwise.web import port
from tests.support.server import COMMAND, environment, run


def test_the_default_port_moves_on_past_a_rollwise_with_other_games(server, tmp_path, monkeypatch):
    monkeypatch.setattr(port, "DEFAULT_PORT", server.port)
    monkeypatch.setattr(port, "_PORTS_TRIED", 1)
    found = port.find_port(None, tmp_path / "other.db")
    with found.listener:
        assert found.number != server.port
        assert found.listener.getsockname() == ("127.0.0.1", found.number)
    assert port.find_port(None, server.home / "rollwise.db") == port.Port(server.port, None)


def test_a_second_command_points_at_the_first(server, home):
    result = run(home, "serve", "--port", server.port, "--no-browser")
    assert (result.returncode, result.stdout) == (
        0,
        f"Rollwise is already running at {server.url}/\n",
    )


def test_a_port_that_was_asked_for_and_is_busy_is_refused(home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = run(home, "serve", "--port", other.getsockname()[1], "--no-browser")
    assert result.returncode == 2
    assert "another program is using it" in result.stderr


def test_a_damaged_database_stops_the_command_with_a_sentence(home):
    home.mkdir()
    (home / "rollwise.db").write_text("Dear diary")
    result = run(home, "serve", "--port", 0, "--no-browser")
    assert result.returncode == 2
    assert result.stderr.startswith("The database")
    assert (home / "rollwise.db").read_text() == "Dear diary"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_serve_opens_the_browser_at_the_address_that_it_prints(home, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"')
    browser.chmod(0o755)
    env = environment(home, BROWSER=str(browser))
    with subprocess.Popen(
        [*COMMAND, "serve", "--port=0"], env=env, stdout=subprocess.PIPE
    ) as serving:
        try:
            printed = serving.stdout.readline().decode()
            for _ in range(200):
                if opened.exists():
                    break
                time.sleep(0.05)
        finally:
            serving.kill()
    assert printed == f"Rollwise is ready at {opened.read_text()}"
