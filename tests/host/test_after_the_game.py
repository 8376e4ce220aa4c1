import csv
import io
import json
import random
from unittest.mock import patch

import pytest

import rollwise
from rollwise.coach.puzzles import make_puzzle, tempting_move
from rollwise.coach.reasons import reason_for
from rollwise.host import archive, players, practice
from rollwise.host.backups import Restored
from rollwise.host.coaching import aim, hint
from rollwise.host.history import faces_rolled, history_of
from rollwise.host.reviews import review_of
from rollwise.host.seating import Entrant
from rollwise.rules.challenge import read_code
from rollwise.rules.record import write_record
from rollwise.rules.record_reader import read_records
from rollwise.store import backup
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

pytestmark = pytest.mark.usefixtures("solved_cache")
GAMES = DATA / "games"
POOR = {**PERFECT_CRAG, "crag": "112"}


def finish(host, view, choose=lambda moves: moves[0]):
    while not view.finished:
        view = host.move(view.id, view.version, choose(view.moves))
    return view


def history(host, player, game):
    while (page := history_of(host, player, game)).ungraded != 0:
        pass
    return page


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
        for moment in player.moments:
            assert bool(moment.reason or moment.gamble) == (
                moment.cost >= review.thresholds["inaccuracy"]
            )


def test_a_score_taken_back_is_not_graded():
    clean = (GAMES / "crag-1.txt").read_text()
    slipped = clean.replace("roll 125 hold 5", "roll 125 score crag undo hold 5")
    reviews = [review_of(*read_records(text.encode())) for text in (clean, slipped)]
    assert reviews[0] == reviews[1]


def test_export_seals_and_import_loses_nothing_and_adds_nothing_twice(host, other):
    for each in (host, other):
        each.leave_computers_to_skip()
    view = take_turn(
        host, host.start(CRAG, ["A, B: C", "Bo", Entrant("Hal", "regular")], 1), "ones", "112"
    )
    view = host.move(view.id, view.version, "undo")
    host.warmup.ready(CRAG, 60)
    view = hint(host, view.id, view.version).view
    view = host.move(view.id, view.version, "leave", seat=0)
    done = finish(host, host.start(YACHT, ["Zoë"]), random.Random(1).choice)
    text = "".join(archive.export_all(host))
    assert text.count("seed:") == 1
    assert host.view(done.id).sealed

    assert archive.import_records(other, text.encode()).added == [view.id, done.id]
    assert other.view(view.id).players == view.players
    assert other.view(view.id).seed_hash is None
    assert archive.sealed_record(other, done.id).seed.hex() == host.view(done.id).seed
    assert finish(
        other, other.skip(other.move(view.id, other.view(view.id).version, "leave").id)
    ).finished
    without_id = write_record(archive.sealed_record(host, done.id)).replace("id:", "#")
    for place in (host, other):
        report = archive.import_records(place, (text + without_id).encode())
        assert (report.added, report.known) == ([], 3)


def test_a_refused_game_stores_nothing_and_imports_have_their_own_best(host):
    good = (GAMES / "yacht-dice-2.txt").read_text()
    bad = good.replace("Ann", "Ghost").replace("score threes", "score yacht")
    report = archive.import_records(host, (bad + good + good).encode())
    assert (len(report.added), report.known, report.refused) == (
        1,
        1,
        ["Line 16: Yacht is already filled."],
    )
    assert host.home().names == ["You", "Ann"]
    assert (host.view(report.added[0]).best, host.start(YACHT, ["Ann"]).best) == (296, None)


def test_names_stay_text_in_a_spreadsheet(host):
    names = ["=1+1", "@x", "007", "Zoë", 'A, "B"']
    play_out(host, host.start(CRAG, names), *[POOR] * 5)
    rows = csv.DictReader(io.StringIO(archive.export_results(host).removeprefix("\ufeff")))
    assert [row["player"] for row in rows] == ["'=1+1", "'@x", "'007", "Zoë", 'A, "B"']


