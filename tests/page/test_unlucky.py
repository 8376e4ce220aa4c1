"""What comes late must leave the next screen alone, and an odd browser must still play."""

import pytest
from playwright.sync_api import expect

from rollwise.rules.rulesets.catalog import named
from tests.support.dice import DATA
from tests.support.page import PHONES, button, is_at, open_rows, stop_time, visit
from tests.support.waiting import until

pytestmark = pytest.mark.server_only


def test_a_table_that_was_left_no_longer_names_the_tab(page, host):
    page.clock.install()
    visit(page, host.start(named("crag"), ["Ann", "Bo"]).id)
    button(page, "Roll").click()
    expect(open_rows(page).first).to_have_attribute("aria-disabled", "false")
    stop_time(page)
    open_rows(page).first.press("Enter")  # which starts the glance at Ann's sheet
    expect(page.get_by_role("heading", name="Bo’s turn")).to_be_visible()
    page.get_by_role("link", name="Home").press("Enter")
    expect(button(page, "Play Crag")).to_be_visible()
    page.clock.run_for(2000)
    assert page.title() == "Rollwise"


def test_a_rename_that_is_answered_late_leaves_the_next_screen_alone(page, server):
    server.api.post("/api/import", content=(DATA / "games/crag-1.txt").read_bytes())
    held = []
    page.route("**/api/players/rename", lambda route: held.append(route))
    page.goto("/")
    page.get_by_role("link", name="History").click()
    button(page, "Edit players").press("Enter")
    page.get_by_label("New name").fill("Anna")
    button(page, "Continue").press("Enter")
    button(page, "Rename").press("Enter")
    until(lambda: page.title() and held)
    page.evaluate("history.go(-2)")
    button(page, "How to play: Crag").press("Enter")
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    with page.expect_response("**/api/players/rename") as answer:
        held[0].continue_()
    answer.value.finished()
    page.evaluate("fetch('api/health').then((answer) => answer.json())")  # so it has been heard
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    is_at(page, "/")


def test_a_browser_whose_language_is_no_proper_tag_gets_the_home_page(page):
    # Chromium says this where the system has no language set.
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['en-US@posix']})")
    page.goto("/")
    expect(button(page, "Play Crag")).to_be_visible()


def test_the_default_player_s_tab_has_words_of_its_own(open_page):
    page = open_page(PHONES[0])
    page.goto("/more")
    button(page, "Players and rules: Yatzy").click()
    for _ in range(2):
        button(page, "Add player").press("Enter")
    button(page, "Start game").press("Enter")
    expect(button(page, "Sheet of Player 2, 0 points")).to_be_visible()
    expect(button(page, "Your sheet, 0 points")).to_be_visible()
