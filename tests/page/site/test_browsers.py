import json
from contextlib import nullcontext
from datetime import UTC, datetime

import pytest

import rollwise
from rollwise.pocket.answers import as_json
from tests.support import browsers
from tests.support.dice import cases
from tests.support.site import call
from tests.support.waiting import until

pytestmark = pytest.mark.site

TURN = "await press(/^Roll/); await press(ROW); await when(() => !button(ROW));"
# Keeps a database busy until the page is left, so that a worker is caught in a transaction.
BLOCK = """
const block = async (name) => {
    const request = indexedDB.open(`rollwise ${name} ${location.pathname}`);
    await when(() => request.readyState === "done");
    const transaction = request.result.transaction("items", "readwrite");
    const busy = () => (transaction.objectStore("items").get("").onsuccess = busy);
    busy();
    addEventListener("pagehide", () => transaction.abort(), { once: true });
};
"""


@pytest.mark.parametrize("name", ["chromium", "firefox", "webkit"])
def test_a_whole_game_with_a_hint_and_a_review(request, site, name):
    is_chromium = name == "chromium"
    opened = is_chromium and nullcontext(browsers.tab_of(request.getfixturevalue("page")))
    with opened or getattr(browsers, name)() as tab:
        tab.goto(site.url)
        tab.run(f"await press(/^Play Yacht Dice/); {TURN}")
        tab.wait_until_installed()
        if is_chromium:
            site.stop()
        tab.goto(f"{site.url}?again")
        tab.run("await sees(/Round 2 of 13/); await press(/^Roll/); await when(() => button(ROW))")
        tab.run("await press(/^Hint/); await when(() => shown('.coach').length)")
        tab.run("await when(() => !/Warming/.test(shown('.coach')[0].innerText))")
        tab.run(f"await press(ROW); await when(() => !button(ROW)); {TURN * 11}")
        total = tab.run("await sees(/Your first Best/); return shown('.final b')[0].textContent")
        text = tab.run("await press(/^Review/); await sees(/Luck/); return document.body.innerText")
        assert f"You scored {total}" in text
        assert "Key moment 1 of" in text
        assert "Better" in text


def test_a_page_that_webkit_keeps_for_back_holds_up_no_other_and_plays_on_afterwards(site):
    with browsers.webkit() as tab:
        tab.goto(site.url)
        tab.run(f"""{BLOCK}
            await press(/^Play Yacht Dice/); await when(() => button(/^Roll/));
            await block("spare"); await press(/^Roll/); await when(() => button(ROW));
            await block("games"); await press(ROW);
            await new Promise((wake) => setTimeout(wake, 2000));""")
        tab.goto(f"{site.url}?again{tab.run('return location.hash')}")
        tab.run("await press(ROW); await sees(/Round 2 of 13/)")
        tab.back_and_wait_for_reload()
        assert "Round 3 of 13" in tab.run(f"{TURN} return document.body.innerText")


@pytest.mark.parametrize("game", ["yacht-dice", "crag"])
def test_the_same_seed_gives_the_same_game_and_advice_in_both_editions(
    page, site, host, warm, game, quick_start
):
    host.warm_up(rollwise.load_rules(game))
    page.goto(site.url)
    host.clock.catch_up()
    dice = {"game": game, "day": str(datetime.now(UTC).date())}
    here, there = host.start_shared_dice(**dice), call(page, "start_shared_dice", dice)
    while not here.finished:
        move, at = "roll", {"id": there["id"], "version": there["version"]}
        if here.dice:
            ours = host.hint(here.id, here.version).hint
            theirs = until(lambda: call(page, "hint", at)["hint"])  # noqa: B023
            assert (theirs["reason"], theirs["hold"]) == (ours.reason, ours.hold)
            values = {each["move"]: each["value"] for each in theirs["options"]}
            assert values == pytest.approx({each.move: each.value for each in ours.options})
            move = ours.options[0].move
        here = host.make_move(here.id, here.version, move)
        there = call(page, "make_move", {**at, "move": move})
        assert (there["dice"], there["players"]) == (here.dice, json.loads(as_json(here.players)))


def advice_on(page, case):
    keys = rollwise.load_rules(case["game"]).keys
    asked = {key: case[key] for key in case.keys() - {"expected", "open", "opponent_open"}}
    for ours, theirs in (("filled", "open"), ("opponent_filled", "opponent_open")):
        if theirs in case:
            asked[ours] = ",".join(key for key in keys if key not in case[theirs])
    asked["dice"] = "".join(map(str, case["dice"]))
    asked = {key: str(value) for key, value in asked.items()}  # as from an address
    return until(
        lambda: call(page, "advisor", asked)["hint"], lambda hint: hint and hint["progress"] is None
    )


def test_targets_and_duels_are_exact_where_they_reach_and_say_so_where_not(page, site, quick_start):
    page.goto(site.url)
    kinds = set()
    for case in [*cases("target.jsonl")[::3], *cases("duel.jsonl")[::10]]:
        hint, is_late = advice_on(page, case), len(case["open"]) <= 5
        kinds.add((case["game"], hint["goal"], hint["exact"]))
        if hint["goal"] == "points":
            assert (case["game"], is_late) == ("yacht-dice", False)
            assert "known only in the last 5 rounds" in hint["note"]
        elif hint["exact"]:
            values = {each["move"]: each["value"] for each in hint["options"]}
            assert values == pytest.approx(case["expected"], abs=2e-4)
        else:
            assert (hint["goal"], is_late) == ("win", False)
            assert hint["options"][0]["chance"].startswith(("about", "under", "over"))
    assert len(kinds) == 5
