"""What only the site shows."""

import pytest

from tests.support.looks import Tour, dressed
from tests.support.waiting import until

pytestmark = pytest.mark.site

TROUBLES = ["download", "failed", "refused", "lost", "newer", "damaged"]
SHOW_TROUBLE = """async (trouble) => {
    const rescue = await import(document.querySelector("script[src$='rescue.js']").src);
    await rescue.showTrouble(trouble);
}"""


def test_loading_the_advice_to_back_up_and_each_trouble(open_page, look, site):
    with Tour(open_page, look) as tour:
        page, held = tour.page, []
        page.context.route("**/*.wasm", lambda route: held.append(route), times=1)
        page.goto("/")
        page.locator(".offer").first.wait_for()
        tour.check("loading", "#loading")
        until(lambda: page.evaluate("0") or held)[0].continue_()
        page.evaluate("localStorage['rollwise.finished'] = '[1, 2, 3]'")
        tour.press("Learn", role="link")
        tour.press("Home", role="link")
        tour.check("keep your games safe", "dialog footer")
        tour.press("Not now")
        tour.press("Play Crag")
        page.locator(".sheet").wait_for()

        second = dressed(page.context.new_page(), look)
        second.goto(page.url)
        tour.check("another tab", "#other-tab", second)
        second.close()

        for trouble in TROUBLES:
            page.evaluate(SHOW_TROUBLE, trouble)
            tour.check(trouble, "#trouble .save")
            if trouble in ("failed", "damaged"):
                with page.expect_download():
                    tour.press("Save my games")
                tour.check(f"{trouble} and saved", "#trouble :is(.outcome, .afresh):visible")
        tour.press("Start afresh")
        tour.check("start afresh", "dialog footer")
