import re

import pytest

import rollwise
from rollwise import advise
from rollwise.coach.percent import chance_in_words
from rollwise.rules.moves import Hold
from tests.support.dice import CRAG, PERFECT_CRAG

pytestmark = pytest.mark.usefixtures("solved_cache")
LAST_TWO = {"open": "yacht,chance", "rolls_left": 1}


def test_where_the_goals_disagree_the_advice_gives_both_figures_once():
    advice = advise("yacht-dice", "11166", need=55, **LAST_TWO)
    for_points = advise("yacht-dice", "11166", **LAST_TWO)
    assert (advice.best, for_points.best) == ("hold 111", "hold 66")
    assert advice.reason == (
        "Holding three 1s can make Yacht 1 time in 36. "
        "“Hold 6, 6” has less chance of 55 more points."
    )
    assert advice.note == (
        f"“Hold 6, 6” averages {for_points.of('hold 111').cost:.1f} more points, but its chance of "
        f"55 more points is {advice.of('hold 66').value:.1%} against {advice.moves[0].value:.1%}."
    )


@pytest.mark.parametrize(
    ("need", "chance", "why"),
    [(5, 1, "certain"), (-3, 1, "certain"), (81, 0, "out of reach"), (10**30, 0, "out of reach")],
)
def test_a_settled_target_goes_back_to_points_and_says_why(need, chance, why):
    advice = advise("yacht-dice", "11166", need=need, **LAST_TWO)
    for_points = advise("yacht-dice", "11166", **LAST_TWO)
    assert [move.move for move in advice.moves] == [move.move for move in for_points.moves]
    assert {round(move.value, 12) for move in advice.moves} == {chance}
    assert re.fullmatch(f"This plays for points, as .* is {why}\\.", advice.note)


@pytest.mark.parametrize("need", [6, 80])
def test_a_chance_that_only_rounds_to_an_end_is_not_settled(need):
    advice = advise("yacht-dice", "11166", need=need, **LAST_TWO)
    assert "plays for points" not in (advice.note or "")


def test_dice_that_cannot_be_rolled_again_can_put_a_target_out_of_reach():
    assert "out of reach" in advise(CRAG, "124", open="crag,ones", rolls_left=0, need=52).note
    assert "out of reach" not in (advise(CRAG, "124", open="crag,ones", need=52).note or "")


def test_ties_in_chance_are_broken_by_points():
    advice = advise(CRAG, "661", open="crag,thirteen,sixes", rolls_left=0, need=10)
    assert [(move.move, move.value, move.cost) for move in advice.moves] == [
        ("score crag", 1, 0),
        ("score thirteen", 1, 0),
        ("score sixes", 1, 0),
    ]


def test_with_three_players_it_is_an_estimate_until_the_last_turn():
    game = rollwise.new_game(CRAG, ["Ann", "Bo", "Cy"])
    for key, dice in PERFECT_CRAG.items():
        for _ in range(3 - (key == "sixes")):
            game = game.play("roll", dice="166" if key == "sixes" else dice)
            assert not advise(game, to_win=True).exact
            game = game.play(f"score {key}")
    advice = advise(game.play("roll", dice="166"), to_win=True)
    assert advice.exact
    assert advice.of("score sixes").value == pytest.approx(1 / 3)
    assert advice.moves[0][:2] == ("hold 66", pytest.approx(1 / 6 + 5 / 6 / 3))


@pytest.mark.parametrize(
    ("game", "more", "cause"),
    [
        ("crag", {"lead": 3}, "needs the opponent's open"),
        ("crag", {"need": 3, "opponent_open": "ones"}, "not both"),
        ("crag", {"opponent_open": "ones"}, "has 13 if you started or 12 if they did, not 1"),
        ("crag", {"open": "ones", "opponent_open": "wons"}, "Did you mean"),
        ("crag", {"open": "ones", "opponent_open": [], "lead": "x"}, "whole number"),
        ("crag", {"need": 2.5}, "whole number"),
        ("crag", {"to_win": True}, "Game of two or more"),
        ("yacht-dice", {"open": "ones", "opponent_open": "ones"}, "played solo"),
    ],
)
def test_a_goal_that_cannot_be_is_refused(game, more, cause):
    with pytest.raises(rollwise.UnreadableError, match=cause):
        advise(game, "123" if game == "crag" else "12345", **more)


def test_only_what_is_sure_is_called_0_or_100_per_cent():
    words = [chance_in_words(chance) for chance in (0, 1e-9, 0.125, 1 - 1e-7, 1)]
    assert words == ["0%", "under 0.1%", "12.5%", "over 99.9%", "100%"]
    assert chance_in_words(0.54, exact=False, digits=0) == "about 54%"


def test_a_move_that_beats_the_one_for_points_but_wastes_most_of_the_chance_is_no_gamble():
    advice = advise(CRAG, "153", open="fives,low-straight", opponent_open="even-straight", lead=-18)
    assert advice.of("hold none").value > advice.of(advice.for_points.best).value
    assert [advice.ranking.is_gamble(Hold(faces)) for faces in [(1, 3), ()]] == [True, False]
