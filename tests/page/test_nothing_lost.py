import re
import time

import pytest
from playwright.sync_api import expect

from tests.support.dice import CRAG, YACHT
from tests.support.page import button, dice, faces, open_rows, rolls_left, stop_time, view_of, visit
from tests.support.server import new_game, play, play_turns
from tests.support.waiting import until

STREAM = re.compile(r"/live(\?|$)")


@pytest.fixture
def rolled(page, server):
    view = play(server.api, new_game(server.api, "yacht-dice", ["You"]), "roll")
    visit(page, view["id"])
    return view


def press_twice(page, target, between):
    """The events are stamped 80 ms apart, however long it takes for `between` to hold.

    Each is a first click, as on iOS.
    """
    target.hover()
    box, session = target.bounding_box(), page.context.new_cdp_session(page)
    at = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def click(timestamp):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": timestamp}
            session.send("Input.dispatchMouseEvent", event | at)

    click(first := time.time())
    between()
    click(first + 0.08)


def test_a_double_click_is_one_move(page, rolled):
    def is_ready():
        rolls_left(page, 1)
        expect(button(page, "Roll")).to_be_enabled()

    press_twice(page, button(page, "Roll"), is_ready)
    is_ready()
    assert view_of(page)["version"] == 2
    press_twice(page, button(page, "Chance"), lambda: rolls_left(page, 3))
    rolls_left(page, 3)
    assert view_of(page)["version"] == 3


def test_enter_twice_on_a_row_does_not_roll_the_undo_away(page, rolled):
    page.keyboard.press("ArrowDown")
    first = time.time()
    page.keyboard.press("Enter")
    expect(button(page, "Roll")).to_be_focused()
    again = {"type": "keyDown", "key": "Enter", "text": "\r", "timestamp": first + 0.08}
    page.evaluate("addEventListener('click', ({ target }) => { window.pressed = target })")
    page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", again)
    assert page.evaluate("pressed.matches('.roll')")
    expect(button(page, "Roll")).to_be_enabled()
    assert view_of(page)["latest"]["kind"] == "score"


@pytest.mark.server_only
def test_the_roll_key_twice_is_one_roll_however_quick_the_answer(page, host):
    page.clock.install()
    visit(page, game := host.start(YACHT, None).id)
    stop_time(page)
    page.keyboard.press("r")
    rolls_left(page, 2)
    page.keyboard.press("r")
    expect(dice(page).first).to_be_enabled()
    assert host.view_game(game).version == 1
    page.clock.run_for(450)
    page.keyboard.press("r")
    rolls_left(page, 1)


def test_a_misclick_can_be_taken_back_until_the_next_roll(page, rolled):
    expect(button(page, "Undo")).to_be_disabled()
    page.get_by_role("rowheader", name="Yacht").click()
    button(page, "Undo").click()
    expect(open_rows(page)).to_have_count(13)
    assert faces(page) == rolled["dice"]
    button(page, "Ones").click()
    expect(button(page, "Undo")).to_be_enabled()
    button(page, "Roll").click()
    expect(button(page, "Undo")).to_be_disabled()


def test_input_at_the_wrong_time_is_told_why(page, server):
    visit(page, new_game(server.api)["id"])
    page.keyboard.press("1")
    expect(page.get_by_text("Roll first, then hold.")).to_be_visible()
    page.get_by_role("rowheader", name="Ones").click()
    expect(page.get_by_text("Roll first, then pick a row.")).to_be_visible()
    button(page, "Roll").click()
    for die in dice(page).all():
        die.click()
    expect(button(page, "Roll")).to_be_disabled()
    page.keyboard.press("r")
    expect(page.get_by_text("All the dice are held.")).to_be_visible()
    assert view_of(page)["version"] == 1


