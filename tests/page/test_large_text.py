import pytest
from playwright.sync_api import expect

from tests.support.dice import CRAG, DATA, PERFECT_CRAG, YACHT, play_out, rolled
from tests.support.page import PHONES, button, visit

DOUBLED = (
    "addEventListener('DOMContentLoaded', () => document.documentElement.style.fontSize = '200%')"
)
FAULTS = """() => {
    const root = [...document.querySelectorAll("#screen, dialog[open]")].at(-1);
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), lines = [], faults = [];
    const slides = (part) => part.closest(".tabs, nav[aria-label='Help topics'], .unseen, .chart");
    const { scrollWidth, clientWidth } = document.documentElement;
    while (walker.nextNode()) {
        const node = walker.currentNode, part = node.parentElement, range = new Range();
        if (!node.data.trim() || slides(part) || !part.checkVisibility()) continue;
        range.selectNode(node);
        const sheet = part.closest(".sheet"), scrolls = sheet?.scrollHeight > sheet?.clientHeight;
        const edge = scrolls ? sheet.getBoundingClientRect().bottom : Infinity;
        for (const box of range.getClientRects())
            if (box.height && box.bottom <= edge) lines.push([node, box]);
        // Only a long word may be too wide for a line of its own.
        for (const { 0: word, index } of node.data.matchAll(/\\b(\\d+\\.\\d|\\w{2,7})\\b/g)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            const parts = [...range.getClientRects()].filter((box) => box.width);
            if (parts.some((box) => box.top !== parts[0].top)) faults.push(`split: ${word}`);
        }
    }
    for (const [place, [node, a]] of lines.entries()) {
        if (a.left < -1 || a.right > clientWidth + 1) faults.push(`off: ${node.data}`);
        for (const [other, b] of lines.slice(0, place)) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 2 && down > Math.min(a.height, b.height) / 2)
                faults.push(`${node.data} on ${other.data}`);
        }
    }
    return scrollWidth > clientWidth ? [...faults, "it scrolls sideways"] : faults;
}"""
SMALL_FIELDS = """() => [...document.querySelectorAll("input, select, textarea")]
    .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).length"""


@pytest.mark.parametrize("is_doubled", [True, False], ids=["200%", "100%"])
def test_on_every_screen_no_text_overprints_splits_or_is_off_the_side(open_page, host, is_doubled):
    (imported,) = host.import_games((DATA / "games/crag-1.txt").read_bytes()).added
    tables = [
        rolled(host, host.start(YACHT, None), "11236").id,
        rolled(host, host.start(CRAG, ["Ann", "Bartholomew"]), "124").id,
        rolled(host, host.start(CRAG, list("ABCDE")), "124").id,
    ]
    real = host.start(YACHT, None, real=True).id
    over = play_out(host, host.start(CRAG, ["Ann", "Bo", "Cy"]), *[PERFECT_CRAG] * 3).id
    page, faults = open_page(PHONES[0]), {}
    page.add_init_script(DOUBLED if is_doubled else "")

    def check(name, sign):
        expect(page.locator(sign).first).to_be_visible()
        faults[name] = page.evaluate(FAULTS) + ["a field is small"] * page.evaluate(SMALL_FIELDS)

    for game in tables:
        visit(page, game)
        check(game, ".preview")
        if is_doubled:
            button(page, "Hint").click()
            check(f"{game} hint", ".why")
    for opener in ["Compare"] * is_doubled + ["Players", "Help"]:
        button(page, opener).press("Enter")
        check(opener, "dialog .body")
        page.keyboard.press("Escape")
    screens = {
        f"/games/{real}": ".pad",
        f"/games/{over}": ".luck:not(:empty)",
        f"/games/{imported}/review": ".moment .die",
        "/history": ".habits li",
        "/practice": ".moment .die",
        "/lessons": ".lesson",
        "/advisor?dice=12345": ".compared details",
        "/dice": ".verdict",
        "/real-dice": ".keep",
        "/learn": ".entries",
        "/more": ".offer",
        "/": ".offer",
    }
    for path, sign in screens.items():
        page.goto(path)
        check(path, sign)
    button(page, "Players and rules: Crag").click()
    check("seating", "dialog li")
    assert {name: found for name, found in faults.items() if found} == {}
