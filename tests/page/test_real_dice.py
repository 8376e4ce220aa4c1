import re

from playwright.sync_api import expect

from tests.support.page import PHONES, SCROLLS, button, check_with_axe, dice, open_rows, view_of


def tap_in(page, faces):
    for face in faces:
        button(page, f"Face {face}").click()


def pages(page):
    printed = [page.pdf(format=paper) for paper in ("A4", "Letter")]
    return [len(re.findall(rb"/Type /Page\b", each)) for each in printed]


def test_a_game_is_scored_from_real_dice_corrected_and_printed(open_page):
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
    page.get_by_role("cell", name="10", exact=True).first.click()
    page.get_by_label("Dice", exact=True).fill("555")
    button(page, "Save").click()
    expect(page.get_by_role("row", name="Total 65")).to_be_visible()
    for _ in range(11):
        page.keyboard.type("124")
        open_rows(page).first.click()
        expect(open_rows(page)).to_have_count(0)
    total = view_of(page)["players"][0]["total"]
    page.emulate_media(media="print")
    expect(page.get_by_role("row", name=f"Total {total}")).to_be_visible()
    expect(button(page, "Play again")).to_be_hidden()
    assert pages(page) == [1, 1]


def test_each_blank_sheet_fits_one_page_of_either_paper(page):
    for game, rows in [("crag", 15), ("yacht-dice", 17)]:
        page.goto(f"/sheet/{game}")
        expect(page.get_by_role("row")).to_have_count(rows)
        assert pages(page) == [1, 1]
