"""The real server, treated badly."""

import json
import random
import signal
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.support.server import Server, new_game, play, send

KILLS = 20


def play_until_cut_off(api, acknowledged, choose, under_way):
    try:
        while True:
            view = new_game(api)
            acknowledged[view["id"]] = view
            while not view["finished"]:
                view = play(api, view, choose(view["moves"]))
                acknowledged[view["id"]] = view
                under_way.set()
    except httpx.TransportError:
        return


def test_no_acknowledged_move_is_lost_to_sigkill(server):
    chance = random.Random(2)
    for _ in range(KILLS):
        acknowledged, under_way = {}, threading.Event()
        with ThreadPoolExecutor(3) as pool:
            players = [
                pool.submit(play_until_cut_off, server.api, acknowledged, chance.choice, under_way)
                for _ in range(3)
            ]
            assert under_way.wait(30)
            time.sleep(chance.uniform(0.02, 0.3))
            server.kill()
            for player in players:
                player.result()
        server.start()
        for game_id, view in acknowledged.items():
            found = server.api.get(f"/api/games/{game_id}").json()
            # One more move may have been committed, but cut off before its answer.
            assert found == view or found["version"] == view["version"] + 1
            if not found["finished"]:
                play(server.api, found, found["moves"][0])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_when_writes_fail_the_move_is_refused_and_play_goes_on_once_they_work(server, home):
    view = play(server.api, new_game(server.api), "roll")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, ((home / "rollwise.db-wal").stat().st_size, usual[1]))
    response = send(server.api, view, "score ones")
    assert response.status_code == 507
    assert "disk is full" in response.json()["error"]
    assert server.api.get(f"/api/games/{view['id']}").json() == view
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert play(server.api, view, "score ones")["version"] == 2


@pytest.fixture
def unforked(home, capfd):
    with Server(home) as server:
        yield server


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send one process a Ctrl-C")
def test_ctrl_c_stops_cleanly_with_a_page_open_and_loses_nothing(unforked, home, capfd):
    server = unforked
    view = play(server.api, new_game(server.api), "roll")
    with server.api.stream("GET", f"/api/games/{view['id']}/live") as stream:
        lines = stream.iter_lines()
        assert json.loads(next(lines).removeprefix("data: "))["view"]["version"] == 1
        server.process.send_signal(signal.SIGINT)
        list(lines)  # raises if the stream is cut rather than ended
    server.process.communicate(timeout=20)
    assert server.process.returncode == 0
    assert "Traceback" not in capfd.readouterr().err
    assert not (home / "rollwise.db-wal").exists()
    server.start()
    assert server.api.get(f"/api/games/{view['id']}").json() == view
