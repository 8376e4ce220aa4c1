from datetime import UTC, datetime
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.support.dice import CRAG, DATA, PERFECT_CRAG, YACHT, play_out, take_turn
from tests.support.matches import dice_code
from tests.support.page import (
    PHONES,
    button,
    check_with_axe,
    faces,
    is_at,
    play_to_the_end,
    rolls_left,
    view_of,
)
from tests.support.server import Server, new_game, play, play_turns

GAME = DATA / "games/crag-1.txt"


def check_on_a_phone(page):
    page.set_viewport_size({"width": PHONES[0][0], "height": PHONES[0][1]})
    check_with_axe(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONES[0][0]


@pytest.fixture
def imported(server):
    (game_id,) = server.api.post("/api/import", content=GAME.read_bytes()).json()["added"]
    return game_id


def test_an_imported_game_is_listed_and_can_be_deleted(page):
    page.goto("/history")
    expect(page.get_by_text("No finished games yet")).to_be_visible()
    page.get_by_role("link", name="Backup and files").click()
    page.locator(".records input").set_input_files(GAME)
    expect(page.get_by_role("dialog")).to_contain_text("Added 1 game")
    button(page, "Done").click()
    check_on_a_phone(page)
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.locator(".past li")).to_contain_text("decisions −")
    check_on_a_phone(page)
    button(page, "Delete the game").click()
    button(page, "Delete$").click()
    expect(page.get_by_text("No finished games yet")).to_be_visible()


def test_a_review_replays_each_players_game_on_the_board(page, imported):
    page.goto("/history?player=Ann")
    page.get_by_role("link", name="Review").click()
    expect(
        page.get_by_text(
            "Perfect play averages 150. Ann’s dice added 34. Ann rightly gave up 1 to go "
            "for the win. Ann’s other decisions cost 33."
        )
    ).to_be_visible()
    position = page.get_by_role("region", name="The position")
    expect(page.locator(".sum dd")).to_have_text(["150", "+34", "−1", "−33", "= 150"])
    while "blunder −20" not in position.inner_text():
        button(page, "Next key moment").press("Enter")
    expect(position.locator(".moves .better")).to_contain_text("Odd straight 20")
    expect(position.locator("[data-mark=better]")).to_contain_text("Odd straight")
    page.locator(".through .chart").click(position={"x": 36, "y": 50})
    expect(position).to_contain_text("Rolled 1, 2, 5")
    button(page, "Later").click()
    expect(position).to_contain_text("Hold 5")
    button(page, "Bo").click()
    expect(page.get_by_role("heading", name="Bo scored 63")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Export").click()
    assert download.value.path().read_text().endswith(GAME.read_text().partition("\n\n")[2])
    check_on_a_phone(page)


@pytest.mark.server_only
def test_a_comparison_stays_open_while_the_reviews_chances_are_worked_out(page, imported):
    shares = count(1)

    def still_working(route):
        answer = route.fetch().json()
        route.fulfill(json=answer | {"progress": next(shares) / 100})

    page.route("**/review", lambda r: still_working(r) if r.request.post_data else r.fallback())
    page.goto("/history?player=Ann")
    page.get_by_role("link", name="Review").click()
    page.get_by_text("Compare the two moves").press("Enter")
    expect(page.get_by_text(f"worked out: {next(shares) + 2}%")).to_be_visible()
    assert page.get_by_role("table", name="The two moves").is_visible()
    page.unroute_all(behavior="ignoreErrors")


def test_mistakes_come_back_as_puzzles_that_look_like_the_game(page, imported):
    page.goto("/practice?player=Ann")
    button(page, "Odd straight").click()  # which only picks it
    expect(button(page, "Odd straight")).to_have_attribute("aria-pressed", "true")
    assert page.locator("tr[data-key=low-straight]").bounding_box()["height"] >= 44
    assert "filled" not in page.locator(".sheet").inner_text()
    check_on_a_phone(page)
    button(page, "Low straight").click()
    button(page, "Score 0 in Low straight").click()
    expect(page.get_by_text("20.0 points worse")).to_be_visible()
    expect(button(page, "Show the answer")).to_be_in_viewport(ratio=0.9)
    button(page, "Odd straight").click()
    expect(page.get_by_text("points worse")).to_have_count(0)
    button(page, "Score 20").click()
    expect(page.locator(".verdict")).to_contain_text("Low straight pays nothing")
    expect(page.get_by_role("heading", name="Right: Score 20 in Odd straight")).to_be_visible()
    button(page, "Next puzzle").click()
    button(page, "Show the answer").click()
    expect(page.get_by_role("heading", name="Best move: Score 20 in High straight")).to_be_visible()


def test_a_rename_or_another_choice_redraws_history_in_place(page, imported):
    page.goto("/history")
    button(page, "Edit players").click()
    screen = page.get_by_role("main").element_handle()
    page.get_by_label("New name").fill("<b>Anna</b>")
    button(page, "Continue").click()
    button(page, "Rename").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_label("Player", exact=True)).to_have_value("<b>Anna</b>")
    is_at(page, "/history?player=%3Cb%3EAnna%3C%2Fb%3E&game=crag")
    button(page, "Yacht Dice").press("Enter")
    expect(page.get_by_text("No finished games yet")).to_be_visible()
    expect(button(page, "Yacht Dice")).to_be_focused()
    assert screen.evaluate("screen => screen.isConnected")


