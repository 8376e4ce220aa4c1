"""The sheet and the tray, alone: they are drawn from plain state."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import rollwise
from tests.support.page import PHONES, button

BOARD = Path(rollwise.__file__).parent / "page/board"
DRAW = """async (sheets) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { Sheet } = await import(new URL("board/sheet.js", main));
    const row = (key, face) => ({ key, name: key, face, caption: "", dice: [] });
    const categories = [row("Ones", 1), row("Twos", 2), row("Chance", null)];
    const rules = { categories, bonus: { at: 9, pays: 5 }, repeat: null };
    return sheets.map((states) => {
        const sheet = new Sheet();
        document.querySelector("#screen").replaceChildren(sheet.element);
        for (const state of states) sheet.draw({ rules, ...state });
        return [...sheet.element.querySelectorAll(".sections *")].map((part) => [
            part.localName,
            part.textContent,
            ...[...part.attributes].filter(({ value }) => value)
                .map(({ name, value }) => name + value.split(" ").sort()).sort(),
        ].join()).join("\\n");
    });
}"""
PUZZLE = {
    "mode": "pick",
    "columns": [{"scores": {"Ones": None}, "upper": 3}],
    "previews": {"Twos": 4, "Chance": 1},
    "picked": "Twos",
}
TABLE = {
    "columns": [{"name": name, "scores": {"Twos": 6}, "total": 6} for name in ("Ann", "Bo", "Cy")],
    "turn": 1,
    "previews": {"Ones": 0, "Chance": 9},
    "marks": {"Chance": "advised"},
}


def test_the_board_imports_only_what_draws():
    code = "".join(file.read_text() for file in BOARD.glob("*.js"))
    used = set(re.findall(r'^import .* "\.\./(.*)\.js"', code, re.MULTILINE))
    assert used == {
        f"lib/{name}" for name in ("dice", "dom", "figures", "fit", "messages", "player")
    }


@pytest.mark.server_only
def test_a_sheet_shows_its_last_state_whatever_it_showed_before(open_page):
    page = open_page(PHONES[0])
    page.goto("/")
    expect(button(page, "Play Crag")).to_be_visible()
    review = {**PUZZLE, "mode": "still", "marks": {"Twos": "played", "Chance": "better"}}
    states = [PUZZLE, TABLE, review, {**PUZZLE, "mode": "fill"}, {**TABLE, "turn": 2, "marks": {}}]
    for state in states:
        fresh, *reused = page.evaluate(DRAW, [[state], *([before, state] for before in states)])
        assert set(reused) == {fresh}
    page.evaluate(DRAW, [[PUZZLE]])
    expect(page.get_by_role("row", name="Ones filled")).to_be_visible()
    expect(button(page, "Twos: 4 points")).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Chance: 1 point$")).to_have_attribute("aria-pressed", "false")
    expect(page.get_by_role("row", name="Bonus")).to_contain_text("3 of 9")
    expect(page.get_by_role("row", name="Total")).to_have_count(0)