def test_history_sets_a_players_figures_beside_best_play(host):
    play_out(host, host.start(YACHT, None), {**PERFECT_YACHT, "chance": "11112"})
    view = host.move(host.start(YACHT, None).id, 0, "roll")
    host.warmup.ready(YACHT, 60)
    hint(host, view.id, 1)
    view = host.move(view.id, host.move(view.id, 2, "score ones").version, "undo")
    aided = finish(host, view)
    page = history(host, "you", "yacht-dice")
    assert (page.played, page.best, page.mean) == (2, 351, (351 + aided.players[0].total) / 2)
    assert [game.marks for game in page.games] == [["hints"], []]
    assert sum(row.own for row in page.rows) == pytest.approx(page.mean)
    assert {row.name: round(row.best, 1) for row in page.rows}["Yacht"] == 15.9
    assert sum(page.losses.values()) == pytest.approx(sum(game.lost for game in page.games) / 2)
    assert sum(faces_rolled(host).counts) == 2 * 13 * 5
    host.discard(page.games[1].id, even_finished=True)
    page = history(host, "", "")
    assert (page.best, page.best_unaided) == (aided.players[0].total, None)


def test_history_names_the_costliest_kind_of_decision(host):
    archive.import_records(host, (GAMES / "crag-1.txt").read_bytes())
    losses = [(kind, round(lost)) for kind, lost in history(host, "Ann", "crag").losses.items()]
    assert losses == [
        ("choosing where to take a zero", 21),
        ("rolling on instead of scoring", 11),
        ("holding the wrong dice", 2),
    ]


def test_players_are_renamed_merged_and_deleted(host):
    solo = play_out(host, host.start(CRAG, ["Annie"]), PERFECT_CRAG)
    duel = play_out(host, host.start(CRAG, ["Ann", "Bo"]), POOR, PERFECT_CRAG)
    with pytest.raises(rollwise.UnreadableError, match="Merge the two"):
        players.rename(host, "Annie", "ann")
    with pytest.raises(rollwise.UnreadableError, match="played each other"):
        players.merge(host, "Ann", "Bo")
    players.merge(host, "Annie", "Ann")
    players.rename(host, "Ann", "Anna")
    page = history(host, "Anna", "crag")
    assert (page.played, page.best, page.wins, page.contests) == (2, 244, 0, 1)
    assert [seat.name for seat in host.home().games[1].players] == ["Anna", "Bo"]
    players.delete(host, "Anna")
    assert [player.name for player in host.view(duel.id).players] == ["Former player 1", "Bo"]
    assert (history(host, "Bo", "crag").wins, host.home().names) == (1, ["You", "Bo"])
    with pytest.raises(rollwise.RollwiseError, match="no such game"):
        host.view(solo.id)
    for name in ("Bo", "You"):
        players.delete(host, name)
    assert host.start(CRAG, None).players[0].name == "You"


def test_a_mistake_returns_when_missed_and_retires_when_mastered(host):
    archive.import_records(host, (GAMES / "crag-1.txt").read_bytes())
    host.warmup.ready(CRAG, 60)

    def at(days, move=...):
        with patch("rollwise.host.practice.time.time", return_value=2e9 + days * 86400):
            puzzle = practice.next_puzzle(host, "Ann", "crag").puzzle
            return (
                sorted(puzzle.dice) if move is ... else practice.answer(host, "crag", puzzle, move)
            )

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
        situation = make_puzzle(rules, random.Random(seed))
        costs = {move: cost for move, _, cost in rollwise.advise(situation).moves}
        assert costs[tempting_move(situation)] >= 2


