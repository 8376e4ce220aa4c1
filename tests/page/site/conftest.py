import pytest

from tests.support.browsers import tab_of
from tests.support.phone import first_roll
from tests.support.site import FileServer


@pytest.fixture
def site():
    with FileServer() as running:
        yield running


@pytest.fixture
def phone(browser, site):
    """A script error, a policy violation or a request to anywhere else fails the test."""
    context = browser.new_context(viewport={"width": 390, "height": 664}, reduced_motion="reduce")
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    context.on("request", lambda to: site.url in to.url or faults.append(to.url))
    yield context
    context.close()
    assert [fault for fault in faults if not str(fault).startswith("blob:")] == []


@pytest.fixture
def page(phone):
    return phone.new_page()


@pytest.fixture
def installed(page, site):
    """In the first turn of a game, and ready to play offline."""
    first_roll(page, site)
    tab_of(page).wait_until_installed()
