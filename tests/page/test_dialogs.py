"""Dialogs and the browser's history."""

from playwright.sync_api import expect

from tests.support.page import button, is_at
from tests.support.waiting import until


def travel(page, steps):
    """As the browser's own buttons do. It ends once every entry stands for something shown."""
    page.evaluate(
        """(steps) => new Promise((arrive) => {
            addEventListener("popstate", () => arrive(), { once: true });
            history.go(steps);
        })""",
        steps,
    )
    has_dialogs(page)


def has_dialogs(page, count=None):
    if count is not None:
        expect(page.locator("dialog")).to_have_count(count)
    until(
        lambda: page.evaluate(
            "(history.state?.dialogs ?? 0) === document.querySelectorAll('dialog').length"
        )
    )


def back_leads_home(page):
    travel(page, -1)
    expect(button(page, "Play Crag")).to_be_visible()


def test_back_closes_one_dialog_at_a_time_and_leaves_the_screen_as_it_is(page):
    page.goto("/")
    opener = button(page, "Players and rules: Yacht")
    opener.click()
    page.get_by_label("Player 1 name").fill("Ann")
    button(page, "House rules").click()
    has_dialogs(page, 2)
    travel(page, -1)
    has_dialogs(page, 1)
    expect(page.get_by_label("Player 1 name")).to_have_value("Ann")
    travel(page, -1)
    has_dialogs(page, 0)
    expect(opener).to_be_focused()  # so the screen was not drawn anew
    travel(page, 1)
    has_dialogs(page, 0)
    expect(opener).to_be_focused()


def test_a_dialog_that_is_closed_another_way_leaves_no_entry(page):
    page.goto("/")
    page.get_by_role("link", name="Learn").click()
    ways = [
        lambda: page.keyboard.press("Escape"),
        lambda: button(page, "Close").press("Enter"),
        page.reload,
    ]
    for close in ways:
        button(page, "Settings").press("Enter")
        has_dialogs(page, 1)
        close()
        has_dialogs(page, 0)
        expect(button(page, "Settings")).to_be_visible()
        is_at(page, "/learn")
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    back_leads_home(page)


def test_a_dialog_that_leads_to_another_screen_leaves_no_entry(page):
    page.goto("/")
    before = page.evaluate("history.length")
    button(page, "Players and rules: Crag").click()
    button(page, "Start game").click()
    expect(button(page, "Roll")).to_be_visible()
    assert page.evaluate("history.length") == before + 1
    back_leads_home(page)
    travel(page, 1)
    expect(button(page, "Roll")).to_be_visible()


def test_a_dialog_that_gives_way_to_another_shares_its_entry(page):
    page.goto("/")
    button(page, "Play Crag").click()
    button(page, "Players$").press("Enter")
    button(page, "Rename").press("Enter")
    expect(page.get_by_role("dialog", name="Rename")).to_be_visible()
    has_dialogs(page, 1)
    travel(page, -1)
    has_dialogs(page, 0)
    expect(button(page, "Roll")).to_be_visible()
    back_leads_home(page)
