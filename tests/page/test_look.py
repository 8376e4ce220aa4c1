import pytest
from playwright.sync_api import expect

from tests.support.page import (
    DESKTOP,
    PHONES,
    SCROLLS,
    TABLET,
    button,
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


def test_a_browser_that_is_too_old_is_told_which_ones_work(page):
    page.add_init_script("delete AbortSignal.timeout")
    page.goto("/")
    expect(page.get_by_role("heading")).to_have_text("This browser is too old for Rollwise")
    expect(page.get_by_text("Safari 16.4")).to_be_visible()
