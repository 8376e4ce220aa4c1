"""Offline play: what the player is told of it, and what a relaunch shows."""

from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from rollwise.rules.rulesets.catalog import handle_of
from scripts.pocket.tables import every_ruleset
from tests.support.browsers import tab_of
from tests.support.page import button, check_with_axe, dice, rolls_left
from tests.support.phone import first_roll, without_python
from tests.support.site import PATH, call
from tests.support.waiting import until

pytestmark = pytest.mark.site


def finish(page, view):
    while not view["finished"]:
        move = {"id": view["id"], "version": view["version"], "move": view["moves"][0]}
        view = call(page, "make_move", move)
    return view


def launch_without_python(page, phone, site):
    page.close()
    page = phone.new_page()
    without_python(page)
    page.goto(site.url)
    return page


@pytest.mark.parametrize("cut", ["engine/coach-", "tables/"])
def test_it_says_when_it_is_ready_and_not_before(page, site, cut):
    site.cut = cut
    page.goto(site.url)
    expect(page.get_by_text("Getting ready to play offline")).to_be_visible()
    expect(page.get_by_text("Not ready to play offline: the download stopped.")).to_be_visible()
    check_with_axe(page)
    site.cut = None
    button(page, "Try again").click()
    expect(page.get_by_text("Ready to play offline", exact=True)).to_be_visible()
    site.stop()
    page.reload()
    assert until(lambda: call(page, "advisor", {"game": "crag", "dice": "255"})["hint"])
    page.get_by_role("link", name="More").click()
    page.get_by_role("link", name="Licences").click()
    expect(page.get_by_text("Mozilla Public License")).to_be_visible()


@pytest.mark.parametrize("level", ["regular", "champion"])
def test_a_computer_plays_on_if_the_signal_is_lost_before_the_coach_has_come(
    page, site, level, quick_start
):
    site.cut = "engine/coach-"
    page.goto(site.url)
    players = [{"name": "Ann"}, {"name": None, "bot": level}]
    game = call(page, "start_game", {"game": "crag", "players": players})["id"]
    page.goto(f"{site.url}#/games/{game}")
    button(page, "Roll").click()
    site.stop()
    button(page, "Ones").click()
    expect(page.get_by_text("Round 2 of 13", exact=True)).to_be_visible()


def test_a_host_that_takes_a_plus_for_a_space_and_rewrites_html_serves_it_whole(page, site):
    site.reads = lambda path: path.replace("+", " ")
    site.added_to_html = b"<!-- served by a host that adds to pages -->"
    page.goto(site.url)
    expect(page.get_by_text("Ready to play offline", exact=True)).to_be_visible()
    site.stop()
    without_python(page)
    page.reload()
    for handle in map(handle_of, every_ruleset()):
        about = call(page, "rules_help", {"game": handle})["about"]
        assert sum(line.startswith("House rule") for line in about) == handle.count("+")
    button(page, "How to play: Crag").click()
    expect(page.get_by_role("dialog")).to_contain_text("relative of Yahtzee")


def test_the_next_morning_todays_dice_are_yet_to_play(page, phone, site, quick_start):
    page.goto(site.url)
    total = finish(page, call(page, "start_shared_dice", {"game": "crag"}))["players"][0]["total"]
    page.reload()
    expect(button(page, "Today’s Crag")).to_contain_text(f"Scored {total}")
    phone.clock.set_system_time(datetime.now() + timedelta(1))
    page = launch_without_python(page, phone, site)
    expect(button(page, "Today’s Crag")).to_contain_text("Play")
    expect(page.get_by_text("1-day streak")).to_be_visible()


def test_a_launch_after_the_end_screen_shows_the_home_page_at_once(page, phone, site, quick_start):
    page.goto(site.url)
    view = call(page, "start_game", {"game": "yacht-dice"})
    page.goto(f"{site.url}#/games/{view['id']}")
    rolls_left(page, 3)
    total = finish(page, view)["players"][0]["total"]
    expect(button(page, "Play again")).to_be_visible()
    until(lambda: f'"best":{total}' in page.evaluate(f"localStorage['rollwise.home {PATH}']"))
    page = launch_without_python(page, phone, site)
    expect(page.get_by_text(f"Best {total}")).to_be_visible()


def test_dice_that_were_tapped_to_hold_outlast_a_kill(page, phone, site, quick_start):
    first_roll(page, site)
    dice(page).nth(3).click()
    page.close()
    page = phone.new_page()
    page.goto(site.url)
    expect(dice(page).nth(3)).to_have_attribute("aria-pressed", "true")
    assert tab_of(page).run("return shown('.die.held').length") == 1
