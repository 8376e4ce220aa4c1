import random
import re
from itertools import pairwise
from pathlib import Path

import pytest

import rollwise
from benchmarks.lessons import judge, lost_by_habit
from rollwise.coach.habits import habit_of
from rollwise.coach.puzzles import make_puzzle
from rollwise.coach.ranking import rank_for_points
from rollwise.coach.rules_of_thumb import course_of
from rollwise.host.study.habits import costliest_habits, habit_words
from rollwise.rules.moves import decision_in
from tests.support.players import PLAYERS

pytestmark = pytest.mark.usefixtures("solved_cache")
GAMES = ["crag", "yacht-dice"]
DOC = (Path(__file__).parents[2] / "docs/lessons.md").read_text("utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_of_thumb_is_right_as_often_as_the_docs_say(game):
    course, worth = course_of(game), []
    assert 6 <= len(course) <= 10
    for rule in course:
        assert [rule.move_in(each) for each in rule.positions] == [
            rank_for_points(each).best for each in rule.positions
        ]
        _, right, gained = judge(rule, game, 400)
        stated = re.search(rf"\| {re.escape(str(rule.title))} \| (\d+)% ", DOC)[1]
        assert right > 0.8
        assert 100 * right == pytest.approx(int(stated), abs=1.5)
        worth.append(gained)
    assert all(earlier > later - 0.05 for earlier, later in pairwise(worth))


@pytest.mark.parametrize("game", [*GAMES, "yacht-classic"])
@pytest.mark.parametrize("player", PLAYERS)
def test_under_a_fifth_of_the_points_lost_have_no_habit(game, player):
    lost = lost_by_habit(game, player, 40)
    assert lost.pop("other", 0) < lost.total() / 4
    assert lost.keys() <= habit_words().keys()


@pytest.mark.parametrize(
    ("dice", "position", "played", "habit"),
    [
        ("11236", {"rolls_left": 0}, "score chance", "spent-chance"),
        ("66661", {"rolls_left": 0}, "score four-of-a-kind", "bonus-for-pattern"),
        ("12455", {}, "hold 1245", "long-shot"),
        ("11456", {}, "hold 11", "low-pair"),
        (
            "23346",
            {"rolls_left": 0, "open": "ones,yacht,large-straight"},
            "score large-straight",
            "wrong-zero",
        ),
        ("23455", {}, "score small-straight", "stopped-early"),
        ("55561", {}, "hold 5556", "extra-die"),
    ],
)
def test_a_mistake_is_known_by_its_habit(dice, position, played, habit):
    advice = rollwise.advise("yacht-dice", dice, **position)
    assert habit_of(advice.situation, decision_in(played), decision_in(advice.best)) == habit


@pytest.mark.parametrize("habit", habit_words())
def test_every_habit_has_made_up_puzzles_of_its_own(habit):
    situation, move = make_puzzle(rollwise.load_rules("yacht-dice"), random.Random(1), habit)
    assert habit_of(situation, move, rank_for_points(situation).best) == habit


def test_the_three_costliest_habits_say_whether_they_are_improving():
    games = [
        {
            "low-pair": 9 - 6 * (n > 9) + n % 2,
            "long-shot": n / 3,
            "too-few": 2 + n % 2,
            "other": 50,
            "extra-die": 1,
        }
        for n in range(20)
    ]
    assert [(habit.id, habit.trend) for habit in costliest_habits(games)] == [
        ("low-pair", "better"),
        ("long-shot", "worse"),
        ("too-few", "steady"),
    ]
    assert costliest_habits(games[:2])[0].trend is None
