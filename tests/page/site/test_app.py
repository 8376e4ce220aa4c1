import json
import re
from base64 import b64encode

import pytest
from playwright.sync_api import Error, expect

from scripts.pocket.__main__ import add_page
from tests.support.browsers import UPDATE, tab_of
from tests.support.dice import DATA
from tests.support.page import button, check_with_axe, open_rows, rolls_left
from tests.support.site import SITE, call, settings_of, without_page
from tests.support.waiting import until

pytestmark = pytest.mark.site


@pytest.fixture
def next_build(tmp_path):
    folder, build = without_page(tmp_path / "next"), settings_of(SITE)
    (folder / build["rollwise"]).rename(folder / "engine/rollwise-next.bin")
    add_page(folder, {**build, "rollwise": "engine/rollwise-next.bin"})
    return folder


def build_of(page):
    return re.search(r"page-\w+", page.locator("script[src*=main]").get_attribute("src"))[0]


def test_the_home_page_and_the_help_need_no_python(page, phone, site):
    phone.route("**/engine/**", lambda _: None)
    page.goto(site.url)
    expect(page.get_by_role("progressbar", name="Getting the game ready")).to_be_visible()
    check_with_axe(page)
    button(page, "How to play: Crag").click()
    expect(page.get_by_role("dialog")).to_contain_text("relative of Yahtzee")


def test_a_first_download_that_is_cut_off_is_tried_again(page, site):
    site.cut = ".wasm"
    page.goto(site.url)
    button(page, "Play Crag").click()
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    site.cut = None
    rolls_left(page, 2)


def test_nothing_that_needs_a_computer_is_offered(page, site, quick_start):
    page.goto(site.url)
    button(page, "Players and rules: Crag").click()
    expect(page.get_by_text("choose Challenge a friend")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("invite", re.I))).to_have_count(0)
    expect(page.get_by_role("link", name="Devices")).to_have_count(0)


def test_a_shared_table_from_a_backup_says_why_it_has_no_link(page, site, quick_start):
    page.goto(site.url)
    with pytest.raises(Error, match="need Rollwise on a computer"):
        call(page, "invite", {"id": call(page, "start_game", {"game": "crag"})["id"]})


def test_offline_a_game_with_no_table_plays_and_the_coach_says_why(page, site, installed):
    site.stop()
    page.goto(f"{site.url}#/more")
    button(page, "Play Yatzy").click()
    button(page, "Roll").click()
    expect(open_rows(page)).to_have_count(15)
    button(page, "Hint").click()
    expect(page.get_by_text("has not downloaded Yatzy yet")).to_be_visible()
    site.start()
    button(page, "Hint").press("Enter")  # so soon, a click would be half of a double one
    expect(page.get_by_role("status")).to_contain_text(re.compile("Hint: (Hold|Score|Roll)"))


def test_an_update_arrives_whole_or_not_at_all_and_never_in_mid_turn(
    page, site, installed, next_build
):
    old = build_of(page)
    site.folder, site.cut = next_build, "rollwise-next"
    assert not tab_of(page).run(UPDATE)
    page.reload()
    button(page, "Roll").click()
    rolls_left(page, 1)
    site.cut = None
    until(lambda: tab_of(page).run(UPDATE))
    button(page, "Roll").click()
    rolls_left(page, 0)
    assert build_of(page) == old
    site.stop()
    with page.expect_event("load"):
        page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Resume").click()
    button(page, "Chance").click()
    rolls_left(page, 3)
    assert build_of(page) == next(next_build.glob("page-*")).name != old


def test_an_older_build_s_database_is_migrated(page, site, home, open_host, quick_start):
    content = (DATA / "release-2/rollwise.db").read_bytes()
    page.goto(f"{site.url}licences.txt")
    page.evaluate(
        """async ([shelves, text]) => {
        const path = "/games/rollwise.db";
        const content = Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
        await (await import(shelves)).transact("games", "readwrite", (items) => {
            for (let number = 0; number * 32768 < content.length; number++)
                items.put(content.slice(number * 32768, (number + 1) * 32768), [path, number]);
        });
    }""",
        [
            f"{site.url}{next(SITE.glob('page-*')).name}/pocket/shelves.js",
            b64encode(content).decode(),
        ],
    )
    home.mkdir()
    (home / "rollwise.db").write_bytes(content)
    here = open_host().home(True)
    for _ in range(2):
        page.goto(site.url)
        there = call(page, "home", {"more": True})
        assert [game["totals"] for game in there["unfinished"]] == [
            g.totals for g in here.unfinished
        ]
        assert [game["best"] for game in there["games"]] == [game.best for game in here.games]


def test_it_can_be_installed_as_an_app(page, phone, site):
    page.goto(site.url)
    found = phone.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert (found["errors"], manifest["display"]) == ([], "standalone")
    assert "maskable" in [icon["purpose"] for icon in manifest["icons"]]
    apple = page.locator("link[rel=apple-touch-icon]").get_attribute("href")
    for path in [apple, *(icon["src"] for icon in manifest["icons"])]:
        assert page.request.get(site.url + path).body().startswith(b"\x89PNG")
    licences = (SITE / "licences.txt").read_text()
    assert all(name in licences for name in ("Mozilla Public License", "NumPy Developers"))
