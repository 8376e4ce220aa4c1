import json

import pytest

from tests.support.server import run


@pytest.mark.parametrize("dice", [["13356"], ["1 3 3 5 6"], list("13356"), ["1-3-3-5-6"]])
def test_score_reads_any_spelling(home, dice):
    points = json.loads(run(home, "score", "Yacht Dice", *dice, "--json").stdout)
    assert (len(points), points["threes"], points["chance"]) == (13, 6, 18)


def test_score_prints_a_table(home):
    rows = [line.split() for line in run(home, "score", "crag", "661").stdout.splitlines()]
    assert ["Crag", "50"] in rows


def test_rules_lists_the_games(home):
    assert [game["key"] for game in json.loads(run(home, "rules", "--json").stdout)] == [
        "yacht-dice",
        "crag",
        "american",
        "yacht-12",
        "yacht-classic",
        "yatzy",
    ]
    assert "yacht-dice" in run(home, "rules").stdout


def test_rules_explains_a_game(home):
    words = run(home, "rules", "YACHT-DICE").stdout
    assert all(fact in words for fact in ("375", "three alike and a pair", "63 or more"))


def test_names_from_a_ruleset_are_not_markup(home, tmp_path):
    (tmp_path / "odd.toml").write_text(
        'key="odd"\nname="Odd"\ndice=1\nrolls=1\n[[categories]]\nkey="a"\nname="[/b] :dog:"\nface=1'
    )
    assert "[/b] :dog:" in run(home, "score", tmp_path / "odd.toml", "1").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "crag", "12"], "3 dice, not 2"),
        (["score", "yatch-dice", "12345"], "Did you mean yacht-dice?"),
        (["rules", "none.toml"], "none.toml cannot be read"),
        (["score", "crag"], "DICE"),
        (["serve", "--port", "99999"], "--port"),
    ],
)
def test_bad_input_exits_2_with_the_cause(home, arguments, cause):
    result = run(home, *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("arguments", [["--help"], ["score", "crag", "123"]])
def test_small_commands_load_no_server_and_store_nothing(home, arguments):
    imports = run(home, *arguments, PYTHONPROFILEIMPORTTIME="1").stderr
    assert "typer" in imports
    assert not any(
        heavy in imports for heavy in ("textual", "fastapi", "sqlalchemy", "numba", "numpy")
    )
    assert not home.exists()
