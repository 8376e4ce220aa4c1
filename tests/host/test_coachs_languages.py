"""The coach's answers in the pseudo-language, where a plain letter is unmarked text."""

import errno
import pickle
from dataclasses import fields, is_dataclass, replace
from unittest.mock import patch

import pytest

from rollwise import RollwiseError
from rollwise.coach.habit_words import habit_words
from rollwise.host.errors import CoachError, NoTablesError
from rollwise.host.study.lessons import CourseView
from rollwise.host.study.path import Step
from rollwise.host.tables.seating import Entrant
from rollwise.language.messages import phrase, speaking
from rollwise.services.solving import ProcessSolver
from rollwise.store.errors import busy
from tests.support.dice import CRAG, DATA, PERFECT_CRAG, play_out, rolled, take_turn
from tests.support.pseudo import plain_words, pseudo

pytestmark = pytest.mark.usefixtures("solved_cache")

IDS = {
    *("id", "game_id", "key", "game", "handle", "player", "goal", "prize", "grade", "trend"),
    *("move", "better_move", "against", "category", "open", "filled", "opponent_filled"),
    *("levels", "kind", "card"),
}
NOT_HERE = {"view"}  # the table's view has its own test


@pytest.fixture(autouse=True)
def in_pseudo(host, solved_cache, pseudo_language):
    host.warm_up(CRAG)
    with speaking(pseudo_language):
        yield


def texts(answer):
    """All that is sent to be shown. A dictionary's keys are ids."""
    if isinstance(answer, Step | CourseView):  # whose lesson is a key
        answer = replace(answer, **{"lesson" if isinstance(answer, Step) else "next": None})
    if isinstance(answer, str):
        yield answer
    elif is_dataclass(answer):
        shown = {field.name for field in fields(answer)} - IDS - NOT_HERE
        yield from texts([getattr(answer, name) for name in shown])
    elif isinstance(answer, dict | list | tuple):
        for each in answer.values() if isinstance(answer, dict) else answer:
            yield from texts(each)


def assert_marked(*answers):
    for answer in answers:
        shown = " ".join(texts(answer))
        assert not shown.isascii()
        assert plain_words(shown, ["Ann", "Bo", "Cy"]) == []


def refusal(ask, *asked, **more):
    with pytest.raises(RollwiseError) as refused:
        ask(*asked, **more)
    return str(refused.value)


def near_the_end(host, view):
    for key in PERFECT_CRAG.keys() - {"crag", "sixes"}:
        view = take_turn(host, view, key, PERFECT_CRAG[key])
    return rolled(host, view, "145")  # on 176


def test_hints_warnings_and_the_meter(host):
    view = near_the_end(host, host.start(CRAG, None))
    assert_marked(host.chances(view.id), host.hint(view.id, view.version, goal="chance"))
    for target in (176, 244, 182):
        version = host.set_target(view.id, target).version
        assert_marked(host.chances(view.id), host.hint(view.id, version, goal="chance"))
    assert_marked(
        host.hint(view.id, version).hint.note,
        host.hint(view.id, version, "hold none").warning,
        host.hint(view.id, version, "hold 45", goal="chance").warning,
    )


def test_the_win_bar_and_a_hint_to_win(host):
    view = rolled(host, host.start(CRAG, ["You", "Bo", Entrant(bot="regular")]), "145")
    assert_marked(host.chances(view.id), host.hint(view.id, view.version, goal="chance"))


@pytest.mark.parametrize(
    "asked",
    [
        {},
        {"need": "30"},
        {"need": "-1"},
        {"need": "½"},
        {"upper": "½"},
        {"lead": "½"},
        {"rolls_left": "½"},
        {"lead": "3"},
        {"lead": "3", "opponent_filled": ",".join(CRAG.keys[2:])},
        {"lead": "3", "opponent_filled": ",".join(CRAG.keys[2:]), "need": "9"},
    ],
)
def test_the_advisor(host, asked):
    page = host.advisor("crag", "145", filled=",".join(CRAG.keys[2:]), **asked)
    assert_marked(page, page.problem or page.hint)


