"""The rating, the lessons that a player has done, and the next step."""

import random
import re
from functools import partial
from hashlib import sha256
from types import SimpleNamespace

import pytest

import rollwise
from rollwise.coach.beginner import beginner
from rollwise.coach.course import course_of, student
from rollwise.host import operations as ops
from rollwise.host.records.merging import carried_over
from rollwise.host.sharing.sign_in import admit_guest
from rollwise.host.study.rating import Change, changes_in_words
from rollwise.host.tables.seating import Entrant
from rollwise.host.tables.visitor import LOCAL
from rollwise.rules.events import Hinted, Rolled, Scored
from rollwise.rules.situation import situation_in
from tests.support.dice import CRAG, DATA, PERFECT_CRAG, YACHT, enter, play_out, rolled, take_turn

pytestmark = pytest.mark.usefixtures("coach")
COURSE = course_of("crag")
RULES = {rule.key: rule for rule in COURSE.rules}


def solve(host, lesson, numbers=(1, 2, 3), player="You", who=LOCAL):
    for number in numbers:
        move = student(COURSE.positions_of(RULES[lesson])[number]).text
        last = ops.answer_lesson(host, who, player, "crag", lesson, number, move)
    return last


def solved(host, player="You", who=LOCAL):
    lessons = (
        each for stage in ops.course(host, who, player, "crag").stages for each in stage.lessons
    )
    return {each.key: sum(each.solved) for each in lessons if any(each.solved)}


def play(host, choose, name="You"):
    """`choose` takes the view, and gives the move."""
    host.dice.seed = sha256(host.dice.seed or b"").digest()
    view = host.start(CRAG, [name])
    while not view.finished:
        move = choose(view) if view.dice else "roll"
        view = host.make_move(view.id, host.view_game(view.id).version, move)
    host.clock.turn(30)
    return view


def move_of(host, strategy, view):
    return strategy(situation_in(host.table(LOCAL, view.id).position)).text


def test_a_lesson_counts_its_puzzles_and_says_what_is_next(host):
    asked = "You", "crag", "high-pair"
    assert not host.answer_lesson(*asked, 1, None).verdict.right
    assert (
        host.answer_lesson(*asked, 1, "hold none").verdict.heading
        == "Not the best move: Roll them all again"
    )
    assert solved(host) == {}
    last = solve(host, "high-pair", [1, 3])
    assert (last.solved, last.next_number, last.ending) == ([True, False, True], 2, None)
    assert host.lesson_puzzle("crag", "high-pair").number == 2
    assert host.course("You", "crag").next == host.path("You", "crag").step.lesson == "high-pair"
    last = solve(host, "high-pair", [2])
    assert (last.ending, last.next_number) == ("You have finished this lesson.", None)
    assert last.next_lesson.key == COURSE.lessons[0].key
    again = solve(host, "high-pair", [1])
    assert (again.ending, again.next_number) == (None, 2)


def test_a_stage_and_the_course_each_have_an_ending(host):
    endings = [solve(host, rule.key).ending for rule in COURSE.lessons]
    assert [each for each in endings if "lesson" not in each] == [
        "You have finished stage 1: First moves.",
        "You have finished stage 2: Counting ways.",
        "You have finished the whole course.",
    ]
    assert (host.path("You", "crag").step.kind, host.course("You", "crag").next) == ("play", None)


def test_every_answer_that_obeys_a_lesson_is_right_and_heads_the_feedback(host):
    for rule in COURSE.rules:
        for number, situation in list(enumerate(COURSE.positions_of(rule)))[1:]:
            for move in rule.moves_in(situation):
                verdict = host.answer_lesson("You", "crag", rule.key, number, move.text).verdict
                assert verdict.right
                assert verdict.heading.endswith(situation.label(move))


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        (("yatzy", "high-pair", 1, None), "no lessons"),
        (("crag", "high-par", 1, None), "Did you mean high-pair"),
        (("crag", "high-pair", 0, None), "no such puzzle"),
        (("crag", "high-pair", 1, "hold 111"), "cannot be made here"),
    ],
)
def test_a_wrong_address_of_a_lesson_is_refused(host, asked, words):
    with pytest.raises(rollwise.RollwiseError, match=words):
        host.answer_lesson("You", *asked)


