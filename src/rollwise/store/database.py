"""Opens the database and hands out transactions."""

import secrets
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import NoReturn

from sqlalchemy import URL, Connection, StaticPool, create_engine, event, insert
from sqlalchemy.exc import DBAPIError

from rollwise.rules.names import FIRST_PLAYER
from rollwise.store import OWNER, people, schema
from rollwise.store.errors import StorageError, busy, explain
from rollwise.store.inspection import read_only, revision_of

_PATIENCE_MS = 5000  # with another process's write
# There, one worker has the files in its memory, and stores each commit as a whole.
_IN_A_BROWSER = sys.platform == "emscripten"


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # The driver's own transactions begin too late to settle a race, so we begin them.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)), connect_args={"isolation_level": None}
        )
        event.listen(self._engine, "connect", _configure)
        # Threads queue here, because SQLite's own lock waits by sleeping.
        self._one_writer = threading.Lock()
        with explained(self.path):
            path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
            with _to_ourselves(path):
                revision = revision_of(path)
                if revision is None:
                    path.touch(0o600)  # it holds the seeds of unfinished games
                    self._create()
                elif revision != schema.REVISIONS[-1]:
                    self._upgrade(revision)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent snapshot."""
        with explained(self.path), self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def writing(self, *, wait: bool = True) -> Iterator[Connection]:
        """All or nothing, and on the disk by the time that the block ends.

        Unless it may `wait`, another thread's or process's write makes it raise `BusyError`.
        """
        if not self._one_writer.acquire(blocking=wait):
            raise busy(self.path)
        try:
            with explained(self.path), self._engine.begin() as connection:
                _begin(connection, _PATIENCE_MS * wait)
                yield connection
        finally:
            self._one_writer.release()

    def _create(self) -> None:
        # What the migrations would make (a test holds that), without the wait for Alembic.
        with self.writing() as connection:
            schema.metadata.create_all(connection)
            connection.exec_driver_sql(
                "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)"
            )
            connection.exec_driver_sql(
                "INSERT INTO alembic_version VALUES (?)", (schema.REVISIONS[-1],)
            )
            connection.execute(insert(schema.accounts).values(id=OWNER, owner=True))
            people.player_called(connection, FIRST_PLAYER, OWNER)
            connection.execute(insert(schema.identity).values(id=secrets.token_hex(4)))

    def _upgrade(self, revision: str) -> None:
        copy = self.path.with_name(f"{self.path.name}.{revision}.backup")
        copy.touch(0o600)
        with closing(sqlite3.connect(self.path)) as old, closing(sqlite3.connect(copy)) as backup:
            old.backup(backup)
        self._migrate()
        self._engine.dispose()

    def _migrate(self) -> None:
        from rollwise.store.upgrade import upgrade

        with self._engine.begin() as connection:
            # SQLite alters a table by dropping it, which must not cascade to its children.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            upgrade(connection)


class Snapshot(Database):
    """A copy in memory, to read games from a folder that is full or read-only."""

    def __init__(self, path: Path, why: StorageError) -> None:
        self.path, self._why = path, why
        with explained(path):
            if (revision := revision_of(path)) is None:
                raise why
            memory = sqlite3.connect(":memory:", isolation_level=None)
            with closing(read_only(path)) as live:
                live.backup(memory)
            self._engine = create_engine("sqlite://", creator=lambda: memory, poolclass=StaticPool)
            if revision != schema.REVISIONS[-1]:
                self._migrate()

    def writing(self, *, wait: bool = True) -> NoReturn:
        raise self._why


def open_to_read(path: Path) -> Database:
    """The database itself where it can be written, and else a snapshot."""
    try:
        database = Database(path)
        with database.reading():  # which needs room for the log's index
            return database
    except StorageError as error:
        return Snapshot(path, error)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        raise explain(error.orig or error, path) from error
    except (sqlite3.Error, OSError) as error:
        raise explain(error, path) from error


def _to_ourselves(path: Path) -> AbstractContextManager[object]:
    if _IN_A_BROWSER:
        return nullcontext()
    from filelock import FileLock

    return FileLock(path.with_name(f"{path.name}.lock"))


def _begin(connection: Connection, patience: int) -> None:
    driver = connection.connection.driver_connection
    assert driver
    driver.execute(f"PRAGMA busy_timeout = {patience}")
    try:
        driver.execute("BEGIN IMMEDIATE")
    finally:
        driver.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")


def _configure(connection: sqlite3.Connection, _: object) -> None:
    connection.execute(f"PRAGMA journal_mode = {'MEMORY' if _IN_A_BROWSER else 'WAL'}")
    connection.execute("PRAGMA synchronous = FULL")  # a commit outlives a power cut too
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, fsync alone stops at the drive's cache
    connection.execute("PRAGMA foreign_keys = ON")
