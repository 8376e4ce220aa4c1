from dataclasses import asdict

import pytest

from rollwise import IllegalMoveError
from rollwise.rules.seed import seed_hash, throw
from tests.support.dice import (
    CRAG,
    PERFECT_CRAG,
    PERFECT_YACHT,
    YACHT,
    play_out,
    rolled,
    take_turn,
)

LESSER = {**PERFECT_YACHT, "chance": "11112"}  # 351


def solo(host, sheet, name="You"):
    return play_out(host, host.start(YACHT, [name]), sheet)


def test_best_is_the_highest_finished_game_and_outlives_a_restart(host, open_host):
    assert host.start(YACHT, None).best is None
    first = solo(host, LESSER)
    assert (first.best, first.new_best) == (351, True)
    higher = solo(host, PERFECT_YACHT)
    assert (higher.best, higher.new_best) == (375, True)
    assert higher.viewer.status == "You beat your old Best of 351"
    lower = solo(host, LESSER)
    assert (lower.best, lower.new_best, lower.viewer.status) == (
        375,
        False,
        "Yacht for 50!",
    )
    equal = solo(host, PERFECT_YACHT)
    assert (equal.new_best, equal.viewer.status) == (False, "You matched your Best")
    assert open_host().start(YACHT, None).best == 375


def test_best_belongs_to_one_player_and_one_game(host):
    solo(host, PERFECT_YACHT, "Ann")
    assert host.start(YACHT, ["ann"]).best == 375
    assert host.start(YACHT, ["Bo"]).best is None
    assert host.start(CRAG, ["Ann"]).best is None


def test_only_solo_crag_has_a_best(host):
    play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, PERFECT_CRAG)
    assert host.start(CRAG, ["Ann"]).best is None
    assert play_out(host, host.start(CRAG, ["Ann"]), PERFECT_CRAG).best == 244


def test_undoing_the_last_score_takes_the_best_back_and_the_game_counts_once(host):
    solo(host, LESSER)
    view = solo(host, PERFECT_YACHT)
    view = host.make_move(view.id, view.version, "undo")
    assert (view.finished, view.best, view.new_best) == (False, 351, False)
    assert [game.id for game in host.home().unfinished] == [view.id]
    view = host.make_move(view.id, view.version, "score chance")
    assert (view.best, view.new_best) == (375, True)
    with host.database.reading() as db:
        assert db.exec_driver_sql("SELECT count(*) FROM results").scalar() == 2


def test_the_bonus_and_par_follow_the_sheet_through_an_undo(host):
    view = take_turn(host, host.start(YACHT, None), "sixes", "66666")
    assert view.players[0].par == "12 over par"
    view = take_turn(host, view, "fives", "55555")
    view = take_turn(host, view, "fours", "44123")
    assert (view.players[0].bonus, view.players[0].total) == (35, 98)
    assert view.latest.news == "You scored 8 in Fours and earned the bonus of 35."
    view = host.make_move(view.id, view.version, "undo")
    assert (view.players[0].bonus, view.players[0].total, view.dice) == (0, 55, [4, 4, 1, 2, 3])


def test_the_bonus_is_out_of_reach_only_when_no_dice_could_make_it(host):
    view = take_turn(host, host.start(YACHT, None), "sixes", "11111")
    assert view.players[0].bonus_in_reach  # 75 are still to be had
    view = take_turn(host, view, "threes", "31111")
    assert view.players[0].bonus_in_reach  # 3 and 60 more
    assert not take_turn(host, view, "ones", "11112").players[0].bonus_in_reach


def test_the_seed_is_shown_only_once_sealed_and_then_the_last_score_stands(host):
    view = host.start(YACHT, None)
    promised = view.seed_hash
    opening = host.make_move(view.id, 0, "roll")
    with pytest.raises(IllegalMoveError, match="not finished"):
        host.seal_game(view.id)
    end = play_out(host, host.make_move(view.id, 1, "score ones"), PERFECT_YACHT)
    sealed = host.seal_game(view.id)
    assert all(sealed.seed not in str(asdict(seen)) for seen in (view, opening, end))
    assert seed_hash(bytes.fromhex(sealed.seed)) == promised
    assert list(throw(bytes.fromhex(sealed.seed), 0, 1, 1, 5)) == opening.dice
    assert host.seal_game(view.id) == sealed
    with pytest.raises(IllegalMoveError, match="sealed"):
        host.make_move(view.id, sealed.version, "undo")


def test_positions_say_which_of_equal_dice_stay(host):
    view = rolled(host, host.start(YACHT, None), "66612")
    for wrong in ([0], [0, 0], [0, 3], [0, 9], [-1, 0]):
        with pytest.raises(IllegalMoveError, match="positions"):
            host.make_move(view.id, 1, "hold 66", positions=wrong)
    assert host.make_move(view.id, 1, "hold 66", positions=[2, 1]).held == [1, 2]
    assert host.make_move(view.id, 2, "hold 66").held == [1, 2]