def test_reload_back_and_resume_keep_the_dice_and_the_holds(page, rolled):
    dice(page).nth(3).click()
    page.reload()
    expect(dice(page).nth(3)).to_have_attribute("aria-pressed", "true")
    page.get_by_role("link", name="Home").click()
    page.get_by_role("region", name="Under way").get_by_role("link", name="Resume").click()
    rolls_left(page, 2)
    page.go_back()
    expect(button(page, "Play Crag")).to_be_visible()
    page.go_back()
    rolls_left(page, 2)
    assert faces(page) == rolled["dice"]


@pytest.mark.server_only
def test_discarding_asks_first_and_an_open_table_hears_of_it(page, open_page, rolled):
    other = open_page()
    other.goto("/")
    button(other, "Discard Yacht Dice").click()
    button(other, "Keep it").click()
    assert view_of(page)["version"] == 1
    button(other, "Discard Yacht Dice").click()
    button(other, "Discard$").click()
    expect(other.get_by_role("link", name="Resume")).to_have_count(0)
    expect(page.get_by_text("There is no such game")).to_be_visible()


@pytest.mark.server_only
def test_a_table_follows_another_tab_and_another_process(page, open_page, rolled, host):
    other = open_page()
    visit(other, rolled["id"])
    button(other, "Roll").click()
    rolls_left(page, 1)
    host.make_move(rolled["id"], 2, "hold none")
    rolls_left(page, 0)
    assert faces(page) == host.view_game(rolled["id"]).dice


@pytest.mark.server_only
def test_a_stale_tab_changes_nothing_and_catches_up(page, server):
    page.route(STREAM, lambda _: None)  # a stream that failed would be made up for at once
    view = play(server.api, new_game(server.api, "yacht-dice", ["You"]), "roll")
    visit(page, view["id"])
    view = play(server.api, view, "hold none")
    button(page, "Yacht").click()
    expect(page.get_by_text("The game has moved on")).to_be_visible()
    rolls_left(page, 1)
    assert view_of(page) == view


@pytest.mark.server_only
def test_the_page_says_when_the_server_is_gone_and_recovers_alone(page, open_page, server, rolled):
    home = open_page()
    home.goto("/")
    expect(button(home, "Play Crag")).to_be_visible()
    server.kill()
    for each in (page, home):
        expect(each.get_by_text("Can’t reach Rollwise")).to_be_visible()
    dice(page).first.click()  # holding never needs the server
    expect(dice(page).first).to_have_attribute("aria-pressed", "true")
    button(page, "Roll").click()
    server.start()
    for each in (page, home):
        expect(each.get_by_text("Can’t reach Rollwise")).to_be_hidden()
    button(page, "Roll").click()
    rolls_left(page, 1)
    assert view_of(page)["held"] == [0]


@pytest.mark.server_only
def test_a_move_that_cannot_be_saved_says_so_and_can_be_tried_again(page, rolled):
    refusal = {"status": 507, "json": {"error": "The disk is full."}}
    page.route("**/moves", lambda route: route.fulfill(**refusal), times=1)
    button(page, "Chance").click()
    expect(page.get_by_text("The disk is full.")).to_be_visible()
    button(page, "Chance").press("Enter")  # so soon, a click would be half of a double one
    rolls_left(page, 3)
    expect(page.get_by_text("The disk is full.")).to_be_hidden()


def test_asking_for_the_seed_seals_the_game(page, server):
    view = play_turns(server.api, new_game(server.api, names=["You"]), 13)
    visit(page, view["id"])
    expect(button(page, "Undo")).to_be_enabled()
    button(page, "Help").click()
    expect(page.get_by_role("dialog")).to_contain_text(view["seed_hash"])
    button(page, "Seal the game").click()
    expect(page.get_by_text("Its seed")).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text(view_of(page)["seed"])
    page.keyboard.press("Escape")
    expect(button(page, "Undo")).to_be_disabled()


