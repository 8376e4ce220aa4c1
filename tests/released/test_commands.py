"""What docs/commands.md names."""

import csv
import json
import re
import shutil
import socket
import subprocess
import sys

import pytest

from tests.released import figures
from tests.released.frozen import DATA, FROZEN, SHOWN, move_in
from tests.support.server import COMMAND, Server, environment, run
from tests.support.stand_in import python_that_runs

SOLO = SHOWN["views"]["solo crag"]
CRAG_MEAN = 149.847593  # from tests/data/games/reviews.json: score + lost - luck

# Someone's own game may be on the usual port, so a test's command is kept from it.
ANY_PORT_FOR_6613 = """
from socket import socket

def bind(self, address, real=socket.bind):
    assert address == ("127.0.0.1", 6613), address
    real(self, ("127.0.0.1", 0))

def connect(self, address):
    raise ConnectionRefusedError

socket.bind, socket.connect = bind, connect
"""


@pytest.fixture
def rollwise(home):
    def command(*arguments, status=0, **more):
        result = run(home, *arguments, **more)
        assert result.returncode == status, result.stderr
        return json.loads(result.stdout) if "--json" in arguments else result.stdout

    return command


def case(name, holds=lambda case: True):
    """One that another solver answered."""
    cases = map(json.loads, (DATA / name).read_text().splitlines())
    return next(case for case in cases if holds(case))


def values(advice):
    return {move["move"]: move["value"] for move in advice["moves"]}


