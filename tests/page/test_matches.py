"""Matches by link on the page, and what came with them."""

import io
import re
from dataclasses import replace

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from rollwise.rules.matches.link import MAX_NAME_BYTES, read_link, write_link
from rollwise.rules.matches.match import Match
from tests.support.dice import CRAG, PERFECT_CRAG, YACHT, play_out, rolled, take_turn
from tests.support.matches import finish, friend, link_with, played
from tests.support.page import (
    DESKTOP,
    PHONES,
    button,
    check_with_axe,
    dice,
    faces,
    link_in,
    open_rows,
    paste,
    rolls_left,
    view_of,
    visit,
)
from tests.support.server import Server

MARKUP = "<img src=x onerror=alert(1)>"
SHARE_SHEET = "navigator.share = async (what) => { window.shared = what; }"


def link_from(name, rules=CRAG):
    match = Match(rules, bytes(range(32)))
    return write_link(replace(match, columns=(played(match, "a", name),)))


def test_a_challenge_is_taken_up_raced_and_answered(open_page, host):
    link = link_from(MARKUP)
    (ann,) = read_link(link).columns
    page = open_page(PHONES[0], has_touch=True, is_mobile=True)
    page.add_init_script(SHARE_SHEET)
    page.goto("/")
    paste(page, f"Look: https://example.org/?utm_source=x#{link}!")
    expect(page.get_by_role("heading", name=f"{MARKUP} challenges you")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text(f"{ann.total} to beat")
    check_with_axe(page)
    button(page, "Play").click()
    button(page, "Roll").click()
    rolls_left(page, 1)
    expect(button(page, "Hint")).to_be_hidden()
    expect(page.locator(".total td")).to_have_text(["0", "0"])
    open_rows(page).first.click()
    first = read_link(link).replay(ann).sheets[1].total
    expect(page.locator(".total td").last).to_have_text(str(first))
    expect(page.locator(".status")).to_have_text(re.compile("leads? by|level"))
    button(page, "Send the link").click()
    sent = link_in(page, "Bo")
    assert [(each.name, each.rounds) for each in read_link(sent).columns] == [
        ("Bo", 1),
        (MARKUP, 13),
    ]
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    check_with_axe(page)
    button(page, "Share").click()
    assert page.evaluate("shared.text") == f"Bo has played round 1 of a match of Crag.\n{sent}"


def test_the_result_compares_each_friend_and_history_keeps_the_tally(page, host):
    view = finish(host, host.start(CRAG, None))
    link = host.send_match(view.id, "Ann").path
    visit(page, view.id)
    page.get_by_role("link", name="Home").click()
    paste(page, link_with(link, friend("Bo"), friend("Cy", hinted=True)))
    rows = page.get_by_role("region", name="Standings").locator("tbody tr")
    expect(rows).to_have_count(3)
    expect(rows.filter(has_text="Cy")).to_contain_text("hints")
    comparison = page.get_by_role("region", name="Who decided better")
    for name in ("Bo", "Cy"):
        button(comparison, name).click()
        expect(comparison).to_contain_text(re.compile(f"decided better.*{name}|{name} decided"))
        expect(comparison.get_by_role("img", name="Dice:")).to_have_count(2)
    check_with_axe(page)
    button(page, "Rematch").click()
    assert read_link(link_in(page)).seed == read_link(link).rematch().seed
    button(page, "Play$").click()
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="Matches")).to_contain_text("Round 1 of 13")
    page.get_by_role("link", name="History").click()
    expect(page.locator(".friends tbody th")).to_have_text(["Bo", "Cy"])


