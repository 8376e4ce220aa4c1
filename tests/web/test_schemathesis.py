import os
import subprocess
import sys

import pytest

from tests.released.frozen import BEHIND_A_PROXY
from tests.support.server import Server, new_game, play, play_turns


@pytest.fixture
def server(home, warm):
    """The owner has a cookie, as otherwise opening the network would shut them out of the rest."""
    with Server(home, *BEHIND_A_PROXY, forked=True) as running:
        running.api.get(running.link)
        assert running.api.get("/api/home").json()["owner"]
        yield running


def test_generated_requests_never_get_a_server_error(server, tmp_path):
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
        [[operations]]  # a real game's stream would never end
        include-operation-id = "watch_game"
        parameters = {{ "path.id" = "nothing" }}
        [[operations]]  # so that the others keep their games
        include-operation-id = ["discard_game", "delete_game"]
        parameters = {{ "path.id" = "{new_game(server.api)["id"]}" }}
    """)
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"]
    options = ["--checks=not_a_server_error", "--seed=1", "--max-examples=40"]
    ((name, token),) = server.api.cookies.items()
    result = subprocess.run(
        [*command, *options, f"--header=Cookie: {name}={token}"],
        cwd=tmp_path,
        env={**os.environ, "NO_PROXY": "127.0.0.1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert "passed" in result.stdout
