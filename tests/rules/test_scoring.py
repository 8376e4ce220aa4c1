import pytest

import rollwise
from tests.support.dice import PERFECT_CRAG, PERFECT_YACHT, cases


def test_every_distinct_roll_pays_what_an_independent_scorer_says():
    rolls = cases("scores.jsonl")
    assert len(rolls) == 56 + 252
    for case in rolls:
        assert rollwise.score(case["game"], case["dice"]) == case["expected"], case
        assert rollwise.score(case["game"], case["dice"][::-1]) == case["expected"], case


@pytest.mark.parametrize(
    ("dice", "category", "points"),
    [
        ("12334", "small-straight", 30),
        ("34466", "small-straight", 0),
        ("13456", "small-straight", 30),
        ("13456", "large-straight", 0),
        ("22225", "full-house", 0),
        ("44444", "full-house", 0),
        ("33345", "three-of-a-kind", 18),
        ("33333", "threes", 15),
    ],
)
def test_rolls_that_other_games_get_wrong(dice, category, points):
    assert rollwise.score("yacht-dice", dice)[category] == points


@pytest.mark.parametrize("dice", ["144", "1 4 4", "1,4,4", "1-4-4", " 4, 1, 4 ", [4, 4, 1]])
def test_dice_can_be_written_in_any_usual_way(dice):
    points = rollwise.score("crag", dice)
    assert (points["fours"], points["ones"], points["sixes"]) == (8, 1, 0)


@pytest.mark.parametrize(
    ("dice", "cause"),
    [
        ("12", "3 dice, not 2"),
        ("", "3 dice, not 0"),
        ("127", 'not "7"'),
        ("1x2", 'not "x"'),
        ("12\x1b", r'not "\\x1b"'),
        ([12, 3, 4], 'not "12"'),
        (123, "as text"),
    ],
)
def test_bad_dice_are_refused_with_the_cause(dice, cause):
    with pytest.raises(rollwise.UnreadableError, match=cause):
        rollwise.score("crag", dice)


@pytest.mark.parametrize(
    ("name", "sheet", "total"), [("crag", PERFECT_CRAG, 244), ("yacht-dice", PERFECT_YACHT, 375)]
)
def test_a_perfect_game_makes_the_highest_score(name, sheet, total):
    game = rollwise.new_game(name)
    for category, dice in sheet.items():
        game = game.play("roll", dice=dice).play(f"score {category}")
    assert game.finished
    assert game.totals == {"You": total}
    assert game.rules.highest_score == total


@pytest.mark.parametrize(("ones", "total"), [("11234", 62), ("11123", 63 + 35)])
def test_the_bonus_comes_at_63_and_not_at_62(ones, total):
    game = rollwise.new_game("yacht-dice").play("roll", dice=ones).play("score ones")
    for face, category in enumerate(game.rules.keys[1:6], 2):
        game = game.play("roll", dice=f"{face}{face}{face}11").play(f"score {category}")
    assert game.totals == {"You": total}
