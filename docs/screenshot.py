"""Takes the docs' pictures from the real page and the real terminal game."""

import asyncio
import re
import tempfile
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from rollwise.terminal.app import Rollwise
from tests.support import chromium
from tests.support.dice import CRAG, YACHT, rolled, take_turn
from tests.support.host import OwnersHost
from tests.support.page import button, dice
from tests.support.server import Server

TURNS = {"fours": "44426", "sixes": "66663", "small-straight": "23453", "ones": "11245"}
FAMILY_TURNS = [("fives", "552"), ("low-straight", "213"), ("thirteen", "256"), ("sixes", "664")]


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


def take_phones(browser, server, host, view):
    size = {"viewport": {"width": 390, "height": 720}, "device_scale_factor": 2, "has_touch": True}
    page = browser.new_page(base_url=server.url, reduced_motion="reduce", **size)
    page.goto(f"/games/{view.id}")
    button(page, "Hint").click()
    button(page, "Compare").wait_for()
    shots = [page.screenshot()]
    crag = host.start(CRAG, ["Ann", "Bo"])
    for category, faces in FAMILY_TURNS:
        crag = take_turn(host, crag, category, faces)
    page.goto(f"/games/{rolled(host, crag, '553').id}")
    page.wait_for_timeout(500)
    shots.insert(0, page.screenshot())
    page.goto("/")
    button(page, "Play Crag").wait_for()
    shots.insert(0, page.screenshot())
    style = "width: 390px; margin: 8px; border: 9px solid #222; border-radius: 30px"
    images = (
        f'<img style="{style}" src="data:image/png;base64,{b64encode(s).decode()}">' for s in shots
    )
    page = browser.new_page(viewport={"width": 1300, "height": 800})
    page.set_content(f'<div style="display: inline-flex">{"".join(images)}</div>')
    page.locator("div").screenshot(path=Path(__file__).with_name("phone.png"), omit_background=True)


with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "home") as server:
    host = OwnersHost(server.home / "rollwise.db")
    view = host.start(YACHT, None)
    for category, faces in TURNS.items():
        view = take_turn(host, view, category, faces)
    terminal = asyncio.run(terminal_as_svg(Rollwise(host, rolled(host, view, "52535"))))
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page = browser.new_page(viewport={"width": 1120, "height": 720}, reduced_motion="reduce")
        page.goto(f"{server.url}/games/{view.id}")
        for place in (0, 2, 4):
            dice(page).nth(place).click()
        page.mouse.move(0, 0)
        page.screenshot(path=Path(__file__).with_name("table.png"))
        take_phones(browser, server, host, view)
        page.goto("about:blank")
        page.set_content(
            f"<style>body {{ width: 860px }} text {{ font-size: 21px }}</style>{terminal}"
        )
        page.locator("svg").screenshot(
            path=Path(__file__).with_name("terminal.png"), omit_background=True
        )
    host.database.close()
