"""How this folder was written. See README.md."""

import json
import os
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import rollwise
from tests.released import figures
from tests.released.figures import answer
from tests.support.server import COMMAND, Server, environment, new_game, play, run

HERE = Path(__file__).parent
GRANS, WURFEL = "grans-crag", rollwise.load_rules(HERE / "rulesets/wurfelgluck.toml").key
FILES = {GRANS: HERE / "rulesets/grans-crag.toml", WURFEL: HERE / "rulesets/wurfelgluck.toml"}
SUBJECTS = {
    "owner": [
        *(("Ann", game) for game in ("crag", "yacht-dice", "crag+extra-roll", GRANS)),
        *(("Bo, Jr.", "crag"), ("Zoë", "crag"), ("Zoë", WURFEL)),
    ],
    "Gus": [("Gus", "crag")],
}


@contextmanager
def serving(home, **more):
    with Server(home, "--public-url", "http://dice.example.org", **more) as server:
        yield server
        server.process.terminate()
        server.process.communicate()


def command(home, *arguments, **more):
    result = run(home, *arguments, **more)
    assert result.returncode == 0, result.stderr
    return result.stdout


def post(api, view, route, status=200, **body):
    return answer(api.post(f"/api/games/{view['id']}/{route}", json=body or None), status)


def ranked(game, dice, **sheet):
    return [each.move for each in rollwise.advise(FILES.get(game, game), dice, **sheet).moves]


def turns(apis, view, game, count=1000, blunders=()):
    """Best play, but for the worst move at the first roll of some rounds."""
    apis = apis if isinstance(apis, list) else [apis] * len(view["players"])
    while count and not view["finished"]:
        player, api = view["players"][view["seat"]], apis[view["seat"]]
        if player["bot"]:
            view = post(apis[0], view, "skip")
            continue
        view, move, slips = play(api, view, "roll"), "", view["round"] in blunders
        while not move.startswith("score"):
            moves = ranked(
                game, view["dice"], rolls_left=view["rolls_left"], open=list(view["previews"])
            )
            moves = [each for each in moves if each in view["moves"]]
            move, slips = moves[-1 if slips else 0], False
            view = play(api, view, move)
        count -= 1
    return view if view["finished"] else post(apis[0], view, "skip")


def sealed(api, view):
    return post(api, view, "seal")


def hint(api, view, **more):
    ask = lambda: post(api, view, "hint", version=view["version"], **more)  # noqa: E731
    return figures.eventually(ask, lambda found: found["hint"])["view"]


def real_turns(api, view, count):
    game = rollwise.new_game("crag", ["Dice"], seed=count)
    for turn in range(count):
        first = game.play("roll")
        second = first.play(f"hold {first.dice[0]}")
        a, b = ("".join(map(str, each.dice)) for each in (first, second))
        view = play(
            api, view, *([f"final {b}"] if turn % 3 else [f"roll {a}", f"hold {a[0]} roll {b}"])
        )
        key = max(view["previews"], key=view["previews"].get)
        view, game = play(api, view, f"score {key}"), second.play(f"score {key}")
        if turn == 0:
            again = {"seat": 0, "round": 1, "rolls": ["126", "166"], "category": key}
        elif turn == 2:
            view = post(api, view, "corrections", version=view["version"], **again)
    return view


