import pytest

from tests.support.server import new_game, play, play_turns, refused, send

NAMES = ["[/b]", "<b>x</b>", "=1+1", "Zoë", "李", "O'Neil", "A, B: C", '"; DROP TABLE games;--']


def test_a_script_plays_a_whole_game(api):
    view = new_game(api)
    assert (view["version"], view["dice"], view["previews"], view["rolls_left"]) == (0, [], {}, 2)
    view = play(api, view, "roll")
    kept = view["dice"][2]
    view = send(api, view, f"hold {kept}", positions=[2]).json()
    assert (view["dice"][2], view["rolls_left"], len(view["previews"])) == (kept, 0, 13)
    view = play_turns(api, play(api, view, "score ones"), 25)
    assert view["finished"]
    assert [player["name"] for player in view["players"]] == ["Ann", "Bo"]
    assert api.get(f"/api/games/{view['id']}").json() == view
    refused(send(api, view, "roll"), 422, "over")


def test_refused_moves_change_nothing(api):
    start = new_game(api)
    view = play(api, start, "roll")
    refused(send(api, start, "roll"), 409, "moved on")
    refused(send(api, {**view, "version": 10**30}, "hold none"), 409, "moved on")
    refused(send(api, view, "roll"), 422, "already rolled")
    refused(send(api, view, "roll 666"), 422, "not a move")
    refused(send(api, view, "score ones", seat=1), 403, "for Ann")
    refused(send(api, view, "leave", seat=2), 422, "no such seat")
    refused(api.post(f"/api/games/{view['id']}/rematch"), 422, "not finished")
    assert api.get(f"/api/games/{view['id']}").json() == view


def test_names_come_back_as_they_went_in(api, open_host):
    view = new_game(api, names=NAMES, starter=3)
    assert [player.name for player in open_host().view_game(view["id"]).players] == NAMES
    assert view["viewer"]["status"] == "Zoë’s turn"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "not valid JSON"),
        ("[]", "JSON object"),
        ("{}", "game"),
        ('{"game": "/etc/passwd"}', "not a game"),
        ('{"game": "crag", "players": ["Ann"]}', "players.0"),
        ('{"game": "crag", "players": [{"name": "\\u001b"}]}', "control character"),
        ('{"game": "crag", "players": [{"name": "\\ud800"}]}', "name"),
        ('{"game": "\\ud800"}', "game"),
        ('{"game": "crag", "starter": "Ann"}', 'or "draw"'),
        ('{"game": "crag", "playrs": []}', "playrs"),
        ('{"game": "crag", "starter": 1}', "no such seat"),
    ],
)
def test_a_bad_request_is_told_the_cause_and_stores_nothing(api, body, cause):
    response = api.post("/api/games", content=body, headers={"content-type": "application/json"})
    refused(response, 422, cause)
    assert api.get("/api/home").json()["unfinished"] == []


@pytest.mark.parametrize(
    ("body", "kind", "status", "cause"),
    [
        (b'{"game": "crag"}', "text/plain", 422, "Content-Type: application/json"),
        (b"", "application/json", 422, "JSON object"),
        (b'{"game": "\xff"}', "application/json", 400, "not valid JSON"),
        (b"[" * 60_000, "application/json", 400, "not valid JSON"),
    ],
    ids=["mislabelled", "empty", "not text", "too deep"],
)
def test_a_body_that_is_no_json_object_is_refused(api, body, kind, status, cause):
    refused(api.post("/api/games", content=body, headers={"content-type": kind}), status, cause)


def test_a_read_passes_over_a_name_that_a_link_has_added(api):
    assert api.get("/api/home?utm_source=chat").json() == api.get("/api/home").json()


def test_unknown_addresses_get_a_sentence(api):
    refused(api.get("/api/games/nope"), 404, "no such game")
    refused(api.get("/api/nope"), 404, "nothing at this address")


@pytest.mark.parametrize("announced", [True, False])
def test_an_oversized_body_is_refused(server, announced):
    body = b" " * 70_000
    response = server.api.post(
        "/api/games",
        content=body if announced else iter([body]),
        headers={"content-type": "application/json"},
    )
    refused(response, 413, "64 kB")


@pytest.mark.parametrize("name", ["rebound.example", "127.0.0.1.example", "localhost@example", ""])
def test_an_unknown_host_is_refused(api, name):
    for path in ("/", "/api/home", "/static/icon.svg"):
        refused(api.get(path, headers={"host": name}), 400, "host name")


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.example"},
        {"origin": "http://127.0.0.1:9999"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
        {"sec-fetch-site": "same-site", "sec-fetch-dest": "document"},
    ],
)
def test_other_sites_can_neither_play_nor_read(api, headers):
    refused(api.post("/api/games", json={"game": "crag"}, headers=headers), 403, "other sites")
    refused(api.get("/api/home", headers=headers), 403, "other sites")


def test_a_link_from_another_site_opens_the_page_under_a_strict_policy(api):
    response = api.get("/", headers={"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"})
    policy = response.headers["content-security-policy"]
    assert response.status_code == 200
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
