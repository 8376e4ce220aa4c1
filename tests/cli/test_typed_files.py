"""Batch lines, rulesets and imports as people type them, and past the limits."""

import json
import subprocess
import sys

import pytest

import rollwise
from rollwise.folders import rulesets_folder
from rollwise.rules.rulesets.added_games import add_ruleset
from tests.support.server import run

STREET = """name = "Würfel"
dice = 2
rolls = 2
categories = [{ name = "Große Straße", needs = { run = 2 }, pays = 10 }]
"""


def test_a_batch_line_may_spell_keys_and_numbers_otherwise(home, warm):
    asked = {"game": "crag", "dice": "255", "open": "crag,fives"}
    ways = [{"rolls_left": 0}, {"rolls-left": 0}, {"rolls_left": "0"}, {"Rolls Left": 0.0}]
    lines = [json.dumps(asked | way) for way in [*ways, {"roll_left": 0}]]
    output = run(home, "advise", "--batch", "-", input="\n".join(lines)).stdout
    *same, slip = output.splitlines()
    assert same == [same[0]] * 4
    assert json.loads(same[0])["moves"][0]["move"] == "score fives"
    assert "Did you mean rolls_left?" in slip


def test_a_key_keeps_every_letter_but_a_stored_file_keeps_its_keys(tmp_path):
    path = tmp_path / "w.toml"
    path.write_text(STREET, "utf-8")
    add_ruleset(path)
    assert rollwise.load_rules(path).keys == rollwise.load_rules("wurfel").keys
    assert rollwise.load_rules("wurfel").keys == ("grosse-strasse",)
    (rulesets_folder() / "wurfel.toml").write_text(STREET, "utf-8")  # as the last release kept it
    assert rollwise.load_rules("wurfel").keys == ("groe-strae",)


def test_a_name_of_signs_is_told_what_it_lacks(tmp_path):
    path = tmp_path / "w.toml"
    path.write_text(STREET.replace("Große Straße", "+"), "utf-8")
    with pytest.raises(rollwise.RulesetError, match="needs a letter or a digit"):
        rollwise.load_rules(path)


@pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's limits on a process.")
@pytest.mark.parametrize(
    ("command", "name", "content", "cause"),
    [
        (["rules", "check"], "a.toml", "a." * 32_000 + "a=1", "too many parts"),
        (["rules", "check"], "b.toml", "a=" + "[" * 60_000, "too deep"),
        (["import"], "c.txt", "xy\n" * 11_000_000, "Too much here is not a game"),
        (["import"], "d.txt", "x" * 33_000_000, "100,000 characters at most"),
    ],
    ids=["dots", "brackets", "lines", "line"],
)
def test_a_hostile_file_is_refused_under_a_cap(tmp_path, command, name, content, cause):
    import resource

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (500 * 1024**2,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

    (tmp_path / name).write_text(content)
    arguments = [sys.executable, "-m", "rollwise", *command, tmp_path / name]
    result = subprocess.run(arguments, preexec_fn=cap, capture_output=True, text=True)
    assert result.returncode == 2
    assert cause in result.stderr
