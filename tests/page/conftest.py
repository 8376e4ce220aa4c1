from contextlib import nullcontext

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium
from tests.support.page import DESKTOP
from tests.support.site import FileServer, lead_to_the_site
from tests.support.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

# A test is over before optimising Python's WebAssembly would pay. The benchmarks do optimise it.
_UNOPTIMISED = "--js-flags=--liftoff --no-wasm-tier-up --no-wasm-dynamic-tiering"


@pytest.fixture(scope="package")
def browser():
    """Playwright holds the event loop, so it must end before tests elsewhere start their own."""
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, _UNOPTIMISED)


def pytest_generate_tests(metafunc):
    if "edition" in metafunc.fixturenames:
        is_marked = metafunc.definition.get_closest_marker
        server = [] if is_marked("site") else ["server"]
        pocket = (
            [] if is_marked("server_only") else [pytest.param("pocket", marks=pytest.mark.site)]
        )
        metafunc.parametrize("edition", server + pocket)


@pytest.fixture
def site(edition):
    with FileServer() if edition == "pocket" else nullcontext() as running:
        yield running


@pytest.fixture
def open_page(browser, server, site, warm):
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
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", note)
        if site and url == server.url:
            lead_to_the_site(page, site, server)
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()