def at_home(api, games):
    crag = lambda *names, **more: new_game(api, "crag", names, **more)  # noqa: E731
    answer(api.post("/api/players/rename", json={"name": "You", "to": "Ann"}), 204)
    view = turns(api, new_game(api, "yacht-dice", ["Ann"]), "yacht-dice", blunders=(2, 5))
    games["solo"] = sealed(api, view)
    games["solo crag"] = sealed(api, turns(api, crag("Ann"), "crag", blunders=(1, 2, 3, 4)))

    view = post(api, turns(api, crag("Ann"), "crag", 11), "target", target=120)
    view = play(api, view, "roll")
    score = f"score {max(view['previews'], key=view['previews'].get)}"
    view = play(api, hint(api, play(api, view, score, "undo"), goal="chance"), score)
    view = post(api, view, "target", target=None)
    games["hints and targets"] = sealed(api, turns(api, view, "crag"))

    games["series 1"] = view = turns(api, crag("Ann", "Bo, Jr."), "crag", blunders=(2,))
    games["series 2"] = view = turns(api, post(api, view, "rematch", 201), "crag")
    games["series 3, in play"] = turns(api, post(api, view, "rematch", 201), "crag", 3)

    view = play(api, turns(api, crag("Ann", "Zoë", "Bo, Jr.", starter=1), "crag", 4), "leave")
    games["a player left"] = sealed(api, turns(api, view, "crag"))
    games["deleted players"] = sealed(api, turns(api, crag("Dee", "Zoë", "Eve"), "crag"))
    for name in ("Dee", "Eve"):
        answer(api.post("/api/players/delete", json={"name": name}), 204)

    bots = [{"bot": "beginner"}, {"bot": "expert", "name": "Hal"}]
    body = {"game": "crag", "players": [{"name": "Zoë"}, *bots]}
    games["computers"] = sealed(
        api, turns(api, answer(api.post("/api/games", json=body), 201), "crag")
    )
    view = answer(api.post("/api/games", json=body), 201)
    games["computers, in play"] = turns(api, view, "crag", 2)

    for kind, game, name in (
        ("house rules", "crag+extra-roll", "Ann"),
        ("added ruleset", GRANS, "Ann"),
        ("added ruleset without keys", WURFEL, "Zoë"),
    ):
        games[kind] = sealed(api, turns(api, new_game(api, game, [name]), game))
        games[f"{kind}, in play"] = turns(api, new_game(api, game, [name, "Bo, Jr."]), game, 3)

    for kind, count in (("real dice", 13), ("real dice, in play", 4)):
        games[kind] = real_turns(api, crag("Ann", real=True), count)
    sealed(api, games["real dice"])

    shared = lambda **body: answer(api.post("/api/shared-dice", json=body), 201)  # noqa: E731
    games["today's dice"] = sealed(api, turns(api, shared(game="crag"), "crag"))
    games["today's dice, in play"] = turns(api, shared(game="yacht-dice"), "yacht-dice", 2)
    code = games["solo crag"]["code"]
    games["same dice"] = sealed(api, turns(api, shared(code=code), "crag"))
    games["same dice, in play"] = turns(api, shared(code=code), "crag", 2)

    view = turns(api, new_game(api, "yacht-dice", ["Ann"]), "yacht-dice", 3)
    view = play(api, post(api, view, "target", target=250), "roll")
    games["in mid-turn"] = play(api, view, f"hold {view['dice'][1]}{view['dice'][3]}")
    games["not begun"] = new_game(api, "yatzy", ["Zoë", "Ann"])
    games["unsealed"] = turns(api, crag("Bo, Jr."), "crag")
    answer(
        api.post("/api/house-rules", json={"game": "yatzy", "on": ["five-alike-full-house"]}), 204
    )


def with_guests(api, gus, ida, games):
    def table(*guests):
        view = new_game(api, "crag", ["Ann"], shared=True)
        path = post(api, view, "invite")["path"]
        for guest, name in guests:
            view = answer(guest.post(f"/api{path}", json={"name": name}))
        return view, path

    def start(view):
        seats = [{"seat": seat} for seat in range(len(view["players"]))]
        return post(
            api, view, "seats", version=view["version"], seats=seats, hints=True, start=True
        )

    view, path = table((gus, "Gus"))
    view = start(view)
    view = answer(ida.post(f"/api{path}", json={"name": "Ida"}))  # to watch
    games["shared"] = view = turns([api, gus], view, "crag", blunders=(3,))
    games["shared rematch, in play"] = turns([api, gus], post(api, view, "rematch", 201), "crag", 2)
    view = turns([api, gus, ida], start(table((gus, "Gus"), (ida, "Ida"))[0]), "crag", 3)
    view = post(api, view, "hand", seat=2, bot="expert")
    games["stand-in, in play"] = turns([api, gus, ida], view, "crag", 3)
    games["lobby"] = table((gus, "Gus"))[0]
    games["a guest's own, in play"] = turns(gus, new_game(gus, "crag", ["Gus"]), "crag", 1)


def meet_puzzles(api, player, game):
    """Each is answered once: the fourth and later ones wrongly."""
    met = []
    while (puzzle := figures.practice_page(api, player, game)["puzzle"])["source"]:
        sheet = {key: puzzle[key] for key in ("rolls_left", "open", "upper", "extra_bonus")}
        best = ranked(game, puzzle["dice"], **sheet)[0]
        right = figures.solve_puzzle(api, game, puzzle, best if len(met) < 3 else None)
        met.append({"puzzle": puzzle, "best": best, "streak": int(right)})
    return met


