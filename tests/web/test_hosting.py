"""The real server: opened to the network, streaming, and behind a real nginx."""

import json
import re
import shutil
import socket
import sqlite3
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import psutil
import pytest

from rollwise.web.limits import MAX_STREAMS_A_GUEST
from tests.support.server import Server, new_game, play, refused, run, send
from tests.support.waiting import until

HOSTING = Path(__file__).parents[2] / "docs" / "hosting.md"


def listening(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def views(stream):
    messages = (json.loads(line[6:]) for line in stream.iter_lines() if line)
    return ({**message["view"], **message["own"]} for message in messages if "view" in message)


def test_a_server_is_for_this_computer_alone_until_it_is_opened(server, home):
    api = server.api
    assert listening(server) == ["127.0.0.1"]
    refused(api.post("/api/games", json={"game": "crag", "shared": True}), 422, "--lan")
    refused(api.get("/api/home", headers={"x-forwarded-for": "10.0.0.9"}), 403, "--public-url")
    assert "for this computer alone" in run(home, "serve", "--lan", "--port", server.port).stderr


def test_once_the_page_opens_the_server_only_a_link_makes_an_owner(server, home):
    server.api.post("/api/network", json={"lan": True})
    new_game(server.api, names=["Ann"], shared=True)
    assert listening(server) == ["0.0.0.0"]
    assert not httpx.get(f"{server.url}/api/home", trust_env=False).json()["owner"]
    again = run(home, "serve", "--no-browser", "--port", server.port).stdout.split()[-1]
    with httpx.Client(trust_env=False) as other:
        other.get(again)
        assert other.get(f"{server.url}/api/home").json()["owner"]


def test_a_server_stays_open_through_restarts_until_it_is_closed(server):
    api = server.api
    api.post("/api/network", json={"lan": True})
    server.kill()
    server.start()
    assert listening(server) == ["0.0.0.0"]
    assert "open to your network, as you left it" in server.process.stdout.readline()
    api.post("/api/network", json={"lan": False})
    assert listening(server) == ["127.0.0.1"]
    server.kill()
    server.start()
    assert listening(server) == ["127.0.0.1"]


def test_behind_a_proxy_strangers_are_told_apart_by_the_forwarded_address(home):
    with Server(home, "--public-url", "https://club.test", forked=True) as server:

        def ask_from(address):
            return server.api.get("/api/nothing", headers={"x-forwarded-for": address}).status_code

        assert any(ask_from("192.0.2.1") == 429 for _ in range(4000))
        assert {ask_from("192.0.2.2") for _ in range(100)} == {404}
        newcomer = {"x-forwarded-for": "192.0.2.2"}
        started = server.api.post("/api/games", json={"game": "crag"}, headers=newcomer)
        assert started.status_code == 201


def test_a_guests_streams_are_limited_and_freed(home):
    with Server(home, "--lan", forked=True) as server, ExitStack() as streams:
        path = f"/api/games/{new_game(server.api)['id']}/live"
        for _ in range(MAX_STREAMS_A_GUEST):
            assert streams.enter_context(server.api.stream("GET", path)).status_code == 200
        refused(server.api.get(path), 429, "tables open at once")
        streams.close()

        def status():
            with server.api.stream("GET", path) as stream:
                return stream.status_code

        assert until(status, lambda code: code != 429) == 200


def test_of_moves_that_race_one_is_made_at_each_table(server):
    tables = [new_game(server.api) for _ in range(6)]
    with ThreadPoolExecutor(18) as pool:
        answers = list(pool.map(lambda view: send(server.api, view, "roll"), tables * 3))
    assert sorted(answer.status_code for answer in answers) == [200] * 6 + [409] * 12
    assert {server.api.get(f"/api/games/{view['id']}").json()["version"] for view in tables} == {1}


def test_a_move_that_waits_for_another_process_holds_nobody_else_up(server, home):
    view = new_game(server.api)
    with closing(sqlite3.connect(home / "rollwise.db")) as other, ThreadPoolExecutor(1) as pool:
        other.execute("BEGIN IMMEDIATE")
        move = pool.submit(send, server.api, view, "roll")
        time.sleep(0.3)
        assert server.api.get(f"/api/games/{view['id']}").json() == view
        assert not move.done()
        other.rollback()
        assert move.result().json()["version"] == 1


@pytest.mark.parametrize("url", ["club.test", "https://club.test/dice", "ftp://club.test"])
def test_a_public_address_that_cannot_work_is_refused(home, url):
    result = run(home, "serve", "--public-url", url)
    assert (result.returncode, "a host with no path" in result.stderr) == (2, True)


@pytest.fixture
def nginx(tmp_path):
    """Runs the hosting page's own configuration. Yields its port, and a function to start it."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        pytest.skip("nginx is not installed. .ci/run installs it.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test"
    names = ["-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(
        ["openssl", *request.split(), *names], cwd=tmp_path, check=True, capture_output=True
    )

    def start(upstream):
        site = re.search(r"```nginx\n(.*?)```", HOSTING.read_text("utf-8"), re.S)[1]
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("6613", str(upstream))
        site = site.replace("/etc/ssl/dice", str(tmp_path))
        folders = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        paths = "".join(f"{name}_temp_path {tmp_path / name};" for name in folders)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}"
            f"http {{ access_log off; {paths} {site} }}"
        )
        command = [program, "-p", tmp_path, "-c", tmp_path / "nginx.conf", "-e", "stderr"]
        process = stack.enter_context(subprocess.Popen(command))
        stack.callback(process.kill)

        def listens():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        until(listens)
        return ssl.create_default_context(cafile=tmp_path / "cert.pem")

    with ExitStack() as stack:
        yield port, start


def test_a_club_plays_behind_nginx_with_tls_and_live_updates(home, nginx):
    port, start = nginx
    url = f"https://localhost:{port}"
    with Server(home, "--public-url", url, forked=True) as server:
        options = {"base_url": url, "headers": {"origin": url}, "verify": start(server.port)}
        owner, guest = (httpx.Client(**options, trust_env=False, timeout=10) for _ in range(2))
        assert listening(server) == ["127.0.0.1"]
        assert guest.get("/api/health").json()["app"] == "rollwise"
        assert not guest.get("/api/home").json()["owner"]
        assert (
            "; Secure"
            in owner.get(server.process.stdout.readline().split()[-1]).headers["set-cookie"]
        )
        view = new_game(owner, names=["Ann"], shared=True)
        link = owner.post(f"/api/games/{view['id']}/invite").json()
        assert [code["url"] for code in link["codes"]] == [url + link["path"]]
        view = guest.post(f"/api{link['path']}", json={"name": "Bo"}).json()
        with guest.stream("GET", f"/api/games/{view['id']}/live") as stream:
            live = views(stream)
            assert next(live)["sharing"] == "lobby"
            seats = {"version": view["version"], "seats": [{"seat": 0}, {"seat": 1}], "start": True}
            view = owner.post(f"/api/games/{view['id']}/seats", json=seats).json()
            assert next(live)["sharing"] == "playing"
            view = play(owner, view, "roll")
            assert next(live)["dice"] == view["dice"]
            play(owner, view, "score ones")
            assert next(live)["viewer"]["status"] == "Your turn"
        owner.close()
        guest.close()
