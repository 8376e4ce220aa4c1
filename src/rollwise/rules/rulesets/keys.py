"""The keys that are made from names, where a ruleset file gives none."""

import re
import unicodedata
import zlib

LONGEST_KEY = 40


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
    return "-".join(words)[:LONGEST_KEY].strip("-")
