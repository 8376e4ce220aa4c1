"""Turns of real dice that are entered as points."""

import pytest

import rollwise
from rollwise.host.study.review import review_of
from rollwise.rules.dice import distinct_rolls
from rollwise.rules.notation.record import write_record
from rollwise.rules.notation.record_reader import read_records
from rollwise.rules.rulesets.catalog import built_in_games
from rollwise.rules.sheet import Sheet
from tests.support.dice import CRAG, PERFECT_CRAG, YACHT, enter

AMERICAN = rollwise.load_rules("american")


@pytest.mark.parametrize("rules", built_in_games(), ids=lambda rules: rules.key)
def test_a_row_offers_just_what_some_dice_pay(rules):
    sheets = [Sheet(rules)]
    if rules.repeat:
        sheets.append(sheets[0].write(rules.category("yacht"), 50, 0))
        sheets.append(sheets[1].write(rules.category("fours"), 8, 0))
    for sheet in sheets:
        paid = {
            (key, (points, rules.extra_for(dice, sheet.extra_due)))
            for dice in distinct_rolls(rules.dice)
            for key, points in sheet.options(dice).items()
        }
        assert {(key, each) for key, entries in sheet.pad.items() for each in entries} == paid


def test_points_mix_with_dice_and_the_bonuses_follow(host, open_host, other):
    view = host.start(AMERICAN, ["Ann"], real=True)
    assert view.pad["fives"] == [(points, 0) for points in range(0, 30, 5)]
    view = enter(host, view, "score yacht 50", "score sixes 30+100", "final 55512", "score fives")
    view = enter(host, view, "score fours 12", "undo", "score fours 120")
    ann = view.players[0]
    assert (ann.scores["fours"], ann.bonus, ann.total) == (20, 35, 350)
    assert open_host().view_game(view.id) == view
    text = write_record(host.game_record(view.id))
    assert "Ann: score yacht 50\nAnn: score sixes 30+100\nAnn: final 12555 score fives\n" in text
    assert other.import_games(text.encode()).added == [view.id]
    assert other.view_game(view.id).players[0].total == 350


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["score fives 14"], "Fives cannot pay 14. It can pay 0, 5, 10, 15, 20 or 25."),
        (["score full house 30"], "It can pay 0 or 25."),
        (["score fives 25+100"], "cannot pay 25\\+100"),
        (["score fives 5", "score fives 10"], "already filled"),
        (["final 55512", "score fives 10"], "15"),
        (["final 55512", "score fives 10+5"], "pays 15"),
        (["score fives"], "first roll"),
    ],
)
def test_points_that_cannot_be_are_refused(host, moves, cause):
    view = enter(host, host.start(AMERICAN, None, real=True), *moves[:-1])
    with pytest.raises(rollwise.IllegalMoveError, match=cause):
        enter(host, view, moves[-1])
    assert host.view_game(view.id) == view


def test_rolled_dice_cannot_be_passed_over_for_points(host):
    with pytest.raises(rollwise.IllegalMoveError, match="real dice"):
        enter(host, host.start(YACHT, None), "score yacht 50")


def test_points_are_corrected_and_trade_rows_with_dice(host):
    view = host.start(YACHT, None, real=True)
    view = enter(host, view, "score fives 15", "final 44555", "score fours")
    view = host.correct_turn(view.id, view.version, 0, 1, [], "fives", 20)
    assert view.players[0].scores == {"fives": 20, "fours": 8}
    view = host.correct_turn(view.id, view.version, 0, 1, [], "fours", 12)
    assert view.players[0].scores == {"fours": 12, "fives": 15}
    for correction, cause in [
        ((1, [], "fours", 13), "cannot pay 13"),
        ((2, [], "fives", 5), "entered as dice"),
    ]:
        with pytest.raises(rollwise.IllegalMoveError, match=cause):
            host.correct_turn(view.id, view.version, 0, *correction)


def test_a_refused_correction_names_the_later_round_that_it_would_break(host):
    view = host.start(AMERICAN, None, real=True)
    view = enter(host, view, "final 12346", "score chance", "final 44444", "score ones")
    with pytest.raises(rollwise.IllegalMoveError, match="entered for round 2 could not"):
        host.correct_turn(view.id, view.version, 0, 1, ["66666"], "yacht")


def test_a_turn_with_no_dice_is_not_graded_and_the_review_says_so(host, solved_cache):
    view = enter(host, host.start(CRAG, None, real=True), "score crag 50")
    for key, dice in list(PERFECT_CRAG.items())[1:]:
        view = enter(host, view, f"final {dice}", f"score {key}")
    (player,) = review_of(*read_records(write_record(host.game_record(view.id)).encode())).players
    assert (player.moments[0].move, player.score) == (None, 244)
    assert player.mean + player.luck - player.lost == pytest.approx(244, abs=1e-3)
    assert "Not graded, and counted as luck: 1 turn entered as points." in player.headline
    assert host.graded_history("You", "crag").games[0].lost is None


def test_a_game_in_which_points_were_taken_back_can_be_imported(host, other):
    view = enter(host, host.start(CRAG, None, real=True), "score fives 5", "undo", "roll 125")
    view = enter(host, view, "score ones", "undo", "hold none roll 444", "score fours")
    other.import_games(write_record(host.game_record(view.id)).encode())
    assert other.view_game(view.id).players[0].scores == {"fours": 12}


def test_a_turn_of_points_is_not_traded_into_another_row(host):
    view = enter(host, host.start(CRAG, None, real=True), "score fives 15", "score sixes 12")
    with pytest.raises(rollwise.IllegalMoveError, match="cannot be traded"):
        host.correct_turn(view.id, view.version, 0, 1, [], "sixes", 18)


def test_a_correction_reads_an_extra_bonus_as_a_move_does(host):
    view = enter(host, host.start(AMERICAN, None, real=True), "score yacht 50", "score fours 4")
    assert host.correct_turn(view.id, view.version, 0, 2, [], "fours", 120).players[0].extra == 100


def test_every_notice_tells_of_an_extra_bonus(host):
    view = host.start(AMERICAN, None, real=True)
    view = enter(host, view, "score yacht 50", "score fours 20+100")
    assert "extra bonus of 100" in view.latest.news
    mended = host.correct_turn(view.id, view.version, 0, 2, [], "fives", 25, 100)
    assert mended.latest.news.endswith("25 in Fives, with an extra bonus of 100.")
