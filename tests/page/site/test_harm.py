"""Whatever befalls what the site stores, the player plays on, or leaves with their games."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.support.browsers import tab_of
from tests.support.page import button, check_with_axe, faces, rolls_left, view_of
from tests.support.phone import downloaded, first_roll, gets_a_hint, step_aside, table_worker
from tests.support.site import call
from tests.support.storage import everything_in, harm, on_shelves
from tests.support.waiting import until

pytestmark = pytest.mark.site

# Every stored part must be of one of these kinds. Of a kind that has many, the seed picks one.
KINDS = {
    "cache": (
        *(r"\.wasm", r"/pyodide\.js", r"/pyodide\.asm\.js", "/library-", "/rollwise-"),
        *("/coach-.*bin", "/rest-", r"/main\.js", r"-worker\.js", r"page-.*\.js\"", r"\.css"),
        r"\.(txt|json|png|svg)",
    ),
    "spare": ('"snapshot', '"sum of', "points-|spread-"),
    "games": (r"\[", "sums", "owner"),
    "copy": (r"\[", "sums"),
    "local": ("screen", "home", r"rollwise\."),
}
FOR_THE_COACH = re.compile("coach-.*bin|points-|spread-")
PLAYS_OR_LEAVES = """
let hasStarted = false;
call("faces").then(() => (hasStarted = true), () => {});
const plays = () => hasStarted && document.querySelector("#trouble").hidden && "plays";
return when(() => plays() || (shown("#trouble .save").length && "leaves"));"""


def parts_to_harm(stored, how, chance):
    kinds = {}
    for store, key in sorted(stored.keys() - {("worker", '""')}):
        kind = next(kind for kind in KINDS[store] if re.search(kind, key))
        kinds.setdefault((store, kind), []).append(key)
    assert len(kinds) == sum(map(len, KINDS.values()))
    parts = [(store, [chance.choice(keys)]) for (store, _), keys in kinds.items()]
    # Each store as a whole too, so that no single part is left out.
    for store in KINDS:
        every = sorted(key for each, key in stored if each == store)
        parts.append((store, None if how == "delete" else every))
    return parts + [("worker", None)] * (how == "delete")


def lasting(stored):
    """What should be the same once it has mended itself."""
    return {
        (store, key): digest
        for (store, key), digest in stored.items()
        if store in ("cache", "spare", "worker")
    }


def is_copied(stored):
    games, copy = (
        {
            key: digest
            for (store, key), digest in stored.items()
            if store == name and "own" not in key
        }
        for name in ("games", "copy")
    )
    return games == copy


def state(view):
    return view["version"], view["dice"], [player["scores"] for player in view["players"]]


@pytest.mark.parametrize("how", ["damage", "cut", "delete"])
def test_each_stored_part_is_harmed_in_turn(page, site, other, how, quick_start):
    chance, tab = random.Random(how), tab_of(page)
    site.headers = {"cache-control": "no-store"}  # or the browser's own cache would have a spare
    page.goto(site.url)
    players = [{"name": name} for name in ("Ann", "Bo", "Cy", "Dee")]
    game = call(page, "start_game", {"game": "crag", "players": players})["id"]
    table = f"{site.url}#/games/{game}"
    page.reload()
    call(page, "faces")
    page.goto(table)
    tab.run("await press(/^Roll/); await when(() => button(ROW))")
    tab.wait_until_installed()
    sound = until(lambda: everything_in(page), is_copied)
    outcomes = set()
    for store, keys in parts_to_harm(sound, how, chance):
        before = state(view_of(page))
        step_aside(page, site)
        harm(page, store, keys, how, chance.uniform(0.1, 0.8))
        # With no service worker and no network, a browser has no page to show.
        if is_offline := store != "worker" and chance.random() < 0.5:
            site.stop()
        page.goto(table)
        outcomes.add(outcome := tab.run(PLAYS_OR_LEAVES))
        if outcome == "leaves":
            assert (store, is_offline) == ("cache", True), (keys, page.inner_text("#trouble"))
            other.restore(downloaded(page, "Save my games"))
            there = other.view_game(game)
            assert (there.dice, [each.scores for each in there.players]) == before[1:], keys
        if is_offline:
            site.start()
        sheet = page.get_by_role("region", name="Score sheet")
        expect(sheet, f"{store} {keys}").to_be_visible()
        assert state(view_of(page)) == before, (store, keys)
        if FOR_THE_COACH.search(str(keys)):
            gets_a_hint(page)
        tab.run("await press(ROW); await when(() => !button(ROW)); await press(/^Roll/)")
        tab.run("await when(() => button(ROW))")
        if is_offline:
            tab.run("dispatchEvent(new Event('online'))")
        tab.wait_until_installed()  # which is cheaper to watch than every digest
        until(
            lambda: everything_in(page),
            lambda now: lasting(now) == lasting(sound) and is_copied(now),
        )
    assert outcomes == {"plays", "leaves"}
    site.stop()
    page.reload()
    gets_a_hint(page)


def test_games_that_are_damaged_with_their_copy_can_be_saved_and_then_cleared(
    page, site, installed
):
    step_aside(page, site)
    for store in ("games", "copy"):
        harm(page, store, ['["/games/rollwise.db", 0]'], "damage", 0.2)
    page.goto(site.url)
    expect(page.get_by_role("heading", name="are damaged")).to_be_visible()
    expect(button(page, "Start afresh")).to_be_hidden()
    assert downloaded(page, "Save my games").startswith(b"SQLite format 3")
    check_with_axe(page)
    button(page, "Start afresh").press("Enter")
    button(page.get_by_role("dialog"), "Start afresh").press("Enter")
    button(page, "Play Crag").click()
    rolls_left(page, 2)


def test_when_python_cannot_start_the_games_can_still_be_saved(
    page, phone, site, other, quick_start
):
    first_roll(page, site)
    view = view_of(page)
    phone.add_init_script("""window.Worker = class extends Worker {
        constructor() { super(new URL("licences.txt", location), { type: "classic" }); }
    }""")
    page.reload()
    other.restore(downloaded(page, "Save my games"))
    assert other.view_game(view["id"]).dice == view["dice"]


def test_games_that_are_cleared_under_a_running_page_are_written_back(page, phone, site, installed):
    dice = faces(page)
    origin = page.evaluate("location.origin")
    cleared = {"origin": origin, "storageTypes": "all"}
    phone.new_cdp_session(page).send("Storage.clearDataForOrigin", cleared)
    until(lambda: ("games", '"sums"') in everything_in(page))
    page.reload()
    button(page, "Chance").click()
    rolls_left(page, 3)
    assert view_of(page)["players"][0]["scores"] == {"chance": sum(dice)}


def test_a_snapshot_that_passes_its_check_and_does_not_start_is_given_up(page, site, installed):
    on_shelves(
        page,
        """const main = document.querySelector("script[src*=main]").src;
        const { keepSnapshot, takeSnapshot } = await import(new URL("pocket/snapshot.js", main));
        await keepSnapshot((await takeSnapshot()).fill(0, 4096));""",
    )
    page.reload()
    button(page, "Roll").click()
    rolls_left(page, 1)


def test_with_storage_full_the_games_can_be_taken_out_and_the_next_move_after_it_is_saved(
    page, site, other, quick_start
):
    page.goto(site.url)
    done = call(page, "start_game", {"game": "crag"})
    while not done["finished"]:  # and not sealed, which an export would do
        move = {"id": done["id"], "version": done["version"], "move": done["moves"][0]}
        done = call(page, "make_move", move)
    first_roll(page, site)
    dice, table = faces(page), page.url
    table_worker(page).evaluate("""() => {
        const { put } = IDBObjectStore.prototype;
        self.free = () => (IDBObjectStore.prototype.put = put);
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    button(page, "Chance").click()
    expect(page.get_by_text("storage is full")).to_be_visible()
    assert (view_of(page)["version"], faces(page)) == (1, dice)
    page.goto(f"{site.url}#/files")
    assert len(other.import_games(downloaded(page, "Export all games")).added) == 2
    assert downloaded(page, "Back up").startswith(b"SQLite format 3")
    page.goto(table)
    table_worker(page).evaluate("() => void free()")
    button(page, "Chance").press("Enter")
    rolls_left(page, 3)
    page.reload()
    assert call(page, "home", {"more": True})["unfinished"][0]["totals"] == [sum(dice)]
