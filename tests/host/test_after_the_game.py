import csv
import io
import json
import random
from unittest.mock import patch

import pytest

import rollwise
from rollwise.coach.puzzles import make_puzzle, tempting_move
from rollwise.host.background import grading
from rollwise.host.errors import CoachError
from rollwise.host.records.backup import Restored
from rollwise.host.study.review import review_of
from rollwise.host.tables.seating import Entrant
from rollwise.host.tables.visitor import LOCAL
from rollwise.host.warmup import Working
from rollwise.rules.notation.record import write_record
from rollwise.rules.notation.record_reader import read_records
from tests.support.dice import (
    CRAG,
    DATA,
    PERFECT_CRAG,
    PERFECT_YACHT,
    YACHT,
    play_out,
    restore,
    rolled,
    take_turn,
)
from tests.support.matches import dice_code

pytestmark = pytest.mark.usefixtures("solved_cache")
GAMES = DATA / "games"
POOR = {**PERFECT_CRAG, "crag": "112"}


def finish(host, view, choose=lambda moves: moves[0]):
    while not view.finished:
        view = host.make_move(view.id, view.version, choose(view.moves))
    return view


@pytest.mark.parametrize(
    ("name", "expected"), json.loads((GAMES / "reviews.json").read_text()).items()
)
def test_reviews_match_an_independent_solver_and_add_up(name, expected):
    (record,) = read_records((GAMES / name).read_bytes())
    review = review_of(record)
    for player, right in zip(review.players, expected, strict=True):
        assert {key: getattr(player, key) for key in right} == pytest.approx(right, abs=1e-3)
        assert player.mean + player.luck - player.lost == pytest.approx(player.score, abs=1e-3)
        costs = sorted((moment.cost for moment in player.moments if moment.better), reverse=True)
        assert [player.moments[place].cost for place in player.costliest] == costs[:3]
        for place, moment in enumerate(player.moments):
            assert bool(moment.reason or moment.gamble) == (
                moment.cost >= review.thresholds["inaccuracy"] or place == player.best_find
            )


def test_a_score_taken_back_is_not_graded():
    clean = (GAMES / "crag-1.txt").read_text()
    slipped = clean.replace("roll 125 hold 5", "roll 125 score crag undo hold 5")
    reviews = [review_of(*read_records(text.encode())) for text in (clean, slipped)]
    assert reviews[0] == reviews[1]


@pytest.fixture
def exported(host):
    """A game in play, a finished one, and the text of both."""
    view = take_turn(
        host, host.start(CRAG, ["A, B: C", "Bo", Entrant("Hal", "regular")], 1), "ones", "112"
    )
    view = host.make_move(view.id, view.version, "undo")
    host.warm_up(CRAG)
    view = host.hint(view.id, view.version).view
    view = host.make_move(view.id, view.version, "leave", seat=0)
    done = finish(host, host.start(YACHT, ["Zoë"]), random.Random(1).choice)
    return view, done, host.export_games()


def test_export_seals_only_the_finished_game(host, exported):
    _, done, text = exported
    assert text.count("seed:") == 1
    assert host.view_game(done.id).sealed


def test_import_loses_nothing(host, other, exported):
    view, done, text = exported
    assert other.import_games(text.encode()).added == [view.id, done.id]
    assert other.view_game(view.id).players == view.players
    assert other.view_game(view.id).seed_hash is None
    assert other.game_record(done.id).seed.hex() == host.view_game(done.id).seed
    assert finish(
        other,
        other.skip_computers(
            other.make_move(view.id, other.view_game(view.id).version, "leave").id
        ),
    ).finished


def test_import_adds_nothing_twice(host, other, exported):
    _, done, text = exported
    other.import_games(text.encode())
    without_id = write_record(host.game_record(done.id)).replace("id:", "#")
    for place in (host, other):
        report = place.import_games((text + without_id).encode())
        assert (report.added, report.known) == ([], 3)


