import pytest

from rollwise.host.tables.seating import Entrant
from rollwise.rules.rulesets.catalog import named
from tests.support.dice import CRAG, PERFECT_CRAG, PERFECT_YACHT, YACHT, play_out, rolled, take_turn

POOR_CRAG = {**PERFECT_CRAG, "crag": "112"}
DAY = 24 * 3600


@pytest.mark.parametrize(
    ("game", "dice", "called"),
    [
        ("crag", "553", ("top", "Crag!")),
        ("crag", "222", ("pattern", "Three of a kind!")),
        ("crag", "256", None),
        ("crag", "123", None),
        ("yacht-dice", "22222", ("top", "Yacht!")),
        ("yacht-dice", "23456", ("pattern", "Large straight!")),
        ("yacht-dice", "12346", None),
        ("yacht-dice", "66654", None),
        ("yatzy", "11111", ("top", "Yatzy!")),
    ],
)
def test_what_is_big_follows_from_the_ruleset(host, game, dice, called):
    found = rolled(host, host.start(named(game), None), dice).latest.call_out
    assert (found and (found.kind, found.words)) == called


def test_a_pattern_whose_row_is_filled_is_not_called_out(host):
    assert (
        rolled(host, take_turn(host, host.start(CRAG, None), "crag", "112"), "661").latest.call_out
        is None
    )


def test_the_bonus_a_best_and_a_win_are_called_out(host):
    view = host.start(YACHT, None)
    for key, kind in [("sixes", None), ("fives", None), ("fours", "bonus"), ("threes", None)]:
        view = take_turn(host, view, key, PERFECT_YACHT[key])
        assert (view.latest.call_out and view.latest.call_out.kind) == kind
    assert play_out(host, view, PERFECT_YACHT).latest.call_out.kind == "best"
    won = play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, POOR_CRAG)
    assert won.latest.call_out.kind == "win"


def test_an_ending_ranks_the_game_and_an_old_tally_leaves_out_later_games(host):
    first = play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, POOR_CRAG)
    second = play_out(host, host.rematch(first.id), POOR_CRAG, PERFECT_CRAG)
    assert [player.rank for player in second.players] == [
        "Ann’s 2nd highest score in 2 games",
        "Bo’s highest score in 2 games",
    ]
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
