"""The keys that are made from names, where a ruleset gives none."""

import re
import unicodedata
import zlib
from itertools import count
from typing import Any

from rollwise.rules.words import bare

_LONGEST = 40
_MOST_ROWS = 100  # far more than the reader takes


def short_key(name: str) -> str:
    """What a stored game's rules mean by a missing key, so it must never change.

    It drops letters such as ß. `with_whole_keys` spells those keys out in new rulesets.
    """
    # A name in another alphabet is still found by itself, so its key need only be its own.
    return _hyphenated(name) or f"{zlib.crc32(name.encode(errors='replace')):08x}"


def with_whole_keys(document: dict[str, Any]) -> dict[str, Any]:
    """Gives a key to whatever would lose a letter. Mistakes are for the reader to find."""
    document = _keyed(document, set())
    rows = document.get("categories")
    if not isinstance(rows, list) or len(rows) > _MOST_ROWS:
        return document
    if not all(isinstance(row, dict) for row in rows):
        return document
    taken = {bare(str(row.get("key") or short_key(str(row.get("name"))))) for row in rows}
    document["categories"] = keyed = [_keyed(row, taken) for row in rows]
    repeat = document.get("repeat")
    for old, new in zip(rows, keyed, strict=True):
        is_new = old != new and isinstance(repeat, dict)
        if is_new and repeat and repeat.get("category") == short_key(old["name"].strip()):
            document["repeat"] = {**repeat, "category": new["key"]}
    return document


def _keyed(table: dict[str, Any], taken: set[str]) -> dict[str, Any]:
    name = table.get("name")
    if "key" in table or not isinstance(name, str) or len(name) > _LONGEST or name.isascii():
        return dict(table)
    from anyascii import anyascii  # late, as built-in games have no need of it

    letters = unicodedata.normalize("NFKD", name)
    whole = _hyphenated("".join(anyascii(each) if each.isalpha() else each for each in letters))
    if _hyphenated(name) in ("", whole):
        return dict(table)
    numbered = (f"{whole[: _LONGEST - 4].strip('-')}-{n}" if n > 1 else whole for n in count(1))
    key = next(each for each in numbered if bare(each) not in taken)
    taken.add(bare(key))
    return {**table, "key": key}


def _hyphenated(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", plain.lower().replace("'", ""))
    return "-".join(words)[:_LONGEST].strip("-")
