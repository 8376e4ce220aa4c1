import random

import pytest
from playwright.sync_api import expect

from tests.support.browsers import tab_of
from tests.support.dice import DATA, PERFECT_YACHT, YACHT, play_out
from tests.support.page import button, faces, rolls_left, view_of
from tests.support.phone import first_roll, table_worker
from tests.support.site import call
from tests.support.waiting import until

pytestmark = [pytest.mark.site, pytest.mark.usefixtures("quick_start")]

# Plays as fast as it can, and tells the test of each version once it is on the screen.
PLAY_ON = """async (id) => {
    const main = document.querySelector("script[src*=main]").src;
    const { call } = await import(new URL("net/transport.js", main));
    const play = async () => {
        await call("faces", {}); // for Python, as until then a view is the remembered one
        for (let view = await call("view_game", { id }); !window.halt; await shown(view.version))
            view = await call("make_move", { id, version: view.version, move: view.moves.at(-1) });
    };
    window.halt = false;
    window.playing = play().catch(() => {});
}"""


def test_no_move_that_was_shown_is_lost_when_the_page_or_its_worker_is_killed(phone, site):
    shown, chance = [0], random.Random(1)
    phone.expose_function("shown", shown.append)
    page = phone.new_page()
    page.goto(site.url)
    players = [{"name": f"P{seat}"} for seat in range(50)]
    game = {"id": call(page, "start_game", {"game": "crag", "players": players})["id"]}
    tab_of(page).wait_until_installed()
    for kill in range(16):
        enough = shown[-1] + chance.randint(1, 12)
        page.evaluate(PLAY_ON, game["id"])
        until(lambda: page.evaluate("0") or shown[-1] >= enough)  # noqa: B023
        if kill % 2:
            worker = table_worker(page)
            with worker.expect_event("close"):
                worker.evaluate("() => void setTimeout(close)")
            until(lambda: page.evaluate("0") or [w for w in page.workers if "table-" in w.url])  # noqa: B023
            # A kill between two moves refuses neither, so play would go on with the new worker.
            page.evaluate("() => { window.halt = true; return window.playing; }")
        else:
            page.close()
            page = phone.new_page()
            page.goto(site.url)
        seen = shown[-1]
        call(page, "faces")
        assert call(page, "view_game", game)["version"] - seen in (0, 1)


def test_a_relaunch_draws_the_last_table_at_once_and_honours_a_tap_once(page, phone, site):
    first_roll(page, site)
    dice = faces(page)
    page.close()
    waiting = []
    page = phone.new_page()
    page.route("**/table-worker.js", lambda route: waiting.append(route))
    page.goto(site.url)
    rolls_left(page, 2)
    assert faces(page) == dice
    for _ in range(2):
        button(page, "Chance").dispatch_event("click")
    button(page, "Ones").dispatch_event("click")
    until(lambda: page.evaluate("0") or waiting)[0].continue_()
    rolls_left(page, 3)
    assert view_of(page)["players"][0]["scores"] == {"chance": sum(dice)}
    page.go_back()
    expect(page.get_by_role("link", name="Resume")).to_be_visible()


def test_two_launches_from_one_snapshot_get_their_own_ids_and_seeds(page, site):
    first_roll(page, site)
    tab_of(page).wait_until_installed()
    games = []
    for _ in range(2):
        page.reload()
        games.append(call(page, "start_game", {"game": "crag"}))
    assert games[0]["id"] != games[1]["id"]
    assert games[0]["seed_hash"] != games[1]["seed_hash"]


def test_a_second_tab_offers_to_play_here_and_the_first_gives_way(page, phone, site):
    first_roll(page, site)
    second = phone.new_page()
    second.goto(page.url)
    expect(button(second, "Roll")).to_be_hidden()
    button(second, "Play here").click()
    button(second, "Roll").click()
    rolls_left(second, 1)
    button(page, "Play here").click()
    rolls_left(page, 1)
    expect(button(second, "Play here")).to_be_visible()


