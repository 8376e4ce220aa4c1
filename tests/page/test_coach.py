import shutil

import pytest
from playwright.sync_api import expect

from tests.support.browsers import tab_of
from tests.support.dice import CRAG, YACHT, rolled
from tests.support.page import (
    DESKTOP,
    PHONES,
    TABLET,
    button,
    dice,
    faces,
    is_at,
    open_rows,
    rolls_left,
    view_of,
    visit,
)
from tests.support.site import call
from tests.support.waiting import until


@pytest.fixture
def straight_draw(page, host):
    visit(page, rolled(host, host.start(YACHT, None), "52453").id)
    return page.get_by_role("region", name="The coach’s advice")


def choose_setting(page, name):
    button(page, "Help").click()
    button(page, "Settings").click()
    page.get_by_role("radio", name=name).check()
    button(page, "Done").click()
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")


def test_the_first_hint_warms_up_even_with_no_cache_and_then_marks_the_dice(page, home, host):
    shutil.rmtree(home / "cache")
    (home / "cache").write_text("in the way")
    visit(page, rolled(host, host.start(YACHT, None), "52453").id)
    straight_draw = page.get_by_role("region", name="The coach’s advice")
    page.keyboard.press("h")
    expect(straight_draw).to_contain_text("Warming up")
    dice(page).nth(0).click()
    dice(page).nth(3).click()
    expect(straight_draw).to_contain_text("Large straight needs a 1 or 6", timeout=120_000)
    expect(page.get_by_role("status")).to_contain_text("Hint: Hold 2, 3, 4, 5.")
    expect(dice(page)).to_have_class(["advised", "advised", "advised", "release", "advised"])
    expect(dice(page).nth(3)).to_have_attribute("aria-pressed", "true")
    expect(straight_draw).to_contain_text("Release the 5.")


def test_a_hint_sets_the_dice_and_closes_at_the_roll(page, warm, straight_draw):
    resting = button(page, "Roll").bounding_box()
    dice(page).nth(0).click()
    dice(page).nth(3).click()
    button(page, "Hint").click()
    expect(straight_draw).to_contain_text("Release the 5.")
    assert button(page, "Roll").bounding_box() == resting
    button(page, "Set dice").click()
    expect(straight_draw).not_to_contain_text("Release")
    button(page, "Roll").click()
    expect(straight_draw).to_be_hidden()
    assert view_of(page)["players"][0]["hinted"]
    assert sorted(faces(page)[place] for place in view_of(page)["held"]) == [2, 3, 4, 5]


def test_a_hint_is_compared_with_the_move_in_hand_and_the_others(page, warm, straight_draw):
    dice(page).nth(0).click()
    dice(page).nth(3).click()
    button(page, "Hint").click()
    button(page, "Compare").click()
    expect(page.get_by_role("row", name="Ends in Large straight")).to_contain_text("56%")
    expect(page.get_by_role("listitem")).to_have_count(0)
    page.get_by_text("Other moves").click()
    expect(page.get_by_role("listitem").first).to_have_text("Hold 5, 5 2.2 points worse")


COVERED = """async () => {
    for (const _ of "123") await new Promise(requestAnimationFrame);
    const hint = document.querySelector(".coach").getBoundingClientRect();
    const frame = document.querySelector(".sheet").getBoundingClientRect();
    const parts = document.querySelectorAll("tr.choice, .total td, .dice .die, .roll");
    return [...parts].filter((part) => {
        let { left, right, top, bottom } = part.getBoundingClientRect();
        if (part.matches("tr")) bottom = Math.min(bottom, frame.bottom);
        const across = Math.min(right, hint.right) - Math.max(left, hint.left);
        return across > 1 && Math.min(bottom, hint.bottom) - Math.max(top, hint.top) > 1;
    }).map((part) => part.className + part.textContent);
}"""
UNREAD = "(words) => words.scrollHeight - words.clientHeight"
TOPS = "(parts) => parts.map((part) => part.getBoundingClientRect().top)"


def test_the_hint_covers_no_row_no_die_no_total_and_none_of_its_own_words(page, warm, host):
    tables = [(YACHT, None, "11236"), *((CRAG, list("ABCDEFG"[:n]), "112") for n in (1, 2, 3, 7))]
    sizes = [*PHONES, (320, 568), (664, 360), (844, 390), TABLET, (1024, 600), DESKTOP]
    for game, names in [(rolled(host, host.start(*each[:2]), each[2]), each[1]) for each in tables]:
        visit(page, game.id)
        button(page, "Hint").click()
        expect(button(page, "Compare")).to_be_visible()
        words = page.locator(".coach .words")
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(COVERED) == [], (names, width)
            assert words.bounding_box()["height"] >= 30, (names, width)
            assert words.evaluate(UNREAD) <= 1, (names, width)
            expect(page.locator(".total th")).to_be_in_viewport(ratio=0.95)


def test_on_a_phone_no_row_or_die_moves_when_a_hint_opens(open_page, warm, host):
    page = open_page(PHONES[1])
    visit(page, rolled(host, host.start(YACHT, None), "52453").id)
    parts = page.locator("tr.category, .total, .dice button, .roll")
    before = parts.evaluate_all(TOPS)
    button(page, "Hint").click()
    expect(button(page, "Compare")).to_be_visible()
    assert parts.evaluate_all(TOPS) == pytest.approx(before, abs=1)


def test_on_a_phone_the_room_for_a_hint_is_kept_on_the_felt_and_not_in_the_total(page, host):
    for rules, names in [(YACHT, None), (CRAG, ["Ann", "Bo"])]:
        visit(page, host.start(rules, names).id)
        for width, height in [*PHONES, (390, 844), TABLET]:
            page.set_viewport_size({"width": width, "height": height})
            row, total = (page.locator(f"tr.{kind}").first for kind in ("category", "total"))
            assert total.bounding_box()["height"] < 1.5 * row.bounding_box()["height"], height


