"""`--output`: a file that is written whole or not at all."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from rollwise.folders import database_path
from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import printable

OutputOption = Annotated[
    str | None, typer.Option("--output", metavar="FILE", help="Write to this file, in UTF-8.")
]

_SQLITE = b"SQLite format 3\0"


@contextmanager
def writing_to(name: str | None) -> Iterator[BinaryIO]:
    """With no name or `-`, standard output."""
    if name is None or name == "-":
        yield sys.stdout.buffer
        return
    target = Path(os.path.realpath(name))  # a link goes on pointing at the file
    draft = target.parent / f".rollwise-{os.urandom(4).hex()}.part"
    try:
        if fault := _fault(target):
            raise UnreadableError(f'"{printable(name)}" {fault}. Choose another name.')
        with draft.open("xb") as file:
            with suppress(OSError):  # there may be no old file, or no modes on this disk
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise UnreadableError(f"{printable(name)} cannot be written: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _fault(target: Path) -> str | None:
    """Why it must not be replaced."""
    database = database_path().resolve()
    if target.parent == database.parent and target.name.startswith(database.name):
        return "is where your games are kept"
    if not target.exists():
        return None
    if not target.is_file():
        return "is a folder" if target.is_dir() else "is not an ordinary file"
    with target.open("r+b") as file:  # fails for a read-only file, which renaming would not
        return "is a database or a backup" if file.read(len(_SQLITE)) == _SQLITE else None
