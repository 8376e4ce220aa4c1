import errno
import socket
import subprocess
import sys
from functools import partial

import pytest

from rollwise import RollwiseError
from rollwise.web import port
from tests.support.server import COMMAND, Server, environment, refused, run
from tests.support.stand_in import python_that_runs
from tests.support.waiting import until

# As macOS and Windows let 127.0.0.1 and 0.0.0.0 have one port at once.
BOTH_CAN_BIND = """
import functools, socket
socket.create_server = functools.partial(socket.create_server, reuse_port=True)
"""
NETWORK_IS_TAKEN = """
import errno, socket

def create_server(address, real=socket.create_server):
    if not address[0]:
        raise OSError(errno.EADDRINUSE, "Address already in use")
    return real(address)

socket.create_server = create_server
"""

needs_reuse_port = pytest.mark.skipif(
    not hasattr(socket, "SO_REUSEPORT"), reason="the stand-in shares a port by SO_REUSEPORT"
)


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


@needs_reuse_port
def test_where_both_can_bind_a_second_command_still_finds_the_first(home, tmp_path):
    system = python_that_runs(BOTH_CAN_BIND, tmp_path)
    with Server(home, **system) as first:
        again = "serve", "--port", first.port, "--no-browser"
        result = run(home, *again, "--lan", **system)
        assert (result.returncode, "for this computer alone" in result.stderr) == (2, True)
        assert first.api.post("/api/network", json={"lan": True}).status_code == 204
        result = run(home, *again, **system)
        assert result.stdout.startswith(f"Rollwise is already running at {first.url}/owner/")


@needs_reuse_port
def test_where_both_can_bind_another_programs_port_is_left_to_it(tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
    monkeypatch.setattr(port, "_ANSWER_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as other:
        number = other.getsockname()[1]
        with pytest.raises(RollwiseError, match="another program is using it"):
            port.find_port(number, tmp_path / "rollwise.db", lan=True)


@needs_reuse_port
def test_where_both_can_bind_the_port_is_never_silent_while_it_moves(monkeypatch):
    monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
    old = port.listen_on(0, lan=False)
    number = old.getsockname()[1]

    def close_and_knock():
        old.close()
        socket.create_connection(("127.0.0.1", number)).close()

    with port.listen_again(number, True, close_and_knock) as new:
        assert (new.getsockname(), old.fileno()) == (("0.0.0.0", number), -1)


def test_a_system_that_is_slow_to_refuse_does_not_hold_up_the_start(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        number, allowed = free.getsockname()[1], []

    def connect_as_windows_does(address, timeout, *_):
        allowed.append(timeout)
        raise TimeoutError

    monkeypatch.setattr(socket, "create_connection", connect_as_windows_does)
    with port.find_port(number, tmp_path / "rollwise.db").listener as listener:
        assert listener.getsockname() == ("127.0.0.1", number)
    assert 0 < sum(allowed) <= 0.05


def test_a_rollwise_that_the_first_knock_missed_is_found_when_binding_fails(server, monkeypatch):
    monkeypatch.setattr(port, "_is_listening", lambda number: False)
    assert port.find_port(server.port, server.home / "rollwise.db") == port.Port(server.port, None)


def test_a_port_that_windows_reserves_is_refused_in_its_words(tmp_path, monkeypatch):
    def forbid(address):
        raise OSError(errno.EACCES, f"Access is forbidden. (while attempting to bind on {address})")

    monkeypatch.setattr(socket, "create_server", forbid)
    with pytest.raises(RollwiseError, match=r"cannot be used: Access is forbidden\. Choose"):
        port.find_port(0, tmp_path / "rollwise.db")


def test_a_network_that_cannot_be_opened_leaves_the_server_where_it_was(home, tmp_path):
    with Server(home, **python_that_runs(NETWORK_IS_TAKEN, tmp_path)) as server:
        refused(server.api.post("/api/network", json={"lan": True}), 422, "another program")
        assert server.api.get("/api/network").json()["lan"] is False
        assert port.find_port(server.port, home / "rollwise.db").listener is None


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
            until(opened.exists)
        finally:
            serving.kill()
    assert printed == f"Rollwise is ready at {opened.read_text()}"
