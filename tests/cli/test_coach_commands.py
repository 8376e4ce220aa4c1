import json

import pytest

from tests.support.dice import DATA, cases
from tests.support.server import run

pytestmark = pytest.mark.usefixtures("warm")


def test_advise_ranks_every_move_without_loading_the_compiler(home):
    position = ["yacht-dice", "2,2,5,5,6", "--open", "Ones,twos,FOURS", "--upper", 52]
    result = run(home, "advise", *position, "--json", PYTHONPROFILEIMPORTTIME="1")
    advice = json.loads(result.stdout)
    assert (advice["goal"], advice["exact"], len(advice["moves"])) == ("points", True, 20)
    assert advice["moves"][0] == {"move": "hold 22", "value": pytest.approx(51.5596, abs=2e-4)}
    assert "numba" not in result.stderr
    assert run(home, "advise", *position).stdout.startswith("Best: hold 22\n")
    compared = json.loads(run(home, "advise", *position, "--against", "keep none", "--json").stdout)
    assert [side["move"] for side in compared["compare"]] == ["hold 22", "hold none"]
    assert list(compared["compare"][0]) == ["move", "value", "now", "later", "bonus", "endings"]
    assert "“Roll them all again”" in compared["reason"]


def test_a_batch_answers_every_line(home):
    answers = run(home, "advise", "--batch", DATA / "points.jsonl").stdout.splitlines()
    for answer, case in zip(answers, cases("points.jsonl"), strict=True):
        values = {move["move"]: move["value"] for move in json.loads(answer)["moves"]}
        assert values == pytest.approx(case["expected"], abs=1e-4)


def test_a_bad_line_gets_an_error_and_the_rest_go_on(home):
    good = '{"game": "crag", "dice": 255, "note": 1}'
    bad = [
        "{",
        "",
        "[]",
        '{"game": "crag", "dice": "25"}',
        '{"game": "a/\\u0000", "dice": "1"}',
        "x" * 200_000,
    ]
    bad.append('{"game": "crag", "dice": "255", "need": 9, "lead": 1}')
    result = run(home, "advise", "--batch", "-", input="\n".join(["\ufeff" + good, *bad, good]))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert ["error" in answer for answer in answers] == [False, *[True] * len(bad), False]


def test_a_batch_file_may_be_utf16(home, tmp_path):
    (tmp_path / "asked").write_text('{"game": "crag", "dice": "255"}\r\n', "utf-16")
    assert "hold 55" in run(home, "advise", "--batch", tmp_path / "asked").stdout


def test_solve_and_simulate(home):
    best = json.loads(run(home, "solve", "crag", "--json").stdout)
    assert (list(best), best["median"]) == (["mean", "sd", "median", "seconds"], 152)
    options = ["simulate", "crag", "-n", 50, "--seed", 7, "--strategy", "beginner"]
    text, facts = run(home, *options).stdout, json.loads(run(home, *options, "--json").stdout)
    assert f"Mean {facts['mean']:.2f}" in text
    assert "█" * 50 in text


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


def test_advise_plays_for_a_target_or_a_win_and_the_cache_is_shown_and_cleared(home):
    last = run(home, "advise", "crag", "166", "--open=sixes", "--opponent-open=", "--lead", -12)
    assert "hold 66" in last.stdout
    assert "58.333%" in last.stdout
    early = run(home, "advise", "crag", "336", "--need", 183, "--json")
    assert json.loads(early.stdout)["moves"][0]["value"] == pytest.approx(0.160582, abs=1e-6)
    assert "Building the table" in early.stderr
    asked = next(case for case in cases("duel.jsonl") if len(case["open"]) > 9)
    answer = json.loads(run(home, "advise", "--batch", "-", input=json.dumps(asked)).stdout)
    assert (answer["goal"], answer["exact"]) == ("win", False)

    (home / "cache" / "notes.txt").write_text("not ours")
    parts = json.loads(run(home, "cache", "--json").stdout)["parts"]
    assert ("crag", "Targets") in [(part["game"], part["holds"]) for part in parts]
    assert run(home, "cache", "clear").stdout.startswith("Cleared")
    assert [path.name for path in (home / "cache").iterdir()] == ["notes.txt"]


def test_blank_lines_at_the_end_of_a_batch_get_no_answer(home):
    asked = '{"game": "crag", "dice": "255"}\n' * 2 + "\n \r\n"
    answers = run(home, "advise", "--batch", "-", input=asked).stdout.splitlines()
    assert [json.loads(answer)["moves"][0]["move"] for answer in answers] == ["hold 55"] * 2


@pytest.mark.parametrize("indent", [None, 2])
def test_a_batch_that_is_a_list_gets_one_message(home, indent):
    asked = json.dumps([{"game": "crag", "dice": "255"}] * 2, indent=indent)
    result = run(home, "advise", "--batch", "-", input=asked)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.count("one object a line") == 1
