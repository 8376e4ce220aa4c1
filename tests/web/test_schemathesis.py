import os
import subprocess
import sys

from tests.support.server import new_game, play, play_turns


def test_generated_requests_never_get_a_server_error(server, warm, tmp_path):
    rolled = play(server.api, new_game(server.api), "roll")
    finished = play_turns(server.api, new_game(server.api, "yacht-dice", ["You"]), 13)
    # Made-up ids only ever find a 404, so most requests are pointed at real games.
    (tmp_path / "schemathesis.toml").write_text(f"""
        [dictionaries.ids]
        values = ["{rolled["id"]}", "{finished["id"]}"]
        [dictionaries.games]
        values = ["crag", "yacht-dice"]
        [dictionaries.versions]
        values = [0, 1, 2, 26]
        [parameters]
        "path.id" = {{ dictionary = "ids", probability = 0.8 }}
        "body.game" = {{ dictionary = "games", probability = 0.8 }}
        "body.version" = {{ dictionary = "versions", probability = 0.8 }}
    """)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    options = ["--checks=not_a_server_error", "--seed=1", "--max-examples=40"]
    result = subprocess.run(
        [*command, *options],
        cwd=tmp_path,
        env={**os.environ, "NO_PROXY": "127.0.0.1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "passed" in result.stdout