def test_the_version_is_printed(rollwise):
    assert re.fullmatch(r"Rollwise \d+\.\d+\S*\n", rollwise("--version"))


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
def test_the_bare_command_serves_and_opens_the_browser(home, tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"')
    browser.chmod(0o755)
    env = environment(home, BROWSER=str(browser), **python_that_runs(ANY_PORT_FOR_6613, tmp_path))
    with subprocess.Popen(COMMAND, env=env, stdout=subprocess.PIPE, text=True) as serving:
        try:
            printed = serving.stdout.readline()
            figures.eventually(opened.exists, bool)
        finally:
            serving.kill()
    assert opened.read_text().startswith("http://127.0.0.1:")
    assert opened.read_text() in printed


def test_serve_points_at_a_rollwise_that_has_the_port_and_is_refused_anothers(rollwise, server):
    assert server.url in rollwise("serve", "--port", server.port, "--no-browser")
    with socket.create_server(("127.0.0.1", 0)) as other:
        rollwise("serve", "--port", other.getsockname()[1], "--no-browser", status=2)


@pytest.mark.parametrize("options", [["--lan"], ["--public-url", "https://dice.example.org"]])
def test_serve_lets_others_in_as_guests(home, options):
    with Server(home, *options, forked=True) as server:
        owner, body = figures.owner(server), {"game": "crag", "players": [{"name": "Ann"}]}
        view = figures.answer(owner.post("/api/games", json={**body, "shared": True}), 201)
        assert server.api.get(f"/api/games/{view['id']}").status_code == 404


def test_play_starts_resumes_and_opens_a_game(rollwise, home):
    seated = "play", "crag", "--players", "Ann,Bo", "--computers", "beginner", "--plain"
    rollwise(*seated, input="roll\nscore ones\nquit\n")
    rollwise(*seated, input="roll\nscore twos\nquit\n")
    record = rollwise("export")
    assert re.search(r"^players: Ann, Bo, Beginner$", record, re.M)
    assert re.search(r"^Ann: roll \d{3} score ones\nBo: roll \d{3} score twos$", record, re.M)
    rollwise(*seated, "--new", input="roll\nscore threes\nquit\n")
    ids = re.findall(r"^id: (\S+)", rollwise("export"), re.M)
    (new,) = (each for each in ids if each not in record)
    rollwise("play", new, input="roll\nscore fours\nquit\n")
    scored = re.findall(r"^(Ann|Bo): .* score (\w+)", rollwise("export", new), re.M)
    assert scored == [("Ann", "threes"), ("Bo", "fours")]


@pytest.mark.parametrize("dice", ["13356", "1 3 3 5 6", "1-3-3-5-6", "1,3,3,5,6"])
def test_score_reads_each_spelling_of_dice(rollwise, dice):
    points = rollwise("score", "Yacht Dice", dice, "--json")
    assert (points["ones"], points["threes"], points["chance"], points["yacht"]) == (1, 6, 18, 0)


def test_score_takes_house_rules_and_files(rollwise):
    assert rollwise("score", "CRAG+thirteen-without-pair", "661", "--json")["thirteen"] == 0
    assert "60" in rollwise("score", FROZEN / "rulesets/grans-crag.toml", "661")


def test_bad_input_exits_with_2_and_a_sentence(home):
    result = run(home, "score", "crag", "127")
    assert (result.returncode, result.stdout) == (2, "")
    assert "7" in result.stderr
    assert "Traceback" not in result.stderr


def test_rules_lists_and_explains_the_games(rollwise):
    assert "yacht-dice" in rollwise("rules")
    assert "Thirteen" in rollwise("rules", "crag")
    assert {"crag", "yacht-dice", "yatzy"} < {game["key"] for game in rollwise("rules", "--json")}
    assert rollwise("rules", "crag", "--json")["highest_score"] == 244


def test_rules_checks_adds_and_removes_a_file(rollwise, tmp_path, warm):
    file = tmp_path / "one.toml"
    file.write_text('name = "One"\ndice = 1\nrolls = 2\n[[categories]]\nname = "Sum"\npays = "sum"')
    facts = rollwise("rules", "check", file, "--json")
    assert (facts["highest_score"], facts["mean"]) == (6, pytest.approx(4.25))
    rollwise("rules", "add", file)
    assert rollwise("score", "one", "4", "--json") == {"sum": 4}
    rollwise("rules", "remove", "one")
    rollwise("score", "one", "4", status=2)


def test_advise_ranks_every_move_for_points(rollwise, warm):
    asked = case("points.jsonl", lambda case: case.get("upper") and case["rolls_left"] == 1)
    position = asked["game"], asked["dice"], "--rolls-left", 1, "--upper", asked["upper"]
    advice = rollwise("advise", *position, "--open", ",".join(asked["open"]), "--json")
    assert (advice["goal"], advice["exact"]) == ("points", True)
    assert values(advice) == pytest.approx(asked["expected"], abs=1e-3)
    assert list(values(advice).values()) == sorted(values(advice).values(), reverse=True)
    filled = set(rollwise("score", *position[:2], "--json")) - set(asked["open"])
    assert rollwise("advise", *position, "--filled", ",".join(filled), "--json") == advice
    assert "hold 55" in rollwise("advise", "crag", "255", "--open", "crag,fives")


def test_advise_counts_the_extra_bonus(rollwise, warm):
    position = "american", "66666", "--rolls-left", 0, "--open", "chance", "--json"
    assert values(rollwise("advise", *position)) == {"score chance": 30}
    assert values(rollwise("advise", *position, "--extra-bonus")) == {"score chance": 130}


def test_advise_plays_for_a_target_or_a_win(rollwise, warm):
    position = "crag", "166", "--open", "sixes", "--json"
    target = rollwise("advise", *position, "--need", 18)
    assert (target["goal"], target["moves"][0]["move"]) == ("target", "hold 66")
    assert target["moves"][0]["value"] == pytest.approx(1 / 6)
    win = rollwise("advise", *position, "--opponent-open", "", "--lead", -17)
    assert (win["goal"], win["exact"]) == ("win", True)
    assert values(win) == pytest.approx(values(target), abs=1e-6)


def test_advise_says_why_a_goal_is_out_of_reach(rollwise, tmp_path, warm):
    def pays(n):
        return f"needs = {{ total = {n % 6 + 1} }}\npays = {1000 - n}\n"

    rows = "".join(f'[[categories]]\nname = "R{n}"\n{pays(n)}' for n in range(16))
    (tmp_path / "big.toml").write_text(f'name = "Big"\ndice = 1\nrolls = 1\n{rows}')
    advice = rollwise("advise", tmp_path / "big.toml", "1", "--need", 9000, "--json")
    assert advice["goal"] == "points"
    assert advice["note"].endswith(".")


def test_advise_answers_a_batch_line_for_line(rollwise, tmp_path, warm):
    last = {"game": "crag", "dice": "166", "open": ["sixes"], "rolls_left": 1}
    lines = [
        {**last, "need": 18, "unknown": 1},
        {**last, "opponent_open": [], "lead": -17},
        {"game": "crag", "dice": "166", "filled": ["crag"], "upper": 0, "extra_bonus": False},
        {"game": "crag", "dice": "7"},
    ]
    text = "".join(json.dumps(line) + "\n" for line in lines)
    (tmp_path / "batch").write_text(text)
    printed = rollwise("advise", "--batch", tmp_path / "batch")
    assert rollwise("advise", "--batch", "-", input=text) == printed
    target, win, points, wrong = map(json.loads, printed.splitlines())
    assert [each["goal"] for each in (target, win, points)] == ["target", "win", "points"]
    assert [values(each)["hold 66"] for each in (target, win)] == pytest.approx([1 / 6] * 2)
    assert {"score crag", "score thirteen"} & set(values(points)) == {"score thirteen"}
    assert list(wrong) == ["error"]


def test_solve_gives_the_final_score_of_best_play(rollwise, warm):
    cached = rollwise("solve", "crag", "--json")
    assert cached["mean"] == pytest.approx(CRAG_MEAN, abs=1e-4)
    assert abs(cached["median"] - cached["mean"]) < cached["sd"] < 50
    fresh = rollwise("solve", "crag", "--fresh", "--json")
    assert fresh["mean"] == pytest.approx(cached["mean"])
    assert fresh["seconds"] != cached["seconds"]


def test_simulate_repeats_a_run_from_its_seed(rollwise, warm):
    options = "-n", 20, "--seed", 3, "--strategy", "beginner", "--json"
    result = rollwise("simulate", "crag", *options)
    assert (result["games"], result["seed"], sum(result["counts"].values())) == (20, 3, 20)
    assert result["best_mean"] == pytest.approx(CRAG_MEAN, abs=1e-4)
    assert min(result[key] for key in ("mean", "sd", "median", "lost")) > 0
    assert rollwise("simulate", "crag", *options) == result


def test_match_gives_wins_and_a_margin(rollwise, warm):
    result = rollwise("match", "crag", "expert", "beginner", "-n", 20, "--seed", 3, "--json")
    assert (result["games"], result["seed"], 0 <= result["wins"] <= 1) == (20, 3, True)
    assert min(result["wins_error"], result["margin_error"]) > 0
    assert result["margin"] == pytest.approx(result["means"][0] - result["means"][1])


def test_review_splits_luck_from_skill(rollwise, home, warm):
    expected = json.loads((DATA / "games/reviews.json").read_text())["yacht-dice-1.txt"]
    players = rollwise("review", DATA / "games/yacht-dice-1.txt", "--json")["players"]
    found = [{key: player[key] for key in ("name", "score", "lost", "luck")} for player in players]
    assert found == [pytest.approx(player, abs=0.01) for player in expected]
    move_in(home)
    solo = SHOWN["views"]["solo"]
    assert str(solo["players"][0]["total"]) in rollwise("review", solo["id"])


def test_verify_checks_the_dice_against_the_seed_and_its_hash(rollwise, home):
    move_in(home)
    rollwise("verify", SOLO["id"], "--hash", SOLO["seed_hash"])
    rollwise("verify", SOLO["id"], "--hash", "0" * 64, status=1)
    record = rollwise("export", SOLO["id"])
    rollwise("verify", "-", input=record)
    swapped = re.sub(r"^hash: .*\n", "", record, flags=re.M).replace(SOLO["seed"], "0" * 64)
    rollwise("verify", "-", input=swapped, status=1)


def test_export_prints_one_game_all_or_the_results(rollwise, home):
    move_in(home)
    one, everything = rollwise("export", SOLO["id"]), rollwise("export", "--all")
    assert one.count("\nid: ") == 1 < everything.count("\nid: ")
    assert one in everything
    results = csv.DictReader(rollwise("export", "--csv").splitlines())
    totals = [int(row["total"]) for row in results if row["id"].lstrip("'") == SOLO["id"]]
    assert totals == [SOLO["players"][0]["total"]]


def test_export_writes_a_file_in_utf_8(rollwise, home, tmp_path):
    move_in(home)
    assert rollwise("export", "--output", tmp_path / "games.txt") == ""
    assert (tmp_path / "games.txt").read_bytes() == rollwise("export").encode()
    assert "Zoë".encode() in (tmp_path / "games.txt").read_bytes()


def test_import_reports_what_was_added_known_and_refused(rollwise):
    first, second = DATA / "games/crag-1.txt", DATA / "games/crag-2.txt"
    assert len(rollwise("import", first, "--json")["added"]) == 1
    impossible = "game: crag\nplayers: Ann\nAnn: roll 127 score ones\n"
    report = rollwise("import", first, second, "-", "--json", input=impossible, status=2)
    assert (len(report["added"]), report["known"], len(report["refused"])) == (1, 1, 1)


def test_backup_and_restore_move_everything(rollwise, home, tmp_path):
    move_in(home)
    before, file = rollwise("export"), tmp_path / "backup"
    rollwise("backup", file)
    rollwise("backup", file, status=2)  # it writes only a new file
    shutil.rmtree(home)
    rollwise("restore", file)
    assert rollwise("export") == before
    assert rollwise("score", "grans-crag", "661", "--json")["crag"] == 60


def test_the_cache_is_shown_and_cleared(rollwise, home, warm):
    shown = rollwise("cache", "--json")
    assert shown["folder"] == str(home / "cache")
    assert shown["bytes"] == sum(part["bytes"] for part in shown["parts"]) > 0
    rollwise("cache", "clear")
    assert rollwise("cache", "--json") == {**shown, "bytes": 0, "parts": []}


def test_advise_answers_another_move(home, warm):
    asked = run(home, "advise", "crag", "255", "--against", "score fives", "--json")
    line = json.dumps({"game": "crag", "dice": "255", "against": "score fives"})
    for result in (asked, run(home, "advise", "--batch", "-", input=line)):
        advice = json.loads(result.stdout)
        best, other = advice["compare"]
        assert "Fives" in advice["reason"]
        assert (other["move"], other["now"], other["endings"]) == ("score fives", 10, {"fives": 1})
        assert (best["now"] + best["later"], best["bonus"]) == (pytest.approx(best["value"]), None)
