"""The files that the release wrote, and what it showed for them."""

import json
import shutil
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"
FROZEN = DATA / "release-2"
SHOWN = json.loads((FROZEN / "shown.json").read_text("utf-8"))
# A wrong result that has been put right: the first game of a series showed the later games' wins.
for player in SHOWN["views"]["series 1"]["players"]:
    firsts = [each["place"] for each in SHOWN["views"]["series 1"]["players"]].count(1)
    player["wins"] = (player["place"] == 1) / firsts
# And another: Today's dice had no score to beat, though its player had a Best.
SHOWN["views"]["today's dice, in play"]["target"] = SHOWN["views"]["solo"]["best"] + 1

# This turns on cookies and guests, while the server still listens on loopback alone.
BEHIND_A_PROXY = "--public-url", "http://dice.example.org"


def move_in(home):
    """Make it the home that the release left."""
    (home / "rulesets").mkdir(parents=True)
    shutil.copy(FROZEN / "rollwise.db", home)
    for name, ruleset in SHOWN["rulesets"].items():
        shutil.copy(FROZEN / "rulesets" / name, home / "rulesets" / f"{ruleset['key']}.toml")
    return home
