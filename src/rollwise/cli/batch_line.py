"""One line of `advise --batch`, as people and spreadsheets write it."""

import json
import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import bare, quote

_NUMBERS = "rolls_left", "upper", "need", "lead"
_KEYS = {
    bare(key): key
    for key in (
        "game",
        "dice",
        "open",
        "filled",
        "extra_bonus",
        "opponent_open",
        "against",
        *_NUMBERS,
    )
}
# A short key is too easily near some other word, which a program may use for itself.
_LONG_KEYS = [spelling for spelling, key in _KEYS.items() if "_" in key]
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read_batch_line(line: str) -> dict[str, Any]:
    try:
        given = json.loads(line)
    except (ValueError, RecursionError):
        raise UnreadableError("The line is not valid JSON.") from None
    asked = _with_proper_keys(given) if isinstance(given, dict) else {}
    if not isinstance(asked.get("game"), str) or "dice" not in asked:
        raise UnreadableError('A line needs a game and dice: {"game": "crag", "dice": "255"}.')
    for key in _NUMBERS:
        text = asked.get(key)
        if isinstance(text, str) and re.fullmatch(r"[+−-]?\d{1,9}(\.0+)?", text.strip()):
            asked[key] = float(text.replace("−", "-"))
    if isinstance(text := asked.get("extra_bonus"), str):
        asked["extra_bonus"] = _TRUTHS.get(text.strip().casefold(), text)
    if type(dice := asked["dice"]) is float and dice.is_integer():
        asked["dice"] = int(dice)
    return asked


def _with_proper_keys(given: dict[str, Any]) -> dict[str, Any]:
    """`rolls-left` and `Rolls Left` are `rolls_left`, unless the line has that too."""
    asked = {key: given[key] for key in _KEYS.values() if key in given}
    for spelling, value in given.items():
        key, is_sure = _meant(spelling[:40])
        if key is None or key in given:
            continue
        if not is_sure:
            raise UnreadableError(f"{quote(spelling)} is not a key. Did you mean {key}?")
        if asked.setdefault(key, value) != value:
            raise UnreadableError(f"The line gives {key} twice, with different values.")
    return asked


@lru_cache(maxsize=256)
def _meant(spelling: str) -> tuple[str | None, bool]:
    """The key, and whether it is that for sure and not just near it."""
    if key := _KEYS.get(bare(spelling)):
        return key, True
    near = get_close_matches(bare(spelling), _LONG_KEYS, n=1, cutoff=0.87)
    return _KEYS[near[0]] if near else None, False
