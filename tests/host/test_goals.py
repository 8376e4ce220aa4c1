"""Playing to beat a Best or to win: hints, the meter, the champion and the review."""

from itertools import pairwise
from unittest.mock import patch

import pytest

import rollwise
from rollwise.host.study.review import review_of
from rollwise.host.tables.seating import Entrant
from rollwise.rules.notation.record import write_record
from rollwise.rules.notation.record_reader import read_records
from rollwise.solver import duel
from rollwise.solver.target import targets_of
from tests.support.dice import CRAG, PERFECT_CRAG, play_out, rolled, take_turn
from tests.support.waiting import until

pytestmark = pytest.mark.usefixtures("solved_cache")


@pytest.fixture(autouse=True)
def nothing_solved_yet(host, solved_cache, monkeypatch):
    targets_of.cache_clear()
    monkeypatch.setattr(duel, "kept", duel.Kept())
    host.warm_up(CRAG)


def until_sixes(host, view):
    for key in list(PERFECT_CRAG)[:-1]:
        view = take_turn(host, view, key, PERFECT_CRAG[key])
    return view  # on 226


def all_but_crag_and_sixes(host, view):
    for key in PERFECT_CRAG:
        if key not in ("crag", "sixes"):
            view = take_turn(host, view, key, PERFECT_CRAG[key])
    return view  # on 176


def finished(ask):
    """A real process solves it, which no clock can hurry."""
    return until(ask, lambda answer: answer.progress is None)


def test_the_meter_follows_the_best_and_then_a_target_that_outlives_a_restart(host, open_host):
    assert host.chances(host.start(CRAG, None).id).words == "No Best to beat yet."
    play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "sixes": "661"})
    view = until_sixes(host, host.start(CRAG, None))
    three_sixes = (11 / 36) ** 3
    assert host.chances(view.id).chances == [pytest.approx(three_sixes)]
    assert host.chances(view.id).words == "New Best (239): 2.9% chance"
    host.set_target(view.id, 226)
    assert open_host().chances(view.id).words == "Target (226): certain"
    assert host.set_target(view.id, None).target == 239
    assert host.make_move(
        view.id, view.version, "roll"
    ).dice  # none of that spoils a move on its way


@pytest.mark.parametrize(("names", "target"), [(["A"], 0), (["A"], 245), (["A", "B"], 100)])
def test_a_target_that_cannot_be_is_refused(host, names, target):
    with pytest.raises(rollwise.IllegalMoveError, match="A target is"):
        host.set_target(host.start(CRAG, names).id, target)


def test_play_goes_on_while_the_table_is_built_and_the_hint_is_for_points_meanwhile(host, warm):
    view = rolled(host, host.set_target(host.start(CRAG, None).id, 183), "336")
    early = host.hint(view.id, view.version, goal="chance").hint
    assert (early.goal, early.progress) == ("points", 0)
    assert "still being worked out" in early.note
    other = rolled(host, host.start(CRAG, None), "336")
    assert host.hint(other.id, 1).hint.goal == "points"
    built = finished(lambda: host.hint(view.id, view.version, goal="chance").hint)
    assert (built.goal, built.options[0].chance) == ("target", "16.1%")


def test_a_table_that_cannot_be_built_is_explained_and_points_are_offered(host):
    view = rolled(host, host.set_target(host.start(CRAG, None).id, 183), "336")
    with patch("rollwise.solver.worker_process.fetch_chances", side_effect=OSError("No room.")):
        advice = finished(lambda: host.hint(view.id, view.version, goal="chance").hint)
    assert (advice.goal, advice.note[-34:]) == ("points", "No room. So this plays for points.")


@pytest.fixture
def torn(host):
    """The target wants all the dice rolled, and points want 4 and 5 held."""
    view = rolled(host, all_but_crag_and_sixes(host, host.start(CRAG, None)), "145")
    return host.set_target(view.id, 182)


