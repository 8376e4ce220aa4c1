"""Storage failures, in words that say what happened and what to do.

They are phrases, as one may befall a computer's turn, or several people's moves at once.
"""

import errno
import sqlite3
from pathlib import Path

from rollwise.language.messages import phrase
from rollwise.rules.errors import RollwiseError


class StorageError(RollwiseError):
    """The database could not be used. Nothing was changed."""


class DiskFullError(StorageError):
    pass


class DamagedError(StorageError):
    pass


class NewerError(StorageError):
    pass


class BusyError(StorageError):
    pass


class ConflictError(RollwiseError):
    """Another tab or process got there first."""

    def __init__(self) -> None:
        super().__init__(
            phrase("The game has moved on since you last saw it, so nothing was changed.")
        )


def damaged(path: Path) -> DamagedError:
    return DamagedError(
        phrase(
            "The database {path} is damaged, or is not a Rollwise database. It was left as it "
            "is. To go on, stop Rollwise and move every file whose name starts with {file} "
            "to another folder. Rollwise then starts afresh, and `rollwise restore FILE` "
            "brings back the games in a backup.",
            path=path,
            file=path.name,
        )
    )


def busy(path: Path) -> BusyError:
    return BusyError(
        phrase("Another program has locked {path}. Close it and try again.", path=path)
    )


def newer(path: Path) -> StorageError:
    return NewerError(
        phrase(
            "The database {path} was written by a newer Rollwise. It was left as it is. "
            "Upgrade Rollwise to open it.",
            path=path,
        )
    )


def explain(error: BaseException, path: Path) -> StorageError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the low byte is the kind of failure
    cause = str(getattr(error, "strerror", None) or error)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return damaged(path)
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR) or (
        getattr(error, "errno", None) == errno.ENOSPC
    ):
        return DiskFullError(
            phrase(
                "Rollwise cannot save: the disk is full or failing ({cause}). Earlier moves are "
                "safe. Free some space and try again.",
                cause=cause,
            )
        )
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return busy(path)
    return StorageError(
        phrase("Rollwise cannot use its database at {path}: {cause}.", path=path, cause=cause)
    )