def test_on_a_phone_the_row_beside_the_total_is_as_tall_as_it(open_page, host):
    page = open_page(PHONES[1])
    visit(page, host.start(CRAG, ["Ann", "Bo"]).id)
    row, total = page.get_by_role("row", name="Odd straight"), page.locator("tr.total")
    expect(total).to_be_visible()
    for measure in ("y", "height"):
        assert row.bounding_box()[measure] == pytest.approx(total.bounding_box()[measure], abs=1)


def test_a_comparison_shows_that_there_is_more_to_scroll_to(open_page, warm, host):
    page = open_page((844, 390))
    visit(page, rolled(host, host.start(YACHT, None), "52453").id)
    button(page, "Hint").click()
    button(page, "Compare").click()
    sign = page.locator("dialog .more-below")
    expect(sign).to_have_count(1)
    page.locator("dialog .body").evaluate("(body) => body.scrollTo(0, body.scrollHeight)")
    expect(sign).to_have_count(0)


def test_a_warning_comes_before_a_costly_move(page, warm, straight_draw):
    choose_setting(page, "Warn me")
    until(lambda: call(page, "advisor", {"dice": "12345"})["hint"])
    button(page, "Yacht").click()
    expect(page.get_by_role("dialog")).to_contain_text("no need to take a 0 in Yacht")
    button(page, "Show me").click()
    expect(straight_draw).to_contain_text("Hold 2, 3, 4, 5")
    expect(open_rows(page)).to_have_count(13)
    button(page, "Yacht").click()
    button(page, "Go back").click()
    expect(open_rows(page)).to_have_count(13)
    button(page, "Yacht").click()
    button(page, "Play it anyway").click()
    rolls_left(page, 3)


def test_with_the_coach_off_there_is_no_hint_button(page, straight_draw):
    choose_setting(page, "Off")
    expect(button(page, "Hint")).to_have_count(0)
    page.reload()
    rolls_left(page, 2)
    expect(button(page, "Hint")).to_have_count(0)


def test_the_advisor_is_set_by_tapping_and_keeps_its_position_in_the_address(page, warm):
    page.goto("/learn")
    page.get_by_role("link", name="Advisor").click()
    for face in "12346":
        button(page, f"Face {face}").click()
    button(page, "0").click()
    button(page, "Twos").click()
    page.get_by_label("Upper total").select_option("6")
    is_at(page, "/advisor?game=yacht-dice&dice=12346&rolls_left=0&filled=twos&upper=6")
    page.reload()
    expect(page.get_by_role("heading", name="Score 30 in Small straight")).to_be_visible()
    page.get_by_text("Every move").click()
    expect(page.locator(".ranking").get_by_role("row")).to_have_count(1 + 12)
    button(page, "Score 0 in Yacht").click()
    expect(page.locator(".reason")).to_contain_text(
        "Small straight pays 30, and Yacht pays nothing"
    )
    button(page, "Twos").click()
    expect(page.locator(".ranking").get_by_role("row")).to_have_count(1 + 13)
    page.goto("/advisor?dice=12346&upper=9")
    expect(page.get_by_role("main")).to_contain_text("The upper total cannot be 9")
    page.goto("/advisor?dice=12346&rolls_left=0&filled=ones&upper=3.")
    expect(page.get_by_role("heading", name="Score 30 in Small straight")).to_be_visible()


@pytest.fixture
def against_the_expert(page, warm):
    page.goto("/")
    button(page, "Players and rules: Crag").click()
    button(page, "Add computer").click()
    page.get_by_label("Player 2 level").select_option("expert")
    button(page, "Start game").click()
    button(page, "Roll").click()
    rolls_left(page, 1)


def test_a_computer_waits_for_undo_and_the_button_counts_down(page, against_the_expert):
    # In the page, as the test's own round trips could use up the three seconds.
    turn, undo = tab_of(page).run("""
        await press(/: \\d+ points?$/);
        const undo = await when(() => button(/^Undo/));
        const seen = [shown(".status")[0].textContent, undo.textContent];
        await press(/^Undo/);
        return seen;""")
    assert (turn, undo[:-1]) == ("Expert’s turn", "Undo ")
    assert undo[-1] in "123"
    expect(open_rows(page)).to_have_count(13)


def test_a_computer_s_turn_is_paced_and_survives_a_restart(page, server, site, against_the_expert):
    open_rows(page).first.click()
    expect(page.get_by_role("heading", name="Expert’s turn")).to_be_visible()
    expect(button(page, "Roll")).to_be_disabled()
    if site:
        page.reload()
    else:
        server.kill()
        server.start()
    expect(page.get_by_text("Expert rolled").first).to_be_visible()
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()


def test_a_computer_s_turns_can_be_skipped_to_the_end(page, against_the_expert):
    tab_of(page).run("""
        for (let round = 1; round <= 13; round++) {
            if (round > 1) await press(/^Roll/);
            await press(/: \\d+ points?$/);
            await press(/^Skip/);
        }""")
    expect(page.get_by_role("region", name="Final standings")).to_contain_text("Expert")


@pytest.mark.parametrize(("left", "count"), [(1, 1), (0, 0)])
def test_a_comparison_speaks_of_rolling_only_while_a_roll_is_left(page, left, count):
    page.goto(f"/advisor?game=crag&dice=235&rolls_left={left}")
    page.get_by_text("Compare the two moves").click()
    expect(page.get_by_text("The gap is")).to_be_visible()
    expect(page.get_by_text("changing your aim")).to_have_count(count)
