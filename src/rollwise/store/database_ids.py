"""The id that tells this database from others, and those of the backups whose guests it has."""

import hashlib
import secrets
from pathlib import Path

from sqlalchemy import Connection, insert, select

from rollwise.store.schema import database_ids


def give_one(db: Connection) -> None:
    db.execute(insert(database_ids).values(id=secrets.token_hex(4), own=True))


def known(db: Connection) -> list[str]:
    """Its own comes first."""
    query = select(database_ids.c.id).order_by(database_ids.c.own.desc(), database_ids.c.id)
    return list(db.scalars(query))


def learn_from(backup: Connection, db: Connection) -> None:
    """Its own stays as it is, as the backup's database may be running beside it."""
    # A backup from before there were ids has just been given that of a scratch file, which no
    # device knows. It cannot say where it was made, and the likeliest place is here.
    theirs = {_of_place(db) if each == _of_place(backup) else each for each in known(backup)}
    for each in theirs - set(known(db)):
        db.execute(insert(database_ids).values(id=each, own=False))


def _of_place(db: Connection) -> str:
    """What migration 0007 gives a database at that path."""
    return hashlib.sha256(bytes(Path(db.engine.url.database or "").resolve())).hexdigest()[:8]
