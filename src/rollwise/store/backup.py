"""Copies everything to one file, and merges such a file in. Both are safe beside a server."""

import secrets
import shutil
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, insert, select

from rollwise.rules.errors import UnreadableError
from rollwise.rules.names import FIRST_PLAYER
from rollwise.rules.record import continues
from rollwise.store import games, log, people, schema
from rollwise.store.database import Database
from rollwise.store.errors import StorageError

_CHILDREN = schema.seats, schema.events, schema.results, schema.puzzles


class Restored(NamedTuple):
    added: int
    known: int
    differing: list[str]  # games played differently here, which were left as they are


def back_up(database: Database, target: Path) -> None:
    if target.exists():
        raise UnreadableError(f"{target} is there already. Choose another name.")
    draft = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        with closing(sqlite3.connect(database.path)) as live:
            live.execute("VACUUM INTO ?", (str(draft.absolute()),))
        draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        draft.unlink(missing_ok=True)
        raise StorageError(f"{target} could not be written: {error}.") from None


def restore(database: Database, source: Path) -> Restored:
    """Adds what is missing here and removes nothing, so doing it twice does no harm."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.db"
        try:
            # A copy, as opening may upgrade it. The log is there if this is a live database.
            for ending in ("", "-wal"):
                if not ending or Path(f"{source}{ending}").exists():
                    shutil.copyfile(f"{source}{ending}", f"{copy}{ending}")
        except OSError as error:
            raise UnreadableError(f"{source} cannot be read: {error.strerror or error}.") from None
        if not copy.stat().st_size:
            raise UnreadableError(f"{source} is empty.")
        try:
            backup = Database(copy)
        except StorageError as error:
            raise StorageError(str(error).replace(str(copy), str(source))) from None
        with closing(backup), backup.reading() as old:
            return _merge(old, database)


def _merge(old: Connection, database: Database) -> Restored:
    names = dict(old.execute(select(schema.players.c.id, schema.players.c.name)).all())
    with database.writing() as db:
        if not games.all_ids(db) and people.player_names(db) == [FIRST_PLAYER]:
            # On a new computer, the first player is whoever it was on the old one.
            people.rename(db, people.player_called(db, FIRST_PLAYER), names[min(names)])
        for table, key in ((schema.rulesets, "id"), (schema.preferences, "key")):
            here = set(db.scalars(select(table.c[key])))
            found = old.execute(select(table)).mappings()
            if rows := [dict(row) for row in found if row[key] not in here]:
                db.execute(insert(table), rows)
    added, known, differing = 0, 0, []
    for game in old.execute(select(schema.games).order_by(schema.games.c.created_at)).all():
        with database.writing() as db:  # a game at a time, so that a server's moves get through
            if origin := db.scalar(select(schema.games.c.origin).filter_by(id=game.id)):
                ours, theirs = log.since(db, game.id, 0), log.since(old, game.id, 0)
                is_original = (origin, game.origin) == (games.IMPORTED, games.ROLLED)
                if not (continues(theirs, ours) and (is_original or len(theirs) > len(ours))):
                    known += continues(ours, theirs)
                    differing += [] if continues(ours, theirs) else [game.id]
                    continue
                games.remove(db, game.id)  # the backup's was played further, or is the original
            _copy(old, db, game, names)
            added += 1
    return Restored(added, known, differing)


def _copy(old: Connection, db: Connection, game: Row[Any], names: dict[int, str]) -> None:
    follows = game.rematch_of and games.version_of(db, game.rematch_of) is not None
    rematch_of = game.rematch_of if follows and not games.rematch_of(db, game.rematch_of) else None
    db.execute(insert(schema.games), {**game._mapping, "rematch_of": rematch_of})
    for table in _CHILDREN:
        rows = [
            dict(row) for row in old.execute(select(table).filter_by(game_id=game.id)).mappings()
        ]
        for row in rows:
            if row.get("player_id"):
                row["player_id"] = people.player_known_as(db, names[row["player_id"]])
        if rows:
            db.execute(insert(table), rows)
