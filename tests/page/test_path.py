"""Learn, the lessons and the review's board."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.test_study import check_on_a_phone, imported  # noqa: F401
from tests.support.dice import CRAG, YACHT, play_out, rolled
from tests.support.page import PHONES, button, dice, is_at, rolls_left

POOR_YACHT = dict.fromkeys(YACHT.keys, "22346") | {"ones": "66666", "twos": "23456"}


def hold_the_pair(page):
    expect(page.get_by_role("heading", name="Your move")).to_be_visible()
    faces = [each.get_attribute("aria-label")[-1] for each in dice(page).all()]
    for place, face in enumerate(faces):
        if faces.count(face) == 2:
            dice(page).nth(place).press("Enter")
    button(page, "Roll the rest").press("Enter")
    expect(page.get_by_role("heading", name=re.compile(r"Right: Hold (\d), \1"))).to_be_visible()


def test_a_lesson_needs_no_history_and_remembers_each_puzzle(page):
    page.goto("/learn")
    expect(page.get_by_role("heading", name="No rating yet")).to_be_visible()
    page.get_by_role("link", name="Lessons").click()
    expect(page.locator(".lesson .die").first).to_be_visible()
    check_on_a_phone(page)
    button(page, "Crag").click()
    page.locator("summary", has_text="Keep a pair of 4s").click()
    page.get_by_role("link", name="Try 3 puzzles: Keep a pair of 4s").click()
    hold_the_pair(page)
    check_on_a_phone(page)
    button(page, "Next puzzle").press("Enter")
    expect(page.get_by_role("heading", name="Your move")).to_be_visible()
    button(page, "Show the answer").press("Enter")
    expect(page.get_by_role("heading", name="Best move: Hold 4, 4")).to_be_visible()
    button(page, "Next puzzle").press("Enter")
    hold_the_pair(page)
    page.goto("/lessons?game=crag")
    expect(page.locator(".lesson[open] summary")).to_contain_text("2 of 3")
    page.get_by_role("link", name="Try 1 puzzle").click()
    hold_the_pair(page)
    expect(page.get_by_text("You have finished this lesson.")).to_be_visible()
    button(page, "Next: Take a pattern when it shows").press("Enter")
    expect(page.get_by_role("heading", name="Take a pattern when it shows")).to_be_visible()
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_role("img", name="Finished")).to_have_count(1)


def test_a_game_gives_a_rating_and_home_and_learn_lead_to_the_costliest_habits_lesson(page, host):
    view = play_out(host, host.start(YACHT, None), POOR_YACHT)
    page.goto(f"/games/{view.id}")
    rating = page.get_by_text("At a rough guess, you play like a")
    expect(rating).to_be_visible()
    score = re.search(r"\d+", rating.inner_text())[0]
    page.goto("/learn")
    expect(page.get_by_role("heading", name=f"You play like a {score}")).to_be_visible()
    expect(page.get_by_text("This is still rough")).to_be_visible()
    check_on_a_phone(page)
    title = page.locator(".step h2").inner_text()
    expect(
        page.locator(".habits li").first.get_by_role("link", name=f"Lesson: {title}")
    ).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name=f"Your next step at Yacht Dice Lesson: {title}").click()
    expect(page.get_by_role("heading", name=title)).to_be_visible()


def test_a_hint_links_to_its_lesson_and_back_and_its_ledger_is_under_compare(page, host):
    view = rolled(host, host.start(YACHT, None), "33355")
    page.goto(f"/games/{view.id}")
    button(page, "Hint").click()
    button(page, "Compare").click()
    ledger = page.get_by_text("The gap is").inner_text().replace("−", "-")
    whole, *parts = map(float, re.findall(r"[+-]\d+\.\d", ledger))
    assert (whole, len(parts)) == (pytest.approx(sum(parts)), 3)
    button(page, "Done").click()
    page.get_by_role("link", name="Lesson: With three or four alike").press("Enter")
    page.get_by_role("link", name="Back").click()
    rolls_left(page, 2)
    is_at(page, f"/games/{view.id}")


def test_the_review_opens_on_the_board_and_each_key_moment_can_be_tried_again(open_page, imported):  # noqa: F811
    page = open_page(PHONES[0])
    page.goto(f"/games/{imported}/review")
    position = page.get_by_role("region", name="The position")
    expect(position.locator(".tray .die").first).to_be_in_viewport()
    seen = []
    for number in range(1, page.locator(".key-moments i").count() + 1):
        expect(page.get_by_text(f"Key moment {number} of")).to_be_visible()
        seen.append(position.locator(".grade").inner_text())
        button(page, "Try again").press("Enter")
        expect(position).to_be_hidden()
        button(page, "Show the answer").press("Enter")
        expect(page.locator(".puzzle .next")).to_be_focused()
        page.keyboard.press("Enter")
    assert (seen.count("Best find"), "blunder −20.0" in seen) == (1, True)
    expect(position).to_be_visible()


def test_the_review_keeps_its_place_through_a_lesson_and_a_reload(page, imported):  # noqa: F811
    page.goto(f"/games/{imported}/review")
    link = page.get_by_role("region", name="The position").get_by_role("link", name="Lesson")
    for number in range(2, 6):
        button(page, "Next key moment").press("Enter")
        place = page.get_by_text(f"Key moment {number} of")
        expect(place).to_be_visible()
        if link.count():
            break
    link.press("Enter")
    expect(page.get_by_role("heading", name="Your move")).to_be_visible()
    page.go_back()
    expect(place).to_be_visible()
    page.reload()
    expect(place).to_be_visible()


def test_learn_opens_the_advisor_on_its_own_game(page):
    page.goto("/learn?game=crag")
    page.get_by_role("link", name="Advisor").click()
    expect(page.locator(".advisor select.games")).to_have_value("crag")


def test_a_puzzle_takes_the_tables_keys(page):
    page.goto("/lesson?game=crag&lesson=high-pair")
    expect(page.get_by_role("heading", name="Your move")).to_be_visible()
    faces = [each.get_attribute("aria-label")[-1] for each in dice(page).all()]
    for place, face in enumerate(faces, 1):
        if faces.count(face) == 2:
            page.keyboard.press(str(place))
    page.keyboard.press("r")
    expect(page.get_by_role("region", name="The answer")).to_contain_text("1 of 3")


@pytest.mark.server_only
@pytest.mark.parametrize(("game", "rules"), [("yacht-dice", 20), ("crag", 16)])
def test_a_course_prints_on_one_page(page, game, rules):
    page.goto(f"/lessons?game={game}")
    page.get_by_role("link", name="Rule card").click()
    expect(page.locator(".rule-card li")).to_have_count(rules)
    check_on_a_phone(page)
    for paper in ("A4", "Letter"):
        pdf = page.pdf(
            format=paper, margin=dict.fromkeys(("top", "bottom", "left", "right"), "15mm")
        )
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 1


def test_the_student_is_offered_until_a_house_rule_leaves_it_no_course(page):
    page.goto("/")
    button(page, f"Players and rules: {CRAG.name}").click()
    button(page, "Add computer").click()
    level = page.get_by_label("Player 2 level")
    level.select_option("student")
    page.locator(".house button").click()
    page.get_by_label("An extra roll").check()
    page.locator("dialog[open]").last.locator("[type=submit]").press("Enter")
    expect(level).to_have_value("regular")
    expect(page.get_by_text("a regular takes the student’s seat")).to_be_visible()
    expect(level.locator("[value=student]")).to_have_count(0)
