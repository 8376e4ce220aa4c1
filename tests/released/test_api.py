"""What docs/api.md names. Routes are spelt out in each test, where test_coverage.py finds them."""

import hashlib
import hmac
import json
import sqlite3
import sys
from contextlib import closing

import psutil
import pytest

from tests.released import figures
from tests.released.figures import answer, eventually
from tests.support.server import Server, new_game, play, play_turns, refused, send

ANN, BO = {"name": "Ann"}, {"name": "Bo"}


def each(view, field):
    return [player[field] for player in view["players"]]


def lobby(owner, guest):
    view = new_game(owner, names=["Ann"], shared=True)
    path = answer(owner.post(f"/api/games/{view['id']}/invite"))["path"]
    return answer(guest.post(f"/api{path}", json=BO))


def table(owner, guest):
    view = lobby(owner, guest)
    body = {"version": view["version"], "seats": [{"seat": 0}, {"seat": 1}], "start": True}
    return answer(owner.post(f"/api/games/{view['id']}/seats", json=body))


def changes(stream):
    found = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
    for number, change in enumerate(found):
        assert number < 20
        if change:
            yield change


def test_a_new_game_has_every_field_of_the_view(owner):
    body = {"game": "crag", "players": [ANN, BO], "starter": 1}
    view = answer(owner.post("/api/games", json=body), 201)
    assert answer(owner.get(f"/api/games/{view['id']}")) == view
    assert "text/html" in owner.get(f"/games/{view['id']}").headers["content-type"]
    assert len(bytes.fromhex(view["seed_hash"])) == 32
    blank = {"total": 0, "scores": {}, "bonus": 0, "extra": 0, "wins": 0}
    blank |= {"place": 1, "left": False, "bot": None, "hinted": False}
    assert figures.documented(view) == {
        **{"id": view["id"], "version": 0, "finished": False, "sealed": False, "round": 1},
        **{"seat": 1, "starter": 1, "dice": [], "held": [], "rolls_left": 2, "previews": {}},
        **{"moves": ["roll"], "own_seats": [0, 1], "real": False, "sharing": None, "hints": True},
        **{"company": [], "players": [{"name": "Ann", **blank}, {"name": "Bo", **blank}]},
        **{"best": None, "new_best": False, "target": None},
        **{"seed_hash": view["seed_hash"], "seed": None},
    }


def test_players_may_be_left_out_and_the_starter_drawn(owner):
    assert len(answer(owner.post("/api/games", json={"game": "yacht-dice"}), 201)["players"]) == 1
    assert {new_game(owner, starter="draw")["starter"] for _ in range(40)} == {0, 1}


def test_a_move_holds_the_positions_that_it_names(owner):
    view = play(owner, new_game(owner), "roll")
    assert {"hold none", *(f"score {key}" for key in view["previews"])} < set(view["moves"])
    face = view["dice"][2]
    body = {"version": view["version"], "move": f"hold {face}", "positions": [2], "seat": 0}
    after = answer(owner.post(f"/api/games/{view['id']}/moves", json=body))
    assert (after["held"], after["dice"][2], after["rolls_left"]) == ([2], face, 0)
    assert after["version"] > view["version"]
    scored = play(owner, after, "score sixes")
    assert each(scored, "scores") == [{"sixes": 6 * after["dice"].count(6)}, {}]
    assert play(owner, scored, "undo")["previews"] == after["previews"]


def test_anyone_may_leave(owner):
    view = answer(send(owner, new_game(owner, names=["Ann", "Bo", "Cy"]), "leave", seat=2))
    assert (each(view, "left"), view["seat"]) == ([False, False, True], 0)


def test_a_hint_ranks_the_moves_and_leaves_the_version_before_it_good(owner):
    view = play(owner, new_game(owner), "roll")
    found = eventually(
        lambda: answer(
            owner.post(f"/api/games/{view['id']}/hint", json={"version": view["version"]})
        ),
        lambda found: found["hint"],
    )
    hint, best = found["hint"], found["hint"]["options"][0]
    assert not found["warming"]
    assert (hint["goal"], hint["exact"], best["cost"]) == ("points", True, 0)
    assert hint["reason"].endswith(".")
    assert hint["note"] is None or hint["note"].endswith(".")
    for option in hint["options"]:
        assert option["cost"] == pytest.approx(best["value"] - option["value"], abs=0.02)
    assert each(found["view"], "hinted") == [True, False]
    assert found["view"]["version"] > view["version"]
    assert send(owner, view, best["move"]).status_code == 200


