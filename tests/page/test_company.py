import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import ON_THE_LAN
from tests.support.looks import TRANSLATED, open_in, said, unmarked_text
from tests.support.page import (
    PHONES,
    button,
    check_with_axe,
    dice,
    faces,
    open_rows,
    rolls_left,
    view_of,
    visit,
)
from tests.support.pseudo import pseudo
from tests.support.server import new_game
from tests.support.site import call

pytestmark = pytest.mark.server_only


@pytest.fixture
def phone(open_page, server):
    """Over plain HTTP, by a name that is not localhost."""
    return lambda: open_page(PHONES[1], f"http://{ON_THE_LAN}:{server.port}")


def invite_friends(page):
    button(page, "Players and rules: Crag").click()
    button(page, "Or invite friends").click()


def open_a_lobby(page):
    page.goto("/")
    invite_friends(page)
    return invite_as_ann(page)


def invite_as_ann(page):
    page.get_by_label("Your name").fill("Ann")
    with page.expect_response("**/invite") as invitation:
        button(page, "Open and invite").click()
    return invitation.value.json()["path"]


def sit_down(page, path, name):
    page.goto(path)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    return page


def turn_of(page, name):
    expect(page.get_by_role("heading", name=f"{name} turn")).to_be_visible()


def take_turn(page):
    turn_of(page, "Your")
    page.keyboard.press("r")
    expect(open_rows(page).first).to_be_enabled()
    open_rows(page).first.dispatch_event("click")


def seat_three(ann, phone):
    """Ann, Bo and Cy, in that order, at a table that has started."""
    path = open_a_lobby(ann)
    bo = sit_down(phone(), path, "Bo")
    expect(ann.get_by_role("listitem")).to_have_count(2)
    cy = sit_down(phone(), path, "<b>Cy")
    expect(ann.get_by_role("listitem")).to_have_count(3)
    button(ann, "Start game").click()
    turn_of(ann, "Your")
    return bo, cy


def play_unseen(*pages):
    """Each device makes its own moves, but from the home page, as drawing them all is costly."""
    view = view_of(pages[0])
    for each in pages:
        each.get_by_role("link", name="Home").press("Enter")
        expect(button(each, "Play Crag")).to_be_visible()
    for _ in range(13 * len(pages)):
        mover, game = pages[view["seat"]], {"id": view["id"]}
        view = call(mover, "make_move", game | {"version": view["version"], "move": "roll"})
        score = next(move for move in view["moves"] if move.startswith("score"))
        view = call(mover, "make_move", game | {"version": view["version"], "move": score})
    for each in pages:
        each.go_back()
        expect(each.get_by_role("region", name="Score sheet")).to_be_visible()


def test_a_lobby_is_arranged_and_then_the_others_see_a_turn(page, phone):
    ann = page
    ann.goto("/")
    invite_friends(ann)
    expect(ann.get_by_role("dialog")).to_contain_text("This opens Rollwise to your network")
    path = invite_as_ann(ann)
    bo = sit_down(phone(), path, "Bo")
    assert bo.evaluate("isSecureContext") is False
    expect(bo.get_by_text("Waiting for Ann to start. Hints are off.")).to_be_visible()
    cy = sit_down(phone(), path, "Typo")
    button(cy, "Change my name").click()
    cy.get_by_label("Your name").fill("<b>Cy")
    cy.keyboard.press("Enter")
    button(ann, "Move <b>Cy up").click()
    expect(bo.get_by_role("listitem").nth(1)).to_contain_text("<b>Cy")
    expect(button(ann, "Move <b>Cy up")).to_be_focused()
    ann.get_by_label("Who starts").select_option(label="Bo")
    check_with_axe(ann)
    button(ann, "Start game").click()

    turn_of(bo, "Your")
    expect(bo).to_have_title(re.compile("^Your turn"))
    expect(button(bo, "Hint")).to_have_count(0)
    button(bo, "Roll").click()
    rolls_left(cy, 1)
    dice(bo).nth(1).click()
    expect(dice(cy).nth(1)).to_have_attribute("aria-pressed", "true")
    assert faces(cy) == faces(bo)
    expect(open_rows(cy)).to_have_count(0)
    check_with_axe(cy)
    open_rows(bo).first.click()
    turn_of(ann, "Your")


