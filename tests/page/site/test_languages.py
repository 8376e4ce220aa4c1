"""A phone speaks one language, and fetches no other."""

import gzip
import re
import zipfile

import pytest
from playwright.sync_api import expect

from scripts.pocket.__main__ import add_page
from tests.support.browsers import UPDATE, tab_of
from tests.support.phone import without_python
from tests.support.pseudo import PSEUDO, plain_words, pseudo
from tests.support.site import SITE, call, settings_of, without_page
from tests.support.waiting import until

pytestmark = [pytest.mark.site, pytest.mark.usefixtures("pseudo_language")]


def languages_fetched(site):
    return set(re.findall(r"/(?:answers|languages)/([\w-]+)", " ".join(site.asked)))


def said_by_both_workers(page):
    view = call(page, "start_game", {"game": "crag", "players": [{"name": "李"}, {"name": "王"}]})
    hint = until(lambda: call(page, "advisor", {"game": "crag", "dice": "255"})["hint"])
    return view["viewer"]["status"], hint["options"][0]["label"]


def reload_in(page, code):
    """The page itself calls nothing before its catalogue has come."""
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", code)


def published(page):
    return call(page, "rules_help", {"game": "crag"})["about"][0]


@pytest.mark.parametrize("locale", [PSEUDO])
def test_it_speaks_its_language_from_cold_and_offline_after_an_update(page, site, tmp_path):
    page.goto(site.url)
    said = said_by_both_workers(page)
    assert [plain_words(each) or not each for each in said] == [False, False]
    tab_of(page).wait_until_installed()
    add_page(later := without_page(tmp_path / "later"), {**settings_of(SITE), "later": True})
    site.folder = later
    assert tab_of(page).run(UPDATE)
    assert languages_fetched(site) == {PSEUDO}
    site.stop()
    with page.expect_event("load"):
        page.evaluate("dispatchEvent(new Event('screen'))")  # as at any return to the home page
    assert next(later.glob("page-*")).name in page.content()
    assert said_by_both_workers(page) == said
    expect(page.get_by_text(pseudo("Ready to play offline"), exact=True)).to_be_visible()


@pytest.mark.parametrize("locale", [PSEUDO])
def test_it_speaks_its_language_after_a_snapshot_and_before_python(page, site, quick_start):
    page.goto(site.url)
    assert [plain_words(each) or not each for each in said_by_both_workers(page)] == [False, False]
    home = call(page, "home", {"day": "2026-12-01"})
    without_python(page)
    reload_in(page, PSEUDO)
    assert call(page, "home", {"day": "2026-12-01"}) == home
    assert plain_words(published(page)) == []


def test_an_english_phone_fetches_only_english_and_can_change(page, phone, site, quick_start):
    page.goto(site.url)
    tab_of(page).wait_until_installed()
    assert languages_fetched(site) == {"en"}
    english = call(page, "home", {"day": "2026-12-01"})
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: ['{PSEUDO}']}})")
    site.stop()
    page.reload()  # with no catalogue, all of it stays in English
    assert said_by_both_workers(page)[0] == "李’s turn"
    call(page, "home", {"day": "2026-12-01"})
    site.start()
    reload_in(page, PSEUDO)  # and the home page that was remembered in English is not shown
    name = call(page, "home", {"day": "2026-12-01"})["games"][0]["rules"]["name"]
    assert name == pseudo(english["games"][0]["rules"]["name"])


def test_no_phone_is_sent_babel_or_a_catalogues_source():
    build = settings_of(SITE)
    packs = (SITE / build[name] for name in ("rollwise", "coach", "rest"))
    listings = [gzip.decompress(pack.read_bytes()).partition(b"\n")[0].decode() for pack in packs]
    with zipfile.ZipFile(SITE / build["library"]) as library:
        listed = " ".join([*listings, *library.namelist()])
    assert "rollwise/language/catalogues.pyc" in listed
    assert re.findall(r"babel/|\.pot?\b", listed) == []
