import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import rollwise
from rollwise import advise
from tests.support.dice import CRAG, YACHT

pytestmark = pytest.mark.usefixtures("solved_cache")


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ({"dice": "1234"}, "5 dice, not 4"),
        ({"rolls_left": 3}, "0, 1 or 2 rolls left, not 3"),
        ({"rolls_left": "1"}, "whole number"),
        ({"open": []}, "No category is open"),
        ({"filled": YACHT.keys}, "No category is open"),
        ({"open": "ones", "filled": "twos"}, "not both"),
        ({"open": "ones,ful house"}, "Did you mean full-house"),
        ({"open": 3}, "list of names"),
        ({"upper": 4}, "no number row is filled"),
        ({"filled": "Twos", "upper": 3}, "are 2 and 4"),
        ({"filled": "twos", "upper": 63}, "0 to 10"),
        ({"filled": "twos", "upper": -2}, "0 to 10"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(question, reason):
    with pytest.raises(rollwise.UnreadableError, match=reason):
        advise("yacht-dice", **{"dice": "12345", **question})


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ({"dice": [[1, 2, 3, 4, 5], [1, 2, 3, 4, 7]]}, "Position 1: A die shows 1 to 6"),
        ({"dice": [[1, 2, 3]]}, "dice must be"),
        ({"dice": [1, 2, 3, 4, 5]}, "dice must be"),
        ({"dice": [[1.5] * 5]}, "dice must be"),
        ({"rolls_left": 3}, "not 3"),
        ({"open": False}, "No category is open"),
        ({"upper": 1}, "no number row is filled"),
    ],
)
def test_a_batch_names_its_impossible_position(question, reason):
    with pytest.raises(rollwise.UnreadableError, match=reason):
        rollwise.advise_batch(
            "yacht-dice", **{"dice": [[1, 2, 3, 4, 5]], "rolls_left": 1, **question}
        )


def test_of_equal_moves_scoring_comes_first_and_then_the_larger_hold():
    moves = advise("yacht-dice", "12346", open="small-straight").moves
    assert [(move, cost) for move, _, cost in moves[:2]] == [
        ("score small-straight", 0),
        ("hold 1234", 0),
    ]
    assert moves[2].cost > 0
    equal = [
        move for move, _, cost in advise("yacht-dice", "12346", open="yacht").moves if not cost
    ]
    assert equal == ["hold 1", "hold 2", "hold 3", "hold 4", "hold 6", "hold none"]


@pytest.mark.parametrize(
    ("game", "dice", "more", "words"),
    [
        ("yacht-dice", "23455", {}, "needs a 1 or 6, which comes 1 time in 3 on each roll"),
        ("yacht-dice", "12455", {"rolls_left": 1, "open": "large-straight"}, "1 time in 6"),
        (
            "yacht-dice",
            "66612",
            {"rolls_left": 1, "open": "sixes"},
            "Let the spare 1 go, and roll for more 6s",
        ),
        ("yacht-dice", "66661", {"rolls_left": 1, "open": "chance"}, "Your 25 in Chance is safe"),
        ("yacht-dice", "66661", {"rolls_left": 0}, "over par for the bonus"),
        (
            "yacht-dice",
            "66612",
            {"open": "sixes,chance", "upper": 50, "rolls_left": 0},
            "earns the 35 bonus",
        ),
        (
            "yacht-dice",
            "11224",
            {"open": "yacht,large-straight", "rolls_left": 0},
            "Yacht comes only about 1 time in 22",
        ),
        (
            "yacht-dice",
            "35645",
            {"rolls_left": 2, "open": "small-straight,fives,chance,yacht", "upper": 48},
            "worth more than the sure 30 in Small straight",
        ),
        ("crag", "112", {}, "Thirteen, Crag or another pattern about 1 time in 4"),
        (
            "yacht-dice",
            "13456",
            {"open": "twos", "upper": 61},
            "You need 2 more for the bonus, and a 2 would bring it",
        ),
        ("crag", "255", {}, "A miss still pays 10 in Fives"),
    ],
)
def test_a_reason_gives_the_facts(game, dice, more, words):
    assert words in advise(game, dice, **more).reason


@pytest.mark.parametrize("rules", [CRAG, YACHT], ids=["crag", "yacht-dice"])
@given(random=st.randoms(use_true_random=True))
def test_any_position_gets_all_its_moves_and_a_short_reason(rules, random):
    game = rollwise.new_game(rules, seed=random.getrandbits(32))
    while not game.finished:
        if game.dice:
            advice = advise(game)
            assert sorted(move for move, _, _ in advice.moves) == sorted(game.moves)
            assert re.fullmatch(r"[A-Z“].{10,260}\.", advice.reason)
            assert not re.search(r"nan|s 0% of|-0\.0", advice.reason)
        game = game.play(random.choice(game.moves))


def test_a_situation_made_by_hand_is_checked_too():
    with pytest.raises(rollwise.UnreadableError, match="3 dice, not 2"):
        advise(rollwise.Situation(CRAG, (6, 6), 1, CRAG.keys, 0))
