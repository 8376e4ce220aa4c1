"""Takes the README's picture from the real page."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rollwise.host.host import Host
from rollwise.store.database import Database
from tests.support import chromium
from tests.support.dice import YACHT, rolled, take_turn
from tests.support.page import dice
from tests.support.server import Server

TURNS = {"fours": "44426", "sixes": "66663", "small-straight": "23453", "ones": "11245"}

with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "home") as server:
    host = Host(Database(server.home / "rollwise.db"))
    view = host.start(YACHT, None)
    for category, faces in TURNS.items():
        view = take_turn(host, view, category, faces)
    rolled(host, view, "52535")
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(
            viewport={"width": 1120, "height": 720}, reduced_motion="reduce"
        )
        page.goto(f"{server.url}/games/{view.id}")
        for place in (0, 2, 4):
            dice(page).nth(place).click()
        page.mouse.move(0, 0)
        page.screenshot(path=Path(__file__).with_name("table.png"))
    host.database.close()
