import json

import pytest

from tests.support.server import run

pytestmark = pytest.mark.usefixtures("warm")

POSITION = "yacht-dice", "2,2,5,5,6", "--open", "Ones,twos,FOURS", "--upper", 52


def test_advise_ranks_every_move_without_loading_the_compiler(home):
    result = run(home, "advise", *POSITION, "--json", PYTHONPROFILEIMPORTTIME="1")
    advice = json.loads(result.stdout)
    assert (advice["goal"], advice["exact"], len(advice["moves"])) == ("points", True, 20)
    assert advice["moves"][0] == {"move": "hold 22", "value": pytest.approx(51.5596, abs=2e-4)}
    assert "numba" not in result.stderr
    assert run(home, "advise", *POSITION).stdout.startswith("Best: hold 22\n")


def test_advise_compares_the_best_move_with_another(home):
    compared = json.loads(run(home, "advise", *POSITION, "--against", "keep none", "--json").stdout)
    assert [side["move"] for side in compared["compare"]] == ["hold 22", "hold none"]
    assert list(compared["compare"][0]) == ["move", "value", "now", "later", "bonus", "endings"]
    assert "Rolling them all" in compared["reason"]


def test_solve_gives_the_figures_of_best_play(home):
    best = json.loads(run(home, "solve", "crag", "--json").stdout)
    assert (list(best), best["median"]) == (["mean", "sd", "median", "seconds"], 152)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["advise", "crag"], "game and the dice"),
        (["advise", "yacht-dice", "12345", "--upper", "9"], "cannot be 9"),
        (["advise", "--batch", "nowhere"], "cannot be read"),
        (["simulate", "crag", "-n", "0"], "1 to 100,000,000"),
    ],
)
def test_bad_input_exits_2_with_the_cause(home, arguments, cause):
    result = run(home, *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def test_advise_plays_for_a_win(home):
    last = run(home, "advise", "crag", "166", "--open=sixes", "--opponent-open=", "--lead", -12)
    assert "hold 66" in last.stdout
    assert "58.333%" in last.stdout


def test_a_target_builds_a_table_that_the_cache_then_shows_and_clears(home):
    early = run(home, "advise", "crag", "336", "--need", 183, "--json")
    assert json.loads(early.stdout)["moves"][0]["value"] == pytest.approx(0.160582, abs=1e-6)
    assert "Building the table" in early.stderr

    (home / "cache" / "notes.txt").write_text("not ours")
    parts = json.loads(run(home, "cache", "--json").stdout)["parts"]
    assert ("crag", "Targets") in [(part["game"], part["holds"]) for part in parts]
    assert run(home, "cache", "clear").stdout.startswith("Cleared")
    assert [path.name for path in (home / "cache").iterdir()] == ["notes.txt"]
