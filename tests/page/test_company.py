import re

import pytest
from playwright.sync_api import expect

from tests.support.chromium import ON_THE_LAN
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
from tests.support.server import new_game
from tests.support.site import call

pytestmark = pytest.mark.server_only


@pytest.fixture
def phone(open_page, server):
    """Over plain HTTP, by a name that is not localhost."""
    return lambda: open_page(
        PHONES[1], f"http://{ON_THE_LAN}:{server.port}", reduced_motion="reduce"
    )


def invite_friends(page):
    button(page, "Players and rules: Crag").click()
    button(page, "Or invite friends").click()


def open_a_lobby(page):
    page.goto("/")
    invite_friends(page)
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


def test_three_devices_play_a_whole_game_while_one_drops_out_and_returns(warm, page, phone, server):
    ann = page
    ann.goto("/")
    invite_friends(ann)
    expect(ann.get_by_role("dialog")).to_contain_text("This opens Rollwise to your network")
    ann.get_by_label("Your name").fill("Ann")
    with ann.expect_response("**/invite") as invitation:
        button(ann, "Open and invite").click()
    path = invitation.value.json()["path"]
    bo, cy = sit_down(phone(), path, "Bo"), phone()
    assert bo.evaluate("isSecureContext") is False
    expect(bo.get_by_text("Waiting for Ann to start. Hints are off.")).to_be_visible()
    sit_down(cy, path, "Typo")
    button(cy, "Change my name").click()
    cy.get_by_label("Your name").fill("<b>Cy")
    cy.keyboard.press("Enter")
    button(ann, "Move <b>Cy up").click()
    expect(bo.get_by_role("listitem").nth(1)).to_contain_text("<b>Cy")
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

    cy.context.set_offline(True)
    expect(cy.get_by_text("Can’t reach Rollwise")).to_be_visible()
    take_turn(ann)
    turn_of(bo, "<b>Cy’s")
    server.kill()
    server.start()
    cy.context.set_offline(False)
    take_turn(cy)
    bo.reload()
    for _ in range(12):
        for each in (bo, ann, cy):
            take_turn(each)
    standings = [each.get_by_role("region", name="Final standings") for each in (ann, bo, cy)]
    for each in standings:
        expect(each.get_by_role("row")).to_have_count(4)
    assert len({each.inner_text() for each in standings}) == 1

    bo.get_by_role("link", name="Review").click()
    expect(bo.get_by_role("heading", name="Bo scored")).to_be_visible()
    button(cy, "Rematch").click()
    bo.get_by_role("link", name="A rematch has begun").click()
    take_turn(ann)
    button(ann, "Players").click()
    button(ann, "Hand over: <b>Cy").click()
    button(ann, "Hand it over").click()
    expect(cy.get_by_text("Your seat was handed over.")).to_be_visible()
    button(ann, "Skip").click()
    turn_of(bo, "Your")
    expect(cy.get_by_text("watching")).to_be_visible()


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
    page.get_by_label("Your name").fill("Ann")
    with page.expect_response("**/invite") as invitation:
        button(page, "Open and invite").click()
    expect(page.get_by_role("listitem")).to_have_count(2)
    lobby, bo = page.url, phone()
    bo.goto(invitation.value.json()["path"])
    bo.get_by_label("Your name").fill("Bo")
    page.get_by_role("link", name="Home").click()
    invite_friends(page)
    expect(page).to_have_url(lobby)
    button(page, "Start game").click()
    turn_of(page, "Your")
    bo.keyboard.press("Enter")
    expect(bo.get_by_text("The game started while you were typing")).to_be_visible()


def test_a_friend_sits_a_rematch_out_and_another_leaves_a_finished_table(page, phone):
    path = open_a_lobby(page)
    bo = sit_down(phone(), path, "Bo")
    expect(button(bo, "Leave the table")).to_be_visible()
    cy = sit_down(phone(), path, "Cy")
    expect(page.get_by_role("listitem")).to_have_count(3)
    button(page, "Start game").click()
    turn_of(page, "Your")
    view = view_of(page)
    while not view["finished"]:
        mover = [page, bo, cy][view["seat"]]
        move = {"id": view["id"], "version": view["version"], "move": view_of(mover)["moves"][0]}
        view = call(mover, "make_move", move)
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
