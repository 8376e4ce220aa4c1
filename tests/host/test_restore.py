import sqlite3
from contextlib import closing

import pytest

from rollwise import RollwiseError
from rollwise.host.tables.table import MAX_CHANGES, Table
from rollwise.host.tables.visitor import LOCAL
from rollwise.rules import play
from rollwise.rules.events import Corrected, Final, Scored
from rollwise.store import log
from rollwise.store.errors import ConflictError
from tests.support.dice import CRAG, PERFECT_CRAG, moves, play_out, shown, take_turn


@pytest.mark.parametrize("marks", [1, 2, 5])
def test_a_running_host_shows_the_longer_play_that_replaced_its_game(
    host, other, open_host, carry, coach, marks
):
    game = moves(host, host.start(CRAG, None).id, "roll").id
    carry(host, other)
    for target in range(marks - 1):
        host.set_target(game, 200 + target)
    before = host.hint(game, 1).view
    longer = moves(other, game, "score ones", "roll")

    assert carry(other, host).added == 1
    view = host.view_game(game)
    assert shown(view) == shown(longer)
    assert (view.players[0].hinted, view.target) == (True, before.target)
    assert view.version > before.version
    with pytest.raises(ConflictError):
        host.make_move(game, before.version, "score twos")
    assert moves(host, game, "score twos") == open_host().view_game(game)
    assert (carry(other, host).added, carry(host, other).added, carry(other, host).added) == (
        0,
        1,
        0,
    )


def test_a_correction_is_not_dropped_for_a_longer_play(host, other, carry):
    view = moves(host, host.start(CRAG, None, real=True).id, "final 111", "score ones")
    carry(host, other)
    mended = host.correct_turn(view.id, view.version, 0, 1, ["112"], "ones")
    moves(other, view.id, "final 222", "score twos")
    assert carry(other, host).differing == carry(host, other).differing == [view.id]
    assert host.view_game(view.id) == mended


def test_a_correction_travels_to_a_copy_that_has_stood_still(host, other, carry):
    view = moves(host, host.start(CRAG, None, real=True).id, "final 111", "score ones")
    carry(host, other)
    host.correct_turn(view.id, view.version, 0, 1, ["112"], "ones")
    assert (carry(other, host).known, carry(host, other).added) == (1, 1)
    assert other.view_game(view.id).players[0].scores == {"ones": 2}


def test_a_sealed_score_is_not_taken_back_by_a_restore(host, other, carry):
    done = play_out(host, host.start(CRAG, None), PERFECT_CRAG)
    carry(host, other)
    host.seal_game(done.id)
    moves(other, done.id, "undo")
    assert carry(other, host).differing == [done.id]
    assert host.view_game(done.id).sealed


def test_a_replaced_game_keeps_its_rematch(host, other, carry):
    done = play_out(host, host.start(CRAG, None), PERFECT_CRAG)
    again = host.rematch(done.id)
    carry(host, other)
    moves(other, again.id, "roll")
    assert carry(other, host).added == 1
    assert host.rematch(done.id).id == again.id


def test_a_backup_mends_a_damaged_game(host, other, open_host, carry):
    view = take_turn(host, host.start(CRAG, None), "ones", "112")
    carry(host, other)
    with closing(sqlite3.connect(host.database.path)) as db, db:
        db.execute("UPDATE events SET kind = 'what' WHERE sequence = 2")
    assert carry(host, other).damaged == [view.id]
    assert carry(other, host).added == 1
    assert shown(open_host().view_game(view.id)) == shown(view)


def test_practice_done_on_either_copy_is_kept(host, other, carry, coach):
    poor = {**PERFECT_CRAG, "crag": "112", "thirteen": "114"}
    host.seal_game(play_out(host, host.start(CRAG, None), poor).id)
    first = host.graded_puzzle("", "crag").puzzle
    carry(host, other)
    other.answer_puzzle("crag", first, None)
    second = other.graded_puzzle("", "crag").puzzle
    assert first.source != second.source
    carry(other, host)
    carry(host, other)
    for each in (host, other):
        assert each.graded_puzzle("", "crag").puzzle == second


def test_a_blunder_on_the_last_score_becomes_a_puzzle_once_the_game_is_sealed(host, coach):
    view = host.start(CRAG, None)
    for key, dice in PERFECT_CRAG.items():
        view = take_turn(host, view, key, "123" if key == "sixes" else dice)
    before = host.graded_puzzle("", "crag").learning
    host.seal_game(view.id)
    assert host.graded_puzzle("", "crag").learning == before + 1


def test_merging_the_last_player_seats_the_other_with_the_best(host):
    host.start(CRAG, ["Ann"])
    host.start(CRAG, ["Annie", "Bo"])
    host.merge_player("Annie", "ann")
    assert [seat.name for seat in host.home().games[1].players] == ["Ann", "Bo"]
    play_out(host, host.start(CRAG, ["Cyril"]), PERFECT_CRAG)
    host.merge_player("Cyril", "Bo")
    offer = host.home().games[1]
    assert ([seat.name for seat in offer.players], offer.best) == (["Bo"], 244)


def test_the_same_target_again_logs_nothing(host):
    game = host.start(CRAG, None).id
    assert [host.set_target(game, each).version for each in (None, 150, 150, 160)] == [0, 1, 1, 2]


def logged(host, view, events):
    with host.database.writing() as db:
        log.append(db, view.id, view.version, events, False, 0)
    return host.view_game(view.id)


def test_a_game_with_a_full_log_takes_no_more_changes_and_can_be_finished(host):
    view = moves(host, host.start(CRAG, None, real=True).id, "final 661", "score crag", "final 256")
    view = logged(host, view, [Corrected(0, 1, ((6, 6, 1),), "crag")] * (MAX_CHANGES + 100))
    for change in (
        lambda: moves(host, view.id, "final 346"),
        lambda: host.correct_turn(view.id, view.version, 0, 1, ["355"], "crag"),
        lambda: host.set_target(view.id, 200),
    ):
        with pytest.raises(RollwiseError, match="limit of 1,000 changes"):
            change()
    moves(host, view.id, "score thirteen")
    for key, dice in list(PERFECT_CRAG.items())[2:]:
        end = moves(host, view.id, f"final {dice}", f"score {key}")
    assert (end.finished, end.best, host.seal_game(view.id).sealed) == (True, 244, True)


def test_replay_applies_each_event_a_fixed_number_of_times(host, monkeypatch):
    view = host.start(CRAG, None, real=True)
    fixes = [Corrected(0, 1, ((6, 6, 1),), "crag"), Final(0, (1, 2, 3))] * 2500
    applied = []
    monkeypatch.setattr(
        "rollwise.host.tables.table.after", lambda *both: applied.append(1) or play.after(*both)
    )
    events = [Final(0, (1, 1, 1)), Scored(0, "ones"), *fixes]
    table = Table.replay(host.table(LOCAL, view.id).setup, events)
    assert table.position.sheets[0].scores == {"crag": 50}
    assert len(applied) <= len(events)