def test_a_refused_game_stores_nothing_and_imports_have_their_own_best(host):
    good = (GAMES / "yacht-dice-2.txt").read_text()
    bad = good.replace("Ann", "Ghost").replace("score threes", "score yacht")
    report = host.import_games((bad + good + good).encode())
    assert (len(report.added), report.known, report.refused) == (
        1,
        1,
        ["Line 16: Yacht is already filled."],
    )
    assert host.home().names == ["You", "Ann"]
    assert (host.view_game(report.added[0]).best, host.start(YACHT, ["Ann"]).best) == (296, None)


def test_names_stay_text_in_a_spreadsheet(host):
    names = ["=1+1", "@x", "007", "Zoë", 'A, "B"']
    play_out(host, host.start(CRAG, names), *[POOR] * 5)
    rows = csv.DictReader(io.StringIO(host.export_results().removeprefix("\ufeff")))
    assert [row["player"] for row in rows] == ["'=1+1", "'@x", "'007", "Zoë", 'A, "B"']


def test_history_sets_a_players_figures_beside_best_play(host):
    play_out(host, host.start(YACHT, None), {**PERFECT_YACHT, "chance": "11112"})
    view = host.make_move(host.start(YACHT, None).id, 0, "roll")
    host.warm_up(YACHT)
    host.hint(view.id, 1)
    view = host.make_move(view.id, host.make_move(view.id, 2, "score ones").version, "undo")
    aided = finish(host, view)
    page = host.graded_history("you", "yacht-dice")
    assert (page.played, page.best, page.mean) == (2, 351, (351 + aided.players[0].total) / 2)
    assert [game.marks for game in page.games] == [["hints"], []]
    assert sum(row.own for row in page.rows) == pytest.approx(page.mean)
    assert {row.name: round(row.best, 1) for row in page.rows}["Yacht"] == 15.9
    assert sum(page.losses.values()) == pytest.approx(sum(game.lost for game in page.games) / 2)
    assert sum(host.faces().counts) == 2 * 13 * 5
    host.delete_game(page.games[1].id)
    page = host.graded_history("", "")
    assert (page.best, page.best_unaided) == (aided.players[0].total, None)


def test_history_names_the_costliest_kind_of_decision(host):
    host.import_games((GAMES / "crag-1.txt").read_bytes())
    losses = [
        (kind, round(lost)) for kind, lost in host.graded_history("Ann", "crag").losses.items()
    ]
    assert losses == [
        ("choosing where to take a zero", 21),
        ("rolling on instead of scoring", 11),
        ("holding the wrong dice", 2),
    ]


@pytest.fixture
def annie_and_ann(host):
    """Annie's solo game, and one that Ann lost to Bo."""
    solo = play_out(host, host.start(CRAG, ["Annie"]), PERFECT_CRAG)
    duel = play_out(host, host.start(CRAG, ["Ann", "Bo"]), POOR, PERFECT_CRAG)
    return solo, duel


def test_a_rename_or_a_merge_that_would_mix_players_up_is_refused(host, annie_and_ann):
    with pytest.raises(rollwise.UnreadableError, match="Merge the two"):
        host.rename_player("Annie", "ann")
    with pytest.raises(rollwise.UnreadableError, match="played each other"):
        host.merge_player("Ann", "Bo")


def test_players_are_merged_and_renamed(host, annie_and_ann):
    host.merge_player("Annie", "Ann")
    host.rename_player("Ann", "Anna")
    page = host.graded_history("Anna", "crag")
    assert (page.played, page.best, page.wins, page.contests) == (2, 244, 0, 1)
    assert [seat.name for seat in host.home().games[1].players] == ["Anna", "Bo"]


def test_a_deleted_players_solo_games_go_and_the_others_stay(host, annie_and_ann):
    solo, duel = annie_and_ann
    host.merge_player("Annie", "Ann")
    host.delete_player("Ann")
    assert [player.name for player in host.view_game(duel.id).players] == ["Former player 1", "Bo"]
    assert (host.graded_history("Bo", "crag").wins, host.home().names) == (1, ["You", "Bo"])
    with pytest.raises(rollwise.RollwiseError, match="no such game"):
        host.view_game(solo.id)
    for name in ("Bo", "You"):
        host.delete_player(name)
    assert host.start(CRAG, None).players[0].name == "You"