def test_the_dice_of_a_game_are_counted_and_its_code_throws_them_again(page, server):
    opening = play(server.api, new_game(server.api, "yacht-dice", ["You"]), "roll")
    view = play_turns(server.api, play(server.api, opening, "score ones"), 12)
    seed = server.api.post(f"/api/games/{view['id']}/seal").json()["seed"]
    code = dice_code("yacht-dice", bytes.fromhex(seed), 200)
    page.goto("/dice")
    expect(page.get_by_role("main")).to_contain_text("65 ")
    check_on_a_phone(page)
    page.goto("/more")
    expect(page.locator(".offer").first).to_be_visible()
    check_on_a_phone(page)
    page.get_by_role("link", name="Home").click()
    button(page, "Paste a link").click()
    page.get_by_label("Link", exact=True).fill(code)
    button(page, "Open").click()
    button(page, "Roll").click()
    rolls_left(page, 2)
    assert faces(page) == opening["dice"]


def test_todays_dice_are_shared_and_a_second_try_is_a_retry(open_page):
    page = open_page(timezone_id=f"Etc/GMT{datetime.now(UTC).hour - 12:+}")  # where it is noon
    page.goto("/")
    button(page, "Today’s Crag").click()
    rolls_left(page, 2)
    play_to_the_end(page, rolls=2, turns=13)
    total = view_of(page)["players"][0]["total"]
    button(page, "Challenge a friend").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text(f"· {total} points · 1-day streak")
    page.keyboard.press("Escape")
    expect(page.get_by_text("The coach scored")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(button(page, "Today’s Crag")).to_contain_text(f"Scored {total}")
    expect(page.get_by_text("1-day streak")).to_be_visible()
    button(page, "Today’s Crag").click()
    button(page, "Try these dice again").click()
    expect(page.get_by_role("banner")).to_contain_text("Round 1 of 13 · retry")
    page.get_by_role("link", name="Home").click()
    expect(button(page, "Today’s Crag")).to_contain_text(f"Scored {total} · Resume retry")


def test_back_up_and_restore_move_the_best_and_the_dice_counts(open_page, server, tmp_path):
    best = play_turns(server.api, new_game(server.api, "yacht-dice", ["You"]), 13)["best"]
    page = open_page(PHONES[0])
    page.goto("/files")
    with page.expect_download() as download:
        button(page, "Back up").click()
    with Server(tmp_path / "other", forked=True) as other:
        page = open_page(PHONES[0], other.url)
        page.goto("/files")
        page.locator(".backup input").set_input_files(GAME)
        expect(
            page.get_by_text("That file is damaged, or is not a Rollwise backup")
        ).to_be_visible()
        page.locator(".backup input").set_input_files(download.value.path())
        expect(page.get_by_role("dialog")).to_contain_text("Restored 1 game")
        check_with_axe(page)
        page.goto("/")
        expect(page.get_by_text(f"Best {best}")).to_be_visible()
        assert other.api.get("/api/faces").json() == server.api.get("/api/faces").json()


def test_history_leads_to_a_drill_and_to_the_sheet_and_back_again(page, host):
    play_out(
        host,
        host.start(YACHT, None),
        dict.fromkeys(YACHT.keys, "22346") | {"ones": "66666", "twos": "23456"},
    )
    page.goto("/history")
    expect(page.locator(".habits li")).to_have_count(3)
    page.locator(".past a").first.click()
    expect(button(page, "Print the sheet")).to_be_visible()
    page.get_by_role("link", name="Back").click()
    page.get_by_text("Your costliest habits").click()
    page.get_by_role("link", name="Drill: Scoring with a roll to spare").click()
    expect(page.get_by_text("From one of your games")).to_be_visible()


def test_a_score_sheet_is_imported_and_its_review_claims_no_luck(page):
    lines = [",Mia", *(f"{row.name},{row.points((6, 6, 1))}" for row in CRAG.categories)]
    sheet = {"name": "crag.csv", "mimeType": "text/csv", "buffer": "\n".join(lines).encode()}
    page.goto("/files")
    assert ".csv" in page.locator(".records input").get_attribute("accept")
    page.locator(".records input").set_input_files(sheet)
    button(page, "Done").click()
    page.goto("/history")
    page.get_by_role("link", name="Review").click()
    expect(page.get_by_role("heading", name="Mia scored 89")).to_be_visible()
    expect(page.get_by_text("so they are not graded")).to_be_visible()
    assert "luck" not in page.get_by_role("main").inner_text().lower()


@pytest.mark.server_only
def test_history_is_short_and_says_nothing_twice(open_page, host):
    for _ in range(3):
        play_out(host, host.start(CRAG, None), PERFECT_CRAG)
    page = open_page(PHONES[1])
    page.goto("/history")
    expect(page.locator(".past li")).to_have_count(3)
    expect(page.locator(".tiles")).to_contain_text("Best, solo")
    for needless in ("Top ten", "Best, no hints", "Back up"):
        expect(page.get_by_text(needless)).to_be_hidden()
    for _ in range(9):
        play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "crag": "112"})
    page.goto("/history")
    expect(page.locator(".past b")).to_have_text(["194"] * 5)
    assert page.evaluate("document.documentElement.scrollHeight") < 2 * PHONES[1][1]
    button(page, "Show more").click()
    expect(page.locator(".past li")).to_have_count(12)
    button(page, "Top ten").click()
    expect(page.locator(".past b")).to_have_text(["244"] * 3 + ["194"] * 7)


