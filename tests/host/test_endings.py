"""The end screen leads with what went well."""

import pytest

import rollwise
from rollwise.host.tables.visitor import LOCAL
from rollwise.rules.situation import situation_in
from tests.support.dice import CRAG, PERFECT_CRAG, PERFECT_YACHT, YACHT, play_out
from tests.support.matches import finish

NO_CRAG = {**PERFECT_CRAG, "crag": "112"}


def solo(host, sheet, rules=CRAG):
    view = play_out(host, host.start(rules, None), sheet)
    return view.game.badge, view.viewer.status, view.players[0].remark


def test_a_first_best_is_said_once_and_a_later_one_gets_a_badge(host):
    assert solo(host, NO_CRAG) == (None, "Your first Best: now beat it", None)
    assert solo(host, PERFECT_CRAG) == ("New Best", "You beat your old Best of 194", None)


@pytest.mark.parametrize(
    ("changes", "headline", "remark"),
    [
        ({"ones": "11112"}, "Yacht for 50!", "Just 1 point from your Best"),
        ({"yacht": "12345"}, "You earned the bonus", None),
        ({"yacht": "12345", "sixes": "12345", "fives": "12346"}, "Large straight for 40!", None),
    ],
)
def test_a_game_short_of_the_best_is_praised_for_something(host, changes, headline, remark):
    solo(host, PERFECT_YACHT, YACHT)
    assert solo(host, PERFECT_YACHT | changes, YACHT) == (None, headline, remark)


def test_only_a_high_place_among_many_games_is_told(host):
    poor = {**NO_CRAG, "thirteen": "112", "sixes": "112"}
    for sheet in (PERFECT_CRAG, poor, poor):
        solo(host, sheet)
    assert solo(host, NO_CRAG)[1] == "10 points above your average"
    assert solo(host, NO_CRAG)[1] == "Your 2nd best game"


def test_the_coach_counts_good_moves_and_names_no_cost(host, coach):
    def best(view):
        return rollwise.advise(situation_in(host.table(LOCAL, view.id).position)).best

    perfect = finish(host, host.start(CRAG, None), best)
    assert host.ending(perfect.id).praise.startswith("Every move of yours was a good one.")
    host.graded_history()
    careless = play_out(host, host.start(CRAG, None), dict(reversed(PERFECT_CRAG.items())))
    ending = host.ending(careless.id)
    assert careless.game.badge == "New Best"
    assert host.graded_history().rating < 150
    assert "cost" not in ending.praise
    assert "−" not in ending.rating


def test_a_family_hears_of_more_than_one_player(host, coach):
    nothing = dict.fromkeys(PERFECT_CRAG, "124")
    view = play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, nothing)
    assert host.ending(view.id).praise == (
        "Every move of Ann’s was a good one. The dice were against Bo."
    )
