"""The page as a player meets it: by roles and names."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support.site import call

PHONES = [(360, 640), (390, 664)]
TABLET, DESKTOP = (768, 1024), (1280, 800)
SCROLLS = """() => [document.documentElement, document.querySelector(".sheet")].filter(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1
).length"""


def button(page, start):
    return page.get_by_role("button", name=re.compile(f"^{start}"))


def dice(page):
    return button(page, "Die")


def faces(page):
    return dice(page).evaluate_all("dice => dice.map((die) => Number(die.ariaLabel.at(-1)))")


def open_rows(page):
    return page.get_by_role("button", name=re.compile(r": \d+ points?$"))


def view_of(page):
    return call(page, "view_game", {"id": re.search(r"/games/([\w-]+)", page.url)[1]})


def is_at(page, path):
    expect(page).to_have_url(re.compile(rf"(:\d+|#){re.escape(path)}$"))


def visit(page, game_id):
    page.goto(f"/games/{game_id}")
    expect(page.get_by_role("region", name="Score sheet")).to_be_visible()


def stop_time(page):
    """After `page.clock.install()`: the page's timers then run only when its clock is turned."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 10)


def rolls_left(page, count):
    expect(button(page, "Roll")).to_have_text(f"Roll · {count} left")


def play_to_the_end(page, rolls, turns, press=lambda locator: locator.click()):
    for _ in range(turns):
        press(button(page, "Roll"))
        rolls_left(page, rolls - 1)
        kept = faces(page)[1]
        press(dice(page).nth(1))
        press(button(page, "Roll"))
        rolls_left(page, rolls - 2)
        assert faces(page)[1] == kept
        press(open_rows(page).first)
        expect(open_rows(page)).to_have_count(0)


def link_in(page, name=None):
    """Of the dialog that sends a match. The `name` is for a first time."""
    if name:
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
    field = page.get_by_role("dialog").get_by_label("Link", exact=True)
    expect(field).to_have_value(re.compile("#/match/"))
    return field.input_value()


def paste(page, text):
    button(page, "Paste a link").press("Enter")
    page.get_by_role("dialog", name="Paste a link").get_by_label("Link").fill(text)
    page.keyboard.press("Enter")


def check_with_axe(page):
    """Every rule, in both themes."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    faults = "async () => (await axe.run({resultTypes: ['violations']})).violations"
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(faults) == []