@pytest.mark.server_only
def test_history_keeps_the_focus_when_its_list_changes(page, host):
    first = play_out(host, host.start(CRAG, None), PERFECT_CRAG)
    page.goto("/history")
    expect(page.locator(".tiles").get_by_text("Game played")).to_be_visible()
    page.locator(".past .delete").focus()
    play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "crag": "112"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".tiles").get_by_text("Games played")).to_be_visible()
    expect(page.locator(f".past li:has([href*='{first.id}']) .delete")).to_be_focused()


@pytest.mark.server_only
def test_two_totals_of_three_figures_stand_apart_on_a_phone(open_page, host):
    view = host.start(CRAG, ["Ann", "Bo"])
    for key, dice in PERFECT_CRAG.items():
        view = take_turn(host, take_turn(host, view, key, dice), key, dice)
    page = open_page((390, 844))
    page.goto(f"/games/{view.id}")
    expect(totals := page.locator(".sheet .total td")).to_have_text(["244", "244"])
    first, second = totals.evaluate_all("""(cells) => cells.map((cell) => {
        const text = new Range();
        text.selectNodeContents(cell);
        return text.getBoundingClientRect().toJSON();
    })""")
    assert second["left"] - first["right"] > 6


def test_each_download_has_a_type(page):
    page.add_init_script("""const { createObjectURL } = URL;
        window.types = [];
        URL.createObjectURL = (file) => types.push(file.type) && createObjectURL(file);""")
    page.goto("/files")
    for name in ("Back up", "Export all games", "Results as CSV"):
        with page.expect_download():
            button(page, name).press("Enter")
    types = [each.split(";")[0] for each in page.evaluate("types")]
    assert types == ["application/octet-stream", "text/plain", "text/csv"]


def test_a_restore_leads_to_both_copies_of_a_game_that_went_differently(page, host, other):
    view = host.start(CRAG, None)
    other.restore(host.back_up())
    play_out(other, other.view_game(view.id), PERFECT_CRAG)
    take_turn(host, view, "ones", "234")
    backup = {"name": "backup", "mimeType": "application/octet-stream", "buffer": other.back_up()}
    page.goto("/files")
    page.locator(".backup input").set_input_files(backup)
    expect(page.get_by_role("dialog")).to_contain_text("Crag · You 244 · counted")
    page.get_by_role("link", name="The backup’s copy").click()
    expect(page.get_by_role("row", name="Total 244")).to_be_visible()


@pytest.mark.server_only
def test_the_coach_is_asked_again_until_it_is_done_or_the_question_is_dropped(page):
    page.goto("/dice")
    heard = page.evaluate("""async () => {
        const main = document.querySelector("script[src*=main]").src;
        const { answers, latest } = await import(new URL("net/working.js", main));
        window.setTimeout = (wake) => wake();
        const screen = new AbortController();
        const fresh = latest(screen.signal);
        async function hear(replies, meanwhile = () => {}) {
            const ask = async () => (meanwhile(), replies.shift() ?? Promise.reject("refused"));
            let count = 0;
            try {
                for await (const _ of answers(ask, fresh())) count++;
            } catch (error) {
                return error;
            }
            return [count, replies.length];
        }
        const unfinished = [{working: true}, {warming: true}, {progress: 0}, {hint: {progress: 0}}];
        return [
            await hear([...unfinished, {warming: false, hint: {progress: null}}, {}]),
            await hear([{working: true}]),
            await hear([...unfinished], fresh),
            await hear([], () => screen.abort()),
            await hear([...unfinished]),
        ];
    }""")
    assert heard == [[5, 1], "refused", [0, 3], [0, 0], [0, 4]]
