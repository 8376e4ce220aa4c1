"""What lets the host run anywhere, and keeps front ends out of it."""

import ast
import inspect
import sqlite3
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import rollwise
from rollwise.host import operations
from rollwise.host.play.watching import look_after_games
from rollwise.host.tables.seating import Entrant
from rollwise.host.warmup import Working
from tests.support.dice import CRAG, DATA, PERFECT_CRAG, play_out, take_turn
from tests.support.host import OwnersHost, SameThreadSolver

SOURCE = Path(rollwise.__file__).parent


def nodes_in(*packages):
    for package in packages:
        for file in (SOURCE / package).rglob("*.py"):
            yield from ((file.name, node) for node in ast.walk(ast.parse(file.read_text("utf-8"))))


def test_a_whole_game_with_computers_hints_and_a_review_needs_one_thread(
    home, solved_cache, monkeypatch
):
    def forbidden(*_, **__):
        raise AssertionError("The host started something.")

    monkeypatch.setattr(threading.Thread, "start", forbidden)
    monkeypatch.setattr(subprocess, "Popen", forbidden)
    with closing(OwnersHost(home / "rollwise.db", SameThreadSolver())) as host:
        view = host.start_game(
            "crag", [Entrant("Ann"), Entrant(bot="expert"), Entrant(bot="regular")]
        )
        for _ in CRAG.keys:
            view = host.make_move(view.id, view.version, "roll")
            while not view.turn.computer:
                best = host.hint(view.id, view.version).hint.options[0].move
                view = host.make_move(view.id, view.version, best)
            host.clock.turn(20)
            view = host.view_game(view.id)
        assert view.finished
        ann, expert, regular = host.review(view.id).players
        assert (ann.lost, expert.lost) == (0, 0)
        assert regular.score == view.players[2].total
        host.clock.turn(1)
        assert host.history().games[0].lost == 0


def test_reading_stores_nothing_and_moves_no_computer(host, open_host, solved_cache):
    host.import_games((DATA / "games/crag-1.txt").read_bytes())
    play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "crag": "112"})
    solo = host.start(CRAG, None)
    for key, dice in list(PERFECT_CRAG.items())[:11]:
        solo = take_turn(host, solo, key, dice)
    waiting = host.start(CRAG, [Entrant(bot="beginner"), "Bo"])
    reader = open_host()
    reader.warm_up(CRAG)

    def stored():
        with closing(sqlite3.connect(host.database.path)) as db:
            return list(db.iterdump())

    before = stored()
    assert reader.chances(solo.id).to_note
    assert reader.view_game(waiting.id).turn.computer
    assert reader.history("Ann", "crag").ungraded == 1
    assert reader.next_puzzle("Ann", "crag") == Working()
    reader.home(), reader.faces(), reader.game_help(solo.id)
    reader.clock.turn(60)
    assert stored() == before

    look_after_games(reader)
    reader.clock.turn(5)
    assert reader.next_puzzle("Ann", "crag").puzzle.source
    reader.note_target(solo.id)
    assert not reader.chances(solo.id).to_note


def test_a_game_that_ended_with_no_tables_is_graded_once_they_are_woken(host, solved_cache):
    host.solver.start = SameThreadSolver().start
    play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "crag": "112"})
    host.clock.turn(60)
    assert not host.solver.has_tables(CRAG)
    assert host.history().ungraded == 1
    host.clock.turn(1)
    assert host.history().ungraded == 0


def test_a_restored_game_is_graded_with_no_round_of_looking(host, other, coach):
    play_out(host, host.start(CRAG, None), {**PERFECT_CRAG, "crag": "112"})
    other.restore(host.back_up())
    other.clock.turn(1)
    assert (other.history().played, other.history().ungraded) == (1, 0)


def test_an_import_is_graded_though_nobody_opens_history(host, open_host, solved_cache):
    host.import_games((DATA / "games/crag-1.txt").read_bytes())
    server = open_host()
    server.warm_up(CRAG)
    look_after_games(server)
    server.clock.turn(5)
    assert server.history("Ann", "crag").ungraded == 0


def test_every_operation_takes_the_host_first_and_nobody_is_the_owner_by_default():
    for name in [*operations.OPERATIONS, *operations.__all__]:
        assert next(iter(inspect.signature(getattr(operations, name)).parameters)) == "host"
    defaults = [
        (file, ast.unparse(default))
        for file, node in nodes_in(".")
        if isinstance(node, ast.arguments)
        for default in filter(None, [*node.defaults, *node.kw_defaults])
    ]
    assert len(defaults) > 50
    assert [each for each in defaults if each[1] == "LOCAL"] == []


def test_front_ends_only_pass_the_host_on(host):
    inside = {name for name in [*vars(host), *dir(host)] if not name.startswith("_")} - {"close"}
    reached = [
        (file, ast.unparse(node))
        for file, node in nodes_in("cli", "terminal", "web")
        if isinstance(node, ast.Attribute)
        and node.attr in inside
        and ast.unparse(node.value).endswith("host")
    ]
    assert reached == []
