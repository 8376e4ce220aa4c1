"""One guest cannot spoil it for the others."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from rollwise.host.sharing import sign_in
from rollwise.web import limits
from tests.support.devices import arrange, device, join, play_out, post, seen
from tests.support.server import new_game, play, play_turns, refused


def test_a_strangers_traffic_shuts_out_no_guest_and_no_other_address(app):
    guest, stranger, strangers = device(app), device(app), app.state.limits.strangers
    view = new_game(guest)
    strangers.rate, strangers.burst = 0, 3
    assert [stranger.get("/api/home").status_code for _ in range(4)][-1] == 429
    app.state.host.signed_in.clear()  # as after a restart
    assert play(guest, view, "roll")["dice"]
    assert new_game(device(app, address="192.168.1.77"))["id"]


def test_while_people_play_a_strangers_burst_waits_and_nobody_else_does(app, monkeypatch):
    guest, stranger, waits = device(app), device(app), []
    view, now = new_game(guest), time.monotonic()

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(limits, "asyncio", SimpleNamespace(sleep=wait))
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: now))
    assert {stranger.get("/api/home").status_code for _ in range(100)} == {200}
    assert waits == []
    play(guest, view, "roll")
    assert {stranger.get("/api/home").status_code for _ in range(100)} == {200}
    assert waits[0] == 0 < waits[-2] < waits[-1]
    assert {stranger.get("/api/home").status_code for _ in range(100)} == {200}
    assert max(waits) == waits[-1] == 2
    waits.clear()
    guest.get("/api/home")
    device(app, address="192.168.1.77").get("/api/home")
    assert waits == [0]


def test_one_address_cannot_use_up_the_devices_before_its_first_guests_expire(app):
    newcomers = app.state.limits.newcomers
    assert newcomers.burst + newcomers.rate * sign_in.IDLE_SECONDS_WHEN_FULL < sign_in.MAX_DEVICES


def test_a_script_with_no_cookie_jar_makes_only_so_many_guests(app):
    app.state.limits.newcomers.rate, app.state.limits.newcomers.burst = 0, 2
    for _ in range(2):
        new_game(device(app))
    refused(device(app).post("/api/games", json={"game": "crag"}), 429, "new guests")


def test_guests_who_never_finished_a_game_make_room(app, host, monkeypatch):
    monkeypatch.setattr(sign_in, "MAX_DEVICES", 3)
    finisher, idler, player = (device(app) for _ in range(3))
    play_turns(finisher, new_game(finisher, names=["Ann"]), 13)
    new_game(idler)
    view = new_game(player)
    refused(device(app).post("/api/games", json={"game": "crag"}), 429, "limit of 3 devices")
    host.clock.turn(sign_in.IDLE_SECONDS_WHEN_FULL + 1)
    view = play(player, view, "roll")
    new_game(device(app))
    assert idler.get("/api/home").json()["unfinished"] == []
    assert finisher.get("/api/history").json()["played"] == 1
    assert seen(player, view)["dice"] == view["dice"]


def test_the_owner_removes_a_guest_and_the_others_keep_their_game(app, owner):
    bo = device(app)
    alone = play_turns(bo, new_game(bo, names=["Bo"]), 13)
    view = new_game(bo, names=["Bo"], shared=True)
    cy = join(app, post(bo, view, "invite").json()["path"], "Cy")
    view = play_out(arrange(bo, view, start=True).json(), bo, cy)
    (found,) = owner.get("/api/guests", params={"name": "bo"}).json()
    assert (found["name"], found["finished"]) == ("Bo", 2)
    refused(cy.get("/api/guests"), 403, "owner")
    refused(cy.delete(f"/api/guests/{found['account']}"), 403, "owner")
    assert owner.delete(f"/api/guests/{found['account']}").status_code == 204
    assert [guest["name"] for guest in owner.get("/api/guests").json()] == ["Cy"]
    refused(owner.get(f"/api/games/{alone['id']}"), 404, "no such game")
    refused(bo.get(f"/api/games/{view['id']}"), 404, "signed out")
    assert [each["name"] for each in seen(cy, view)["players"]] == ["Bo", "Cy"]
    assert cy.get("/api/history").json()["played"] == 1
    assert owner.post("/api/restore", content=owner.post("/api/backup").content).json()["known"]


def test_discarded_games_leave_no_names_behind(app):
    guest = device(app)
    new_game(guest, names=["Kept"])
    for number in range(3):
        view = new_game(guest, names=["Kept", f"Name {number}"])
        guest.delete(f"/api/games/{view['id']}")
    assert guest.get("/api/home").json()["names"] == ["Kept"]


def test_one_guest_takes_one_of_the_coachs_places(app, host, monkeypatch, solved_cache):
    is_thinking, may_go_on, real = threading.Event(), threading.Event(), host.table
    players = [{"bot": "beginner"}, {"name": "Bo"}]
    with device(app) as client, ThreadPoolExecutor(2) as pool:  # one loop, as in a server
        views = [client.post("/api/games", json={"game": "crag", "players": players}) for _ in "12"]
        slow = {view.json()["id"] for view in views}

        def table(who, id):
            if id in slow:
                is_thinking.set()
                assert may_go_on.wait(60)
            return real(who, id)

        monkeypatch.setattr(host, "table", table)
        skips = [pool.submit(client.post, f"/api/games/{id}/skip") for id in slow]
        assert is_thinking.wait(60)
        answer = client.get("/api/advisor", headers={"cookie": "someone=else"})
        may_go_on.set()
        assert [each.status_code for each in (answer, *(s.result() for s in skips))] == [200] * 3


def test_a_guest_who_is_removed_leaves_the_lobby_and_its_screens_are_told(app, host, owner, lobby):
    view, link, _ = lobby
    shown = []
    host.listeners.append(lambda _, scene: shown.append(len(scene.view.players)))
    owner.delete(f"/api/guests/{owner.get('/api/guests').json()[0]['account']}")
    assert shown[-1] == 1
    assert seen(join(app, link, "Bo"), view)["own_seats"] == [1]
