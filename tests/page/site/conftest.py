import pytest

from tests.support.browsers import tab_of
from tests.support.phone import first_roll
from tests.support.site import FileServer, give_snapshot


@pytest.fixture
def site():
    with FileServer() as running:
        yield running


@pytest.fixture
def locale():
    return "en-US"


@pytest.fixture
def phone(browser, site, locale):
    """A script error, a policy violation or a request to anywhere else fails the test."""
    context = browser.new_context(
        viewport={"width": 390, "height": 664}, reduced_motion="reduce", locale=locale
    )
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
    context.on("request", lambda to: site.url in to.url or faults.append(to.url))
    yield context
    context.unroute_all(behavior="ignoreErrors")  # or one in mid-answer would fail the next test
    context.close()
    assert [fault for fault in faults if not str(fault).startswith("blob:")] == []


@pytest.fixture
def page(phone):
    return phone.new_page()


@pytest.fixture
def quick_start(phone, site):
    """For a test that is not about the first start."""
    give_snapshot(phone, site)


@pytest.fixture
def installed(page, site, quick_start):
    """In the first turn of a game, and ready to play offline."""
    first_roll(page, site)
    tab_of(page).wait_until_installed()
