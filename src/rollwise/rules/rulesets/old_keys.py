"""The keys of the second release, which dropped letters: `Große` gave `groe`.

Nothing new gets one. They are written out wherever that release left them unsaid.
"""

from typing import Any

from rollwise.rules.rulesets.keys import copy_of, hyphenated, key_for, keyless, rows_of


def old_key(name: str) -> str:
    return hyphenated(name) or key_for(name.strip())


def with_old_keys(document: dict[str, Any]) -> dict[str, Any]:
    """Whatever Rollwise stores now has all its keys, and so comes back unchanged."""
    document = copy_of(document)
    for table in keyless([document, *rows_of(document)]):
        table["key"] = old_key(table["name"])
    return document


def with_repeat_renamed(document: dict[str, Any]) -> dict[str, Any]:
    """A user's own file, which is not ours to change, may name its repeat's row by an old key."""
    repeat, rows = document.get("repeat"), rows_of(document)
    if not isinstance(repeat, dict) or any(r.get("key") == repeat.get("category") for r in rows):
        return document
    for row in rows:
        if "key" in row and old_key(str(row.get("name"))) == repeat.get("category"):
            return {**document, "repeat": {**repeat, "category": row["key"]}}
    return document