@pytest.mark.parametrize("names", [["You"], ["Ann", "You", "Cy"]])
def test_the_ending_and_the_review(host, names):
    view = host.start(CRAG, names)
    assert_marked(refusal(host.ending, view.id), refusal(host.review, view.id))
    if len(names) > 1:
        view = host.make_move(view.id, view.version, "leave")
    view = play_out(host, view, *[{**PERFECT_CRAG, "crag": "112"}] * len(names))
    assert_marked(host.ending(view.id), host.review(view.id))
    host.clock.turn(30)
    assert_marked(host.path(), host.home().next)


def test_history_names_the_first_player_in_the_readers_language_and_keeps_their_id(host):
    assert_marked(host.faces())
    view = rolled(host, host.start(CRAG, None), "661")
    view = host.make_move(view.id, host.hint(view.id, 1).view.version, "score crag")
    play_out(host, view, {**PERFECT_CRAG, "thirteen": "112"})
    page = host.graded_history()
    assert (page.choice.player, page.choice.players) == ("You", {"You": pseudo("You")})
    assert_marked(page, page.habits, page.games[0].marks, host.faces())


def test_puzzles_and_their_verdicts(host):
    host.import_games((DATA / "games/crag-1.txt").read_bytes())
    page = host.graded_puzzle("Ann", "crag")
    moves = "score low-straight", "score odd-straight", None
    assert_marked(page, *(host.answer_puzzle("crag", page.puzzle, move) for move in moves))
    assert_marked(refusal(host.answer_puzzle, "crag", page.puzzle, "undo"))


def test_lessons_and_habits(host):
    assert_marked(host.course(game="crag"), host.course(game="yacht-dice"))
    assert_marked(host.lesson_puzzle("crag", "high-pair"))
    for number, move in enumerate(("hold 66", "hold 44", "hold 55"), 1):
        assert_marked(host.answer_lesson("You", "crag", "high-pair", number, move))
    assert_marked(host.next_puzzle(game="crag", habit="wrong-zero").topic)
    assert_marked([str(each) for words in habit_words().values() for each in words])


def test_a_failure_in_the_background_is_read_in_each_readers_language(host, pseudo_language):
    english = "The coach is warming up."
    with speaking("en"):  # as in the scheduler's thread, and from the site's second worker
        failure = pickle.loads(pickle.dumps(CoachError(phrase(english))))
        with patch.object(host.solver, "working_on_tables", side_effect=failure):
            game = host.start(CRAG, [Entrant(bot="expert")]).id
            host.clock.turn(2)
        assert host.view_game(game).turn.thought.problem == english
    assert host.view_game(game).turn.thought.problem == pseudo(english)


def test_so_is_a_full_disk_that_holds_up_a_computer(host):
    full = OSError(errno.ENOSPC, "0")
    with speaking("en"):
        game = host.start(CRAG, [Entrant(bot="beginner")]).id
        with patch("rollwise.store.log.append", side_effect=full):
            host.clock.turn(2)
    assert_marked(host.view_game(game).turn.thought.problem)


def test_so_is_the_name_of_a_game_that_could_not_be_solved():
    with patch("rollwise.solver.worker_process.fetch_tables", side_effect=OSError("0")):
        assert_marked(refusal(ProcessSolver().working_on_tables, CRAG, 60))


def test_so_is_the_note_of_a_computer_without_its_tables(host):
    with (
        patch.object(host.solver, "working_on_tables", side_effect=NoTablesError()),
        patch.object(host.solver, "has_tables", return_value=False),
    ):
        with speaking("en"):
            game = host.start(CRAG, [Entrant(bot="expert")]).id
            host.clock.turn(2)
        assert_marked(host.view_game(game).turn.thought.note)


def test_a_computer_that_cannot_save_shows_nobody_where_the_games_are(host):
    game = host.start(CRAG, [Entrant(bot="beginner")]).id
    with patch.object(host.database, "writing", side_effect=busy(host.database.path)):
        host.clock.turn(2)
    problem = host.view_game(game).turn.thought.problem
    assert_marked(problem)
    assert str(host.database.path) not in problem
