import pytest

import rollwise
from rollwise.host.study.review import review_of
from rollwise.host.tables.seating import Entrant
from rollwise.rules.notation.record import write_record
from rollwise.rules.notation.record_reader import read_records
from tests.support.dice import CRAG, PERFECT_CRAG, PERFECT_YACHT, YACHT, enter, take_turn


def fill(host, view, sheet):
    for key, dice in sheet.items():
        view = enter(host, view, f"final {dice}", f"score {key}")
    return view


def mend(host, view, seat, round, rolls, category):
    return host.correct_turn(view.id, view.version, seat, round, rolls, category)


def test_the_final_roll_is_enough_and_the_game_has_a_best_of_its_own(host, solved_cache):
    view = enter(host, host.start(CRAG, None, real=True), "final 155", "final 355")
    assert (view.real, view.previews["crag"], view.rolls_left, view.seed_hash) == (
        True,
        50,
        0,
        None,
    )
    view = fill(host, view, PERFECT_CRAG)
    assert (view.best, view.new_best, host.start(CRAG, None).best) == (244, True, None)
    again = host.rematch(view.id)
    assert (again.real, again.best) == (True, 244)
    page = host.history("You", "crag")
    assert (page.best, page.best_real, page.games[0].marks) == (None, 244, ["real dice"])
    assert sum(host.faces().counts) == 0


def test_every_roll_gives_hints_and_grades_holds_and_a_final_grades_only_the_row(
    host, solved_cache
):
    host.warm_up(CRAG)
    view = enter(host, host.start(CRAG, None, real=True), "roll 525")
    assert host.hint(view.id, view.version).hint.hold == [0, 2]
    view = enter(host, view, "hold 2 roll 622", "score twos")
    assert view.players[0].entries[0].rolls == ((5, 2, 5), (6, 2, 2))
    view = fill(host, view, {key: dice for key, dice in PERFECT_CRAG.items() if key != "twos"})
    text = write_record(host.game_record(view.id))
    assert "You: roll 255 hold 2 roll 226 score twos\nYou: final 166 score crag\n" in text
    (player,) = review_of(*read_records(text.encode())).players
    moves = [moment.move for moment in player.moments[:6]]
    assert moves == [None, "hold 2", None, "score twos", None, "score crag"]
    assert player.mean + player.luck - player.lost == pytest.approx(player.score, abs=1e-3)


def test_a_correction_checks_the_whole_game_again_and_outlives_a_restart(host, open_host):
    view = host.start(CRAG, ["Ann", "Bo"], real=True)
    view = enter(
        host, view, "roll 525", "hold 55 roll 355", "score crag", "final 124", "score ones"
    )
    view = enter(host, view, "final 444", "score fives", "undo", "score fours", "roll 126")
    view = mend(host, view, 0, 1, ["523", "554"], "fives")
    view = mend(host, view, 1, 2, ["226"], None)
    assert (view.players[0].scores, view.dice) == ({"fives": 10, "fours": 12}, [2, 2, 6])
    view = mend(host, view, 0, 2, ["555"], "fives")  # so round 1 gets Fours
    assert view.players[0].scores == {"fours": 4, "fives": 15}
    assert open_host().view_game(view.id) == view
    text = write_record(host.game_record(view.id))
    assert "Ann: roll 235 hold 5 roll 455 score fours" in text
    assert host.import_games(text.encode()).known == 1


def test_a_correction_after_the_end_moves_the_bonus_and_the_best(host):
    sheet = {**PERFECT_YACHT, "fives": "11111", "sixes": "11111"}
    view = fill(host, host.start(YACHT, None, real=True), sheet)
    assert (view.players[0].bonus, view.best) == (0, 285)
    view = mend(host, view, 0, 6, ["66666"], "sixes")
    assert (view.players[0].bonus, view.best) == (35, 350)
    view = mend(host, host.seal_game(view.id), 0, 5, ["55555"], "fives")
    assert (view.best, view.sealed, view.viewer.undo) == (375, True, False)


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        ((0, 2, ["123"], "ones"), "Nothing has been entered"),
        ((3, 1, ["123"], "ones"), "no such seat"),
        ((0, 1, ["123", "123"], "ones"), "Give the dice"),
        ((0, 1, ["123"], None), "and a category"),
        ((0, 1, ["127"], "ones"), "1 to 6"),
        ((0, 1, ["123"], "wons"), "Did you mean"),
    ],
)
def test_a_correction_that_cannot_be_changes_nothing(host, correction, cause):
    view = enter(host, host.start(CRAG, None, real=True), "final 111", "score ones")
    with pytest.raises(rollwise.RollwiseError, match=cause):
        mend(host, view, *correction)
    assert host.view_game(view.id) == view


def test_rolled_and_real_dice_do_not_mix(host):
    rolled = take_turn(host, host.start(CRAG, None), "ones", "112")
    for attempt, cause in [
        (lambda: enter(host, rolled, "final 666"), "Rollwise throws"),
        (lambda: mend(host, rolled, 0, 1, ["111"], "ones"), "real dice"),
        (lambda: enter(host, host.start(CRAG, None, real=True), "roll"), "say what they show"),
        (
            lambda: enter(host, host.start(CRAG, None, real=True), "roll 125", "hold 5 roll 123"),
            "lacks",
        ),
        (lambda: host.start(CRAG, [Entrant(bot="expert")], real=True), "cannot throw"),
    ]:
        with pytest.raises(rollwise.RollwiseError, match=cause):
            attempt()