def test_hints_follow_the_goal_and_each_goal_mentions_the_other(host, torn):
    for_target, for_points = (
        host.hint(torn.id, torn.version, goal=goal).hint for goal in ("chance", "points")
    )
    safe, rich = for_target.options[0], for_points.options[0]
    assert (safe.move, rich.move) == ("hold none", "hold 45")
    assert for_target.note.startswith(f"“{rich.label}” averages")
    assert for_points.note.startswith(f"“{safe.label}” averages")
    said = f"{for_target.reason} {for_target.outlook} {for_target.note}"
    assert [
        said.count(each.chance)
        for each in for_target.options
        if each.move in (safe.move, rich.move)
    ] == [1, 1]
    agreed = host.hint(torn.id, host.set_target(torn.id, 226).version, goal="chance").hint
    assert agreed.outlook == f"The chance of reaching 226 is {agreed.options[0].chance}."


def test_warnings_follow_the_goal(host, torn):
    def warning(move, goal):
        return host.hint(torn.id, torn.version, move, goal=goal).warning

    assert warning("hold none", "chance") is None
    assert "points worse" in warning("hold none", "points")
    assert "lowers the chance of reaching 182" in warning("hold 45", "chance")


def test_a_hint_for_a_settled_target_plays_for_points(host, torn):
    rich = host.hint(torn.id, torn.version).hint.options[0]
    settled = host.hint(torn.id, host.set_target(torn.id, 176).version, goal="chance").hint
    assert (settled.goal, settled.options[0]) == ("points", rich)
    assert settled.note == "This plays for points, as reaching 176 is certain."


def test_the_win_bar_is_an_estimate_until_the_duel_is_solved(host, warm):
    view = host.start(CRAG, ["Ann", "Bo"])
    assert host.chances(view.id).words == "To win, roughly: Ann 50% · Bo 50%"
    for key in list(PERFECT_CRAG)[7:]:
        view = take_turn(host, take_turn(host, view, key, "123"), key, "124")
    early = host.chances(view.id)
    exact = finished(lambda: host.chances(view.id))
    assert (early.exact, exact.exact) == (False, True)
    assert exact.chances == pytest.approx(early.chances, abs=0.015)


def test_the_win_bar_adds_up_and_names_three_who_are_still_playing(host):
    view = rolled(host, host.start(CRAG, list("ABCDE")), "661")
    host.make_move(view.id, view.version, "leave", seat=1)
    odds = host.chances(view.id)
    assert (sum(odds.chances), odds.chances[1], odds.exact) == (
        pytest.approx(1, abs=1e-5),
        0,
        False,
    )
    assert odds.chances[0] > odds.chances[2] == pytest.approx(odds.chances[4])
    seats = [share.seat for share in odds.shares]
    assert (odds.title, len(seats), seats[0], 1 in seats) == ("To win, roughly", 3, 0, False)
    assert (odds.shares[0].name, odds.shares[0].figure) == ("A", f"{odds.chances[0]:.0%}")


def test_the_champion_makes_the_moves_that_the_advice_to_win_gives(host, warm):
    host.dice.seed = bytes(32)
    view = host.skip_computers(
        host.start(CRAG, [Entrant(bot="champion"), Entrant(bot="champion")]).id
    )
    while not view.finished:
        view = host.skip_computers(view.id)
    record, game = host.game_record(view.id), rollwise.new_game(CRAG, ["A", "B"])
    gambles = 0
    for event in record.events[:-1]:
        move, dice = "roll", getattr(event, "dice", None)
        if game.dice:
            held = "".join(sorted(str(dice[at]) for at in event.held)) if dice else ""
            move = f"hold {held or 'none'}" if dice else f"score {event.category}"
            assert move == rollwise.advise(game, to_win=True).best
            gambles += move != rollwise.advise(game).best
        game = game.play(move, dice=dice)
    assert gambles
    grades = {moment.grade for player in review_of(record).players for moment in player.moments}
    assert grades <= {None, "best", "fine", "good gamble"}


def go_for_a_six(host, view):
    """Rolls them all for the one 6 that is enough, rather than hold 4 and 5 for Crag."""
    view = rolled(host, view, "145")
    host.dice.set("116")
    view = host.make_move(view.id, view.version, "hold none")
    return take_turn(host, host.make_move(view.id, view.version, "score sixes"), "crag", "112")


