"""Takes the docs' pictures from the real page and the real terminal game."""

import asyncio
import re
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from rollwise.terminal.app import Rollwise
from tests.support import chromium
from tests.support.dice import YACHT, rolled, take_turn
from tests.support.host import OwnersHost
from tests.support.page import dice
from tests.support.server import Server

TURNS = {"fours": "44426", "sixes": "66663", "small-straight": "23453", "ones": "11245"}


async def terminal_as_svg(app):
    async with app.run_test() as pilot:
        await pilot.press("1", "3", "h")
        await pilot.pause(0.5)
        await app.workers.wait_for_complete()
        await pilot.pause(0.5)
        svg = app.export_screenshot(title="rollwise play yacht-dice")
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.S).replace(
        "Fira Code", "DejaVu Sans Mono"
    )


with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "home") as server:
    host = OwnersHost(server.home / "rollwise.db")
    view = host.start(YACHT, None)
    for category, faces in TURNS.items():
        view = take_turn(host, view, category, faces)
    terminal = asyncio.run(terminal_as_svg(Rollwise(host, rolled(host, view, "52535"))))
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page(
            viewport={"width": 1120, "height": 720}, reduced_motion="reduce"
        )
        page.goto(f"{server.url}/games/{view.id}")
        for place in (0, 2, 4):
            dice(page).nth(place).click()
        page.mouse.move(0, 0)
        page.screenshot(path=Path(__file__).with_name("table.png"))
        page.goto("about:blank")
        page.set_content(
            f"<style>body {{ width: 860px }} text {{ font-size: 21px }}</style>{terminal}"
        )
        page.locator("svg").screenshot(
            path=Path(__file__).with_name("terminal.png"), omit_background=True
        )
    host.database.close()
