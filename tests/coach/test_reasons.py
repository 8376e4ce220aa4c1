import re

import pytest

import rollwise
from rollwise import advise
from rollwise.coach.reasons import gap_between
from tests.support.dice import cases
from tests.support.players import PLAYERS, decisions

pytestmark = pytest.mark.usefixtures("solved_cache")


@pytest.mark.parametrize("case", cases("compare.jsonl"))
def test_two_moves_are_compared_as_an_independent_solver_does(case):
    compared = advise(**{key: case[key] for key in case.keys() - {"expected"}}).compare
    for side, expected in zip(compared, case["expected"], strict=True):
        assert {key: getattr(side, key) for key in expected} == pytest.approx(expected, abs=1e-3)
        assert sum(side.endings.values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("game", "dice", "position", "said"),
    [
        (
            "yacht-dice",
            "22255",
            {},
            "^This saves Full house for later.*“Score 25 in Full house”.*−10.2 this turn",
        ),
        (
            "yacht-dice",
            "11133",
            {"rolls_left": 1, "upper": 3, "filled": "ones,full-house", "against": "hold 111"},
            "^Ones is filled, so the 1s have no row.*“Hold 1, 1, 1”",
        ),
        # Nobody is tempted by Chance with rolls in hand.
        ("yacht-dice", "35352", {}, "“Hold 3, 3, 5, 5”"),
        ("yacht-dice", "13456", {"filled": "small-straight"}, "“Hold 6”"),
        ("crag", "112", {}, r"^This .* less chance of Three of a kind \(3%, not 17%\)"),
        (
            "yacht-dice",
            "53636",
            {"upper": 48, "filled": "ones,fours,fives,sixes,small-straight", "against": "hold 66"},
            "^(?!.*five 3s).*“Hold 6, 6”",
        ),
        ("yacht-dice", "11236", {"rolls_left": 0}, "gains 9.8 points: −11.0 this turn"),
        ("yacht-dice", "23455", {"against": "hold 55"}, "Large straight 56% of the time, against"),
        (
            "yacht-dice",
            "66666",
            {"rolls_left": 0, "filled": "yacht", "against": "score four-of-a-kind"},
            "bonus is",
        ),
        (
            "crag",
            "135",
            {"against": "hold 35"},
            "^This is a sure 20, and “Hold 3, 5” averages only",
        ),
        ("crag", "146", {"rolls_left": 0, "open": "crag"}, "^Crag is the only row left.$"),
        # A row that the other move would have made is not one that this move "saves".
        (
            "crag",
            "114",
            {"open": "crag,ones,twos,low-straight", "against": "hold 4"},
            "^(?!.*saves Crag)",
        ),
        # Dice that the best move keeps too are not said to have no row.
        ("yacht-dice", "35556", {"rolls_left": 1, "open": "yacht", "against": "hold 55"}, "^This "),
    ],
)
def test_a_reason_answers_the_tempting_move(game, dice, position, said):
    assert re.search(said, advise(game, dice, **position).reason)


@pytest.mark.parametrize("game", ["crag", "yacht-dice"])
def test_in_real_play_a_reason_names_the_move_and_its_figures_add_up_to_the_cost(game):
    met = [each for player in PLAYERS for each in decisions(game, player, 6)]
    mistakes = [(advice, move) for advice, move in met if advice.of(move).cost >= 0.1]
    assert len(mistakes) > 60
    for advice, move in mistakes:
        asked = advise(advice.situation, against=str(move))
        reason, cost = asked.reason, advice.of(move).cost
        assert advice.situation.label(move) in reason
        whole, *parts = re.findall(r"[+−]?\d+\.\d", re.split("It gains|That is worth", reason)[1])
        assert float(whole) == pytest.approx(cost, abs=0.051)
        figures = [float(part.replace("−", "-")) for part in parts] or [float(whole)]
        assert sum(figures) == pytest.approx(float(whole))
        is_for_bonus = gap_between(advice.situation, *asked.compare).cause == "bonus"
        assert ("chance of the bonus" in reason) == is_for_bonus
        assert len(reason) < 260


@pytest.mark.parametrize("move", ["hold 66", "score yacht", "undo", "fly", 5])
def test_a_move_that_cannot_be_played_is_refused(move):
    with pytest.raises(rollwise.RollwiseError):
        advise("crag", "255", against=str(move))