def test_a_target_is_set_played_for_and_dropped(owner):
    view = play(owner, play_turns(owner, new_game(owner, names=["Tara"]), 12), "roll")
    target = view["players"][0]["total"] + 1
    aimed = answer(owner.post(f"/api/games/{view['id']}/target", json={"target": target}))
    assert aimed["target"] == target
    body = {"version": view["version"], "goal": "chance"}
    hint = eventually(
        lambda: answer(owner.post(f"/api/games/{view['id']}/hint", json=body))["hint"], bool
    )
    assert hint["goal"] == "target"
    assert 0 < hint["options"][0]["value"] <= 1
    dropped = answer(owner.post(f"/api/games/{view['id']}/target", json={"target": None}))
    assert dropped["target"] is None


def test_the_chances_of_winning_are_by_seat(owner):
    view = play_turns(owner, new_game(owner), 24)
    meter = eventually(
        lambda: answer(owner.post(f"/api/games/{view['id']}/chances")),
        lambda meter: meter["progress"] is None,
    )
    assert (len(meter["chances"]), meter["exact"]) == (2, True)
    assert sum(meter["chances"]) == pytest.approx(1, abs=1e-3)


def test_computers_move_by_themselves_or_are_skipped(owner):
    body = {"game": "crag", "players": [{"bot": "expert"}, {"bot": "beginner", "name": "Hal"}, ANN]}
    view = answer(owner.post("/api/games", json=body), 201)
    assert each(view, "bot") == ["expert", "beginner", None]
    assert (each(view, "name")[1], view["own_seats"]) == ("Hal", [2])
    eventually(lambda: figures.view(owner, view["id"]), lambda view: view["version"])
    view = eventually(
        lambda: answer(owner.post(f"/api/games/{view['id']}/skip")), lambda view: view["seat"] == 2
    )
    assert list(map(len, each(view, "scores"))) == [1, 1, 0]


def test_sealing_shows_the_seed_that_the_dice_came_from(owner):
    opening = play(owner, new_game(owner, names=["Sol"]), "roll")
    view = play_turns(owner, play(owner, opening, "score ones"), 12)
    assert (view["finished"], view["sealed"], view["seat"], view["seed"]) == (
        True,
        False,
        None,
        None,
    )
    assert view["new_best"]
    view = answer(owner.post(f"/api/games/{view['id']}/seal"))
    seed = bytes.fromhex(view["seed"])
    assert (view["sealed"], hashlib.sha256(seed).hexdigest()) == (True, opening["seed_hash"])
    digests = [hmac.digest(seed, b"rollwise-dice-1:0:1:1:%d" % k, "sha256") for k in range(3)]
    assert opening["dice"] == [next(b for b in each if b < 252) % 6 + 1 for each in digests]
    assert new_game(owner, names=["Sol"])["best"] == view["players"][0]["total"]


def test_a_rematch_is_the_same_game_until_it_is_finished(owner):
    view = play(owner, new_game(owner, real=True), "final 661", "score crag", "final 112")
    view = play(owner, view, "score crag")
    while not view["finished"]:
        view = play(owner, view, "final 112")
        view = play(owner, view, f"score {min(view['previews'])}")
    assert each(view, "place") == [1, 2]
    rematch = answer(owner.post(f"/api/games/{view['id']}/rematch"), 201)
    assert (each(rematch, "name"), each(rematch, "wins")) == (["Ann", "Bo"], [1, 0])
    assert rematch["id"] != view["id"]
    assert answer(owner.post(f"/api/games/{view['id']}/rematch"), 201)["id"] == rematch["id"]
    assert owner.delete(f"/api/games/{view['id']}").status_code == 422


def test_a_game_is_discarded_only_at_the_version_given(owner):
    view, other = play(owner, new_game(owner), "roll"), new_game(owner)
    assert owner.delete(f"/api/games/{view['id']}", params={"version": 0}).status_code == 409
    answer(owner.delete(f"/api/games/{view['id']}", params={"version": view["version"]}), 204)
    answer(owner.delete(f"/api/games/{other['id']}"), 204)
    assert [owner.get(f"/api/games/{g['id']}").status_code for g in (view, other)] == [404, 404]


