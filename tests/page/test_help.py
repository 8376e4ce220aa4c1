import pytest
from playwright.sync_api import expect

from tests.support.looks import DOUBLED, misfits, open_in
from tests.support.page import button, rolls_left, visit
from tests.support.server import new_game


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("crag", ["relative of Yahtzee", "two to five", "10 in Fives", "244"]),
        (
            "yacht-dice",
            ["three of each face", "1 time in 3", "1 time in 6", "no Full house", "Lowe", "1956"],
        ),
    ],
)
def test_help_opens_over_the_game_and_keys_do_not_reach_the_table(page, server, game, facts):
    view = new_game(server.api, game, ["You"])
    visit(page, view["id"])
    page.keyboard.press("?")
    guide = page.get_by_role("dialog")
    for fact in facts:
        expect(guide).to_contain_text(fact)
    assert guide.get_by_role("img").count() > 13
    expect(guide.get_by_text("Hurry a computer")).to_be_visible(visible=game == "crag")
    page.keyboard.press("r")
    button(page, "Background").click()
    expect(guide.get_by_role("heading", name="Background")).to_be_in_viewport()
    page.keyboard.press("Escape")
    rolls_left(page, view["rolls_left"])


def test_with_doubled_text_each_of_the_helps_tabs_leads_to_its_topic(open_page):
    page = open_in(DOUBLED, open_page)
    page.goto("/")
    button(page, "How to play: Yacht").click()
    tabs = page.get_by_role("navigation", name="Help topics").get_by_role("button")
    expect(tabs).to_have_text(["Rules", "Controls", "Tips", "Questions", "Background"])
    for tab in tabs.all()[::-1]:
        expect(tab).to_be_in_viewport(ratio=1)
        tab.click()
        heading = page.get_by_role("heading", name=tab.inner_text(), exact=True)
        expect(heading).to_be_in_viewport(ratio=0.99)
        expect(tab).to_have_attribute("aria-current", "true")
    assert misfits(page) == []


def test_what_was_announced_at_the_table_stays_there(page, server):
    visit(page, new_game(server.api, "crag", ["You"])["id"])
    button(page, "Roll").click()
    expect(page.locator("#announcer")).not_to_be_empty()
    page.locator(".bar > a").click()
    expect(button(page, "Play Yacht Dice")).to_be_visible()
    expect(page.locator("#announcer")).to_be_empty()