def test_a_double_click_in_a_dialog_does_not_reach_the_sheet_beneath(page, server):
    visit(page, play(server.api, new_game(server.api), "roll")["id"])
    page.set_viewport_size({"width": 390, "height": 664})
    button(page, "Players").click()
    dialogs = page.locator("dialog")
    press_twice(page, button(page, "Close"), lambda: expect(dialogs).to_have_count(0))
    expect(dialogs).to_have_count(0)
    assert view_of(page)["version"] == 1


@pytest.mark.server_only
def test_a_roll_pressed_behind_a_score_that_fails_is_dropped(page, rolled):
    waiting = []
    page.route("**/moves", lambda route: waiting.append(route), times=1)
    button(page, "Chance").click()
    page.keyboard.press("r")
    until(lambda: page.evaluate("0") or waiting)  # the route is only heard of during a call
    waiting[0].abort()
    expect(page.get_by_text("didn’t get through")).to_be_visible()
    assert view_of(page)["version"] == 1


@pytest.mark.server_only
def test_on_a_slow_line_a_second_tap_does_not_spend_the_reroll(page, host):
    waiting = []
    page.clock.install()
    visit(page, game := host.start(CRAG, None).id)
    stop_time(page)
    page.route("**/moves", lambda route: waiting.append(route), times=1)
    button(page, "Roll").click()
    expect(page.locator(".throwing")).to_be_visible()
    page.clock.run_for(600)
    button(page, "Roll").dispatch_event("click")
    until(lambda: page.evaluate("0") or waiting)[0].continue_()
    rolls_left(page, 1)
    # These were aimed at what the answer has just replaced.
    for target in (button(page, "Roll"), open_rows(page).first, dice(page).first):
        target.dispatch_event("click")
    page.clock.run_for(350)
    expect(button(page, "Roll")).to_be_enabled()
    expect(dice(page).first).to_have_attribute("aria-pressed", "false")
    assert host.view_game(game).version == 1


def test_a_double_tap_adds_one_computer_and_removes_one_player(page, server):
    new_game(server.api, names=list("ABCD"))
    page.goto("/")
    button(page, "Players and rules: Crag").click()
    seats = page.get_by_role("dialog").get_by_role("listitem")
    press_twice(page, button(page, "Remove player 1"), lambda: expect(seats).to_have_count(3))
    expect(seats).to_have_count(3)
    press_twice(page, button(page, "Add computer"), lambda: expect(seats).to_have_count(4))
    expect(seats).to_have_count(4)


def test_discarding_a_game_keeps_the_place_on_the_page(open_page, server):
    for _ in range(9):
        play(server.api, new_game(server.api), "roll")
    page = open_page((360, 640))
    page.goto("/")
    button(page, "Discard Crag").nth(4).click()
    place = page.evaluate("scrollY")
    button(page, "Discard$").press("Enter")
    expect(button(page, "Discard Crag")).to_have_count(8)
    assert page.evaluate("scrollY") == pytest.approx(place, abs=70)
    assert place > 300


@pytest.mark.parametrize("file", ["help.css", "help.html*", "help.js"])
def test_a_file_that_fails_to_load_blocks_no_later_dialog(open_page, file):
    page = open_page(service_workers="block")
    page.goto("/")
    page.route(f"**/{file}", lambda route: route.abort())
    button(page, "How to play: Crag").click()
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    button(page, "Players and rules: Crag").click()
    button(page, "Cancel").click()
    page.unroute(f"**/{file}")
    button(page, "How to play: Crag").press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    if button(page, "Reload").is_visible():  # as this browser remembers a module that failed
        with page.expect_event("load"):
            button(page, "Reload").press("Enter")
        button(page, "How to play: Crag").click()
    expect(page.get_by_role("dialog")).to_contain_text("relative of Yahtzee")


def test_the_icon_is_still_found_from_a_table(page):
    page.goto("/")
    button(page, "Play Crag").click()
    rolls_left(page, 2)
    assert page.request.get(page.locator("link[rel=icon]").evaluate("link => link.href")).ok
