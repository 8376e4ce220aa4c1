"""A server that others can reach: who is who, and who may do what."""

import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from rollwise.host.play import new_game as starting
from rollwise.host.sharing.sign_in import PAIRING_SECONDS
from tests.support.devices import (
    arrange,
    device,
    join,
    names,
    open_app,
    paired,
    part,
    play_out,
    post,
    seen,
)
from tests.support.dice import restore
from tests.support.host import OwnersHost
from tests.support.server import new_game, play, play_turns, refused, send
from tests.support.waiting import until


def test_an_address_proves_nothing_and_only_the_link_makes_an_owner(app, owner):
    own = play_turns(owner, new_game(owner, "yacht-dice", ["You"]), 13)
    unfinished = new_game(owner)
    local = TestClient(app, base_url="http://127.0.0.1:6613", client=("127.0.0.1", 50000))
    local.get("/owner/made-up")
    home = local.get("/api/home").json()
    assert (home["owner"], home["names"], home["unfinished"]) == (False, [], [])
    assert [game["best"] for game in home["games"]] == [None, None]
    assert local.get("/api/faces").json()["counts"] == [0] * 6
    assert local.post("/api/export/games").text == ""
    assert own["id"] not in local.post("/api/export/results").text
    for game in (own, unfinished):
        path, body = f"/api/games/{game['id']}", {"version": game["version"]}
        for response in [
            *(local.get(path + tail) for tail in ("", "/help", "/live")),
            *(local.post(f"{path}/{tail}") for tail in ("skip", "seal", "rematch", "review")),
            *(local.post(f"{path}/{tail}") for tail in ("export", "chances", "invite")),
            local.post(f"{path}/hint", json=body),
            local.post(f"{path}/target", json={"target": 9}),
            local.post(f"{path}/moves", json={**body, "move": "roll"}),
            local.post("/api/games", json={"game": "crag", "replaces": unfinished["id"]}),
            local.delete(path),
            local.delete(f"/api/history/{game['id']}"),
        ]:
            refused(response, 404, "no such game")
    for path in ("/api/import", "/api/pair"):
        refused(local.post(path), 403, "Only the owner")
    refused(local.post("/api/network", json={"lan": False}), 403, "Only the owner")
    refused(local.delete("/api/devices"), 403, "Only the owner")
    refused(local.post("/api/import", content=b" " * 70_000), 413, "64 kB")


def test_a_guest_has_games_a_best_and_a_history_of_their_own(app, owner, warm):
    guest = device(app)
    view = play_turns(guest, new_game(guest, "yacht-dice", ["You"]), 13)
    assert guest.get("/api/home").json()["games"][0]["best"] == view["players"][0]["total"]
    assert guest.get("/api/history").json()["played"] == 1
    assert owner.get("/api/home").json()["games"][0]["best"] is None
    assert owner.get("/api/history").json()["played"] == 0
    assert device(app).get("/api/history").json()["played"] == 0


def test_tokens_are_long_and_stored_only_as_hashes(home, owner, lobby):
    _, link, bo = lobby
    pairing = owner.post("/api/pair").json()["path"]
    tokens = [link[6:], pairing[6:], *bo.cookies.values(), *owner.cookies.values()]
    with closing(sqlite3.connect(home / "rollwise.db")) as db:
        everything = "\n".join(db.iterdump())
    assert all(len(token) >= 24 and token not in everything for token in tokens)
    assert {"HttpOnly", "SameSite=lax"} < {*bo.get("/api/home").headers["set-cookie"].split("; ")}
    bo.get(f"/owner/{link[6:]}")
    refused(bo.post(f"/api/pair/{link[6:]}"), 404, "used up or too old")
    assert not bo.get("/api/home").json()["owner"]


def test_a_paired_phone_shares_the_best_until_it_is_signed_out(app, owner, host):
    total = play_turns(owner, new_game(owner, "yacht-dice", ["You"]), 13)["players"][0]["total"]
    begun, phone = new_game(owner), device(app)
    first, second = (owner.post("/api/pair").json()["path"] for _ in range(2))
    assert phone.post(f"/api{first}").status_code == 204
    assert phone.get("/api/home").json()["games"][0]["best"] == total
    assert play(phone, begun, "roll")["dice"]
    refused(device(app).post(f"/api{first}"), 404, "used up")
    host.clock.turn(PAIRING_SECONDS + 1)
    refused(device(app).post(f"/api{second}"), 404, "too old")
    owner.delete("/api/devices")
    assert [each.get("/api/home").json()["owner"] for each in (owner, phone)] == [True, False]


