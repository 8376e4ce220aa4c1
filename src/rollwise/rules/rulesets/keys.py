"""The keys that are made from names, where a ruleset file gives none."""

import re
import unicodedata
import zlib
from itertools import chain, count
from typing import Any

from rollwise.rules.words import bare

_LONGEST = 40
_MOST_ROWS = 100  # far more than the reader takes


def key_for(name: str) -> str:
    """`Große Straße` gives `grosse-strasse`. Files count on it, so it must never change."""
    if not hyphenated(name):
        # A name in another alphabet is still found by itself, so its key need only be its own.
        return f"{zlib.crc32(name.encode(errors='replace')):08x}"
    if name.isascii():
        return hyphenated(name)
    from anyascii import anyascii  # late, as built-in games have no need of it

    letters = unicodedata.normalize("NFKD", name)
    return hyphenated("".join(anyascii(each) if each.isalpha() else each for each in letters))


def hyphenated(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    words = re.findall("[a-z0-9]+", plain.lower().replace("'", ""))
    return "-".join(words)[:_LONGEST].strip("-")


def with_keys(document: dict[str, Any]) -> dict[str, Any]:
    """With every missing key written out. Mistakes are for the reader to find."""
    document = copy_of(document)
    for game in keyless([document]):
        game["key"] = key_for(game["name"].strip())
    rows = rows_of(document)
    respelt = []
    for row in keyless(rows):
        if (key := key_for(row["name"].strip())) == hyphenated(row["name"]):
            row["key"] = key
        else:
            respelt.append((row, key))
    # Maße must not take the key of Masse, so it is numbered.
    taken = {bare(str(row["key"])) for row in rows if "key" in row}
    for row, key in respelt:
        numbered = (f"{key[: _LONGEST - 4].strip('-')}-{number}" for number in count(2))
        row["key"] = next(each for each in chain([key], numbered) if bare(each) not in taken)
        taken.add(bare(row["key"]))
    return document


def copy_of(document: dict[str, Any]) -> dict[str, Any]:
    """Deep enough for keys to be added."""
    if not isinstance(rows := document.get("categories"), list):
        return dict(document)
    return {**document, "categories": [dict(r) if isinstance(r, dict) else r for r in rows]}


def rows_of(document: dict[str, Any]) -> list[dict[str, Any]]:
    rows = document.get("categories")
    is_sound = isinstance(rows, list) and len(rows) <= _MOST_ROWS
    return [row for row in document["categories"] if isinstance(row, dict)] if is_sound else []


def keyless(tables: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [each for each in tables if "key" not in each and isinstance(each.get("name"), str)]
