import re

import pytest
from playwright.sync_api import expect

from tests.support.dice import CRAG, PERFECT_CRAG, play_out, rolled, take_turn
from tests.support.looks import misfits
from tests.support.page import PHONES, SCROLLS, button, check_with_axe, visit


def play_for_the_goal(page):
    page.goto("/learn")
    button(page, "Settings").click()
    page.get_by_role("radio", name="Beat my Best").check()
    page.get_by_role("checkbox", name="Show the chances").check()
    button(page, "Done").click()


def test_the_meter_shows_a_best_or_a_target_and_the_hint_plays_for_it(open_page, host, warm):
    page = open_page(PHONES[0])
    play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "crag": "112"})
    view = rolled(host, host.start(CRAG, None), "336")
    visit(page, view.id)
    meter = page.get_by_role("region", name="Chances")
    expect(meter).to_be_hidden()
    play_for_the_goal(page)
    visit(page, view.id)
    expect(meter).to_contain_text("New Best (195): ", timeout=60_000)
    button(page, "Set a target").click()
    page.get_by_label("A final score").fill("999")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("from 1 to 244")
    page.get_by_label("A final score").fill("183")
    page.keyboard.press("Enter")
    expect(meter).to_contain_text("Target (183): 16.1%")
    button(page, "Hint").click()
    button(page, "Compare").click()
    page.get_by_text("Other moves").click()
    expect(page.get_by_role("list", name="The next best moves")).to_contain_text("15.8%")
    check_with_axe(page)


@pytest.mark.parametrize("names", [["Grandma", "Grandpa", "Cy"], ["Ann", "Bo", "Cy", "Di"]])
def test_the_win_bar_fits_a_phone_and_shows_three_in_their_colours(open_page, host, warm, names):
    page = open_page(PHONES[0])
    play_for_the_goal(page)
    visit(page, take_turn(host, host.start(CRAG, names), "crag", "661").id)
    meter = page.get_by_role("region", name="Chances")
    expect(meter).to_contain_text("To win, roughly")
    shares = meter.get_by_role("listitem")
    expect(shares).to_have_count(3)
    expect(shares.first).to_have_text(re.compile(rf"{names[0]} \d+%"))
    assert (page.evaluate(SCROLLS), misfits(page)) == (0, [])
    colours = "(parts) => parts.map((part) => getComputedStyle(part).backgroundColor)"
    by_seat = meter.locator(".shares span").evaluate_all(colours)
    assert len(set(by_seat)) == len(names)
    seats = [names.index(text.split()[0]) for text in shares.all_text_contents()]
    assert shares.locator(".mark").evaluate_all(colours) == [by_seat[seat] for seat in seats]


def test_the_review_names_the_turning_point(open_page, host, warm):
    page = open_page(PHONES[0])
    play_for_the_goal(page)
    view = take_turn(host, host.start(CRAG, ["Ann", "Bo", "Cy", "Di"]), "crag", "661")
    play_out(host, view, PERFECT_CRAG, *[{**PERFECT_CRAG, "crag": "112"}] * 3)
    visit(page, view.id)
    page.get_by_role("link", name="Review").click()
    chances = page.get_by_role("region", name="The chances")
    expect(chances).to_contain_text("round 1, when Di scored 0 in Crag. Ann’s chance")
    button(page, "Bo").click()
    expect(chances.get_by_role("img", name="Bo’s chance of a win")).to_be_visible()


def test_the_advisor_plays_for_a_target_or_a_win(page, warm):
    filled = ",".join(key for key in CRAG.keys if key not in ("sixes", "high-straight", "crag"))
    page.goto(f"/advisor?game=crag&dice=255&filled={filled}")
    button(page, "A target").click()
    page.get_by_label("More points needed").fill("200")
    expect(page.get_by_role("main")).to_contain_text("as 200 more points is out of reach")
    button(page, "A win").click()
    page.get_by_label("Your lead").fill("-36")
    expect(page.locator(".felt")).to_contain_text("Mark 10 of the opponent’s rows")
    theirs = page.get_by_role("region", name="The opponent’s filled rows")
    for row in CRAG.categories:
        if row.key not in ("fours", "sixes", "three-of-a-kind"):
            theirs.get_by_role("button", name=row.name, exact=True).click()
    page.reload()
    page.get_by_text("Every move").click()
    expect(page.locator(".ranking").get_by_role("row").nth(1)).to_contain_text("Hold 5, 526.6%")
