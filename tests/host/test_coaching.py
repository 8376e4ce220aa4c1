import threading
import time
from unittest.mock import patch

import pytest

import rollwise
from rollwise.host import computers
from rollwise.host.coaching import hint
from rollwise.host.errors import CoachError, WrongSeatError
from rollwise.host.seating import Entrant
from rollwise.store.errors import ConflictError
from tests.support.dice import CRAG, YACHT, rolled, take_turn

pytestmark = pytest.mark.usefixtures("solved_cache")
EXPERT = Entrant(bot="expert")


@pytest.fixture
def pace(monkeypatch):
    def set_pace(seconds, undo=None):
        monkeypatch.setattr(computers, "TIME_TO_LOOK", seconds)
        monkeypatch.setattr(computers, "TIME_TO_SEE_HOLD", seconds)
        monkeypatch.setattr(computers, "TIME_TO_UNDO", seconds if undo is None else undo)

    set_pace(600)
    return set_pace


def wait_for(host, game_id, condition):
    for _ in range(3000):
        if condition(view := host.view(game_id)):
            return view
        time.sleep(0.01)
    raise AssertionError(view)


def test_a_hint_marks_the_dice_is_remembered_and_changes_nothing_else(host, open_host):
    view = rolled(host, host.start(YACHT, None), "52453")
    assert host.warmup.ready(YACHT, 60)
    answer = hint(host, view.id, view.version)
    assert (answer.hint.options[0].label, answer.hint.hold) == ("Hold 2, 3, 4, 5", [0, 1, 2, 4])
    assert (answer.view.version, answer.view.step, answer.view.news) == (2, 1, view.news)
    assert hint(host, view.id, 2).view.version == 2
    assert open_host().view(view.id).players[0].hinted
    assert host.move(view.id, 1, "score chance").version == 3  # sent before the hint came back
    with pytest.raises(ConflictError):
        hint(host, view.id, 2)


def test_only_a_costly_move_gets_a_warning(host):
    view = rolled(host, host.start(YACHT, None), "52453")
    assert host.warmup.ready(YACHT, 60)
    fine = hint(host, view.id, 1, "hold 55")
    assert (fine.hint, fine.view.players[0].hinted) == (None, False)
    costly = hint(host, view.id, 1, "score yacht")
    assert costly.hint
    assert costly.view.players[0].hinted


def test_play_goes_on_while_the_coach_warms_up_and_a_failure_is_told(host):
    release = threading.Event()

    def fail_slowly(_):
        release.wait(60)
        raise MemoryError("out of memory")

    view = rolled(host, host.start(YACHT, None), "52453")
    with patch("rollwise.solver.elsewhere.solve_elsewhere", fail_slowly):
        answer = hint(host, view.id, 1)
        assert (answer.warming, answer.hint, answer.view.players[0].hinted) == (True, None, False)
        host.move(view.id, 1, "hold 55")
        release.set()
        with pytest.raises(CoachError, match="out of memory"):
            host.warmup.ready(YACHT, 60)
    assert host.warmup.ready(YACHT, 60)


def test_computers_play_a_game_by_themselves_and_keep_a_tally(host, open_host, pace):
    pace(0)
    view = host.start(CRAG, [EXPERT, EXPERT, Entrant("Hal", "Beginner"), Entrant(bot="regular")])
    view = wait_for(host, view.id, lambda view: view.finished)
    assert [player.name for player in view.players] == ["Expert", "Expert 2", "Hal", "Regular"]
    assert [player.wins > 0 for player in view.players] == [p.place == 1 for p in view.players]
    assert (view.undo, open_host().view(view.id), host.home().names) == (False, view, ["You"])


def test_the_expert_plays_the_best_moves_on_the_dice_that_a_person_would_get(host, pace):
    with patch("rollwise.host.laying.new_seed", return_value=bytes(32)):
        computer, person = host.start(CRAG, [EXPERT]), host.start(CRAG, ["Ann"])
    while not person.finished:
        position = {"rolls_left": person.rolls_left, "open": list(person.previews)}
        move = rollwise.advise(CRAG, person.dice, **position).best if person.dice else "roll"
        person = host.move(person.id, person.version, move)
    computer = host.skip(computer.id)
    assert (computer.players[0].scores, computer.best) == (person.players[0].scores, None)


def test_nobody_moves_for_a_computer_but_a_score_can_be_taken_back_before_it_rolls(host, pace):
    pace(0, undo=600)
    view = take_turn(host, host.start(CRAG, ["Ann", EXPERT]), "crag", "112")
    assert (view.computer, view.moves) == (True, ["undo"])
    for move in ("roll", "leave"):
        with pytest.raises(WrongSeatError, match="Expert is a computer"):
            host.move(view.id, 2, move)
    time.sleep(0.2)
    host.move(view.id, 2, "undo")
    host.move(view.id, 3, "score ones")
    view = host.skip(view.id)
    assert (view.seat, view.round, view.undo) == (0, 2, False)
    with pytest.raises(WrongSeatError):
        host.move(view.id, view.version, "undo")


def test_a_computers_hold_is_shown_before_it_rolls_without_a_new_version(host, pace, monkeypatch):
    monkeypatch.setattr(computers, "TIME_TO_LOOK", 0)
    with patch("rollwise.rules.referee.throw", return_value=(5, 2, 5)):
        view = wait_for(
            host, host.start(CRAG, [Entrant(bot="beginner")]).id, lambda view: view.thought
        )
    assert (view.version, view.thought.holding) == (1, (0, 2))


def test_a_computer_carries_on_after_a_restart(host, open_host, pace):
    view = host.start(CRAG, [EXPERT, "Ann"])
    host.close()
    pace(0)
    assert wait_for(open_host(), view.id, lambda view: view.seat == 1).players[0].scores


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


def test_a_computer_that_fails_says_so_and_holds_up_no_other(host, pace):
    pace(0)
    with patch.dict("rollwise.coach.bots.BOTS", beginner=lambda situation: 1 / 0):
        stuck = host.start(CRAG, [Entrant(bot="beginner")])
        assert "division" in wait_for(host, stuck.id, lambda view: view.thought).thought.problem
        wait_for(host, host.start(CRAG, [Entrant(bot="regular")]).id, lambda view: view.finished)
    assert host.skip(stuck.id).finished
