"""Chromium, Firefox and WebKit behind one small face, to play the site in each."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.support.waiting import PATIENCE, until

# Script for a page: waiting for something, and pressing a button once it works.
HELPERS = """
const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
const when = (look) => new Promise((found, fail) => {
    const deadline = performance.now() + PATIENCE_MS;
    const again = () => {
        const seen = look();
        if (seen) found(seen);
        else if (performance.now() < deadline) setTimeout(again, 5);
        else fail(new Error(`Waiting for ${look}, the page says: ${document.body.innerText}`));
    };
    again();
});
const button = (name) => shown("button, a").find((each) =>
    name.test(each.getAttribute("aria-label") ?? each.textContent.trim()) &&
    each.getAttribute("aria-disabled") !== "true");
const press = async (name) => {
    const pressed = await when(() => button(name));
    const { x, y, width, height } = pressed.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    const how = { detail: 1, bubbles: true, cancelable: true };
    pressed.dispatchEvent(new MouseEvent("click", { ...place, ...how }));
};
const sees = (text) => when(() => text.test(document.body.innerText));
const call = async (name, given = {}) => {
    if (window.callHost) return window.callHost(name, given);
    const main = document.querySelector("script[src*=main]").src;
    return (await import(new URL("net/transport.js", main))).call(name, given);
};
const ROW = /: \\d+ points?$/;
""".replace("PATIENCE_MS", str(PATIENCE * 1000))
UPDATE = """
const registration = await navigator.serviceWorker.getRegistration();
await registration.update();
await when(() => !registration.installing);
return Boolean(registration.waiting);"""
_SPARE = """
const request = indexedDB.open(`rollwise spare ${location.pathname}`);
request.onupgradeneeded = () => request.transaction.abort();
await when(() => request.readyState === "done");
if (request.error) return [];
const keys = request.result.transaction("items").objectStore("items").getAllKeys();
request.result.close();
await when(() => keys.readyState === "done");
const isBusy = document.querySelector("#offline-bar:not([hidden])");
return navigator.serviceWorker.controller && !isBusy ? keys.result : [];
"""


class Tab:
    def __init__(self, goto, evaluate):
        self.goto, self._evaluate = goto, evaluate

    def run(self, script):
        """The body of an async function, which may use `HELPERS`."""
        return self._evaluate(f"(async () => {{ {HELPERS} {script} }})()")

    def back_and_wait_for_reload(self):
        from selenium.common import WebDriverException

        def how_it_was_opened():
            with suppress(WebDriverException):  # a script is cut short when its page goes
                return self.run("return performance.getEntriesByType('navigation')[0].type")

        self.run("setTimeout(() => history.back(), 100)")
        until(how_it_was_opened, lambda how: how == "reload")

    def wait_until_installed(self):
        """With its snapshot, and the main games' tables."""
        wanted = {
            "snapshot",
            "points-yacht-dice",
            "spread-yacht-dice",
            "points-crag",
            "spread-crag",
        }
        until(
            lambda: self.run(_SPARE),
            lambda keys: all(any(key.startswith(each) for key in keys) for each in wanted),
        )


def tab_of(page):
    page.set_default_timeout(120_000)
    return Tab(page.goto, page.evaluate)


@contextmanager
def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")  # so that it cannot call home
    service = webdriver.FirefoxService(_program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield _driven(driver)


@contextmanager
def webkit():
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = _mini_browser()
    options.add_argument("--automation")
    with _screen() as env:
        service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield _driven(driver)


@contextmanager
def undriven_webkit(url, home):
    """A driver's session keeps nothing on the disk, and ends with the network process."""
    folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("DATA", "CACHE", "CONFIG")}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with _screen() as env, psutil.Popen([_mini_browser(), url], env=env | folders, **quiet) as app:
        try:
            yield app
        finally:
            app.terminate()


def _mini_browser():
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))


@contextmanager
def _screen():
    """The environment in which a program is shown on it."""
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            display = f":{int(xvfb.stdout.readline())}"
            yield {**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        finally:
            xvfb.terminate()


def _driven(driver):
    driver.set_script_timeout(110)

    def evaluate(script):
        done = ".then((answer) => tell({answer}), (error) => tell({error: String(error)}))"
        told = driver.execute_async_script(f"const tell = arguments[0]; {script}{done}")
        assert "error" not in told, told["error"]
        return told.get("answer")

    return Tab(driver.get, evaluate)


def _program(*names):
    os.environ["SE_OFFLINE"] = "true"  # or Selenium would fetch a driver, and report its use
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed. See docs/contributing.md."
    return found