def test_three_devices_play_a_whole_game_while_one_drops_out_and_returns(page, phone, server):
    ann = page
    bo, cy = seat_three(ann, phone)
    take_turn(ann)
    turn_of(cy, "Bo’s")
    cy.context.set_offline(True)
    expect(cy.get_by_text("Can’t reach Rollwise")).to_be_visible()
    take_turn(bo)
    turn_of(ann, "<b>Cy’s")
    server.kill()
    server.start()
    cy.context.set_offline(False)
    take_turn(cy)
    bo.reload()
    for _ in range(12):
        for each in (ann, bo, cy):
            take_turn(each)
    standings = [each.get_by_role("region", name="Final standings") for each in (ann, bo, cy)]
    for each in standings:
        expect(each.get_by_role("row")).to_have_count(4)
    assert len({each.inner_text() for each in standings}) == 1


def test_a_rematch_calls_back_whoever_is_reading_and_a_seat_is_handed_over(page, phone):
    ann = page
    bo, cy = seat_three(ann, phone)
    play_unseen(ann, bo, cy)
    bo.get_by_role("link", name="Review").click()
    expect(bo.get_by_role("heading", name="Bo scored")).to_be_visible()
    button(cy, "Rematch").click()
    bo.get_by_role("link", name="A rematch has begun").click()
    take_turn(bo)
    turn_of(ann, "<b>Cy’s")
    button(ann, "Players").click()
    button(ann, "Hand over: <b>Cy").click()
    button(ann, "Hand it over").click()
    expect(cy.get_by_text("Your seat was handed over.")).to_be_visible()
    button(ann, "Skip").click()
    turn_of(ann, "Your")
    expect(cy.get_by_text("watching")).to_be_visible()


def test_two_devices_at_one_table_see_different_languages(pseudo_language, page, open_page, server):
    path = open_a_lobby(page)
    bo = open_in(TRANSLATED, open_page, url=f"http://{ON_THE_LAN}:{server.port}")
    bo.goto(path)
    bo.get_by_label(said("Your name")).fill("Bo")
    bo.keyboard.press("Enter")
    expect(page.get_by_role("listitem")).to_have_count(2)
    button(page, "Start game").click()
    turn_of(page, "Your")
    ann_to_play = pseudo("{name}’s turn").format(name="Ann")
    expect(bo.get_by_role("heading", name=ann_to_play)).to_be_visible()
    take_turn(page)  # which reaches Bo by the stream alone
    expect(bo.get_by_role("heading", name=pseudo("Your turn"))).to_be_visible()
    turn_of(page, "Bo’s")
    bo.keyboard.press("r")
    rolls_left(page, 1)
    expect(bo.get_by_role("button", name=said("Die")).first).to_have_attribute(
        "aria-label", re.compile(f"{faces(page)[0]}$")
    )
    assert unmarked_text(bo, ["Ann", "Bo"]) == []
    assert not re.search("[áéíóú]", page.locator("body").aria_snapshot())


def test_one_guest_leaves_the_lobby_and_another_is_sent_away(page, phone):
    path = open_a_lobby(page)
    bo = sit_down(phone(), path, "Bo")
    button(bo, "Leave the table").click()
    bo.get_by_role("button", name="Leave", exact=True).click()
    expect(button(bo, "Play Crag")).to_be_visible()
    expect(page.get_by_role("listitem")).to_have_count(1)
    sit_down(bo, path, "Bo")
    bo.get_by_role("link", name="Home").click()
    bo.get_by_role("region", name="Under way with friends").get_by_role("link").click()
    expect(button(bo, "Leave the table")).to_be_visible()
    button(page, "Remove Bo").click()
    expect(bo.get_by_text("You have no seat now")).to_be_visible()
    button(page, "Send away: Bo").press("Enter")  # a click there would be half of a double one
    page.get_by_role("button", name="Send away", exact=True).click()
    expect(bo.get_by_text("has sent you away")).to_be_visible()