def test_a_mistake_returns_when_missed_and_retires_when_mastered(host):
    host.import_games((GAMES / "crag-1.txt").read_bytes())
    host.warm_up(CRAG)

    host.graded_history("Ann", "crag")
    began = host.clock.now()

    def at(days, move=...):
        host.clock.turn(max(0, began + days * 86400 - host.clock.now()))
        puzzle = host.next_puzzle("Ann", "crag").puzzle
        return sorted(puzzle.dice) if move is ... else host.answer_puzzle("crag", puzzle, move)

    assert at(0) == [1, 3, 5]  # the costliest
    missed = at(0, "score low-straight")
    assert (missed.right, missed.hint) == (False, None)
    assert at(0) == [4, 5, 6]
    for days in (1, 3):
        assert at(days, "score odd-straight").right
        assert at(days + 0.5) == [4, 5, 6]
    assert "mastered" in at(7, "score odd-straight").words
    assert at(999) == [4, 5, 6]
    assert at(999, None).hint.category == "high-straight"


@pytest.mark.parametrize("rules", [CRAG, YACHT], ids=["crag", "yacht-dice"])
def test_in_a_made_up_puzzle_the_tempting_move_is_a_mistake(rules):
    for seed in range(10):
        situation, _ = make_puzzle(rules, random.Random(seed))
        costs = {move: cost for move, _, cost in rollwise.advise(situation).moves}
        assert costs[str(tempting_move(situation))] >= 2


def test_the_same_dice_come_again_elsewhere_and_do_not_count_for_best(host, other):
    first = finish(host, host.start(YACHT, None))
    total = first.players[0].total
    code = dice_code("yacht-dice", bytes.fromhex(host.seal_game(first.id).seed), total)
    again = finish(other, other.start_shared_dice(code=f"Try this: {code}. Good luck!"))
    assert again.players[0].scores == first.players[0].scores
    assert again.players[0].remark == f"The score to beat was {total}"
    assert "retry" not in again.game.marks
    assert "retry" in host.start_shared_dice(code=code).game.marks
    assert (other.start(YACHT, None).best, sum(other.faces().counts)) == (None, 0)


def test_a_backup_moves_everything_and_restoring_loses_nothing(host, other, tmp_path):
    best = play_out(host, host.start(YACHT, ["Ann"]), PERFECT_YACHT)
    going = host.make_move(host.rematch(best.id).id, 0, "roll")
    host.graded_history("Ann", "yacht-dice")
    local = other.start(CRAG, ["Zed"])
    host.back_up_to(tmp_path / "one")
    assert restore(other, tmp_path / "one") == Restored(2, 0)
    assert restore(other, tmp_path / "one") == Restored(0, 2)
    assert (other.view_game(going.id), other.view_game(local.id)) == (going, local)
    assert (
        other.graded_history("Ann", "yacht-dice").games
        == host.graded_history("Ann", "yacht-dice").games
    )


def test_a_later_backup_carries_a_game_on_unless_it_went_differently_here(host, other, tmp_path):
    best = play_out(host, host.start(YACHT, ["Ann"]), PERFECT_YACHT)
    going = host.make_move(host.rematch(best.id).id, 0, "roll")
    host.back_up_to(tmp_path / "one")
    restore(other, tmp_path / "one")
    going = host.make_move(going.id, 1, "hold none")
    host.back_up_to(tmp_path / "two")
    assert restore(other, tmp_path / "two") == Restored(1, 1)
    assert other.view_game(going.id) == going
    host.make_move(going.id, 2, "score ones")
    kept = other.make_move(going.id, 2, "score twos")
    host.back_up_to(tmp_path / "three")
    assert restore(other, tmp_path / "three").differing == [going.id]
    assert other.view_game(going.id) == kept


