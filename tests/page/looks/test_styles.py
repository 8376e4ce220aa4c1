"""The styles do not depend on the order in which their files load."""

from pathlib import Path

import pytest

import rollwise
from tests.support.dice import CRAG, PERFECT_CRAG, YACHT, play_out, rolled
from tests.support.page import DESKTOP, PHONES

pytestmark = pytest.mark.server_only

PAGE = Path(rollwise.__file__).parent / "page"
FILES = {
    file.relative_to(PAGE).as_posix(): file.read_text() for file in sorted(PAGE.rglob("*.css"))
}
OUTLINE = """(text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return [...sheet.cssRules].map((rule) => rule.nameList?.join() ?? rule.name ?? rule.cssText);
}"""
# Reversing swaps every pair of files, so any two rules that tie give a different result.
DIFFERENCES = """(texts) => {
    const sheets = texts.map((text) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(text);
        return sheet;
    });
    const names = new Set();
    (function gather(rules) {
        for (const rule of rules) {
            for (const name of rule.style ?? []) names.add(name);
            gather(rule.cssRules ?? []);
        }
    })(sheets.flatMap((sheet) => [...sheet.cssRules]));
    for (const sheet of document.styleSheets) sheet.disabled = true;
    const parts = [...document.querySelectorAll("body, body *")].filter((e) => e.checkVisibility());
    const [one, other] = [sheets, sheets.toReversed()].map((order) => {
        document.adoptedStyleSheets = order;
        return parts.map((part) => {
            const style = part.computedStyleMap();
            return [...names].map((name) => `${name}: ${style.get(name)}`);
        });
    });
    return [...new Set(parts.flatMap((part, at) => one[at]
        .filter((value, place) => value !== other[at][place])
        .map((value) => `${part.localName}.${[...part.classList].join(".")} ${value}`)))];
}"""


def test_every_file_names_the_layers_first_and_has_no_rule_outside_them(browser):
    layers = ["base", "parts", "features", "screens"]
    with browser.new_page() as page:
        for name, text in FILES.items():
            first, *rest = page.evaluate(OUTLINE, text)
            assert first == ",".join(layers), name
            assert set(rest) <= set(layers), name


def test_screens_look_the_same_with_all_the_styles_in_either_order(page, host):
    playing = rolled(host, host.start(CRAG, ["Ann", "Bo"]), "124").id
    over = play_out(host, host.start(CRAG, ["Ann"]), PERFECT_CRAG).id
    real = host.start(YACHT, None, real=True).id
    screens = {
        "/": ".offer",
        **{f"/games/{game}": ".sheet" for game in (playing, over, real)},
        f"/games/{over}/review": "main .die",
        "/history": "main li",
        "/learn": "main h2",
        "/lessons": "main h2",
        "/lesson?game=crag&lesson=price": "main .die",
        "/advisor?dice=12345": "main details",
        "/real-dice": "main",
        "/devices": "main h2",
    }
    found = {}
    for path, sign in screens.items():
        page.goto(path)
        page.locator(f"#screen {sign}").first.wait_for()
        if path == "/":
            page.get_by_role("button", name="Players and rules: Crag").click()
            page.get_by_role("dialog").wait_for()
        for width, height in (PHONES[0], DESKTOP):
            page.set_viewport_size({"width": width, "height": height})
            found[path, width] = page.evaluate(DIFFERENCES, [*FILES.values()])
    assert {screen: each for screen, each in found.items() if each} == {}
    tied = [f"@layer parts {{ h1 {{ color: {colour} }} }}" for colour in ("red", "blue")]
    assert page.evaluate(DIFFERENCES, tied) == ["h1. color: rgb(0, 0, 255)"]