def test_the_owner_pairs_a_phone(page, phone):
    page.goto("/devices")
    button(page, "Open to the network").click()
    with page.expect_response("**/pair") as pairing:
        button(page, "Pair a phone").click()
    own = phone()
    own.goto("/")
    expect(own.get_by_text("You are a guest here")).to_be_visible()
    own.goto(pairing.value.json()["path"])
    button(own, "Pair it").click()
    own.get_by_role("link", name="More").click()
    expect(own.get_by_role("link", name="Devices")).to_be_visible()


def test_a_change_to_the_seats_keeps_to_its_player_when_another_goes_meanwhile(page):
    page.goto("/devices")
    button(page, "Open to the network").click()
    expect(button(page, "Close to the network")).to_be_visible()
    players = [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")]
    table = {"game": "crag", "players": players, "shared": True}
    view = page.request.post("/api/games", data=table).json()
    page.route("**/live", lambda _: None)
    page.goto(f"/games/{view['id']}")
    expect(page.get_by_role("listitem")).to_have_count(4)
    without_bo = {"version": view["version"], "seats": [{"seat": seat} for seat in (0, 2, 3)]}
    assert page.request.post(f"/api/games/{view['id']}/seats", data=without_bo).ok
    button(page, "Remove Cy").click()
    expect(page.get_by_role("listitem")).to_have_text([re.compile("Ann"), re.compile("Di")])


def test_many_tabs_of_one_table_all_play_and_follow(page, server):
    view = new_game(server.api, names=["Ann"])
    tabs = [page, *(page.context.new_page() for _ in range(7))]
    for tab in tabs:
        visit(tab, view["id"])
    button(tabs[-1], "Roll").click()
    for tab in tabs:
        rolls_left(tab, 1)
    tabs.pop().close()  # it had the stream
    open_rows(tabs[0]).first.click()
    for tab in tabs:
        expect(open_rows(tab)).to_have_count(0)


def test_inviting_keeps_the_players_and_the_lobby_and_a_slow_typist_is_told(page, phone):
    page.goto("/")
    button(page, "Players and rules: Crag").click()
    button(page, "Add computer").click()
    button(page, "Or invite friends").click()
    path = invite_as_ann(page)
    expect(page.get_by_role("listitem")).to_have_count(2)
    lobby, bo = page.url, phone()
    bo.goto(path)
    bo.get_by_label("Your name").fill("Bo")
    page.get_by_role("link", name="Home").click()
    invite_friends(page)
    expect(page).to_have_url(lobby)
    button(page, "Start game").click()
    turn_of(page, "Your")
    bo.keyboard.press("Enter")
    expect(bo.get_by_text("The game started while you were typing")).to_be_visible()


def test_a_friend_sits_a_rematch_out_and_another_leaves_a_finished_table(page, phone):
    bo, cy = seat_three(page, phone)
    play_unseen(page, bo, cy)
    button(cy, "Players").click()
    button(cy, "Leave the table").press("Enter")
    cy.get_by_role("button", name="Leave", exact=True).press("Enter")
    expect(button(cy, "Play Crag")).to_be_visible()
    button(page, "Rematch").click()
    button(bo, "Sit out").click()
    check_with_axe(bo)
    button(bo.get_by_role("dialog"), "Sit out").press("Enter")
    expect(button(bo, "Play Crag")).to_be_visible()
    expect(page.get_by_text("Bo is sitting out.")).to_be_visible()
    assert [each["name"] for each in view_of(page)["players"]] == ["Ann"]
