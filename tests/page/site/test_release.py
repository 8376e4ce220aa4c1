"""A phone that played on the release has everything afterwards."""

import json
import os
import subprocess
import sys
import tarfile

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.released.figures import documented
from tests.released.frozen import THIRD
from tests.support.browsers import UPDATE, tab_of
from tests.support.page import button, faces, rolls_left, view_of
from tests.support.phone import gets_a_hint, step_aside
from tests.support.site import SITE, call
from tests.support.storage import put_back
from tests.support.waiting import until

pytestmark = pytest.mark.site

RELEASE, ROOT = "7b9083c", SITE.parent
PHONE = json.loads((THIRD.folder / "phone.json").read_text("utf-8"))
IN_PLAY = PHONE["shown"]["views"][0]


@pytest.fixture
def released_site():
    """Built once from the history, with the tables and the packages that are here already."""
    folder = ROOT / f"build/release-{RELEASE}"
    with FileLock(f"{folder}.lock"):
        if not (folder / "site").exists():
            archive = folder.with_suffix(".tar")
            if subprocess.run(["git", "archive", "-o", archive, RELEASE], cwd=ROOT).returncode:
                pytest.skip(f"This clone does not have commit {RELEASE}.")
            with tarfile.open(archive) as files:
                files.extractall(folder, filter="data")
            (folder / "build/pocket").mkdir(parents=True, exist_ok=True)
            wheel = next(ROOT.glob("build/pocket/*.whl")).relative_to(ROOT)
            for shared in ("node_modules", "build/pocket/tables", "build/pocket/home", wheel):
                (folder / shared).unlink(missing_ok=True)
                (folder / shared).symlink_to(ROOT / shared)
            env = {**os.environ, "PYTHONPATH": str(folder / "src")}
            subprocess.run(
                [sys.executable, "-m", "scripts.pocket"], cwd=folder, env=env, check=True
            )
    return folder / "site"


def has_everything(page):
    shown = PHONE["shown"]
    rolls_left(page, IN_PLAY["rolls_left"])  # it opens at the table that was left
    assert faces(page) == IN_PLAY["dice"]
    for then in shown["views"]:
        assert documented(call(page, "view_game", {"id": then["id"]})) == then
    home = call(page, "home", {"more": True})
    bests = {each["rules"]["key"]: each["best"] for each in home["games"] + home["more"]}
    assert (home["names"], bests) == (shown["names"], shown["bests"])
    assert button(page, "Mute").get_attribute("aria-pressed") == "true"


def test_what_the_release_left_in_a_browser_opens_whole(page, site):
    step_aside(page, site)
    put_back(page, PHONE["stored"])
    for _ in range(2):
        page.goto(site.url)
        has_everything(page)
        step_aside(page, site)


def test_a_phone_takes_the_update_and_its_next_launch_is_offline(page, site, released_site):
    site.folder, site.headers = released_site, {"cache-control": "no-store"}
    step_aside(page, site)
    put_back(page, PHONE["stored"])
    page.goto(site.url)
    has_everything(page)
    tab_of(page).wait_until_installed()
    page.reload()
    site.folder = SITE
    assert tab_of(page).run(UPDATE)
    site.stop()

    def launches_the_new_build():
        """The browser changes over a moment after the last page has left the old one."""
        page.goto(site.url)
        script = page.locator("script[src*=main]").get_attribute("src")
        if not (is_new := next(SITE.glob("page-*")).name in script):
            page.goto("about:blank")
        return is_new

    page.goto("about:blank")
    until(launches_the_new_build)
    has_everything(page)
    gets_a_hint(page)
    button(page, "Ones").click()
    rolls_left(page, 3)
    page.reload()
    assert "ones" in view_of(page)["players"][0]["scores"]
    page.goto(f"{site.url}#/")
    expect(page.get_by_text("Ready to play offline", exact=True)).to_be_visible()
