import pytest

from rollwise.coach.rating import Evidence, rating_from
from tests.support.players import ratings_of

pytestmark = pytest.mark.usefixtures("solved_cache")


@pytest.mark.parametrize(
    ("game", "player", "true"),
    [  # from 20,000 games of `rollwise simulate`, or for the noisy player from the benchmark
        ("crag", "beginner", 132.1),
        ("crag", "student", 148.5),
        ("yacht-dice", "noisy", 203),
        ("yacht-dice", "student", 240.1),
    ],
)
def test_a_rating_is_within_its_margin_of_a_known_strength_and_settles(game, player, true):
    margins = []
    for count in (1, 3, 10):
        _, ratings = ratings_of(game, player, 120, count)
        assert sum(abs(each.score - true) <= each.margin for each in ratings) >= 0.95 * len(ratings)
        assert {bool(each.games_to_settle) for each in ratings} == {count < 5}
        margins.append(sum(each.margin for each in ratings) / len(ratings))
    assert margins[0] > 1.4 * margins[1] > 2 * margins[2] < 20


def test_only_recent_games_count_and_a_game_with_hints_counts_for_its_share():
    weak, strong, hinted = Evidence(150, 1, 30, 90), Evidence(150, 1, 4, 8), Evidence(150, 0, 0, 0)
    assert rating_from([weak] * 20 + [strong] * 10 + [hinted] * 5).score == 146
    assert rating_from([Evidence(150, 0.5, 10, 40)]).score == 130
    assert rating_from([hinted]) is None
