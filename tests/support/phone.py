"""Steps that the site's tests share."""

import re

from playwright.sync_api import expect

from tests.support.page import button, rolls_left
from tests.support.waiting import until


def first_roll(page, site):
    page.goto(site.url)
    button(page, "Play Yacht Dice").click()
    button(page, "Roll").click()
    rolls_left(page, 2)


def without_python(page):
    """From its next launch, its workers never answer."""
    page.add_init_script("window.Worker = class extends EventTarget { postMessage() {} }")


def table_worker(page):
    return until(lambda: page.evaluate("0") or [w for w in page.workers if "table-" in w.url])[-1]


def step_aside(page, site):
    """To a page of the site's origin that runs none of its code."""
    page.goto(f"{site.url}elsewhere")


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def gets_a_hint(page):
    button(page, "Hint").press("Enter")
    expect(page.locator("#announcer")).to_contain_text(re.compile("Hint: (Hold|Score|Roll)"))


def before_workers_start(context, script):
    """Runs `script` first in each of the site's workers, until a service worker serves them."""
    context.route(
        "**/pocket/messages.js",
        lambda route: route.fulfill(
            body=f"if (!self.document) {{ {script} }}\n{route.fetch().text()}",
            content_type="text/javascript",
        ),
    )
