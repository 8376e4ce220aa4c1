"""Reads what a server shows, down to the figures. Only this file knows the page's own routes."""

import time

import httpx

VIEW = (
    *("id", "version", "finished", "sealed", "round", "seat", "starter", "dice", "held"),
    *("rolls_left", "previews", "moves", "own_seats", "real", "sharing", "hints", "best"),
    *("new_best", "target", "seed_hash", "seed"),
)
PLAYER = "name", "total", "scores", "bonus", "extra", "place", "wins", "left", "bot", "hinted"
HISTORY = (
    *("played", "best", "best_unaided", "best_imported", "best_real", "mean", "wins"),
    "contests",
)


def device(server, cookie=None):
    """A browser of its own, which may have been here before."""
    client = httpx.Client(base_url=server.url, trust_env=False, timeout=60)
    if cookie:
        client.cookies.set("rollwise", cookie, "127.0.0.1")
    return client


def owner(server):
    client = device(server)
    client.get(server.link)
    return client


def answer(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def eventually(ask, is_done):
    """For solving and grading, which go on in the background."""
    for _ in range(1200):
        if is_done(found := ask()):
            return found
        time.sleep(0.1)
    raise AssertionError(f"It never came. The last answer was {found}.")


def documented(view):
    return {
        **{field: view[field] for field in VIEW},
        "players": [{field: player[field] for field in PLAYER} for player in view["players"]],
        "company": [member["name"] for member in view["company"]],
    }


def view(api, game_id):
    return documented(answer(api.get(f"/api/games/{game_id}")))


def history(api, player, game):
    page = eventually(
        lambda: answer(api.get("/api/history", params={"player": player, "game": game})),
        lambda page: page["ungraded"] == 0,
    )
    return {
        "figures": {field: page[field] for field in HISTORY},
        "losses": page["losses"],
        "totals": {game["id"]: game["total"] for game in page["games"]},
        "lost": {game["id"]: game["lost"] for game in page["games"]},
    }


def practice_page(api, player, game):
    history(api, player, game)  # puzzles come of grading
    return eventually(
        lambda: answer(api.get("/api/practice", params={"player": player, "game": game})),
        lambda page: page["puzzle"],
    )


def practice(api, player, game):
    page = practice_page(api, player, game)
    return {"learning": page["learning"], "mastered": page["mastered"]}


def solve_puzzle(api, game, puzzle, move):
    body = {"game": game, "puzzle": puzzle, "move": move}
    return answer(api.post("/api/practice", json=body))["right"]


def faces(api):
    return answer(api.get("/api/faces"))["counts"]


def home(api):
    page = answer(api.get("/api/home", params={"more": True}))
    offers = {
        offer["rules"]["key"]: {
            "players": [[seat["name"], seat["bot"]] for seat in offer["players"]],
            "best": offer["best"],
            "house_rules": [switch["key"] for switch in offer["switches"] if switch["on"]],
        }
        for offer in page["games"] + page["more"]
    }
    return {
        "names": sorted(page["names"]),
        "unfinished": sorted(game["id"] for game in page["unfinished"]),
        "damaged": sorted(page["damaged"]),
        "offers": offers,
    }


def same_dice(api, code):
    return answer(api.post("/api/shared-dice", json={"code": code}), 201)