def test_the_same_dice_come_again_elsewhere_and_do_not_count_for_best(host, other):
    first = finish(host, host.start(YACHT, None))
    assert first.code is None
    again = finish(other, other.take_on(read_code(host.seal(first.id).code)))
    assert again.players[0].scores == first.players[0].scores
    assert again.status == f"Just the same as the {first.players[0].total} made with these dice"
    assert (other.start(YACHT, None).best, sum(faces_rolled(other).counts)) == (None, 0)


def test_a_backup_moves_everything_and_restoring_loses_nothing(host, other, tmp_path):
    best = play_out(host, host.start(YACHT, ["Ann"]), PERFECT_YACHT)
    going = host.move(host.rematch(best.id).id, 0, "roll")
    history(host, "Ann", "yacht-dice")
    local = other.start(CRAG, ["Zed"])
    backup.write(host.database.path, tmp_path / "one")
    assert restore(other, tmp_path / "one") == Restored(2, 0)
    assert restore(other, tmp_path / "one") == Restored(0, 2)
    assert (other.view(going.id), other.view(local.id)) == (going, local)
    assert history(other, "Ann", "yacht-dice").games == history(host, "Ann", "yacht-dice").games

    going = host.move(going.id, 1, "hold none")
    backup.write(host.database.path, tmp_path / "two")
    assert restore(other, tmp_path / "two") == Restored(1, 1)
    assert other.view(going.id) == going
    host.move(going.id, 2, "score ones")
    kept = other.move(going.id, 2, "score twos")
    backup.write(host.database.path, tmp_path / "three")
    assert restore(other, tmp_path / "three").differing == [going.id]
    assert other.view(going.id) == kept

    with pytest.raises(rollwise.RollwiseError, match="there already"):
        backup.write(host.database.path, tmp_path / "one")
    with pytest.raises(rollwise.RollwiseError, match="There is no folder"):
        backup.write(host.database.path, tmp_path / "nowhere" / "one")
    with pytest.raises(rollwise.RollwiseError, match=r"crag-1\.txt is damaged, or .* backup"):
        restore(other, GAMES / "crag-1.txt")


def test_a_reviews_reason_answers_the_move_that_was_played():
    situation = rollwise.advise(CRAG, "234", rolls_left=0, open=CRAG.keys[:7]).situation
    assert "keeps Crag open" in reason_for(situation, "score low-straight", "score crag")


def test_a_later_record_extends_an_imported_game_and_a_backup_makes_it_count(host, other, tmp_path):
    players.rename(host, "You", "Ann")
    view = take_turn(host, host.start(YACHT, None), "ones", "11111")
    early = "".join(archive.export_all(host))
    play_out(host, view, PERFECT_YACHT)
    for text in (early, "".join(archive.export_all(host))):
        assert archive.import_records(other, text.encode()).added == [view.id]
    assert other.view(view.id).finished
    clash = archive.import_records(other, early.replace("ones", "yacht").encode())
    assert "with other moves" in clash.refused[0]
    backup.write(host.database.path, tmp_path / "saved")
    assert restore(other, tmp_path / "saved") == Restored(1, 0)
    assert other.start(YACHT, ["Ann"]).best == 375


def test_on_a_new_computer_the_first_player_is_restored_too(host, other, tmp_path):
    players.rename(host, "You", "Ann")
    play_out(host, host.start(YACHT, None), PERFECT_YACHT)
    backup.write(host.database.path, tmp_path / "saved")
    restore(other, tmp_path / "saved")
    assert (other.home().names, other.start(YACHT, None).best) == (["Ann"], 375)


@pytest.mark.parametrize("dice", [None, "124"])
def test_a_players_own_target_goes_with_the_record(host, other, dice):
    view = aim(host, host.start(CRAG, None).id, 150)
    view = aim(host, (rolled(host, view, dice) if dice else view).id, 180)
    archive.import_records(other, "".join(archive.export_all(host)).encode())
    assert (other.view(view.id).target, other.view(view.id).own_target) == (180, True)
    assert other.table(view.id).position.chased == ((150, 180) if dice else (180,))