def test_a_backup_that_cannot_be_written_or_read_is_refused(host, other, tmp_path):
    host.back_up_to(tmp_path / "one")
    with pytest.raises(rollwise.RollwiseError, match="there already"):
        host.back_up_to(tmp_path / "one")
    with pytest.raises(rollwise.RollwiseError, match="There is no folder"):
        host.back_up_to(tmp_path / "nowhere" / "one")
    with pytest.raises(
        rollwise.RollwiseError, match=r"crag-1\.txt: That file is damaged, or .* backup"
    ):
        restore(other, GAMES / "crag-1.txt")


def test_a_reviews_reason_answers_the_move_that_was_played(host):
    host.warm_up(CRAG)
    view = play_out(host, take_turn(host, host.start(CRAG, None), "ones", "456"), PERFECT_CRAG)
    assert (
        "High straight pays 20, and Ones pays nothing"
        in host.review(view.id).players[0].moments[1].reason
    )


def test_a_later_record_extends_an_imported_game_and_a_backup_makes_it_count(host, other, tmp_path):
    host.rename_player("You", "Ann")
    view = take_turn(host, host.start(YACHT, None), "ones", "11111")
    early = host.export_games()
    play_out(host, view, PERFECT_YACHT)
    for text in (early, host.export_games()):
        assert other.import_games(text.encode()).added == [view.id]
    assert other.view_game(view.id).finished
    clash = other.import_games(early.replace("ones", "yacht").encode())
    assert "with other moves" in clash.refused[0]
    host.back_up_to(tmp_path / "saved")
    assert restore(other, tmp_path / "saved") == Restored(1, 0)
    assert other.start(YACHT, ["Ann"]).best == 375


def test_on_a_new_computer_the_first_player_is_restored_too(host, other, tmp_path):
    host.rename_player("You", "Ann")
    play_out(host, host.start(YACHT, None), PERFECT_YACHT)
    host.back_up_to(tmp_path / "saved")
    restore(other, tmp_path / "saved")
    assert (other.home().names, other.start(YACHT, None).best) == (["Ann"], 375)


@pytest.mark.parametrize("dice", [None, "124"])
def test_a_players_own_target_goes_with_the_record(host, other, dice):
    view = host.set_target(host.start(CRAG, None).id, 150)
    view = host.set_target((rolled(host, view, dice) if dice else view).id, 180)
    other.import_games(host.export_games().encode())
    assert (other.view_game(view.id).target, other.view_game(view.id).game.own_target) == (
        180,
        True,
    )
    assert other.table(LOCAL, view.id).position.chased == ((150, 180) if dice else (180,))


def test_a_review_that_the_coach_cannot_give_does_not_cost_undo(host):
    view = play_out(host, host.start(CRAG, None), POOR)
    failure = CoachError("It has not been downloaded.")
    with (
        patch.object(host.solver, "ask_with_tables", side_effect=failure),
        pytest.raises(CoachError),
    ):
        host.review(view.id)
    with patch.object(host.solver, "ask_with_tables", return_value=Working()):
        host.review(view.id)
    assert host.view_game(view.id).viewer.undo
    host.warm_up(CRAG)
    host.review(view.id)
    assert host.view_game(view.id).sealed


def test_a_game_whose_grading_fails_unexpectedly_holds_up_no_other(host):
    def fail_for_ann(warmup, record, is_sealed, grade=grading._grades):
        return 1 / 0 if record.players == ("Ann",) else grade(warmup, record, is_sealed)

    host.warm_up(CRAG)
    with patch.object(grading, "_grades", fail_for_ann):
        for name in ("Bo", "Ann", "Cy"):
            play_out(host, host.start(CRAG, [name]), POOR)
        host.clock.turn(30)
        play_out(host, host.start(CRAG, ["Dee"]), POOR)
        host.clock.turn(30)
        lost = [host.history(name, "crag").games[0].lost for name in ("Ann", "Bo", "Cy", "Dee")]
    assert [each is None for each in lost] == [True, False, False, False]