def test_the_creator_alone_arranges_the_lobby(app, owner, lobby):
    view, link, bo = lobby
    refused(send(owner, seen(owner, view), "roll"), 422, "not started")
    refused(arrange(bo, view, start=True), 403, "set up this table")
    refused(post(bo, view, "invite"), 403, "set up this table")
    refused(device(app).post(f"/api{link}", json={"name": "bo"}), 422, "here already")
    refused(device(app).post(f"/api{link}", json={"name": "You"}), 422, "know you by")
    refused(post(owner, view, "seats", version=0, seats=[{"seat": 0}]), 409, "moved on")
    refused(arrange(owner, view, [{"seat": 0}, {"seat": 0}]), 422, "Two players")
    refused(arrange(owner, view, [{"name": "X", "device": 999}]), 422, "not at this table")
    assert post(owner, view, "invite").json()["path"] == link
    child = {"name": "Kit", "device": seen(bo, view)["viewer"]["device"]}
    seats = [{"seat": 1}, child, {"bot": "regular"}, {"seat": 0}]
    view = arrange(owner, view, seats, starter=1, start=True).json()
    assert [player["name"] for player in view["players"]] == ["Bo", "Kit", "Regular", "Ann"]
    assert (view["own_seats"], seen(bo, view)["own_seats"]) == ([3], [0, 1])
    play(bo, view, "roll")
    refused(arrange(owner, view), 422, "has begun")


def test_only_a_seats_device_moves_for_it_and_a_latecomer_watches(app, owner, table):
    view, link, bo = table
    late = join(app, link, "Cy")
    assert [seen(each, view)["viewer"]["status"] for each in (owner, bo)] == [
        "Your turn",
        "Ann’s turn",
    ]
    assert [seen(each, view)["moves"] for each in (owner, bo, late)] == [["roll"], [], []]
    for other in (bo, late):
        refused(send(other, view, "roll"), 403, "for Ann")
        refused(send(other, view, "leave", seat=0), 403, "for Ann")
        refused(other.delete(f"/api/games/{view['id']}"), 403, "set up this table")
    view = play(owner, view, "roll")
    refused(post(bo, view, "selection", version=view["version"], positions=[0]), 403, "for Ann")
    post(owner, view, "selection", version=view["version"], positions=[2, 0])
    assert (seen(late, view)["selected"], seen(late, view)["version"]) == ([0, 2], view["version"])
    view = play(owner, view, "score ones")
    assert seen(late, view)["selected"] is None
    refused(send(bo, view, "undo"), 403, "for Ann")
    refused(send(owner, view, "roll"), 403, "for Bo")
    assert [game["id"] for game in late.get("/api/home").json()["unfinished"]] == [view["id"]]
    refused(post(late, play_out(view, owner, bo), "seal"), 403, "watching")


def test_hints_are_withheld_until_the_end_unless_the_table_allows_them(owner, lobby, warm):
    view, _, bo = lobby
    view = play(owner, arrange(owner, view, start=True).json(), "roll")
    assert seen(bo, view)["hints"] is False
    refused(post(owner, view, "hint", version=view["version"]), 403, "Hints are off")
    refused(post(bo, view, "chances"), 403, "Hints are off")
    refused(post(bo, view, "review"), 422, "not finished")
    view = play_out(play(owner, view, "score ones"), owner, bo)
    assert post(bo, view, "review").status_code == 200
    view = arrange(owner, post(bo, view, "rematch").json(), hints=True, start=True).json()
    view = play(owner, view, "roll")
    assert post(owner, view, "hint", version=view["version"]).status_code == 200
    refused(post(bo, view, "hint", version=seen(bo, view)["version"]), 403, "for Ann")


def test_a_seat_goes_to_a_computer_or_another_device_and_comes_back(
    app, host, owner, table, open_host
):
    view, link, bo = table
    view = play_turns(owner, view, 1)
    refused(post(bo, view, "hand", seat=0, bot="beginner"), 403, "set up this table")
    assert post(owner, view, "hand", seat=1, bot="beginner").json()["turn"]["computer"]
    refused(send(bo, view, "roll"), 403, "computer")
    view = play_turns(owner, post(owner, view, "skip").json(), 1)
    spare = join(app, link, "Bo")
    view = post(owner, view, "hand", seat=1, device=seen(spare, view)["viewer"]["device"]).json()
    refused(send(bo, view, "roll"), 403, "for Bo")
    after_restart = device(open_app(open_host()), spare.cookies)
    assert len(play_turns(after_restart, view, 1)["players"][1]["scores"]) == 2


