import pytest
from playwright.sync_api import expect

from tests.support.dice import YACHT, rolled
from tests.support.page import PHONES, button, dice, is_at, open_rows, rolls_left, view_of, visit
from tests.support.site import call
from tests.support.waiting import until


@pytest.fixture
def straight_draw(page, host):
    visit(page, rolled(host, host.start(YACHT, None), "52453").id)
    return page.get_by_role("region", name="The coach’s advice")


def choose_setting(page, name):
    button(page, "Help").click()
    button(page, "Coach settings").click()
    page.get_by_role("radio", name=name).check()
    button(page, "Done").click()
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")


def test_the_first_hint_warms_up_even_with_no_cache_and_then_marks_the_dice(
    page, home, straight_draw
):
    (home / "cache").write_text("in the way")
    resting = button(page, "Roll").bounding_box()
    page.keyboard.press("h")
    expect(straight_draw).to_contain_text("Warming up")
    dice(page).nth(3).click()
    expect(straight_draw).to_contain_text("Large straight, which you get 56%", timeout=120_000)
    expect(straight_draw.get_by_role("listitem").first).to_have_text("Hold 5, 5 2.2 points worse")
    expect(page.get_by_role("status")).to_contain_text("Hint: Hold 2, 3, 4, 5.")
    assert ["advised" in (die.get_attribute("class") or "") for die in dice(page).all()] == [
        1,
        1,
        1,
        0,
        1,
    ]
    expect(dice(page).nth(3)).to_have_attribute("aria-pressed", "true")
    assert button(page, "Roll").bounding_box() == resting
    button(page, "Roll").click()
    expect(straight_draw).to_be_hidden()
    assert view_of(page)["players"][0]["hinted"]


@pytest.mark.parametrize(("faces", "row"), [("66666", "Yacht"), ("33355", "Full house")])
def test_on_a_phone_the_hint_keeps_clear_of_the_row_that_it_marks(
    open_page, host, warm, faces, row
):
    page = open_page(PHONES[0])
    view = rolled(host, host.start(YACHT, None), faces)
    for _ in range(2 * (row != "Yacht")):
        host.dice.set("33355")
        view = host.make_move(view.id, view.version, "hold none")
    visit(page, view.id)
    button(page, "Hint").click()
    expect(page.locator("tr.advised")).to_contain_text(row)
    button(page, row).click()
    rolls_left(page, 3)


def test_a_warning_comes_before_a_costly_move_and_off_means_off(page, warm, straight_draw):
    choose_setting(page, "Warn me")
    until(lambda: call(page, "advisor", {"dice": "12345"})["hint"])
    button(page, "Yacht").click()
    button(page, "Show me").click()
    expect(straight_draw).to_contain_text("Hold 2, 3, 4, 5")
    expect(open_rows(page)).to_have_count(13)
    button(page, "Yacht").click()
    button(page, "Go back").click()
    expect(open_rows(page)).to_have_count(13)
    button(page, "Yacht").click()
    button(page, "Play it anyway").click()
    rolls_left(page, 3)
    choose_setting(page, "Off")
    page.reload()
    rolls_left(page, 3)
    expect(button(page, "Hint")).to_have_count(0)


def test_the_advisor_is_set_by_tapping_and_keeps_its_position_in_the_address(page, warm):
    page.goto("/")
    page.get_by_role("link", name="Advisor").click()
    for face in "12346":
        button(page, f"Face {face}").click()
    button(page, "0").click()
    button(page, "Twos").click()
    page.get_by_label("Upper total").select_option("6")
    is_at(page, "/advisor?game=yacht-dice&dice=12346&rolls_left=0&filled=twos&upper=6")
    page.reload()
    expect(page.get_by_role("heading", name="Score 30 in Small straight")).to_be_visible()
    expect(page.get_by_role("row")).to_have_count(1 + 12)
    button(page, "Twos").click()
    expect(page.get_by_role("row")).to_have_count(1 + 13)
    page.goto("/advisor?dice=12346&upper=9")
    expect(page.get_by_role("main")).to_contain_text("The upper total cannot be 9")


def test_a_game_against_the_expert_is_paced_survives_a_restart_and_can_be_skipped(
    page, server, warm, site
):
    page.goto("/")
    button(page, "Add players").click()
    button(page, "Add computer").click()
    page.get_by_label("Player 2 level").select_option("expert")
    button(page, "Start game").click()
    button(page, "Roll").click()
    open_rows(page).first.click()
    expect(page.get_by_role("heading", name="Expert’s turn")).to_be_visible()
    button(page, "Undo").click()
    open_rows(page).first.click()
    expect(button(page, "Roll")).to_be_disabled()
    if site:
        page.reload()
    else:
        server.kill()
        server.start()
    expect(page.get_by_text("Expert rolled").first).to_be_visible()
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    for _ in range(12):
        button(page, "Roll").click()
        open_rows(page).first.click()
        button(page, "Skip").click()
    expect(page.get_by_role("region", name="Final standings")).to_contain_text("Expert")
