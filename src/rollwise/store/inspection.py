"""Looks at a database file, read-only, before anything may write to it."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

from rollwise.store import schema
from rollwise.store.errors import damaged, newer


def read_only(path: Path) -> sqlite3.Connection:
    """It works in a folder that is full or read-only too."""
    # SQLite wants a network share's server in the path, and not as the URI's host.
    uri = re.sub(r"^file://(?!/)", "file:////", path.absolute().as_uri())
    connection = sqlite3.connect(f"{uri}?mode=ro", uri=True)
    try:
        connection.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        connection.close()
        # Even a reader makes files for the write-ahead log. With no log, the one file has it all.
        if not isinstance(error, sqlite3.OperationalError) or _has_log(path):
            raise
        return sqlite3.connect(f"{uri}?immutable=1", uri=True)
    return connection


def revision_of(path: Path) -> str | None:
    """The schema revision of a sound database, or None where there is none yet."""
    if not _size(path):
        # SQLite would delete a log that has lost its database, and the last moves with it.
        if _has_log(path):
            raise damaged(path)
        return None
    with closing(read_only(path)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        # SQLite takes a file of one byte for an empty database.
        if not tables and _size(path) > 1:
            return None
        if "alembic_version" not in tables:
            raise damaged(path)
        found = connection.execute("SELECT version_num FROM alembic_version").fetchone()
        if found and found[0] not in schema.REVISIONS:
            raise newer(path)
        if not found or connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise damaged(path)
    if found[0] == schema.REVISIONS[-1] and not tables >= set(schema.metadata.tables):
        raise damaged(path)
    return str(found[0])


def _has_log(path: Path) -> bool:
    return _size(path.with_name(f"{path.name}-wal")) > 0


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