def test_a_rematch_keeps_the_group_and_the_link(app, owner, table):
    view, link, bo = table
    watcher = join(app, link, "Cy")
    view = play_out(view, owner, bo)
    again = post(bo, view, "rematch").json()
    assert (again["seat"], again["own_seats"], again["viewer"]["creator"]) == (1, [1], False)
    assert (
        seen(watcher, view)["game"]["rematch"]
        == post(owner, view, "rematch").json()["id"]
        == again["id"]
    )
    assert sum(player["wins"] for player in seen(watcher, again)["players"]) == 1
    assert seen(join(app, link, "Di"), again)["company"][-1]["name"] == "Di"


def test_a_backup_brings_guests_back_with_their_seats(host, owner, table, tmp_path):
    view, _, bo = table
    view = play_turns(owner, view, 1)
    host.back_up_to(tmp_path / "backup")
    with closing(OwnersHost(tmp_path / "new" / "rollwise.db")) as new:
        assert [restore(new, tmp_path / "backup").added for _ in "12"] == [1, 0]
        moved = device(open_app(new), bo.cookies)
        assert (moved.get("/api/home").json()["names"], new.home().names) == (
            ["Bo"],
            ["You", "Ann"],
        )
        view = play_turns(moved, view, 1)
        assert new.make_move(view["id"], view["version"], "roll").dice


def test_guests_are_held_to_their_limits_and_the_owner_is_not(app, owner, monkeypatch, warm):
    monkeypatch.setattr(starting, "MAX_UNFINISHED", 2)
    guest, limits = device(app), app.state.limits
    for client in (guest, guest, owner, owner, owner):
        new_game(client)
    refused(guest.post("/api/games", json={"game": "crag"}), 429, "2 unfinished games")

    duel = "/api/advisor?game=crag&dice=255&lead=0&filled={0}&opponent_filled={0}"
    hint = until(lambda: guest.get(duel.format("ones,twos,threes,fours,fives")).json()["hint"])
    assert (hint["exact"], hint["progress"]) == (False, None)
    limits.thinking.rate = limits.guests.rate = limits.strangers.rate = 0
    limits.thinking.charge(
        seen(guest, guest.get("/api/home").json()["unfinished"][0])["viewer"]["device"], 60
    )
    refused(guest.get("/api/advisor"), 429, "share of the coach")

    limits.guests.burst = limits.strangers.burst = 3
    for client, expected in [(guest, 429), (device(app), 429), (owner, 200)]:
        assert [client.get("/api/home").status_code for _ in range(5)][-1] == expected
    assert guest.get("/api/health").status_code == 200


@pytest.mark.parametrize("name", ["rebound.example", "192.168.1.5.example"])
def test_an_open_server_still_answers_to_no_strangers_name(app, name):
    refused(device(app).get("/", headers={"host": name}), 400, "host name")


def test_a_guests_table_gives_them_no_hold_on_the_owners_things(app, owner):
    best = play_turns(owner, new_game(owner, names=["Ann"]), 13)["best"]
    guest = device(app)
    view = new_game(guest, names=["Bo"], shared=True)
    link = post(guest, view, "invite").json()["path"]
    phone = paired(app, owner)
    mine = phone.post(f"/api{link}", json={"name": "Ann"}).json()["viewer"]["device"]
    arrange(guest, view, [{"seat": 1}, {"name": "Planted", "device": mine}])
    view = arrange(guest, view, [{"seat": 0}], start=True).json()
    assert (view["best"], view["target"]) == (None, None)
    phone.post(f"/api{link}", json={"name": "Ann"})
    owner.delete("/api/devices")
    assert (seen(guest, view)["own_seats"], seen(owner, view)["own_seats"]) == ([], [0])
    play_turns(owner, view, 13)
    refused(guest.delete(f"/api/history/{view['id']}"), 403, "Others played")
    home = owner.get("/api/home").json()
    assert (home["names"], home["games"][1]["best"]) == (["You", "Ann"], best)


def test_a_guest_who_deletes_their_player_leaves_a_seat_that_can_be_handed_on(owner, table):
    view, _, bo = table
    assert bo.post("/api/players/delete", json={"name": "Bo"}).status_code == 204
    assert post(owner, view, "hand", seat=1, bot="regular").json()["players"][1]["bot"]


def test_a_guest_who_is_paired_brings_their_games_along(app, owner):
    phone = device(app)
    view = new_game(phone, names=["Ann"], shared=True)
    phone.post(f"/api{owner.post('/api/pair').json()['path']}")
    view = arrange(owner, view, [{"seat": 0}, {"name": "Kit"}], start=True).json()
    assert play(phone, view, "roll")["dice"]