def test_lessons_are_each_players_own_and_follow_a_rename_and_a_merger(host, open_host):
    for name in ("Ann", "Annie"):
        host.start(CRAG, [name])
    solve(host, "high-pair", [1], "Ann")
    solve(host, "high-pair", [2], "Annie")
    assert (solved(host), solved(host, "Ann")) == ({}, {"high-pair": 1})
    host.merge_player("Annie", "Ann")
    host.rename_player("Ann", "Anna")
    assert solved(open_host(), "Anna") == {"high-pair": 2}


def test_a_backup_adds_the_lessons_of_both_even_for_a_player_with_no_game(host, other, carry):
    host.discard_game(host.start(CRAG, ["Ann"]).id)
    solve(host, "price", player="Ann")
    solve(host, "high-pair", [1])
    solve(other, "high-pair", [3])
    carry(host, other)
    assert (solved(other), solved(other, "Ann")) == ({"high-pair": 2}, {"price": 3})


def test_a_guest_keeps_their_lessons_when_their_only_game_goes(host):
    guest, _ = admit_guest(host)
    solve(host, "price", [1], who=guest)
    ops.discard_game(host, guest, ops.start_game(host, guest, "crag").id)
    assert (solved(host, who=guest), solved(host)) == ({"price": 1}, {})


def test_a_newcomer_has_no_rating_and_home_leaves_them_to_play(host):
    path = host.path()
    assert (path.rating, path.step.lesson, host.home().next) == (None, "take-the-best", None)


@pytest.mark.parametrize("words", ["an 89", "an 8", "an 18", "a 180", "a 118", "a 214"])
def test_a_rating_has_the_article_that_it_is_spoken_with(words):
    rating = SimpleNamespace(score=int(words.split()[1]), games_to_settle=0)
    assert changes_in_words([Change("Ann", False, None, rating)]) == f"Ann now plays like {words}."


def test_the_rating_is_best_play_less_the_points_lost_and_the_ending_gives_its_change(host):
    first = play(host, partial(move_of, host, beginner))
    lost = host.history().games[0].lost
    rating = host.path().rating
    assert (rating.score, "4 more games" in rating.rough) == (round(149.85 - lost), True)
    assert host.ending(first.id).rating == f"At a rough guess, you play like a {rating.score}."
    for _ in range(4):
        last = play(host, partial(move_of, host, student))
    rating = host.path().rating
    assert (rating.rough, len(rating.line), rating.line) == (None, 5, sorted(rating.line))
    assert host.ending(last.id).rating == f"You now play like a {rating.score} (+{rating.change})."
    assert host.ending(first.id).rating.endswith(f" {rating.line[0]}.")
    assert host.history().rating == rating.score


def test_hinted_decisions_give_no_rating_here_or_in_an_export(host, other):
    view = play(host, lambda view: host.hint(view.id, view.version).hint.options[0].move)
    assert (host.path().rating, host.ending(view.id).rating) == (
        None,
        "Moves with hints do not count for a rating.",
    )
    other.import_games(host.export_games().encode())
    assert (other.graded_history("You", "crag").played, other.path("You", "crag").rating) == (
        1,
        None,
    )


def test_a_retry_of_todays_dice_leaves_the_rating_as_it_was(host):
    ratings = []
    for again, level in ((False, student), (True, beginner)):
        view = host.start_shared_dice("crag", again=again)
        while not view.finished:
            move = move_of(host, level, view) if view.dice else "roll"
            view = host.make_move(view.id, view.version, move)
        host.clock.turn(30)
        ratings.append((host.path().rating.score, host.history().rating))
    assert len({*ratings[0], *ratings[1]}) == 1
    assert host.ending(view.id).rating is None


def test_a_restore_that_carries_a_game_further_leaves_its_hints_on_their_rolls():
    first, second, third = (Rolled(0, (1, 2, face), ()) for face in (3, 4, 5))
    shared, hint = [first, Scored(0, "ones"), second], Hinted(0, for_goal="hold 4")
    assert carried_over([*shared, third], [*shared, hint], 1) == [*shared, hint, third]


def test_a_move_that_was_warned_of_still_counts(host):
    costs = []

    def heeding(view):
        move = "score crag" if view.round == 1 else move_of(host, student, view)
        costs.append(
            rollwise.advise(situation_in(host.table(LOCAL, view.id).position)).of(move).cost
        )
        warned = host.hint(view.id, view.version, move).hint
        return warned.options[0].move if warned else move

    play(host, heeding)
    assert host.history().games[0].lost < sum(costs) - 3
    assert host.path().rating.score == round(149.85 - sum(costs))


def test_turns_whose_rolls_are_unknown_give_no_rating(host):
    view = host.start(CRAG, None, real=True)
    for key, dice in PERFECT_CRAG.items():
        view = enter(host, view, f"final {dice}", f"score {key}")
    assert (host.graded_history().played, host.path().rating) == (1, None)


