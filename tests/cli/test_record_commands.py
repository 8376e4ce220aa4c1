import json
import re

import pytest

from tests.support.dice import DATA
from tests.support.server import new_game, play_turns, run

GAME = DATA / "games/crag-1.txt"


def test_review_takes_a_file_or_an_imported_games_id(home, warm):
    (game_id,) = json.loads(run(home, "import", GAME, "--json").stdout)["added"]
    ann, _ = json.loads(run(home, "review", game_id, "--json").stdout)["players"]
    assert [ann["score"], ann["lost"], ann["luck"]] == pytest.approx(
        [150, 34.1117, 34.2641], abs=1e-3
    )
    assert "Better: Score 20 in Odd straight" in run(home, "review", GAME).stdout


def test_an_impossible_record_exits_2_with_its_line(home):
    result = run(home, "import", "-", input=GAME.read_text().replace("roll 125", "roll 129"))
    assert (result.returncode, result.stderr) == (2, 'Line 4: A die shows 1 to 6, not "9".\n')


@pytest.fixture
def view(server):
    """Of a game that was finished on a server, which is still running."""
    return play_turns(server.api, new_game(server.api, "yacht-dice", ["You"]), 13)


def test_verify_finds_a_wrong_hash_and_a_changed_die(view, home):
    record = run(home, "export", view["id"]).stdout

    def verify(text, promised=view["seed_hash"]):
        return run(home, "verify", "-", "--hash", promised, input=text)

    assert verify(record).returncode == 0
    assert verify(record, "0" * 64).returncode == 1
    tampered = verify(
        re.sub(r"roll (\d)", lambda die: f"roll {int(die[1]) % 6 + 1}", record, count=1)
    )
    assert tampered.returncode == 1
    assert "In round 1, roll 1" in tampered.stderr


def test_backup_and_restore_work_beside_a_running_server(view, server, home, tmp_path):
    assert run(home, "backup", tmp_path / "saved").returncode == 0
    assert server.api.delete(f"/api/history/{view['id']}").status_code == 204
    assert run(home, "restore", tmp_path / "saved").stdout.startswith("Restored 1 game")
    assert new_game(server.api, "yacht-dice", ["You"])["best"] == view["best"]
