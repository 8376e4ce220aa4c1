"""Ruleset files travel inside a backup, in a table that a live database does not use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from rollwise.folders import rulesets_folder
from rollwise.language.messages import say
from rollwise.rules.errors import RulesetError, UnreadableError
from rollwise.rules.notation.encoding import decode
from rollwise.rules.rulesets.added_games import add_copy
from rollwise.rules.rulesets.copies import open_copy, upgraded
from rollwise.rules.rulesets.file import MAX_BYTES, ruleset_in
from rollwise.rules.rulesets.ruleset import Ruleset
from rollwise.rules.words import printable


def pack(backup: Path) -> list[str]:
    """A file that cannot be read must not cost the games their backup, so it is only named."""
    files, left_out = [], []
    for path in sorted(rulesets_folder().glob("*.toml")):
        try:
            files.append((path.name, path.read_bytes()))
        except OSError as error:
            left_out.append(f"{printable(path.name)} was left out: {error.strerror}.")
    with closing(sqlite3.connect(backup)) as db, db:
        db.execute("DROP TABLE IF EXISTS ruleset_files")
        db.execute("CREATE TABLE ruleset_files (name TEXT NOT NULL, content BLOB NOT NULL)")
        db.executemany("INSERT INTO ruleset_files VALUES (?, ?)", files)
    return left_out


def unpack(backup: Path) -> list[str]:
    """Adds those that are missing here, and says what became of each that was."""
    with closing(sqlite3.connect(backup)) as db:
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'ruleset_files'").fetchone():
            return []
        files = db.execute("SELECT name, CAST(content AS BLOB) FROM ruleset_files").fetchall()
    return [news for name, content in files if (news := _add(str(name), content))]


def _add(name: str, content: bytes) -> str | None:
    try:
        if len(content) > MAX_BYTES:
            raise RulesetError("It is over the limit on size for a ruleset.")
        text = upgraded(decode(content), "that file")
        rules = ruleset_in(text, "that file")
        here = rulesets_folder() / f"{rules.key}.toml"  # never a name that the backup chose
        if not here.exists():
            add_copy(text, "that file")
            return say("{game} is in the menus again.", game=rules.name)
        if not _says_the_same(here, rules):
            return say("{game} has another ruleset file here, which was kept.", game=rules.name)
    except (RulesetError, UnreadableError) as error:
        # Translators: {cause} is a technical remark in English.
        return say("{file} was left out. {cause}", file=printable(name), cause=error)
    return None


def _says_the_same(copy: Path, rules: Ruleset) -> bool:
    try:
        return open_copy(copy) == rules
    except RulesetError:
        return False
