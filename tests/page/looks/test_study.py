"""History, the review, puzzles, lessons, the Advisor and fair dice, in each look."""

from playwright.sync_api import expect

from tests.support.dice import CRAG, DATA, PERFECT_CRAG, YACHT, play_out, take_turn
from tests.support.looks import Tour

GAME = DATA / "games/crag-1.txt"
POOR_YACHT = dict.fromkeys(YACHT.keys, "22346") | {"ones": "66666", "twos": "23456"}


def unfold(tour):
    tour.page.locator("details").evaluate_all("all => all.forEach((each) => each.open = true)")


def test_history_and_its_dialogs(open_page, look, host, other):
    begun = host.start(CRAG, ["Ann"])
    other.restore(host.back_up())
    play_out(other, other.view_game(begun.id), PERFECT_CRAG)
    take_turn(host, begun, "ones", "234")
    for _ in range(2):
        play_out(host, host.start(YACHT, ["Ann"]), POOR_YACHT)
    backup = {"name": "backup", "mimeType": "application/octet-stream", "buffer": other.back_up()}
    with Tour(open_page, look, names=["Ann", "Bo"]) as tour:
        page = tour.page
        tour.visit("/history", ".habits summary")
        expect(page.locator(".waiting")).to_be_empty()  # each grade redraws the list of games
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        tour.check("unfolded", ".losses circle")
        tour.press("Delete the game")
        tour.check("delete a game", "dialog footer")
        tour.press("Keep it")
        tour.press("Crag")
        tour.check("no games", ".empty")
        tour.visit("/files", ".records")
        page.locator(".records input").set_input_files(GAME)
        tour.check("imported", "dialog footer")
        tour.press("Done")
        page.locator(".backup input").set_input_files(backup)
        tour.check("restored", ".restored li")
        tour.press("Done")
        tour.visit("/history?player=Bo", ".past li")
        tour.press("Edit players")
        tour.check("rename", ".rename")
        for change in ("merge", "delete"):
            page.locator("[name=change]").select_option(change)
            tour.check(change, ".edit-players")
            tour.press("Continue")
            tour.check(f"really {change}", "dialog p.body")
            tour.press("Cancel")
        tour.visit("/dice", ".faces-rolled .die")


def test_the_review_and_its_puzzles(open_page, look, host, server):
    (imported,) = server.api.post("/api/import", content=GAME.read_bytes()).json()["added"]
    solo = play_out(host, host.start(YACHT, None), POOR_YACHT).id
    with Tour(open_page, look, names=["Ann", "Bo"]) as tour:
        tour.page.goto(f"/games/{imported}/review")
        tour.check("review", ".moment .die")
        unfold(tour)
        tour.check("review, unfolded", ".sides")
        tour.page.goto(f"/games/{solo}/review")
        tour.check("solo review", ".moment .die")
        tour.press("Try again")
        tour.check("a second try", ".puzzle .die")
        play_out(host, host.start(YACHT, None), POOR_YACHT | {"yacht": "44444"})
        tour.visit("/learn?player=You&game=yacht-dice", ".over-time circle")
        tour.visit("/", ".next-step")
        tour.visit("/practice?game=yacht-dice", ".practice .die")
        tour.press("Show the answer")
        tour.check("the answer", ".compared details")
        tour.visit("/practice?player=Ann&game=crag", ".practice .die")
        tour.press("Low straight")
        tour.press("Score 0")
        tour.check("a wrong try", ".puzzle[data-state=wrong]")


def test_lessons_and_the_advisor(open_page, look):
    with Tour(open_page, look) as tour:
        tour.visit("/lessons", ".lesson")
        tour.press("Try 3", role="link")
        tour.check("a lesson’s puzzle", ".practice .die")
        for number, row in enumerate(("Yacht", "Large straight", "Yacht"), 1):
            tour.page.goto(f"/lesson?game=yacht-dice&lesson=take-the-best&number={number}")
            tour.press(row)
            tour.page.locator(".tray .primary").press("Enter")
            tour.check("a right answer", "[data-state=right]")
        tour.visit("/lesson?game=yacht-dice&lesson=price", ".priced .sheet small")
        tour.page.goto("/lessons")
        tour.check("a lesson done", ".tick-place svg")
        unfold(tour)
        tour.check("every lesson", ".prices")
        tour.visit("/card", ".prices")
        tour.visit("/advisor", ".advisor .die")
        tour.visit("/advisor?dice=12345&filled=twos,yacht&upper=6", ".compared details")
        unfold(tour)
        tour.check("every move", ".ranking td")
        filled = ",".join(CRAG.keys[2:])
        tour.visit(f"/advisor?game=crag&dice=255&filled={filled}&need=20", ".compared details")
        unfold(tour)
        tour.check("for a target", ".ranking td")
        tour.press("A win")
        tour.check("for a win", ".opponent")
