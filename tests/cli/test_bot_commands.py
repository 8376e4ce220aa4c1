import json

import pytest

from tests.support.server import run

BOT = """
def play(situation):
    print("thinking")
    return situation.moves[{place}]

def brittle(situation):
    return 1 / 0
"""


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch, warm):
    monkeypatch.chdir(tmp_path)
    for folder, place in ((tmp_path, 0), (tmp_path / "older", "len(situation.previews) - 1")):
        folder.mkdir(exist_ok=True)
        (folder / "bot.py").write_text(BOT.format(place=place))
    (tmp_path / "broken.py").write_text("\nimport not_here")


def test_simulate_runs_a_function_in_this_folder_and_says_what_cost_most(home):
    options = "simulate", "crag", "-n", 20, "--seed", 7, "--strategy", "bot:play"
    text, facts = run(home, *options).stdout, json.loads(run(home, *options, "--json").stdout)
    assert f"Mean {facts['mean']:.2f}" in text
    assert f"gives away {facts['lost']:.2f} ± {facts['lost_error']:.2f} points" in text
    lines = [" ".join(line.split()) for line in text.splitlines()]
    assert f"Scoring with a roll to spare {facts['habits']['stopped-early']:.2f}" in lines
    assert f"Crag {facts['rows']['crag']:.2f}" in lines
    assert "█" * 50 in text


def test_a_match_tells_two_files_of_one_name_apart(home):
    text = run(
        home, "match", "crag", "bot.py:play", "older/bot.py:play", "-n", 20, "--seed", 1
    ).stdout
    assert "bot.py:play wins" in text
    assert "± 0.00 points" not in text


@pytest.mark.parametrize(
    ("strategy", "cause"),
    [
        ("bot:brittle", "ZeroDivisionError: division by zero (bot.py, line 7).\nPosition: Crag; d"),
        ("bot:plya", "has no attribute 'plya'."),
        ("broken:play", "No module named 'not_here' (broken.py, line 2)."),
        ("bot.play", "as module:function"),
        ("random:play", "Python has its own module random"),
        ("../bot.py:play", "in this folder"),
    ],
)
def test_a_bot_that_fails_exits_2_with_the_cause(home, strategy, cause):
    result = run(home, "match", "crag", strategy, "beginner")
    assert (result.returncode, result.stdout, "Traceback" in result.stderr) == (2, "", False)
    assert cause in result.stderr
