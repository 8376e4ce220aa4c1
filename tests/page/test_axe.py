"""axe finds nothing, in either theme. Other tests run it on the screens that they reach."""

import pytest
from playwright.sync_api import expect

from tests.support.page import DESKTOP, PHONES, button, check_with_axe, dice, open_rows, visit
from tests.support.server import new_game, play, play_turns

TABLES = [("yacht-dice", ["You"]), ("crag", list("AB")), ("crag", list("ABCDEFG"))]


@pytest.fixture(params=[PHONES[0], DESKTOP], ids=["phone", "desktop"])
def page(open_page, request):
    return open_page(request.param)


def test_finished_tables(page, server):
    views = [
        play_turns(server.api, new_game(server.api, game, names), 13 * len(names))
        for game, names in TABLES
    ]
    for view in views:
        visit(page, view["id"])
        check_with_axe(page)


def test_tables_in_play_with_their_hints_and_dialogs(page, server):
    views = [
        play(server.api, play_turns(server.api, new_game(server.api, game, names), 3), "roll")
        for game, names in TABLES
    ]
    for view in views:
        visit(page, view["id"])
        dice(page).first.click()
        button(page, "Hint").click()
        expect(button(page, "Compare")).to_be_visible()
        check_with_axe(page)
    button(page, "Compare").click()
    check_with_axe(page)
    button(page, "Done").click()
    open_rows(page).first.click()
    expect(open_rows(page)).to_have_count(0)
    check_with_axe(page)
    for opener in ("Players", "Help"):
        button(page, opener).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        check_with_axe(page)
        page.keyboard.press("Escape")


def test_the_home_page_learn_and_the_advisor(page, server):
    for _ in range(2):  # one is under way, and one put aside
        play_turns(server.api, new_game(server.api), 1)
    page.goto("/")
    expect(page.get_by_role("link", name="Resume")).to_have_count(2)
    check_with_axe(page)
    button(page, "Players and rules: Crag").click()
    button(page, "Add computer").click()
    check_with_axe(page)
    page.keyboard.press("Escape")
    page.goto("/learn")
    expect(button(page, "Settings")).to_be_visible()
    check_with_axe(page)
    button(page, "Settings").click()
    check_with_axe(page)
    page.goto("/advisor?dice=23455&filled=ones&upper=3")
    page.get_by_text("Compare the two").click()
    page.get_by_text("Every move").click()
    check_with_axe(page)