def test_a_rating_is_only_for_the_visitors_own_players(host):
    view = host.start(CRAG, ["Ann", Entrant(bot="student")])
    while not view.finished:
        view = host.skip_computers(take_turn(host, view, CRAG.keys[view.round - 1], "124").id)
    assert host.ending(view.id).rating.startswith("At a rough guess, Ann plays like a ")
    assert host.review(view.id).players[1].lost < 15


def test_the_next_step_is_the_costliest_habits_lesson_until_puzzles_come_due(host):
    host.import_games((DATA / "games/crag-1.txt").read_bytes())
    habits = host.graded_history("Ann", "crag").habits
    step = host.path("Ann", "crag").step
    assert (step.lesson, habits[0].name in step.why) == (habits[0].lesson.key, True)
    assert host.course("Ann", "crag").next == step.lesson != COURSE.lessons[0].key
    assert (host.home().next.step, host.home().next.label) == (step, "Ann’s next step at Crag")
    host.answer_puzzle("crag", host.next_puzzle("Ann", "crag").puzzle, None)
    assert host.path("Ann", "crag").step == step
    host.clock.turn(11 * 60)
    assert host.path("Ann", "crag").step.title == "1 puzzle is due"


def test_following_hints_for_a_target_is_no_cost_to_the_player(host):
    view = host.start(CRAG, None)
    for key in list(PERFECT_CRAG)[1:-1]:
        view = take_turn(host, view, key, PERFECT_CRAG[key])
    view = host.set_target(rolled(host, view, "145").id, 182)
    host.hint(view.id, view.version)  # for points, which must not hide the next
    advised = host.hint(view.id, view.version, goal="chance").hint.options[0]
    host.dice.set("126")
    view = enter(host, host.view_game(view.id), advised.move, "score sixes")
    view = take_turn(host, view, "crag", "661")
    (player,) = host.review(view.id).players
    said = f"You rightly gave up {player.sum.gambled} to go for a target or your Best."
    assert said in player.headline
    assert player.sum.gambled > 0
    assert player.headline.startswith("Perfect play averages 150. ")
    followed = next(each.cost for each in player.moments if each.move == advised.move)
    assert host.graded_history().games[0].lost == pytest.approx(player.lost - followed)


def test_the_review_steps_through_slips_and_a_best_find_which_can_each_be_tried_again(host):
    (id,) = host.import_games((DATA / "games/crag-1.txt").read_bytes()).added
    player = host.review(id).players[0]
    parts = player.sum
    assert parts.mean + parts.luck - parts.gambled - parts.lost == parts.total == player.score
    assert player.key_moments == sorted({*player.key_moments, *player.costliest, player.best_find})
    found = player.moments[player.best_find]
    assert (found.grade, bool(found.reason)) == ("best", True)
    for place in player.costliest:
        moment = player.moments[place]
        assert not host.try_again(id, 0, place, moment.move).right
        assert host.try_again(id, 0, place, moment.better_move).heading == f"Right: {moment.better}"
    for seat, place in ((0, 0), (0, 999), (2, 1), (-1, 1)):
        with pytest.raises(rollwise.UnreadableError, match="no such decision"):
            host.try_again(id, seat, place, None)


def test_no_answer_is_given_while_the_last_score_can_be_taken_back(host):
    view = play_out(host, host.start(CRAG, None), PERFECT_CRAG)
    with pytest.raises(rollwise.IllegalMoveError, match="review first"):
        host.try_again(view.id, 0, 1, None)


def test_a_student_is_seated_only_where_there_is_a_course(host):
    host.start(CRAG, ["Ann", Entrant(bot="student")])
    host.set_house_rules("crag", ["extra-roll"])
    offer = host.home().games[1]
    assert [(each.name, each.bot) for each in offer.players] == [
        ("Ann", None),
        ("Regular", "regular"),
    ]
    assert "student" not in offer.rules.levels
    with pytest.raises(rollwise.UnreadableError, match="no course"):
        host.start_game(offer.rules.handle, [Entrant("Ann"), Entrant(bot="student")])
    record = "game: yatzy\nplayers: Ann, Hal\nbots: -, student\n\nAnn: roll 12345 score chance\n"
    assert "no course" in host.import_games(record.encode()).refused[0]


def test_a_newcomers_next_step_is_in_the_course_that_they_began(host):
    solve(host, "take-a-pattern", [1])
    for step in (host.path().step, host.home().next.step):
        assert (step.game, step.lesson) == ("crag", "take-a-pattern")


