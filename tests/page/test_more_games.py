import pytest
from playwright.sync_api import expect

from rollwise.rules.rulesets.catalog import load_rules, named
from tests.support.dice import rolled, take_turn
from tests.support.page import (
    PHONES,
    SCROLLS,
    button,
    check_with_axe,
    dice,
    open_rows,
    rolls_left,
    view_of,
    visit,
)


def test_another_game_is_two_clicks_away_and_its_fifteen_rows_fit_a_phone(open_page):
    page = open_page(PHONES[0])
    page.goto("/")
    page.get_by_role("link", name="More").click()
    button(page, "Play Yatzy").click()
    button(page, "Roll").click()
    expect(open_rows(page)).to_have_count(15)
    assert page.evaluate(SCROLLS) == 0


def test_house_rules_are_switched_on_and_named_on_the_table(open_page):
    page = open_page(PHONES[0])
    page.goto("/")
    button(page, "Players and rules: Crag").click()
    button(page, "House rules").click()
    for name in ("Thirteen without a pair", "An extra roll"):
        page.get_by_role("checkbox", name=name).check()
    check_with_axe(page)
    button(page, "Save").click()
    expect(page.get_by_role("article").filter(has_text="Play Crag")).to_contain_text(
        "Thirteen without a pair · An extra roll"
    )
    button(page, "Cancel").press("Enter")
    button(page, "Play Crag").click()
    rolls_left(page, 3)
    assert page.evaluate(SCROLLS) == 0
    button(page, "House rules: Thirteen without a pair · An extra roll").click()
    expect(page.get_by_role("dialog")).to_contain_text("A turn has three rolls")
    expect(page.get_by_role("dialog")).to_contain_text("Hold what you like")
    expect(page.get_by_role("dialog")).not_to_contain_text("Does a Crag also count as Thirteen")


def test_saving_house_rules_keeps_the_names_and_the_starter_and_makes_room_for_more(page):
    def switch_on(name):
        button(page, "House rules").press("Enter")
        page.get_by_role("checkbox", name=name).check()
        button(page, "Save").press("Enter")
        expect(page.get_by_role("dialog")).to_have_count(1)

    page.goto("/")
    button(page, "Players and rules: Yacht Dice").click()
    page.get_by_label("Player 1 name").fill("Mia")
    switch_on("Several players")
    button(page, "Add player").press("Enter")
    page.get_by_label("Player 2 name").fill("Otto")
    page.get_by_label("Who starts").select_option(label="Otto")
    switch_on("Five alike is a Full house")
    button(page, "Start game").press("Enter")
    rolls_left(page, 3)
    view = view_of(page)
    assert ([each["name"] for each in view["players"]], view["starter"]) == (["Mia", "Otto"], 1)
    assert len(view["rules"]["house_rules"]) == 2


def test_a_forced_joker_offers_only_its_row_and_pays_the_extra_bonus(page, host):
    view = take_turn(host, host.start(named("american"), None), "yacht", "11111")
    visit(page, rolled(host, view, "44444").id)
    expect(open_rows(page)).to_have_count(1)
    expect(page.get_by_role("row", name="Extra bonus +100")).to_be_visible()
    page.get_by_role("rowheader", name="Chance").click()
    expect(page.locator("#notice").get_by_text("A joker must go in Fours.")).to_be_visible()
    open_rows(page).click()
    expect(page.get_by_role("row", name="Extra bonus 100")).to_be_visible()


def test_where_the_rows_of_three_players_do_not_fit_the_sheet_shows_one_at_a_time(open_page, host):
    view = take_turn(host, host.start(named("yatzy"), ["Ann", "Bo", "Cy"]), "sixes", "66612")
    page = open_page(PHONES[0])
    visit(page, rolled(host, view, "12345").id)
    expect(button(page, "Sheet of Bo")).to_have_attribute("aria-pressed", "true")
    expect(open_rows(page)).to_have_count(15)
    assert page.evaluate(SCROLLS) == 0
    check_with_axe(page)
    button(page, "Sheet of Ann, 18 points").click()
    expect(page.get_by_role("row", name="Sixes").get_by_role("cell")).to_have_text(["18"])
    page.get_by_role("rowheader", name="Ones").click()  # only goes back to Bo's sheet
    button(page, "Twos").click()
    expect(button(page, "Sheet of Cy")).to_have_attribute("aria-pressed", "true")
    assert view_of(page)["players"][1]["scores"] == {"twos": 2}
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.get_by_role("row", name="Twos").get_by_role("cell")).to_have_count(3)


@pytest.mark.parametrize("size", [PHONES[0], (640, 360)])
def test_six_dice_fit_a_phone(open_page, host, tmp_path, size):
    file = tmp_path / "six.toml"
    file.write_text(
        'name = "Six"\ndice = 6\nrolls = 3\ncategories = [{name = "All", pays = "sum"}]'
    )
    page = open_page(size)
    visit(page, host.start(load_rules(file), None).id)
    tray = page.get_by_role("region", name="Dice tray").bounding_box()
    first, last = (each.bounding_box() for each in (dice(page).first, dice(page).last))
    assert tray["x"] <= first["x"] < last["x"] + last["width"] <= tray["x"] + tray["width"]
