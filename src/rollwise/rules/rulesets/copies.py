"""Rollwise's copy of an added ruleset file, which spells out any key that is not plain."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from rollwise.rules.errors import RulesetError
from rollwise.rules.rulesets.extending import whole_document
from rollwise.rules.rulesets.file import (
    MAX_BYTES,
    read_document,
    read_text,
    ruleset_from,
    ruleset_in,
)
from rollwise.rules.rulesets.keys import keyless, rows_of
from rollwise.rules.rulesets.old_keys import with_old_keys
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import printable

# The third release put this above a copy whose unsaid keys were not the old ones.
_THIRD_RELEASE = "# Keys made from names keep every letter.\n"


def open_copy(path: Path) -> Ruleset:
    """One from an earlier release is upgraded in place, or else only in memory."""
    text, where = read_text(path), printable(str(path))
    if (new := upgraded(text, where)) != text:
        with suppress(RulesetError):
            write_copy(path, new)
    return ruleset_in(new, where)


def upgraded(text: str, where: str) -> str:
    """With the keys written out that the copy had when it was made."""
    if text.startswith(_THIRD_RELEASE):
        rules = ruleset_in(text, where)
        return with_keys_written(text.removeprefix(_THIRD_RELEASE), rules)
    if not _has_unsaid_keys(document := read_document(text, where)):
        return text
    document, where = whole_document(document, where)
    return with_keys_written(text, ruleset_from(with_old_keys(document), where))


def with_keys_written(text: str, rules: Ruleset, earlier: Ruleset | None = None) -> str:
    """`text` is that of `rules`. A new edition of an `earlier` game keeps that game's keys."""
    if not _has_unsaid_keys(read_document(text, rules.name)):
        return text
    import tomlkit  # late, as few files need it. It keeps their comments and layout

    document = tomlkit.parse(text)
    keys = {row.name: row.key for row in rules.categories}
    if earlier:
        others = {row.key for row in rules.categories}
        keys |= {row.name: row.key for row in earlier.categories if row.key not in others}
    repeated = rules.repeat and rules.category(rules.repeat.category).name
    if _unsaid([document]):
        document["key"] = (earlier or rules).key
    for row in _unsaid(rows_of(document)):
        row["key"] = keys[name := row["name"].strip()]
        if name == repeated and "repeat" in document:
            cast(dict[str, Any], document["repeat"])["category"] = keys[name]
    return tomlkit.dumps(document)


def write_copy(path: Path, text: str) -> None:
    """Whole or not at all."""
    where, content = printable(str(path)), text.encode()
    if len(content) > MAX_BYTES:
        raise RulesetError(f"{where} would be over the limit on size, with its keys written out.")
    path = Path(os.path.realpath(path))  # a link goes on pointing at the file
    draft = path.with_suffix(f".{os.urandom(4).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise RulesetError(f"{where} cannot be written: {error.strerror}.") from None


def _has_unsaid_keys(document: dict[str, Any]) -> bool:
    return bool(_unsaid([document, *rows_of(document)]))


def _unsaid(tables: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A name in plain letters has given the same key in every release."""
    return [table for table in keyless(tables) if not table["name"].isascii()]
