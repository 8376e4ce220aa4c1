import random
from collections import Counter

import pytest

import rollwise
from benchmarks.lessons import lost_by_habit
from rollwise.coach.habit_words import habit_words
from rollwise.coach.habits import habit_of
from rollwise.coach.puzzles import make_puzzle
from rollwise.coach.ranking import rank_for_points
from rollwise.host.study.habits import costliest_habits
from rollwise.rules.moves import decision_in
from tests.support.dice import CRAG
from tests.support.players import PLAYERS, games_of

pytestmark = pytest.mark.usefixtures("solved_cache")
GAMES = ["crag", "yacht-dice"]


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
    assert [(habit.id, habit.trend) for habit in costliest_habits(games, CRAG)] == [
        ("low-pair", "better"),
        ("long-shot", "worse"),
        ("too-few", "steady"),
    ]
    assert costliest_habits(games[:11], CRAG)[0].trend is None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("player", ["beginner", "noisy", "student"])
def test_a_steady_player_is_told_of_a_change_less_than_one_time_in_twenty(game, player):
    rules, games, chance = rollwise.load_rules(game), [], random.Random(1)
    for _, met in games_of(game, player, 60):
        games.append(Counter())
        for ranking, move in met:
            if cost := ranking.of(move).cost:
                games[-1][habit_of(ranking.situation, move, ranking.best)] += cost
    for count in (6, 12, 20, 50):
        told = [costliest_habits(chance.choices(games, k=count), rules) for _ in range(400)]
        changes = sum(any(each.trend in ("better", "worse") for each in shown) for shown in told)
        assert changes < 400 / 20
