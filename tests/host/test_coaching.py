import threading
from unittest.mock import patch

import pytest

import rollwise
from rollwise.host.background.computers import TIME_TO_LOOK, TIME_TO_UNDO
from rollwise.host.errors import CoachError, WrongSeatError
from rollwise.host.play.watching import look_after_games
from rollwise.host.tables.seating import Entrant
from rollwise.host.warmup import Working
from rollwise.store.errors import ConflictError
from tests.support.dice import CRAG, PERFECT_CRAG, YACHT, play_out, rolled, take_turn

pytestmark = pytest.mark.usefixtures("solved_cache")
EXPERT = Entrant(bot="expert")


def test_a_hint_marks_the_dice_is_remembered_and_changes_nothing_else(host, open_host):
    view = rolled(host, host.start(YACHT, None), "52453")
    host.warm_up(YACHT)
    answer = host.hint(view.id, view.version)
    assert (answer.hint.options[0].label, answer.hint.hold) == ("Hold 2, 3, 4, 5", [0, 1, 2, 4])
    assert (answer.view.version, answer.view.step, answer.view.latest.news) == (
        2,
        1,
        view.latest.news,
    )
    assert host.hint(view.id, 2).view.version == 2
    assert open_host().view_game(view.id).players[0].hinted
    assert host.make_move(view.id, 1, "score chance").version == 3  # sent before the hint came back
    with pytest.raises(ConflictError):
        host.hint(view.id, 2)


def test_only_a_costly_move_gets_a_warning(host):
    view = rolled(host, host.start(YACHT, None), "52453")
    host.warm_up(YACHT)
    fine = host.hint(view.id, 1, "hold 55")
    assert (fine.hint, fine.view.players[0].hinted) == (None, False)
    costly = host.hint(view.id, 1, "score yacht")
    assert costly.hint
    assert costly.view.players[0].hinted


def test_play_goes_on_while_the_coach_warms_up_and_a_failure_is_told(host):
    release = threading.Event()

    def fail_slowly(_):
        release.wait(60)
        raise MemoryError("out of memory")

    view = rolled(host, host.start(YACHT, None), "52453")
    with patch("rollwise.solver.worker_process.fetch_tables", fail_slowly):
        answer = host.hint(view.id, 1)
        assert (answer.warming, answer.hint, answer.view.players[0].hinted) == (True, None, False)
        host.make_move(view.id, 1, "hold 55")
        release.set()
        with pytest.raises(CoachError, match="out of memory"):
            host.warm_up(YACHT)
    host.warm_up(YACHT)


def test_computers_play_a_game_by_themselves_and_keep_a_tally(host, open_host):
    host.warm_up(CRAG)
    view = host.start(CRAG, [EXPERT, EXPERT, Entrant("Hal", "Beginner"), Entrant(bot="regular")])
    host.clock.turn(600)
    view = host.view_game(view.id)
    assert view.finished
    assert [player.name for player in view.players] == ["Expert", "Expert 2", "Hal", "Regular"]
    assert [player.wins > 0 for player in view.players] == [p.place == 1 for p in view.players]
    assert (view.viewer.undo, open_host().view_game(view.id), host.home().names) == (
        False,
        view,
        ["You"],
    )


def test_the_expert_plays_the_best_moves_on_the_dice_that_a_person_would_get(host):
    host.dice.seed = bytes(32)
    computer, person = host.start(CRAG, [EXPERT]), host.start(CRAG, ["Ann"])
    while not person.finished:
        position = {"rolls_left": person.rolls_left, "open": list(person.previews)}
        move = rollwise.advise(CRAG, person.dice, **position).best if person.dice else "roll"
        person = host.make_move(person.id, person.version, move)
    computer = host.skip_computers(computer.id)
    assert (computer.players[0].scores, computer.best) == (person.players[0].scores, None)


def test_nobody_moves_for_a_computer_but_a_score_can_be_taken_back_before_it_rolls(host):
    view = take_turn(host, host.start(CRAG, ["Ann", EXPERT]), "crag", "112")
    assert (view.turn.computer, view.moves) == (True, ["undo"])
    for move in ("roll", "leave"):
        with pytest.raises(WrongSeatError, match="Expert is a computer"):
            host.make_move(view.id, 2, move)
    host.clock.turn(TIME_TO_UNDO - 0.1)
    host.make_move(view.id, 2, "undo")
    host.make_move(view.id, 3, "score ones")
    view = host.skip_computers(view.id)
    assert (view.seat, view.round, view.viewer.undo) == (0, 2, False)
    with pytest.raises(WrongSeatError):
        host.make_move(view.id, view.version, "undo")


def test_a_computers_hold_is_shown_before_it_rolls_without_a_new_version(host):
    host.dice.set("525")
    game = host.start(CRAG, [Entrant(bot="beginner")]).id
    host.clock.turn(2 * TIME_TO_LOOK)
    view = host.view_game(game)
    assert (view.version, view.turn.thought.holding) == (1, (0, 2))


def test_a_computer_carries_on_after_a_restart(host, open_host):
    view = host.start(CRAG, [EXPERT, "Ann"])
    host.close()
    restarted = open_host()
    restarted.warm_up(CRAG)
    look_after_games(restarted)
    restarted.clock.turn(10)
    view = restarted.view_game(view.id)
    assert (view.seat, len(view.players[0].scores)) == (1, 1)


def test_a_game_that_was_left_ungraded_keeps_practice_waiting_only_a_moment(
    host, open_host, solved_cache
):
    play_out(host, host.start(CRAG, ["Ann"]), PERFECT_CRAG)
    host.close()
    restarted = open_host()
    restarted.warm_up(CRAG)
    look_after_games(restarted, every=30)
    assert isinstance(restarted.next_puzzle("Ann", "crag"), Working)
    restarted.clock.turn(1)
    assert not isinstance(restarted.next_puzzle("Ann", "crag"), Working)


@pytest.mark.parametrize(
    ("rules", "entrant", "reason"),
    [
        (YACHT, EXPERT, "played solo"),
        (CRAG, Entrant(bot="exprt"), "mean expert"),
        (CRAG, Entrant(), "empty"),
    ],
)
def test_a_seat_that_cannot_be_is_refused(host, rules, entrant, reason):
    with pytest.raises(rollwise.UnreadableError, match=reason):
        host.start(rules, [entrant])


def test_a_computer_that_fails_says_so_and_holds_up_no_other(host):
    with patch("rollwise.host.background.computers.beginner", lambda situation: 1 / 0):
        stuck = host.start(CRAG, [Entrant(bot="beginner")])
        sound = host.start(CRAG, [Entrant(bot="regular")])
        host.clock.turn(600)
        assert "division" in host.view_game(stuck.id).turn.thought.problem
        assert host.view_game(sound.id).finished
    assert host.skip_computers(stuck.id).finished
