"""How this folder was written. See README.md."""

import json
import shutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.released.figures import answer, documented
from tests.support import chromium
from tests.support.browsers import tab_of
from tests.support.page import button, dice, rolls_left, view_of
from tests.support.server import new_game, play
from tests.support.site import FileServer, call
from tests.support.storage import stored_by

HERE = Path(__file__).parent
earlier = import_module("tests.data.release-2.make")
post, sealed, turns = earlier.post, earlier.sealed, earlier.turns
old_kinds = earlier.with_guests


def new_kinds(api, gus, ida, games):
    """What this release can store and the last could not."""
    old_kinds(api, gus, ida, games)
    view = new_game(api, "american", ["Zoë"], real=True)
    view = play(api, view, "score yacht 50", "score fives 25+100")
    while not view["finished"]:
        key, choices = next(iter(view["pad"].items()))
        view = play(api, view, f"score {key} {choices[1][0]}")
    games["score pad"] = sealed(api, view)

    view = turns(api, new_game(api, "crag", ["Ann", "Zoë"]), "crag", 4)
    view = post(api, view, "latecomer", player={"name": "Si"})
    games["latecomer, in play"] = turns(
        api, post(api, view, "rename", seat=2, name="Cy"), "crag", 3
    )

    def today(**body):
        return answer(api.post("/api/shared-dice", json={"game": "crag", **body}), 201)

    games["retry"] = sealed(api, turns(api, today(player="Ann", again=True), "crag"))
    answer(api.delete(f"/api/games/{play(api, today(player='Zoë'), 'roll')['id']}"), 204)
    games["retry after a discard"] = sealed(api, turns(api, today(player="Zoë"), "crag"))

    for kind in ("a computer stood in", "the creator stood in"):
        view = new_game(api, "crag", ["Ann"], shared=True)
        view = answer(gus.post(f"/api{post(api, view, 'invite')['path']}", json={"name": "Gus"}))
        seats = [{"seat": 0}, {"seat": 1}]
        view = post(api, view, "seats", version=view["version"], seats=seats, start=True)
        view = turns([api, gus], view, "crag", 4)
        to = {"bot": "beginner"} if "computer" in kind else {"device": view["own_device"]}
        games[kind] = sealed(api, turns(api, post(api, view, "hand", seat=1, **to), "crag"))

    for client in (api, gus, ida):  # under the name that the earlier script looks for
        client.cookies.set("rollwise", next(iter(client.cookies.values())), "127.0.0.1")


def on_a_phone(site_folder):
    """It has the backup's games, and one of its own in mid-turn."""
    with sync_playwright() as playwright, FileServer(site_folder) as site:
        page = chromium.launch(playwright).new_context().new_page()
        page.goto(site.url)
        call(page, "restore", content=(HERE / "backup.db").read_bytes())
        call(page, "start_game", {"game": "yacht-dice", "players": [{"name": "Ann"}]})
        page.reload()
        call(page, "home", {"more": True})
        button(page, "Play Yacht Dice").click()
        button(page, "Mute").click()
        for move in ("Roll", "Chance", "Roll"):
            page.wait_for_timeout(1000)
            button(page, move).click()
        rolls_left(page, 2)
        page.wait_for_timeout(1000)
        dice(page).first.click()
        button(page, "Roll").click()
        rolls_left(page, 1)
        tab_of(page).wait_until_installed()
        ids = [
            view["id"] for view in json.loads((HERE / "shown.json").read_bytes())["views"].values()
        ]
        home = call(page, "home", {"more": True})
        views = [view_of(page)]
        views += [call(page, "view_game", {"id": each}) for each in ids if not is_a_guests(each)]
        shown = {
            "views": list(map(documented, views)),
            "names": home["names"],
            "bests": {each["rules"]["key"]: each["best"] for each in home["games"] + home["more"]},
        }
        phone = {"stored": stored_by(page), "shown": shown}
    (HERE / "phone.json").write_text(json.dumps(phone, ensure_ascii=False) + "\n", "utf-8")


def is_a_guests(game_id):
    views = json.loads((HERE / "shown.json").read_bytes())["views"]
    return game_id == views["a guest's own, in play"]["id"]


if __name__ == "__main__":
    earlier.HERE, earlier.with_guests = HERE, new_kinds
    with tempfile.TemporaryDirectory() as folder:
        earlier.main(Path(folder))
        shutil.copytree(Path(folder, "home/rulesets"), HERE / "rulesets", dirs_exist_ok=True)
    on_a_phone(Path(sys.argv[1]))
