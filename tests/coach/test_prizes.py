"""Each sentence is written out for each prize, so one could name the wrong prize."""

import pytest

from rollwise.coach.percent import Contrast
from rollwise.coach.prizes import WIN, Prize, prize_of

CHANCES = Contrast("9%", "7%")
AT_A_TABLE = [
    (WIN, "a win"),
    (prize_of(181, 180), "a new Best"),
    (prize_of(150, 180), "reaching 150"),
]


@pytest.mark.parametrize(
    ("prize", "it"),
    [*AT_A_TABLE, (Prize("more", 1), "1 more point"), (Prize("more", 55), "55 more points")],
)
def test_advice_names_its_own_prize(prize, it):
    assert prize.outlook("9%") == f"The chance of {it} is 9%."
    for how in ("certain", "out of reach"):
        assert prize.settled(how) == f"This plays for points, as {it} is {how}."
    assert prize.as_good("X") == f"“X” has the same chance of {it}."
    assert prize.better_than("X") == f"“X” has less chance of {it}."
    but = f"points, but its chance of {it} is 9% against 7%."
    assert prize.richer("X", 1.26, CHANCES) == f"“X” averages 1.3 more {but}"
    assert prize.as_rich("X", CHANCES) == f"“X” averages nearly the same {but}"


@pytest.mark.parametrize(("prize", "it"), AT_A_TABLE)
def test_so_do_dissent_a_gamble_and_a_warning(prize, it):
    assert prize.poorer("X", 2, CHANCES) == (
        f"“X” averages 2.0 fewer points, but its chance of {it} is 9% against 7%."
    )
    assert prize.gamble("X", CHANCES) == f"Its chance of {it} is 9% against 7% for “X”."
    assert prize.lowered("X", "9%", "7%") == f"“X” lowers the chance of {it} from 9% to 7%."
