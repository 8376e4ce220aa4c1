"""Moves as people type them at a prompt: the record's notation, spelt forgivingly."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from rollwise.rules.errors import UnreadableError
from rollwise.rules.moves import read_move, shield_rows
from rollwise.rules.names import name_key
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.words import bare, number, quote

_VERBS = "roll", "hold", "score", "undo", "leave", "final"
_OTHER_WORDS = {"r": "roll", "h": "hold", "k": "hold", "keep": "hold", "s": "score", "u": "undo"}
_NEXT_MOVE = re.compile(r"[;,]?\s*\b(?=(?:roll|hold|keep|score|undo|final)(?![a-z]))")


def split_moves(line: str, rules: Ruleset, players: Sequence[str], *, real: bool) -> list[str]:
    """Each move on a line, in proper notation. The line may start with a name, as a record's do."""
    name, colon, rest = line.rpartition(":")
    if colon and name_key(name.strip(' "')) in map(name_key, players):
        line = rest
    text = unicodedata.normalize("NFKC", line).casefold().partition("#")[0]
    moves: list[str] = []
    for part in filter(bare, _NEXT_MOVE.split(shield_rows(text, rules))):
        move = _spelt(part.strip(" \t\r\n.,;!"), rules)
        if move.startswith("roll") and moves and moves[-1].startswith("hold"):
            moves[-1] += f" {move}" * (real or move != "roll")  # a hold is what rolls the rest
        else:
            moves.append(move)
    for move in moves:
        read_move(move, rules)
    return moves


def _spelt(text: str, rules: Ruleset) -> str:
    word, rest = re.split(r"(?![a-z])\s*", text, maxsplit=1)
    if word not in _VERBS and (key := _category(text, rules, closely=False)):
        return f"score {key}"
    # Leaving cannot be undone, so a slip is never taken for it.
    close = get_close_matches(word, set(_VERBS) - {"leave"}, n=1, cutoff=0.74)
    verb = word if word in _VERBS else _OTHER_WORDS.get(word) or next(iter(close), None)
    if verb is None:
        raise UnreadableError(f"{quote(text)} is not a move.")
    if verb == "score" and rest:
        return f"score {_category(rest, rules, closely=True) or rest}"
    if verb == "hold" and bare(rest) in ("nothing", "0", "no"):
        return "hold none"
    return f"{verb} {rest}".strip()


def _category(text: str, rules: Ruleset, *, closely: bool) -> str | None:
    """`closely` also takes a slip or the start of a name, where only one row is near."""
    typed = bare(re.sub(r"[1-6]", lambda digit: number(int(digit[0])), text))
    spellings = {bare(each): row.key for row in rules.categories for each in (row.key, row.name)}
    if exact := spellings.get(bare(text)) or spellings.get(typed):
        return exact
    if not closely or len(typed) < 3:
        return None
    near = [each for each in spellings if each.startswith(typed)]
    keys = {spellings[each] for each in near or get_close_matches(typed, spellings, cutoff=0.8)}
    return keys.pop() if len(keys) == 1 else None
