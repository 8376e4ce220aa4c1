import json
import subprocess

import pytest

from tests.support.dice import DATA, cases
from tests.support.server import COMMAND, environment, run

pytestmark = pytest.mark.usefixtures("warm")

ASKED = '{"game": "crag", "dice": "255", "by": "Zoë"}\r\n'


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


def test_a_batch_line_may_spell_keys_and_numbers_otherwise(home):
    asked = {"game": "crag", "dice": "255", "open": "crag,fives"}
    ways = [{"rolls_left": 0}, {"rolls-left": 0}, {"rolls_left": "0"}, {"Rolls Left": 0.0}]
    lines = [json.dumps(asked | way) for way in [*ways, {"roll_left": 0}]]
    output = run(home, "advise", "--batch", "-", input="\n".join(lines)).stdout
    *same, slip = output.splitlines()
    assert same == [same[0]] * 4
    assert json.loads(same[0])["moves"][0]["move"] == "score fives"
    assert "Did you mean rolls_left?" in slip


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


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_may_be_saved_as_windows_does(home, tmp_path, encoding):
    (tmp_path / "asked").write_bytes((ASKED * 2).encode(encoding))
    answers = run(home, "advise", "--batch", tmp_path / "asked").stdout.splitlines()
    assert [json.loads(answer)["moves"][0]["move"] for answer in answers] == ["hold 55"] * 2


def piped(home, content):
    command = [*COMMAND, "advise", "--batch", "-"]
    return subprocess.run(command, input=content, env=environment(home), capture_output=True)


def test_a_pipe_in_another_encoding_gets_one_message(home):
    result = piped(home, (ASKED * 2).encode("utf-16"))
    assert (result.returncode, result.stdout, result.stderr.count(b"must be UTF-8")) == (2, b"", 1)


def test_a_later_line_that_is_not_utf_8_gets_an_error_and_the_rest_go_on(home):
    lines = piped(home, ASKED.encode() + ASKED.encode("cp1252") + ASKED.encode()).stdout
    assert [b"must be UTF-8" in line for line in lines.splitlines()] == [False, True, False]


def test_a_line_may_ask_for_a_win(home):
    asked = next(case for case in cases("duel.jsonl") if len(case["open"]) > 9)
    answer = json.loads(run(home, "advise", "--batch", "-", input=json.dumps(asked)).stdout)
    assert (answer["goal"], answer["exact"]) == ("win", False)