def test_real_dice_are_entered_and_corrected(owner):
    view = answer(
        owner.post("/api/games", json={"game": "crag", "players": [ANN], "real": True}), 201
    )
    assert view["real"]
    view = play(owner, view, "roll 125")
    assert "hold 5" in view["moves"]
    view = play(owner, view, "hold 5 roll 455", "score fives", "final 455", "score fours")
    assert each(view, "scores") == [{"fives": 10, "fours": 4}]
    body = {"version": view["version"], "seat": 0, "round": 1}
    body |= {"rolls": ["125", "355"], "category": "crag"}
    view = answer(owner.post(f"/api/games/{view['id']}/corrections", json=body))
    assert (each(view, "scores"), each(view, "total")) == ([{"crag": 50, "fours": 4}], [54])


def test_a_sheet_has_its_bonus_and_extra_bonus(owner):
    view = new_game(owner, "american", ["Ann"], real=True)
    for face, key in ("1", "yacht"), ("6", "sixes"), ("5", "fives"), ("4", "fours"):
        view = play(owner, view, f"final {face * 5}", f"score {key}")
    assert [each(view, field) for field in ("bonus", "extra", "total")] == [[35], [300], [460]]


def test_a_shared_table_is_joined_arranged_and_handed_over(hosted, owner, guest):
    body = {"game": "crag", "players": [ANN], "shared": True}
    view = answer(owner.post("/api/games", json=body), 201)
    assert view["sharing"] == "lobby"
    token = answer(owner.post(f"/api/games/{view['id']}/invite"))["path"].removeprefix("/join/")
    view = answer(guest.post(f"/api/join/{token}", json={"name": "Bo"}))
    assert (each(view, "name"), view["own_seats"]) == (["Ann", "Bo"], [1])
    device = {member["name"]: member["id"] for member in view["company"]}["Bo"]

    seats = [{"seat": 1}, {"seat": 0}, {"name": "Cy", "device": device}, {"bot": "beginner"}]
    body = {"version": view["version"], "seats": seats, "starter": 1, "hints": True, "start": True}
    assert guest.post(f"/api/games/{view['id']}/seats", json=body).status_code == 403
    assert guest.post(f"/api/games/{view['id']}/invite").status_code == 403
    view = answer(owner.post(f"/api/games/{view['id']}/seats", json=body))
    assert each(view, "name")[:3] == ["Bo", "Ann", "Cy"]
    assert (view["sharing"], view["seat"], view["hints"]) == ("playing", 1, True)
    assert figures.view(guest, view["id"])["own_seats"] == [0, 2]

    with figures.device(hosted) as late:
        watched = answer(late.post(f"/api/join/{token}", json={"name": "Di"}))
    assert (watched["own_seats"], len(watched["players"]), len(watched["company"])) == ([], 4, 3)

    body = {"seat": 0, "bot": "beginner"}
    assert guest.post(f"/api/games/{view['id']}/hand", json=body).status_code == 403
    view = answer(owner.post(f"/api/games/{view['id']}/hand", json=body))
    assert (each(view, "name")[0], each(view, "bot")[0]) == ("Bo", "beginner")
    answer(owner.post(f"/api/games/{view['id']}/hand", json={"seat": 0, "device": device}))
    assert figures.view(guest, view["id"])["own_seats"] == [0, 2]


def test_the_live_stream_carries_moves_selections_and_the_end(owner, guest):
    view = table(owner, guest)
    with guest.stream("GET", f"/api/games/{view['id']}/live") as stream:
        assert stream.headers["content-type"].startswith("text/event-stream")
        told = changes(stream)
        merged = ({**change["view"], **change["own"]} for change in told)
        assert figures.documented(next(merged)) == figures.view(guest, view["id"])
        view = play(owner, view, "roll")
        assert next(each for each in merged if each["dice"])["dice"] == view["dice"]
        body = {"version": view["version"], "positions": [0, 2]}
        answer(owner.post(f"/api/games/{view['id']}/selection", json=body), 204)
        seen = next(each for each in merged if each["selected"])
        assert (seen["selected"], seen["version"]) == ([0, 2], view["version"])
        answer(owner.delete(f"/api/games/{view['id']}"), 204)
        assert {"gone": True} in told


