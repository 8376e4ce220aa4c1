"""Reads a move. An exact one is taken as it stands, and only the rest go to loose_moves.py."""

import re

from rollwise.rules.dice import faces_in
from rollwise.rules.moves import Hold, Leave, Move, Roll, Score, Thrown, Undo
from rollwise.rules.notation.categories import spellings
from rollwise.rules.notation.loose_moves import loose_move
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import bare

_WORDS: dict[str, Move] = {"roll": Roll(), "undo": Undo(), "leave": Leave()}
_HOLD = re.compile(r"hold (?:none|(?P<held>[1-6]+))(?: roll (?P<dice>[1-6]+))?")
_THROW = re.compile(r"(?P<verb>roll|final) (?P<dice>[1-6]+)")
_SCORE = re.compile(r"score (?P<key>\S+)(?: (?P<points>[0-9]{1,4})(?:\+(?P<extra>[0-9]{1,4}))?)?")


def read_move(text: str, rules: Ruleset) -> Move:
    return exact_move(text, rules) or loose_move(text, rules)


def exact_move(text: str, rules: Ruleset) -> Move | None:
    """As the page and the records write it, or else None."""
    if found := _HOLD.fullmatch(text):
        hold = Hold(tuple(sorted(faces_in(found["held"] or ""))))
        return Thrown(rules.checked_roll(faces_in(found["dice"])), hold) if found["dice"] else hold
    if (found := _SCORE.fullmatch(text)) and found["key"] in rules.keys:
        if not found["points"]:
            return Score(found["key"])
        if bare(text.removeprefix("score")) in spellings(rules):
            return None  # as in `score run 3`, where another row is called Run 3
        return Score(found["key"], int(found["points"]), int(found["extra"] or 0))
    if found := _THROW.fullmatch(text):
        dice = rules.checked_roll(faces_in(found["dice"]))
        return Thrown(dice, Roll() if found["verb"] == "roll" else None)
    return _WORDS.get(text)
