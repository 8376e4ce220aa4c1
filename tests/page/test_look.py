import pytest
from playwright.sync_api import expect

from tests.support.page import (
    DESKTOP,
    PHONES,
    SCROLLS,
    TABLET,
    button,
    check_with_axe,
    dice,
    open_rows,
    rolls_left,
    visit,
)
from tests.support.server import new_game, play, play_turns

SHARES_IN_VIEW = """(parts) => Promise.all(parts.map((part) => new Promise((tell) =>
    new IntersectionObserver(([seen]) => tell(seen.intersectionRatio)).observe(part))))"""
LONG_NAMES = ["Bartholomew Featherstonehaugh the Third", "W" * 40]


def midgame(server, game, names, turns=3):
    return play(
        server.api, play_turns(server.api, new_game(server.api, game, names), turns), "roll"
    )


def test_play_needs_no_scrolling_and_nothing_jumps(open_page, server):
    for size in [*PHONES, (664, 360), TABLET, DESKTOP]:
        page = open_page(size)
        for game, names in [("yacht-dice", ["You"]), ("crag", LONG_NAMES)]:
            visit(page, midgame(server, game, names)["id"])
            for parts in (button(page, "Roll"), dice(page), open_rows(page)):
                assert min(parts.evaluate_all(SHARES_IN_VIEW)) >= 0.99, (size, game)
            assert page.evaluate(SCROLLS) == 0, (size, game)
            fixed = [button(page, "Roll"), dice(page).first, page.locator(".total")]
            before = [part.bounding_box()["y"] for part in fixed]
            open_rows(page).first.click()
            expect(open_rows(page)).to_have_count(0)
            assert [part.bounding_box()["y"] for part in fixed] == pytest.approx(before, abs=1)


def test_the_current_column_stays_in_view_among_fifty(open_page, server):
    page = open_page(DESKTOP)
    visit(page, new_game(server.api, names=[f"P{n}" for n in range(50)], starter=48)["id"])
    for name in ("P48", "P49", "P0"):
        button(page, "Roll").click()
        expect(page.get_by_role("columnheader", name=name).first).to_be_in_viewport(ratio=0.95)
        label = page.get_by_role("rowheader", name="Ones").bounding_box()
        assert button(page, "Ones").bounding_box()["x"] >= label["x"] + label["width"]
        button(page, "Ones").click()


@pytest.mark.parametrize("size", [PHONES[0], DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_nothing_on_any_screen(open_page, server, warm, size):
    page = open_page(size, reduced_motion="reduce")

    for game, names in [("yacht-dice", ["You"]), ("crag", list("AB")), ("crag", list("ABCDEFG"))]:
        visit(
            page, play_turns(server.api, new_game(server.api, game, names), 13 * len(names))["id"]
        )
        check_with_axe(page)
        visit(page, midgame(server, game, names)["id"])
        dice(page).first.click()
        button(page, "Hint").click()
        expect(button(page, "Compare")).to_be_visible()
        check_with_axe(page)
    button(page, "Compare").click()
    check_with_axe(page)
    button(page, "Done").click()
    open_rows(page).first.click()
    expect(open_rows(page)).to_have_count(0)
    check_with_axe(page)
    for opener in ("Players", "Help"):
        button(page, opener).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        check_with_axe(page)
        page.keyboard.press("Escape")
    page.goto("/")
    expect(button(page, "Play Crag")).to_be_visible()
    check_with_axe(page)
    button(page, "Players and rules: Crag").click()
    button(page, "Add computer").click()
    check_with_axe(page)
    page.keyboard.press("Escape")
    page.goto("/learn")
    check_with_axe(page)
    button(page, "Coach settings").click()
    check_with_axe(page)
    page.goto("/advisor?dice=23455&filled=ones&upper=3")
    page.get_by_text("Compare the two").click()
    page.get_by_text("Every move").click()
    check_with_axe(page)


def test_a_held_die_lifts_and_has_a_yellow_outline(open_page, server):
    page = open_page(reduced_motion="reduce")
    visit(page, midgame(server, "yacht-dice", ["You"])["id"])
    die = dice(page).first.locator(".die")
    resting = die.bounding_box()["y"]
    dice(page).first.click()
    assert die.bounding_box()["y"] < resting - 10
    expect(die).to_have_css("outline-color", "rgb(255, 210, 62)")
    dice(page).first.click()
    assert die.bounding_box()["y"] == resting


@pytest.mark.parametrize(("motion", "tumbles"), [("no-preference", 3), ("reduce", 0)])
def test_dice_tumble_unless_motion_is_reduced(open_page, server, motion, tumbles):
    page = open_page(reduced_motion=motion)
    page.add_init_script("window.tumbles = 0; Element.prototype.animate = () => tumbles++")
    visit(page, new_game(server.api)["id"])
    button(page, "Roll").click()
    rolls_left(page, 1)
    assert page.evaluate("tumbles") == tumbles


def test_dice_make_a_sound_until_muted_and_the_mute_is_remembered(page, server):
    page.add_init_script(
        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = "
        "() => notes++"
    )
    visit(page, new_game(server.api)["id"])
    button(page, "Roll").click()
    rolls_left(page, 1)
    assert page.evaluate("notes") > 0
    button(page, "Mute").click()
    page.reload()
    button(page, "Roll").click()
    rolls_left(page, 0)
    assert page.evaluate("notes") == 0
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("crag", ["relative of Yahtzee", "two to five", "10 in Fives", "244"]),
        (
            "yacht-dice",
            ["three of each face", "1 time in 3", "1 time in 6", "no Full house", "Lowe", "1956"],
        ),
    ],
)
def test_help_opens_over_the_game_and_keys_do_not_reach_the_table(page, server, game, facts):
    view = new_game(server.api, game, ["You"])
    visit(page, view["id"])
    page.keyboard.press("?")
    guide = page.get_by_role("dialog")
    for fact in facts:
        expect(guide).to_contain_text(fact)
    assert guide.get_by_role("img").count() > 13
    page.keyboard.press("r")
    button(page, "Background").click()
    expect(guide.get_by_role("heading", name="Background")).to_be_in_viewport()
    page.keyboard.press("Escape")
    rolls_left(page, view["rolls_left"])


def test_a_browser_that_is_too_old_is_told_which_ones_work(page):
    page.add_init_script("delete AbortSignal.timeout")
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Rollwise")
    expect(page.get_by_text("Safari 16.4")).to_be_visible()
