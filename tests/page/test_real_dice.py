import re

import pytest
from playwright.sync_api import expect

from rollwise.rules.rulesets.catalog import named
from tests.support.browsers import tab_of
from tests.support.dice import CRAG, enter
from tests.support.page import (
    PHONES,
    SCROLLS,
    button,
    check_with_axe,
    dice,
    open_rows,
    view_of,
    visit,
)
from tests.support.site import call


def tap_in(page, faces):
    for face in faces:
        button(page, f"Face {face}").click()


def pages(page):
    printed = [page.pdf(format=paper) for paper in ("A4", "Letter")]
    return [len(re.findall(rb"/Type /Page\b", each)) for each in printed]


def test_a_game_is_started_from_more_and_its_dice_are_tapped_in_either_way(open_page):
    page = open_page(PHONES[0])
    page.goto("/more")
    page.get_by_role("link", name="Real dice").click()
    button(page, "Keep score: Crag").click()
    button(page, "Start game").click()
    tap_in(page, "255")
    button(page, "Fives: 10 points").click()
    button(page, "Enter every roll").click()
    tap_in(page, "163")
    expect(open_rows(page)).to_have_count(12)
    dice(page).nth(0).click()
    dice(page).nth(1).click()
    assert page.evaluate(SCROLLS) == 0
    check_with_axe(page)
    tap_in(page, "6")
    button(page, "Crag: 50 points").click()
    expect(page.get_by_role("row", name="Total 60")).to_be_visible()


def test_a_tap_on_a_score_corrects_its_dice(page, host):
    view = host.start(CRAG, None, real=True)
    visit(page, enter(host, view, "final 255", "score fives", "final 166", "score crag").id)
    page.get_by_role("cell", name="10", exact=True).first.click()
    page.get_by_label("Dice", exact=True).fill("555")
    button(page, "Save").click()
    expect(page.get_by_role("row", name="Total 65")).to_be_visible()


def test_dice_are_typed_to_the_end_and_the_sheet_prints_on_one_page(open_page, host):
    page = open_page(PHONES[0])
    turns = [move for key in CRAG.keys[2:] for move in ("final 124", f"score {key}")]
    visit(page, enter(host, host.start(CRAG, None, real=True), *turns).id)
    for _ in range(2):
        page.keyboard.type("166")
        open_rows(page).first.click()
        expect(open_rows(page)).to_have_count(0)
    total = view_of(page)["players"][0]["total"]
    page.emulate_media(media="print")
    expect(page.locator(".printed").get_by_role("row", name=f"Total {total}")).to_be_visible()
    expect(button(page, "Play again")).to_be_hidden()
    assert pages(page) == [1, 1]


def test_each_blank_sheet_fits_one_page_of_either_paper(page):
    for game, rows in [("crag", 15), ("yacht-dice", 17)]:
        page.goto(f"/sheet/{game}")
        expect(page.get_by_role("row")).to_have_count(rows)
        assert pages(page) == [1, 1]


def test_a_pad_takes_points_in_two_taps(open_page, host):
    page = open_page(PHONES[0])
    visit(page, host.start(CRAG, None, real=True).id)
    button(page, "Fives: enter points").click()
    expect(page.locator("dialog .points button")).to_have_text(["0", "5", "10", "15"])
    check_with_axe(page)
    button(page, "15").click()
    expect(page.get_by_role("row", name="Total 15")).to_be_visible()


def test_a_latecomer_and_a_rename_are_drawn_without_laying_the_table_again(page, host):
    visit(page, enter(host, host.start(CRAG, None, real=True), "score fives 15").id)
    tray = page.get_by_role("region", name="Dice tray").element_handle()
    button(page, "Players").click()
    button(page, "Seat a latecomer").click()
    page.get_by_label("Name", exact=True).fill("Typo")
    page.keyboard.press("Enter")
    button(page, "Crag: enter points").click()
    button(page, "50").click()
    button(page, "Players").click()
    button(page, "Rename: Typo").click()
    page.get_by_label("Name", exact=True).fill("Bo")
    page.keyboard.press("Enter")
    expect(page.get_by_role("columnheader", name="Bo").first).to_be_visible()
    expect(page.get_by_role("row", name="Total 15 50")).to_be_visible()
    assert tray.evaluate("(tray) => tray.isConnected")


def test_points_are_corrected_though_another_turn_is_entered_meanwhile(page, host):
    view = host.start(CRAG, ["Ann", "Bo"], real=True)
    visit(page, enter(host, view, "score fives 15", "score crag 50").id)
    page.get_by_role("cell", name="15", exact=True).first.click()
    page.get_by_label("Points", exact=True).fill("10")
    view = view_of(page)  # another turn is entered while the correction is open
    call(page, "make_move", {"id": view["id"], "version": view["version"], "move": "score ones 2"})
    button(page, "Save").click()
    expect(page.get_by_role("row", name="Total 12 50")).to_be_visible()


@pytest.mark.parametrize("is_answered", [True, False])
def test_a_quick_tap_on_the_pad_is_the_next_players(open_page, host, is_answered):
    page = open_page(PHONES[0])
    visit(page, host.start(named("american"), ["Ann", "Bo", "Cy"], real=True).id)
    button(page, "Chance: enter points").click()
    tab_of(page).run(f"""
        button(/^20$/).click();
        if ({int(is_answered)}) await when(() => shown(".tabs b")[0].textContent === "20");
        shown("[data-key=chance] td")[0].click();""")
    expect(page.get_by_role("dialog")).to_have_accessible_name("Chance for Bo")


def test_the_extra_bonus_row_says_how_it_is_earned_and_then_takes_it(page, host):
    visit(page, host.start(named("american"), None, real=True).id)
    extra = page.get_by_role("row", name="Extra bonus")
    extra.click()
    expect(page.get_by_text("each further Yacht earns an extra 100")).to_be_visible()
    button(page, "Yacht: enter points").click()
    button(page, "50").press("Enter")
    expect(page.get_by_role("row", name="Total 50")).to_be_visible()
    extra.dispatch_event("click")
    check_with_axe(page)
    button(page, r"Fours 20\+100").press("Enter")
    expect(page.get_by_role("row", name="Total 170")).to_be_visible()
