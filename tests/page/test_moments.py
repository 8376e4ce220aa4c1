from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from rollwise.host.tables.seating import Entrant
from tests.support.dice import CRAG, YACHT, rolled, take_turn
from tests.support.page import (
    PHONES,
    button,
    dice,
    open_rows,
    rolls_left,
    stop_time,
    view_of,
    visit,
)
from tests.support.site import call

LISTEN = """window.notes = 0; window.buzzes = 0; navigator.vibrate = () => buzzes++;
OscillatorNode.prototype.start = () => notes++; OscillatorNode.prototype.stop = () => {};"""


@pytest.mark.server_only
@pytest.mark.parametrize("muted", [False, True])
def test_a_crag_is_called_out_without_delaying_a_tap_and_a_zero_is_quiet(page, host, muted):
    page.add_init_script(LISTEN)
    page.clock.install()
    view = host.start(CRAG, None)
    visit(page, view.id)
    button(page, "Mute").click() if muted else page.get_by_role("heading", name="Crag").click()
    stop_time(page)  # or the call-out could be over before it is looked for
    rolled(host, view, "661")
    expect(page.locator(".call-out")).to_have_text("Crag!")
    expect(page.get_by_role("status")).to_contain_text("Crag!")
    expect(page.locator(".pips")).to_have_text("Total 13")
    assert page.evaluate("[notes > 0, buzzes]") == ([False, 0] if muted else [True, 1])
    assert page.locator(".call-out i").count() == 0  # as motion is reduced
    page.evaluate("notes = 0")
    button(page, "Twos").click()
    rolls_left(page, 2)
    assert page.evaluate("notes") == 0


def test_a_first_game_is_prompted_in_place_and_only_once(page):
    page.goto("/")
    button(page, "Play Yacht Dice").click()
    prompt = page.locator(".prompt")
    expect(prompt).to_contain_text("Roll to throw")
    button(page, "Roll").click()
    rolls_left(page, 2)
    button(page, "Chance").click()
    expect(prompt).to_contain_text("Undo works until the next roll")
    button(page, "Roll").click()
    rolls_left(page, 2)
    button(page, "Ones").click()
    rolls_left(page, 3)
    page.reload()
    expect(prompt).to_contain_text("You scored")


@pytest.mark.server_only
def test_a_roll_that_is_called_out_still_ends_the_prompt_about_undo(page, host):
    view = take_turn(host, host.start(YACHT, None), "chance", "11246")
    visit(page, view.id)
    expect(page.locator(".prompt")).to_contain_text("Undo works until the next roll")
    rolled(host, view, "22222")
    expect(page.locator(".prompt")).to_contain_text("dice to hold them")
    button(page, "Ones").click()
    expect(page.locator(".prompt")).to_contain_text("You scored")


def test_after_skip_every_computer_s_score_is_told_and_marked(page, host):
    view = host.start(CRAG, ["Ann", Entrant(bot="beginner"), Entrant(bot="regular")])
    visit(page, view.id)
    expect(page.get_by_role("columnheader", name="Regular, computer").first).to_be_visible()
    button(page, "Roll").click()
    open_rows(page).first.click()
    button(page, "Skip").click()
    expect(page.locator("#notice")).to_contain_text("Beginner scored")
    expect(page.locator("#notice")).to_contain_text("Regular scored")
    expect(page.locator("td.fresh")).to_have_count(2)


def test_with_many_players_on_a_phone_each_row_says_what_it_needs_and_can_be_hit(open_page, host):
    page = open_page(PHONES[0])
    visit(page, rolled(host, host.start(CRAG, list("ABCDE")), "124").id)
    expect(page.get_by_role("rowheader", name="Even straight 2, 4, 6 20")).to_be_in_viewport()
    assert min(row.bounding_box()["height"] for row in page.locator("tr.choice").all()) >= 40


def test_the_screen_stays_awake_only_at_a_table(page):
    page.add_init_script("""window.locks = 0; navigator.wakeLock.request =
        async () => { locks++; return { release: () => locks-- } }""")
    page.goto("/")
    button(page, "Play Crag").click()
    expect(dice(page)).to_have_count(3)
    assert page.evaluate("locks") == 1
    page.get_by_role("link", name="Home").click()
    expect(button(page, "Play Crag")).to_be_visible()
    assert page.evaluate("locks") == 0


@pytest.mark.parametrize(
    ("zone", "hours"), [("Pacific/Kiritimati", 14), ("Pacific/Pago_Pago", -11)]
)
def test_todays_dice_follow_the_player_s_own_date_and_ask_who_plays(open_page, host, zone, hours):
    host.start(CRAG, ["Ann", "Bo"])
    page = open_page(timezone_id=zone)
    page.goto("/")
    button(page, "Today’s Crag").click()
    button(page, "Bo").press("Enter")
    button(page, "Roll").click()
    rolls_left(page, 1)
    view = view_of(page)
    day = (datetime.fromtimestamp(view["game"]["started_at"], UTC) + timedelta(hours=hours)).date()
    assert (view["challenge"]["day"], view["players"][0]["name"]) == (str(day), "Bo")
    page.get_by_role("link", name="Home").click()
    button(page, "Today’s Crag: Resume").click()
    button(page, "Bo").press("Enter")
    rolls_left(page, 1)


@pytest.mark.server_only
def test_at_midnight_the_card_turns_to_the_new_day(open_page):
    today = datetime.now(UTC).replace(hour=23, minute=59, second=0)
    page = open_page(timezone_id="UTC")
    page.goto("/")
    view = call(page, "start_shared_dice", {"game": "crag", "day": str(today.date())})
    call(page, "make_move", {"id": view["id"], "version": view["version"], "move": "roll"})
    page.clock.install(time=today - timedelta(minutes=30))
    page.reload()
    expect(button(page, "Today’s Crag: Resume")).to_be_visible()
    page.clock.fast_forward("32:00")
    expect(button(page, "Today’s Crag: Play")).to_be_visible()