def test_a_guest_mends_their_name_in_the_lobby_and_is_offered_it_next_time(app, owner, lobby):
    view, _, bo = lobby
    refused(post(bo, view, "name", name="ann"), 422, "here already")
    refused(post(bo, view, "name", name="You"), 422, "know you by")
    refused(post(device(app), view, "name", name="Di"), 404, "no such game")
    post(bo, view, "name", name="Bob")
    assert names(owner, view) == [["Ann", "Bob"]] * 2
    assert bo.get("/api/home").json()["names"] == ["Bob"]
    arrange(owner, view, start=True)
    refused(post(bo, view, "name", name="Rob"), 422, "has started")
    link = post(owner, new_game(owner, names=["Ann"], shared=True), "invite").json()["path"]
    assert bo.get(f"/api{link}").json()["name"] == "Bob"
    post(bo, bo.post(f"/api{link}", json={"name": "Bob"}).json(), "name", name="Kit")
    assert names(owner, view)[0] == ["Ann", "Bob"]


def test_a_guest_leaves_the_lobby_with_their_seats_and_may_come_back(app, owner, lobby):
    view, link, bo = lobby
    cy = join(app, link, "Cy")
    hers, his = (seen(each, view)["viewer"]["device"] for each in (owner, bo))
    seats = [{"seat": 0}, {"seat": 1}, {"name": "Kit", "device": his}, {"seat": 2}]
    arrange(owner, view, seats, starter=3)
    refused(part(cy, view, his), 403, "set up this table")
    refused(part(owner, view, hers), 422, "stays at it")
    assert part(bo, view, his).status_code == 204
    assert (names(cy, view), seen(cy, view)["starter"]) == ([["Ann", "Cy"]] * 2, 1)
    refused(bo.get(f"/api/games/{view['id']}"), 404, "no such game")
    assert bo.get("/api/home").json()["unfinished"] == []
    assert bo.post(f"/api{link}", json={"name": "Bo"}).json()["own_seats"] == [2]
    arrange(owner, view, [{"seat": 2}])
    refused(part(bo, view, his), 422, "only seat")


def test_the_creator_sends_a_watcher_away_but_not_a_player(app, owner, table):
    view, link, bo = table
    late = join(app, link, "Cy")
    refused(part(owner, view, seen(bo, view)["viewer"]["device"]), 422, "has a seat")
    assert part(owner, view, seen(late, view)["viewer"]["device"]).status_code == 204
    refused(late.get(f"/api/games/{view['id']}"), 404, "sent you away")
    view = post(owner, view, "hand", seat=1, device=view["viewer"]["device"]).json()
    refused(part(owner, view, seen(bo, view)["viewer"]["device"]), 422, "has a seat")
    late = join(app, link, "Di")
    again = post(owner, play_out(seen(owner, view), owner, owner), "rematch").json()
    part(owner, view, seen(late, view)["viewer"]["device"])
    refused(late.get(f"/api/games/{again['id']}"), 404, "sent you away")


def test_a_new_name_reaches_the_others_at_once_and_cannot_be_you(host, owner, table):
    view, _, bo = table
    shown = []
    host.listeners.append(lambda _, scene: shown.append(scene.view.players[1].name))
    refused(bo.post("/api/players/rename", json={"name": "Bo", "to": "you"}), 422, "Friends see")
    refused(owner.post("/api/players/merge", json={"name": "Ann", "to": "You"}), 422, "Friends")
    refused(bo.post("/api/players/rename", json={"name": "Bo", "to": "Ann"}), 422, "another")
    bo.post("/api/players/rename", json={"name": "Bo", "to": "Bob"})
    assert (shown, names(owner, view)) == (["Bob"], [["Ann", "Bob"]] * 2)


@pytest.mark.parametrize("deleted", [0, 1])
def test_the_link_outlives_any_earlier_game_of_its_series(app, owner, table, deleted):
    view, link, bo = table
    games = []
    for _ in range(2):
        games.append(play_out(view, owner, bo)["id"])
        view = post(owner, view, "rematch").json()
    assert owner.delete(f"/api/history/{games[deleted]}").status_code == 204
    assert device(app).post(f"/api{link}", json={"name": "Cy"}).json()["id"] == view["id"]


def test_only_the_owner_backs_up_and_restores(app, owner, table):
    saved = owner.post("/api/backup").content
    refused(table[2].post("/api/backup"), 403, "owner")
    refused(table[2].post("/api/restore", content=b"x"), 403, "owner")
    assert owner.post("/api/restore", content=saved).json()["known"] == 1