def test_the_schema_and_the_health_check_need_no_cookie(guest):
    assert "/api/games" in answer(guest.get("/openapi.json"))["paths"]
    assert answer(guest.get("/api/health"))["app"] == "rollwise"


def test_each_refusal_has_its_status_and_changes_nothing(owner, guest):
    private = new_game(owner)
    view = play(owner, table(owner, guest), "roll")
    path, move = f"/api/games/{view['id']}", {"version": view["version"], "move": "hold none"}
    as_json = {"Content-Type": "application/json"}
    refusals = {
        400: [
            owner.post(f"{path}/moves", json=move, headers={"Host": "elsewhere.example"}),
            owner.post(f"{path}/moves", content=b'{"move": "\xff"}', headers=as_json),
        ],
        403: [
            guest.post(f"{path}/moves", json=move),
            guest.delete(path),
            owner.post(f"{path}/hint", json={"version": view["version"]}),
            owner.post(f"{path}/moves", json=move, headers={"Origin": "http://elsewhere.example"}),
            owner.post(f"{path}/moves", json=move, headers={"Sec-Fetch-Site": "cross-site"}),
        ],
        404: [
            owner.get("/api/games/0123456789abcdef"),
            guest.get(f"/api/games/{private['id']}"),
            guest.post("/api/join/nothing", json=BO),
        ],
        409: [owner.post(f"{path}/moves", json={**move, "version": 0})],
        413: [owner.post(f"{path}/moves", json={**move, "move": "x" * 66_000})],
        422: [
            send(owner, view, "roll"),
            send(owner, view, "dance"),
            send(owner, view, "hold none", colour="red"),
            *(
                owner.post("/api/games", json={"game": "crag", "players": [ANN, {"name": name}]})
                for name in ("", "x" * 41, "B\x07o", "Ann")
            ),
        ],
    }
    for status, responses in refusals.items():
        for response in responses:
            refused(response, status, " ")
    assert figures.view(owner, view["id"]) == figures.documented(view)
    assert "default-src 'none'" in owner.get("/").headers["content-security-policy"]


def test_a_guest_is_held_to_a_limit(guest):
    for _ in range(50):
        new_game(guest)
    refused(guest.post("/api/games", json={"game": "crag"}), 429, "50")


def test_a_locked_database_refuses_the_move_until_it_is_free(server, home):
    view = new_game(server.api)  # with no cookie, as only this computer can connect
    with closing(sqlite3.connect(home / "rollwise.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        refused(send(server.api, view, "roll"), 503, "locked")
    assert play(server.api, view, "roll")["dice"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process's files")
def test_a_full_disk_refuses_the_move_until_there_is_room(home):
    with Server(home, forked=True) as server:
        view, process = new_game(server.api), psutil.Process(server.process.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, ((home / "rollwise.db-wal").stat().st_size, usual[1]))
        refused(send(server.api, view, "roll"), 507, "full")
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert play(server.api, view, "roll")["dice"]


def test_a_hint_compares_two_moves(owner):
    view = play(owner, new_game(owner, names=["Ann"]), "roll")
    path, body = f"/api/games/{view['id']}/hint", {"version": view["version"]}
    hint = eventually(lambda: answer(owner.post(path, json=body))["hint"], bool)
    assert hint["compare"][0]["move"] == hint["options"][0]["move"] != hint["compare"][1]["move"]


def test_a_score_pad_with_a_latecomer_a_new_name_and_a_correction(owner):
    view = new_game(owner, "american", ["Ann"], real=True)
    assert view["pad"]["yacht"] == [[0, 0], [50, 0]]
    refused(send(owner, view, "score fives 14"), 422, "0, 5, 10, 15, 20 or 25")
    view = play(owner, view, "score yacht 50", "score fives 15")
    view = answer(owner.post(f"/api/games/{view['id']}/latecomer", json={"player": {"name": "Cy"}}))
    view = answer(owner.post(f"/api/games/{view['id']}/rename", json={"seat": 1, "name": "Di"}))
    turn = {"seat": 0, "round": 2, "rolls": [], "category": "fives", "points": 25, "extra": 100}
    body = {"version": view["version"], **turn}
    view = answer(owner.post(f"/api/games/{view['id']}/corrections", json=body))
    assert (each(view, "name"), each(view, "total"), view["seat"]) == (["Ann", "Di"], [175, 0], 1)
