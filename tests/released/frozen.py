"""The files that each release wrote, and what it showed for them."""

import json
import shutil
from pathlib import Path

DATA = Path(__file__).parents[1] / "data"

# This turns on cookies and guests, while the server still listens on loopback alone.
BEHIND_A_PROXY = "--public-url", "http://dice.example.org"


class Release:
    def __init__(self, name, digest):
        self.folder, self.digest = DATA / name, digest
        self.shown = json.loads((self.folder / "shown.json").read_text("utf-8"))
        self.views = self.shown["views"]

    def move_in(self, home):
        """Make it the home that the release left."""
        (home / "rulesets").mkdir(parents=True)
        shutil.copy(self.folder / "rollwise.db", home)
        for name, ruleset in self.shown["rulesets"].items():
            shutil.copy(self.ruleset(name), home / "rulesets" / f"{ruleset['key']}.toml")
        return home

    def ruleset(self, name):
        """The file as the release stored it."""
        stored = self.folder / "rulesets" / f"{self.shown['rulesets'][name]['key']}.toml"
        return stored if stored.exists() else self.folder / "rulesets" / name


SECOND = Release("release-2", "919c8ea06e1fa86af99e11cea54b66fb")
THIRD = Release("release-3", "3d7a2f21333b27d8107bca0dd218baba")
FROZEN, SHOWN, move_in = SECOND.folder, SECOND.shown, SECOND.move_in

# A wrong result that has been put right: the first game of a series showed the later games' wins.
for player in SHOWN["views"]["series 1"]["players"]:
    firsts = [each["place"] for each in SHOWN["views"]["series 1"]["players"]].count(1)
    player["wins"] = (player["place"] == 1) / firsts
# And another: Today's dice had no score to beat, though its player had a Best.
SHOWN["views"]["today's dice, in play"]["target"] = SHOWN["views"]["solo"]["best"] + 1
# And in the third: a game that the table's creator finished in Gus's seat was in his averages.
for shown in THIRD.shown["players"]:
    if (shown["player"], shown["game"]) == ("Gus", "crag"):
        history = shown["history"]
        own = history["totals"].keys() - {
            THIRD.views[kind]["id"] for kind in ("the creator stood in", "a computer stood in")
        }
        (history["figures"]["mean"],) = (history["totals"][game] for game in own)
        history["losses"] = {kind: 2 * lost for kind, lost in history["losses"].items()}
