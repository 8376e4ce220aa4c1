"""The help's tips, held to the solver."""

import pytest

import rollwise
from rollwise import advise
from rollwise.rules.dice import distinct_rolls
from rollwise.solver.tables import tables_of
from tests.support.dice import CRAG, YACHT

pytestmark = pytest.mark.usefixtures("solved_cache")


def test_the_tip_that_three_of_each_face_is_par():
    assert 3 * sum(range(1, 7)) == YACHT.bonus.at


def test_the_tip_to_keep_chance_for_a_hopeless_roll():
    spent = [
        roll
        for roll in distinct_rolls(5)
        if advise(YACHT, roll, rolls_left=0).best == "score chance"
    ]
    assert spent
    for roll in spent:
        assert {key for key in YACHT.keys[6:] if rollwise.score(YACHT, roll)[key]} == {"chance"}
        assert advise(YACHT, roll, rolls_left=1).best.startswith("hold")


@pytest.mark.parametrize(
    ("rules", "cheaper", "dearer"),
    [
        (YACHT, ["ones", "yacht"], ["small-straight", "large-straight"]),
        (CRAG, ["ones"], ["twos"]),
        (CRAG, [key for key in CRAG.keys if "straight" in key], ["thirteen", "crag"]),
    ],
)
def test_the_tips_on_zeros_hold_whatever_else_is_open(rules, cheaper, dearer):
    tables = tables_of(rules)
    values = tables.values.reshape(tables.layout.shape)[:, 0]
    for cheap in tables.layout.rows(cheaper):
        for dear in tables.layout.rows(dearer):
            (sets,) = tables.layout.is_open[:, [cheap, dear]].all(axis=1).nonzero()
            assert (values[sets - 2**cheap] > values[sets - 2**dear]).all()


@pytest.mark.parametrize(("dice", "chance"), [("23455", 1 / 3), ("12455", 1 / 6)])
def test_the_tips_on_straights(dice, chance):
    best = advise(YACHT, dice, rolls_left=1, open="large-straight").moves[0]
    assert (best.move, best.value) == (f"hold {dice[:4]}", pytest.approx(40 * chance))


def test_the_tips_for_an_opening_roll_of_crag():
    for roll in distinct_rolls(3):
        low, middle, high = roll
        best, points = advise(CRAG, roll).best, rollwise.score(CRAG, roll)
        if any(points[key] for key in CRAG.keys[:7]):
            assert best.startswith("score")
        elif middle >= 4 and middle in (low, high):
            assert best == f"hold {middle}{middle}"
        elif low == middle <= 2 and high >= 4:
            assert best == f"hold {high}"
