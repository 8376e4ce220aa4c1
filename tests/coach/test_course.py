import re
from pathlib import Path

import pytest

import rollwise
from benchmarks.lessons import average_after
from rollwise.coach.course import course_of, first_to_fit, lesson_on, levels_for, student
from rollwise.coach.grades import GOOD, grade_of
from rollwise.coach.habit_words import habit_words
from rollwise.coach.ranking import rank_for_points
from rollwise.rules.dice import distinct_rolls
from rollwise.rules.moves import decision_in
from rollwise.rules.situation import Situation
from tests.support.players import PLAYERS, decisions

pytestmark = pytest.mark.usefixtures("solved_cache")
GAMES = ["crag", "yacht-dice"]
DOC = (Path(__file__).parents[2] / "docs/lessons.md").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_twenty_rules_at_most_answer_every_roll_with_a_legal_move(game):
    rules = rollwise.load_rules(game)
    assert len(course_of(game).rules) <= 20
    for open in (rules.keys, rules.keys[::2], rules.keys[1::3], *((key,) for key in rules.keys)):
        for dice in distinct_rolls(rules.dice):
            for left in (0, 1):
                situation = Situation(rules, dice, left, open, 0)
                assert student(situation) in situation.decisions


@pytest.mark.parametrize(("game", "most"), [("crag", 2), ("yacht-dice", 6.5)])
def test_the_student_gives_little_away(game, most):
    assert rollwise.simulate(game, "student", games=300, seed=1).lost < most


@pytest.mark.parametrize("game", GAMES)
def test_each_stage_is_worth_what_the_docs_say(game):
    for number, stage in enumerate(course_of(game).stages, 1):
        stated = re.search(rf"\| {number}\. {stage.title} \| \d+ \| (\d+)", DOC)[1]
        assert average_after(game, number, 120) == pytest.approx(int(stated), abs=2.5)


@pytest.mark.parametrize("game", GAMES)
def test_every_answer_that_obeys_a_lesson_is_a_good_move_and_its_puzzles_differ(game):
    course = course_of(game)
    for rule in course.rules:
        positions = course.positions_of(rule)
        assert len({tuple(sorted(each.dice)) for each in positions}) == len(positions) == 4
        for situation in positions:
            ranking, obeying = rank_for_points(situation), rule.moves_in(situation)
            assert obeying[0] == student(situation) == ranking.best
            assert all(grade_of(situation.rules, ranking.of(m).cost) in GOOD for m in obeying)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_used_in_real_play(game):
    met = decisions(game, "student", 150)
    rules = course_of(game).rules
    assert {first_to_fit(rules, each.situation)[0].key for each, _ in met} == {r.key for r in rules}


def test_every_habit_leads_to_one_lesson():
    cured = {game: [h for rule in course_of(game).rules for h in rule.habits] for game in GAMES}
    assert sorted(cured["yacht-dice"]) == sorted(habit_words())
    not_in_crag = ["spent-chance", "bonus-for-pattern", "cheap-pattern"]  # it has no such rows
    assert sorted(cured["crag"] + not_in_crag) == sorted(habit_words())


@pytest.mark.parametrize(
    ("dice", "position", "other", "lesson"),
    [
        ("24456", {"rolls_left": 1}, "hold 456", "open-pair"),
        ("66661", {"rolls_left": 0}, "score four-of-a-kind", "four-alike"),
        ("11236", {"rolls_left": 0}, "score chance", "price"),
        (
            "12344",
            {"open": "twos,four-of-a-kind,large-straight,yacht", "upper": 57},
            "hold 44",
            None,
        ),
    ],
)
def test_a_lesson_is_named_only_where_it_gives_the_best_move(dice, position, other, lesson):
    advice = rollwise.advise("yacht-dice", dice, **position)
    found = lesson_on(advice.situation, decision_in(advice.best), decision_in(other))
    assert (found and found.key) == lesson


def test_most_mistakes_of_weak_players_have_a_lesson():
    met = [each for player in PLAYERS for each in decisions("yacht-dice", player, 10)]
    slips = [(ranking, move) for ranking, move in met if ranking.of(move).cost >= 3]
    taught = [lesson_on(ranking.situation, ranking.best, move) for ranking, move in slips]
    assert sum(map(bool, taught)) > 0.75 * len(slips) > 100


def test_the_student_is_offered_only_where_there_is_a_course():
    for game in ("crag", "yacht-dice+several-players"):
        assert "student" in levels_for(rollwise.load_rules(game))
    for game in ("yatzy", "crag+extra-roll", "crag+thirteen-without-pair"):
        assert "student" not in levels_for(rollwise.load_rules(game))
        with pytest.raises(rollwise.UnreadableError, match="has no course of lessons"):
            student(rollwise.new_game(game, seed=1).play("roll").situation)
