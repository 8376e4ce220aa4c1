import pytest

from rollwise.host.tables.seating import Entrant
from rollwise.rules.rulesets.catalog import named
from tests.support.dice import (
    CRAG,
    PERFECT_CRAG,
    PERFECT_YACHT,
    YACHT,
    enter,
    play_out,
    rolled,
    take_turn,
)

POOR_CRAG = {**PERFECT_CRAG, "crag": "112"}


@pytest.mark.parametrize(
    ("game", "dice", "row", "when_rolled", "when_scored"),
    [
        ("crag", "553", "Crag", ("top", "Crag!"), None),
        ("crag", "222", "Three of a kind", None, ("pattern", "Three of a kind!")),
        ("crag", "256", "Thirteen", None, None),
        ("crag", "123", "Low straight", None, None),
        ("yacht-dice", "22222", "Yacht", ("top", "Yacht!"), None),
        ("yacht-dice", "23456", "Large straight", None, ("pattern", "Large straight!")),
        ("yacht-dice", "33355", "Full house", None, ("pattern", "Full house!")),
        ("yacht-dice", "33355", "Threes", None, None),
        ("yacht-dice", "12346", "Small straight", None, None),
        ("yacht-dice", "66654", "Three of a kind", None, None),
        ("yatzy", "11111", "Yatzy", ("top", "Yatzy!"), None),
    ],
)
def test_only_the_richest_pattern_is_cheered_before_it_is_scored(
    host, game, dice, row, when_rolled, when_scored
):
    view = rolled(host, host.start(named(game), None), dice)
    found = view.latest.call_out, enter(host, view, f"score {row}").latest.call_out
    assert [each and (each.kind, each.words) for each in found] == [when_rolled, when_scored]


def test_a_pattern_whose_row_is_filled_is_not_called_out(host):
    assert (
        rolled(host, take_turn(host, host.start(CRAG, None), "crag", "112"), "661").latest.call_out
        is None
    )


def test_the_bonus_a_best_and_a_win_are_called_out(host):
    play_out(host, host.start(YACHT, None), {**PERFECT_YACHT, "yacht": "12345"})
    view = host.start(YACHT, None)
    for key, kind in [("sixes", None), ("fives", None), ("fours", "bonus"), ("threes", None)]:
        view = take_turn(host, view, key, PERFECT_YACHT[key])
        assert (view.latest.call_out and view.latest.call_out.kind) == kind
    assert play_out(host, view, PERFECT_YACHT).latest.call_out.kind == "best"
    won = play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, POOR_CRAG)
    assert won.latest.call_out.kind == "win"


def test_an_old_tally_leaves_out_later_games(host):
    first = play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, POOR_CRAG)
    second = play_out(host, host.rematch(first.id), POOR_CRAG, PERFECT_CRAG)
    assert [player.wins for player in second.players] == [1, 1]
    assert [player.wins for player in host.view_game(first.id).players] == [1, 0]


def test_changing_players_after_a_computer_has_begun_a_rematch_keeps_the_tally(host, warm):
    view = host.start(CRAG, ["Ann", Entrant(bot="beginner")])
    while not view.finished:
        key = next(key for key in PERFECT_CRAG if key not in view.players[0].scores)
        view = host.skip_computers(take_turn(host, view, key, PERFECT_CRAG[key]).id)
    begun = host.skip_computers(host.rematch(view.id).id)
    assert begun.game.untouched
    changed = host.start(CRAG, ["Ann", "Bo"], replaces=begun.id)
    assert changed.players[0].wins == 1
    assert [game.id for game in host.home().unfinished] == [changed.id]
    assert not rolled(host, changed, "123").game.untouched


def test_after_the_only_person_leaves_the_next_game_still_has_them(host, warm):
    view = host.start(CRAG, ["Ann", Entrant(bot="beginner")])
    view = host.skip_computers(host.make_move(view.id, view.version, "leave").id)
    assert [player.name for player in host.rematch(view.id).players] == ["Ann", "Beginner"]
    assert host.home().games[1].players[0].name == "Ann"
