"""Seating someone, and putting a name right, in a game that is under way."""

import pytest

import rollwise
from rollwise.host.tables.seating import Entrant
from rollwise.rules.notation.record import write_record
from rollwise.rules.notation.record_reader import read_records
from tests.support.dice import (
    CRAG,
    PERFECT_CRAG,
    YACHT,
    enter,
    play_out,
    restore,
    rolled,
    take_turn,
)


def take_turns(host, view, count):
    seats = []
    for _ in range(count):
        seats.append(view.seat)
        key = next(key for key in PERFECT_CRAG if key not in view.players[view.seat].scores)
        view = take_turn(host, view, key, PERFECT_CRAG[key])
    return view, seats


@pytest.mark.parametrize(
    ("starter", "before", "order"),
    [
        (0, 4, [2, 2, 0, 1, 2]),
        (0, 5, [2, 2, 1, 2, 0]),
        (1, 4, [2, 2, 1, 2, 0]),
        (0, 0, [0, 1, 2, 0, 1]),
    ],
)
def test_a_latecomer_plays_their_missed_turns_first(host, starter, before, order):
    view, _ = take_turns(host, host.start(CRAG, ["Ann", "Bo"], starter), before)
    view = host.seat_latecomer(view.id, Entrant("Cy"))
    assert view.latest.news == "Cy joined, and plays any missed turns first."
    assert take_turns(host, view, 5)[1] == order


def test_a_turn_that_has_begun_is_finished_first(host):
    view = rolled(host, take_turns(host, host.start(CRAG, ["Ann", "Bo"]), 2)[0], "123")
    view = host.seat_latecomer(view.id, Entrant("Cy"))
    assert (view.seat, view.dice) == (0, [1, 2, 3])
    assert enter(host, view, "score ones").seat == 2


@pytest.fixture
def joined(host, tmp_path):
    """Bo has sat down at Ann's fourth turn, and rolled."""
    view, _ = take_turns(host, host.start(CRAG, ["Ann"]), 3)
    host.back_up_to(tmp_path / "before")
    return rolled(host, host.seat_latecomer(view.id, Entrant("Bo")), "661")


@pytest.fixture
def ended(host, joined):
    return play_out(host, enter(host, joined, "score crag"), PERFECT_CRAG, PERFECT_CRAG)


def test_a_latecomer_gets_hints(host, joined, solved_cache):
    host.warm_up(CRAG)
    assert host.hint(joined.id, joined.version).hint


def test_a_game_with_a_latecomer_is_stored_and_is_solo_no_longer(host, open_host, ended):
    assert open_host().view_game(ended.id) == ended
    assert host.home().games[1].best is None


def test_a_game_with_a_latecomer_is_reviewed(host, ended, solved_cache):
    host.warm_up(CRAG)
    assert [player.score for player in host.review(ended.id).players] == [244, 244]


def test_a_record_says_when_a_latecomer_joined(host, ended):
    text = write_record(host.game_record(ended.id))
    assert "Bo: join\n" in text
    assert write_record(*read_records(text.encode())).endswith(text.partition("\n\n")[2])


def test_a_restore_brings_a_latecomer_to_an_earlier_copy(host, other, tmp_path, ended):
    host.back_up_to(tmp_path / "after")
    for backup in ("before", "after"):
        restore(other, tmp_path / backup)
    assert [player.total for player in other.view_game(ended.id).players] == [244, 244]


def test_a_correction_reaches_back_past_a_latecomer(host):
    view = enter(host, host.start(CRAG, ["Ann"], real=True), "score fives 5")
    view = enter(host, host.seat_latecomer(view.id, Entrant("Bo")), "score crag 50")
    view = host.correct_turn(view.id, view.version, 0, 1, [], "fives", 10)
    assert ([player.total for player in view.players], view.seat) == ([10, 50], 0)


def test_a_name_is_put_right_and_only_this_game_changes(host):
    earlier, _ = take_turns(host, host.start(CRAG, ["Ann", "Bo"]), 1)
    view, _ = take_turns(host, host.start(CRAG, ["Ann", "Typo"]), 2)
    host.rename_seat(view.id, 1, "Cy")
    view = host.rename_seat(view.id, 0, "Di")
    assert [(player.name, player.total) for player in view.players] == [("Di", 50), ("Cy", 50)]
    assert [player.name for player in host.view_game(earlier.id).players] == ["Ann", "Bo"]
    assert "Typo" not in host.home().names


def test_a_seat_that_cannot_be_is_refused(host):
    crag, real = host.start(CRAG, ["Ann", "Bo"]), host.start(CRAG, ["Ann"], real=True)
    over = play_out(host, host.start(CRAG, ["Cy"]), PERFECT_CRAG)
    for attempt, cause in [
        (lambda: host.seat_latecomer(crag.id, Entrant("ann")), "Two players"),
        (lambda: host.rename_seat(crag.id, 1, "ANN"), "Two players"),
        (lambda: host.rename_seat(crag.id, 2, "Cy"), "no such seat"),
        (lambda: host.seat_latecomer(real.id, Entrant(bot="expert")), "cannot throw"),
        (lambda: host.seat_latecomer(over.id, Entrant("Di")), "is over"),
        (lambda: host.seat_latecomer(host.start(YACHT, None).id, Entrant("Di")), "one player"),
    ]:
        with pytest.raises(rollwise.RollwiseError, match=cause):
            attempt()
    assert host.view_game(crag.id) == crag


def test_points_written_before_a_latecomer_are_corrected_and_not_taken_back(host):
    view = enter(host, host.start(CRAG, ["Ann"], real=True), "score ones 1", "score fives 5")
    view = host.seat_latecomer(view.id, Entrant("Bo"))
    assert not view.viewer.undo
    assert host.correct_turn(view.id, view.version, 0, 2, [], "fives", 10).players[0].total == 11


def test_the_first_player_stays_the_first_under_a_new_name(host):
    host.rename_seat(host.start(CRAG, ["You", "Bo"]).id, 0, "Ann")
    assert host.start(YACHT, None).players[0].name == "Ann"


def test_no_new_name_or_house_rule_earns_another_first_try_at_todays_dice(host):
    first = rolled(host, host.start_shared_dice("crag+extra-roll", player="Ann"), "123")
    assert first.rules.rolls == 2
    host.discard_game(first.id)
    retry = host.start_shared_dice("crag", player="Ann")
    with pytest.raises(rollwise.IllegalMoveError, match="stays its player"):
        host.rename_seat(retry.id, 0, "You")
    host.rename_seat(retry.id, 0, "Anne")
    host.rename_player("Anne", "Annie")
    assert play_out(host, host.view_game(retry.id), PERFECT_CRAG).challenge.daily_best is None
