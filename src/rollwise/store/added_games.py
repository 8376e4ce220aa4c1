"""Ruleset files travel inside a backup, in a table that a live database does not use."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from rollwise.folders import rulesets_folder
from rollwise.rules.errors import RulesetError
from rollwise.rules.rulesets.added_games import add_ruleset
from rollwise.rules.rulesets.catalog import read_ruleset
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
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "ruleset.toml"  # never a name that the backup chose
        return [news for name, content in files if (news := _add(draft, str(name), content))]


def _add(draft: Path, name: str, content: bytes) -> str | None:
    draft.write_bytes(content)
    try:
        rules = read_ruleset(draft, is_copy=True)
        here = rulesets_folder() / f"{rules.key}.toml"
        if not here.exists():
            return f"{add_ruleset(draft, is_copy=True)[0].name} is in the menus again."
        if here.read_bytes() != content:
            return f"{rules.name} has another ruleset file here, which was kept."
    except (RulesetError, OSError) as error:
        return f"{printable(name)} was left out. {str(error).replace(str(draft), 'that file')}"
    return None