@pytest.mark.parametrize(("name", "scale"), [("Friend", 1), ("é" * (MAX_NAME_BYTES // 2 - 1), 2)])
def test_twelve_columns_are_read_back_from_a_picture_of_a_phone(open_page, host, name, scale):
    view = finish(host, host.start(YACHT, None))
    friends = (friend(f"{name}{number}") for number in range(11))
    host.open_link(link_with(host.send_match(view.id, name).path, *friends))
    page = open_page(PHONES[0], device_scale_factor=scale)
    visit(page, view.id)
    button(page, "Send your result").click()
    expect(page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text == link_in(page)
    assert len(read_link(code.text).columns) == 12


def test_a_link_that_is_cut_short_is_refused_with_the_cause(page, site):
    page.goto(("" if site else "/#") + link_from("Ann")[:-9])
    expect(page.get_by_text("That link is cut short")).to_be_visible()
    page.get_by_role("link", name="Back to the games").click()
    paste(page, link_from("Ann").replace("/1-", "/2-"))
    expect(page.get_by_role("dialog")).to_contain_text("newer Rollwise")
    expect(page.get_by_text("You are challenged")).to_be_hidden()


@pytest.mark.server_only
def test_a_club_gives_its_address_and_a_closed_computer_gives_text(page, open_page, tmp_path):
    page.goto("/")
    button(page, "Challenge a friend").first.click()
    assert link_in(page, "Ann").startswith("Rollwise#/match/1-")
    expect(page.get_by_text("Friends cannot reach this computer")).to_be_visible()
    with Server(tmp_path / "club", "--public-url", "https://dice.example.org", forked=True) as club:
        guest = open_page(url=club.url)
        guest.goto(f"/?utm_source=chat#{link_from('Ann')}")
        button(guest, "Play").click()
        button(guest, "Send the link").click()
        assert link_in(guest, "Bo").startswith("https://dice.example.org/#/match/1-")


@pytest.mark.server_only
def test_sorted_dice_are_held_where_they_are_shown(page, host):
    view = rolled(host, host.start(YACHT, None), "62541")
    page.goto("/more")
    button(page, "Settings").click()
    page.get_by_label("Sort the dice").check()
    button(page, "Done").click()
    visit(page, view.id)
    assert faces(page) == [1, 2, 4, 5, 6]
    dice(page).last.click()
    page.keyboard.press("4")
    expect(page.get_by_role("button", name="Die", pressed=True)).to_have_count(2)
    button(page, "Roll").click()
    rolls_left(page, 1)
    after = view_of(page)
    assert sorted(after["dice"][place] for place in after["held"]) == [5, 6]
    assert faces(page) == sorted(after["dice"])


@pytest.mark.server_only
def test_crag_s_patterns_are_drawn_and_a_phone_has_no_keys_or_printer(open_page, host):
    page = open_page(PHONES[0], has_touch=True, is_mobile=True)
    visit(page, host.start(CRAG, ["Ann", "Bo"]).id)
    expect(page.locator(".pattern .die:visible")).to_have_count(7 * 3)
    expect(
        page.get_by_role("row", name="High straight").get_by_role("img")
    ).to_have_accessible_name("4, 5, 6")
    visit(page, play_out(host, host.start(CRAG, None), PERFECT_CRAG).id)
    expect(button(page, "Print")).to_be_hidden()
    button(page, "Help").click()
    expect(page.get_by_text("Tap or click")).to_be_visible()
    expect(page.get_by_text("Keys", exact=True)).to_be_hidden()


@pytest.mark.server_only
def test_a_roll_lights_no_row_and_only_the_main_button_is_red(page, host):
    visit(page, rolled(host, host.start(YACHT, None), "33355").id)
    expect(page.locator("[data-mark], .call-out b")).to_have_count(0)
    reds = page.evaluate("""() => [...document.querySelectorAll("#screen *")].filter((part) =>
        ["color", "backgroundColor"].some((name) => {
            const [red, green, blue] = getComputedStyle(part)[name].match(/[\\d.]+/g).map(Number);
            return red > 2 * green && red > 2 * blue && part.checkVisibility();
        })).map((part) => part.className)""")
    assert reds == ["primary roll"]


@pytest.mark.server_only
def test_the_total_counts_up_but_is_never_misread(open_page, host):
    view = host.start(CRAG, None)
    for key, rolled_dice in list(PERFECT_CRAG.items())[:-1]:
        view = take_turn(host, view, key, rolled_dice)
    page = open_page(reduced_motion="no-preference")
    visit(page, rolled(host, view, "666").id)
    page.evaluate("""() => new MutationObserver(([{target}]) =>
        (window.seen ??= []).push([Number(target.dataset.count ?? -1), target.textContent]),
    ).observe(document.querySelector(".final b"), {attributeFilter: ["data-count"]})""")
    open_rows(page).click()
    page.wait_for_function("() => window.seen?.at(-1)[0] === -1")
    *counts, _ = (count for count, _ in page.evaluate("seen"))
    assert counts == sorted(counts)
    assert counts[0] < 100
    assert {text for _, text in page.evaluate("seen")} == {"244"}


def test_an_advisor_position_is_shared_and_pasted(open_page):
    page = open_page(DESKTOP)
    page.goto("/advisor?game=crag&dice=255&filled=crag,fives")
    button(page, "Share this position").click()
    link = page.get_by_label("Link", exact=True).input_value()
    page.goto("/")
    paste(page, f"What would you do? {link}.")
    expect(page.get_by_role("button", name="Fives", pressed=True)).to_be_visible()
    assert faces(page) == [2, 5, 5]