def practise(home, cookies):
    """Three sittings with the clock set back, which leave streaks of 3, 2, 1 and 0, all due."""
    puzzles, clock = {}, home.parent / "clock"
    clock.mkdir()
    for sitting in range(3):
        back = (3650 - 5 * sitting) * 24 * 3600
        (clock / "sitecustomize.py").write_text(
            f"import time\nnow = time.time\ntime.time = lambda: now() - {back}\n"
        )
        with serving(home, PYTHONPATH=f"{clock}{os.pathsep}{os.environ['PYTHONPATH']}") as server:
            for who, subjects in SUBJECTS.items():
                api = figures.device(server, cookies[who])
                for player, game in subjects:
                    if not sitting:
                        puzzles[who, player, game] = meet_puzzles(api, player, game)
                    for each in puzzles[who, player, game][: 3 - sitting if sitting else 0]:
                        each["streak"] += figures.solve_puzzle(
                            api, game, each["puzzle"], each["best"]
                        )
    return puzzles


def play_on(apis, game_id):
    """Up to six moves: who made each, and the dice and totals that followed."""
    steps, view = [], figures.view(apis["owner"], game_id)
    while (
        len(steps) < 6 and view["sharing"] != "lobby" and not view["players"][view["seat"]]["bot"]
    ):
        who = "Gus" if view["players"][view["seat"]]["name"] == "Gus" else "owner"
        view = figures.view(apis[who], game_id)
        move = "hold none" if view["rolls_left"] else view["moves"][-1]
        move = move if view["dice"] else "roll"
        if view["real"]:
            move = {"roll": "roll 135", "hold none": "hold none roll 246"}.get(move, move)
        view = play(apis[who], view, move)
        totals = [player["total"] for player in view["players"]]
        steps.append({"by": who, "move": move, "dice": view["dice"], "totals": totals})
    return steps


def main(root):
    home, games = root / "home", {}
    for file in FILES.values():
        command(home, "rules", "add", file)
    for game in ("crag", "yacht-dice", "crag+extra-roll", GRANS, WURFEL):
        command(home, "solve", game)
    with serving(home) as server:
        apis = {
            "owner": figures.owner(server),
            "Gus": figures.device(server),
            "Ida": figures.device(server),
        }
        api = apis["owner"]
        at_home(api, games)
        with_guests(*apis.values(), games)
        record = command(home, "export", games["solo crag"]["id"])
        record = "".join(line for line in record.splitlines(True) if not line.startswith("id:"))
        record = record.replace("Ann", "Zoë")
        part = "game: crag\nplayers: Ann, Zoë\nAnn: roll 125 hold 5 roll 445 score crag\n"
        added = json.loads(command(home, "import", "-", "--json", input=f"{record}---\n{part}"))
        games["imported"], games["imported, in play"] = ({"id": each} for each in added["added"])
        cookies = {who: client.cookies["rollwise"] for who, client in apis.items()}
    puzzles = practise(home, cookies)
    with closing(sqlite3.connect(home / "rollwise.db")) as db:
        print(db.execute("SELECT kind, count(*) FROM events GROUP BY 1").fetchall())
    shutil.copy(home / "rollwise.db", HERE)
    (HERE / "backup.db").unlink(missing_ok=True)
    command(home, "backup", HERE / "backup.db")

    ids = {kind: view["id"] for kind, view in games.items()}
    shutil.copytree(home, root / "exported")  # as exporting seals
    for name, flag in (("games.txt", "--all"), ("results.csv", "--csv")):
        (HERE / name).write_bytes(exported(root / "exported", flag))
    with serving(home) as server:
        apis = {who: figures.device(server, cookie) for who, cookie in cookies.items()}
        views = {kind: figures.view(apis["owner"], game_id) for kind, game_id in ids.items()}
        shown = {
            "cookies": cookies,
            "views": views,
            "guests_views": {
                who: {
                    kind: figures.view(apis[who], game_id)
                    for kind, game_id in ids.items()
                    if apis[who].get(f"/api/games/{game_id}").status_code == 200
                }
                for who in ("Gus", "Ida")
            },
            "homes": {who: figures.home(client) for who, client in apis.items()},
            "faces": {who: figures.faces(client) for who, client in apis.items()},
            "players": [
                {
                    "by": who,
                    "player": player,
                    "game": game,
                    "history": figures.history(apis[who], player, game),
                    "practice": figures.practice(apis[who], player, game),
                    "puzzles": met,
                }
                for (who, player, game), met in puzzles.items()
            ],
            "rulesets": {
                file.name: {"key": key, "pays_for_566": rollwise.score(file, "566")}
                for key, file in FILES.items()
            },
            "dice_code": games["solo crag"]["code"],
            "played_on": {
                kind: play_on(apis, view["id"])
                for kind, view in views.items()
                if not view["finished"]
            },
        }
    (HERE / "shown.json").write_text(json.dumps(shown, ensure_ascii=False) + "\n", "utf-8")


def exported(home, flag):
    return subprocess.check_output([*COMMAND, "export", flag], env=environment(home))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