@pytest.fixture
def plain(host):
    """The same moves with nothing to chase."""
    return go_for_a_six(host, all_but_crag_and_sixes(host, host.start(CRAG, ["Bo"])))


@pytest.fixture
def for_best(host):
    best = {**PERFECT_CRAG, "crag": "112", "sixes": "611", "ones": "112"}  # 181
    play_out(host, host.start(CRAG, None), best)
    return go_for_a_six(host, all_but_crag_and_sixes(host, host.start(CRAG, None)))


def test_a_gamble_for_the_best_or_a_target_is_no_mistake_but_still_costs_points(
    host, plain, for_best
):
    aimed = all_but_crag_and_sixes(host, host.set_target(host.start(CRAG, ["Cy"]).id, 182))
    aimed = go_for_a_six(host, aimed)
    (exported,) = read_records(write_record(host.game_record(aimed.id)).encode())

    graded = host.review(plain.id).players[0]
    assert graded.moments[-5].grade in ("mistake", "blunder")
    for review in (host.review(for_best.id), review_of(exported)):
        player = review.players[0]
        assert (player.moments[-5].grade, player.moments[-5].better) == ("good gamble", None)
        assert player.moments[-5].gamble.endswith("for “Hold 4, 5”.")
        assert (player.lost, player.luck) == pytest.approx((graded.lost, graded.luck))
    assert review.swings.turns[-1].chances == [1]


def test_a_gamble_is_set_as_no_puzzle_and_only_an_answer_drops_it(host, plain, for_best):
    passed_over = []

    def moves_set_as_puzzles(name):
        host.graded_history(name, "crag")
        while True:
            page = host.next_puzzle(name, "crag")
            host.clock.turn(1)
            assert host.next_puzzle(name, "crag").puzzle.passed_over == page.puzzle.passed_over
            passed_over.extend(each.game_id for each in page.puzzle.passed_over)
            host.answer_puzzle("crag", page.puzzle, None)
            if not page.puzzle.source:
                return
            yield page.puzzle.source.game_id, page.played

    assert (plain.id, "Roll them all again") in list(moves_set_as_puzzles("Bo"))
    assert (for_best.id, "Roll them all again") not in list(moves_set_as_puzzles("You"))
    assert for_best.id in passed_over
    assert host.next_puzzle("You", "crag").puzzle.passed_over == []


def test_the_review_charts_the_chances_and_names_the_turning_point(host):
    view = host.start(CRAG, ["Ann", "Bo", "Cy"])
    view = take_turn(host, view, "crag", "661")
    view = host.make_move(view.id, view.version, "undo")
    view = host.make_move(view.id, view.version, "score thirteen")
    poor = {**PERFECT_CRAG, "crag": "112"}
    view = play_out(host, view, poor, PERFECT_CRAG, poor)
    swings = host.review(view.id).swings
    assert len(swings.turns) == 1 + 39
    assert swings.turns[0].chances == pytest.approx([1 / 3] * 3, abs=0.01)
    assert swings.turns[-1].chances == [0, 1, 0]
    bo = [turn.chances[1] for turn in swings.turns]
    assert bo[4] - bo[3] == max(after - before for before, after in pairwise(bo))
    assert swings.turning_point == (
        "The turning point came in round 2, when Ann scored 0 in Crag. Bo’s chance of a win went "
        f"from about {bo[3]:.0%} to about {bo[4]:.0%}."
    )


def test_a_player_who_was_out_of_it_is_told_the_winners_turning_point(host):
    view = host.start(CRAG, ["Cy", "Ann", "Bo"])
    view = host.make_move(view.id, view.version, "leave")
    view = play_out(host, view, {}, {**PERFECT_CRAG, "crag": "112"}, PERFECT_CRAG)
    swings = host.review(view.id).swings
    assert swings.by_seat[0] == swings.turning_point != swings.by_seat[1]
