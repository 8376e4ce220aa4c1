import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.page import DESKTOP

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def open_page(browser, server):
    """Any script error or policy violation on a page fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_one(size=DESKTOP, url=server.url, **options):
        options.setdefault("reduced_motion", "reduce")  # with no GPU, each tumble is costly
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(base_url=url, viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()