def test_damaged_rules_of_a_finished_game_lock_nobody_out_of_home_or_learn(host):
    play(host, partial(move_of, host, student))
    with host.database.writing() as db:
        db.exec_driver_sql("UPDATE rulesets SET document = '{}'")
    assert host.home().next.step == host.path().step


def test_a_player_keeps_their_lessons_when_their_only_seat_goes_to_another(host):
    play(host, partial(move_of, host, student), "Bob")
    view = host.start(CRAG, ["Ann", "Cy"])
    solve(host, "take-a-pattern", player="Ann")
    host.rename_seat(view.id, 0, "Bob")
    assert (solved(host, "Ann"), solved(host, "Bob")) == ({"take-a-pattern": 3}, {})


def test_an_imported_game_of_real_dice_with_hints_gives_no_rating(host, other):
    view = host.start(CRAG, None, real=True)
    for key, dice in PERFECT_CRAG.items():
        view = enter(host, view, f"roll {dice}")
        view = enter(host, host.hint(view.id, view.version).view, f"score {key}")
    other.import_games(host.export_games().encode())
    assert other.graded_history("You", "crag").played == 1
    assert other.path("You", "crag").rating is None


def test_try_again_plays_for_the_target_where_the_review_does(host):
    chance, met = random.Random(1), 0
    while not met:
        host.dice.seed = chance.randbytes(32)
        view = host.start(CRAG, None)
        for key, dice in list(PERFECT_CRAG.items())[3:]:
            view = take_turn(host, view, key, dice)
        view = host.set_target(view.id, view.players[0].total + chance.choice([20, 26, 50, 60]))
        while not view.finished:
            position = host.table(LOCAL, view.id).position
            near = rollwise.advise(situation_in(position)).moves[:5] if view.dice else None
            view = host.make_move(
                view.id, view.version, chance.choice(near).move if near else "roll"
            )
        (player,) = host.review(view.id).players
        for place, moment in enumerate(player.moments):
            if moment.better and moment.round > 10:
                shown = host.try_again(view.id, 0, place, None)
                assert shown.heading == f"Best move: {moment.better}"
                assert host.try_again(view.id, 0, place, moment.better_move).right
                assert not host.try_again(view.id, 0, place, moment.move).right
                met += shown.hint.goal != "points"


def test_everyone_on_one_device_is_told_their_rating(host):
    view = play_out(host, host.start(CRAG, ["Ann", "Bo"]), PERFECT_CRAG, PERFECT_CRAG)
    assert re.fullmatch(r"Rough ratings: Ann\s\d+, Bo\s\d+\.", host.ending(view.id).rating)


def test_a_game_of_hints_changes_neither_the_habits_nor_the_line(host):
    play(host, partial(move_of, host, beginner))
    before = host.path()
    play(host, lambda view: host.hint(view.id, view.version).hint.options[0].move)
    assert before.habits == host.path().habits == host.history().habits != []
    assert host.path().rating.line == before.rating.line


def test_a_lesson_on_prices_shows_them_on_the_sheet_and_answers_with_them(host):
    situation, prices = COURSE.positions_of(RULES["price"])[1], RULES["price"].prices
    rows = ops.lesson_puzzle(host, LOCAL, "crag", "price").rules.categories
    assert {row.key: row.note for row in rows} == {key: f"price {prices[key]}" for key in prices}
    worst = rollwise.advise(situation).moves[-1].move
    for move in (worst, student(situation).text):
        verdict, key = (
            ops.answer_lesson(host, LOCAL, "You", "crag", "price", 1, move).verdict,
            move[6:],
        )
        said = verdict.hint.reason if verdict.right else verdict.words
        assert f"pays {situation.previews[key]} against a price of {prices[key]}," in said


def test_a_hint_does_not_argue_with_dice_that_are_only_left_held(host):
    view = rolled(host, host.start(YACHT, None), "44126")
    host.dice.set("44456")
    view = host.make_move(view.id, view.version, "hold 44")
    assert host.hint(view.id, view.version).hint.compare[1].move != "hold 44"


def test_a_long_queue_of_puzzles_is_not_counted_out(host):
    for _ in range(4):
        view = play(host, lambda view: view.moves[-1] if view.rolls_left == 0 else "hold none")
        host.review(view.id)
    host.clock.turn(30)
    solve(host, host.path().step.lesson)
    assert host.path().step.title == "Over 20 puzzles are due"