def test_with_no_locks_storage_itself_refuses_the_earlier_tab(phone, site):
    phone.add_init_script("delete Navigator.prototype.locks")
    page, second = phone.new_page(), phone.new_page()
    first_roll(page, site)
    second.goto(page.url)
    button(second, "Roll").click()
    rolls_left(second, 1)
    button(page, "Chance").click()
    button(page, "Play here").click()
    rolls_left(page, 1)
    assert view_of(page)["players"][0]["scores"] == {}


def test_refused_storage_is_explained(page, phone, site):
    refuse = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"
    phone.route(
        "**/shelves.js",
        lambda route: route.fulfill(
            body=refuse + route.fetch().text(), content_type="text/javascript"
        ),
    )
    page.goto(site.url)
    expect(page.get_by_text("will not let Rollwise store your games")).to_be_visible()


def test_a_backup_goes_to_the_phone_and_back_with_its_best_and_practice(
    page, site, host, other, warm
):
    for each in (host, other):
        each.clock.catch_up()
    play_out(host, host.start(YACHT, None), PERFECT_YACHT)
    host.import_games((DATA / "games/crag-1.txt").read_bytes())
    puzzle = host.graded_puzzle("Ann", "crag")
    host.answer_puzzle("crag", puzzle.puzzle, None)
    following = host.next_puzzle("Ann", "crag")
    page.goto(f"{site.url}#/files")
    page.locator(".backup input").set_input_files(
        {"name": "backup", "mimeType": "application/octet-stream", "buffer": host.back_up()}
    )
    button(page, "Done").click()
    page.reload()
    asked = {"player": "Ann", "game": "crag"}
    there = until(lambda: call(page, "next_puzzle", asked).get("puzzle"))
    assert there["source"] == vars(following.puzzle.source) != vars(puzzle.puzzle.source)
    with page.expect_download() as download:
        button(page, "Back up").click()
    assert other.restore(download.value.path().read_bytes()).added == 2
    assert other.home().games[0].best == 375
    assert other.graded_puzzle("Ann", "crag").puzzle == following.puzzle


@pytest.mark.parametrize("name", ["backup.db", "rollwise.db"])
def test_what_the_release_stored_restores_on_the_phone(page, site, host, name):
    content = (DATA / "release-2" / name).read_bytes()
    page.goto(site.url)
    assert call(page, "restore", content=content) == vars(host.restore(content))
    page.reload()
    there = call(page, "home", {"more": True})
    assert [each["best"] for each in there["more"]] == [each.best for each in host.home(True).more]


def test_a_typed_record_is_read_on_the_phone(page, site):
    text = "game: crag\nplayers: Zoë\ndate: Dec 25 2026 14:00 UTC\nZoë: final 661 score crag\n"
    page.goto(site.url)
    for content in (text.encode("cp1252"), text.replace("661", "553").encode("utf-16")):
        (game,) = call(page, "import_games", content=content)["added"]
        assert call(page, "view_game", {"id": game})["players"][0]["name"] == "Zoë"


def test_after_three_games_it_suggests_installing_or_a_backup_once(page, site):
    page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    page.goto(site.url)
    for _ in range(3):
        expect(page.get_by_role("dialog")).to_have_count(0)
        view = call(page, "start_game", {"game": "crag"})
        while not view["finished"]:
            move = {"id": view["id"], "version": view["version"], "move": view["moves"][0]}
            view = call(page, "make_move", move)
        assert page.evaluate("asked")
        page.get_by_role("link", name="History").click()
        page.get_by_role("link", name="Home").click()
        expect(button(page, "Play Crag")).to_be_visible()
    button(page.get_by_role("dialog"), "Back up").click()
    expect(button(page, "Back up")).to_be_focused()
    page.get_by_role("link", name="Home").click()
    button(page, "Play Crag").click()
    rolls_left(page, 2)
