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
from rollwise.store import added_games, devices, games, log, people, preferences, schema
from rollwise.store.database import Database
from rollwise.store.errors import DamagedError, StorageError
from rollwise.store.people import OWNER

_CHILDREN = schema.seats, schema.company, schema.events, schema.results, schema.puzzles


class Restored(NamedTuple):
    added: int
    known: int
    differing: list[str]  # games played differently here, which were left as they are
    rulesets: list[str]  # a sentence for each added game that was not here as it is there


def back_up(database: Database, target: Path) -> None:
    if target.exists():
        raise UnreadableError(f"{target} is there already. Choose another name.")
    if not target.parent.is_dir():
        raise UnreadableError(f"There is no folder {target.parent} to write the backup in.")
    draft = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        with closing(sqlite3.connect(database.path)) as live:
            live.execute("VACUUM INTO ?", (str(draft.absolute()),))
        added_games.pack(draft)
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
        except DamagedError:
            raise DamagedError(
                f"{source} is damaged, or is not a file that `rollwise backup` wrote."
            ) from None
        except StorageError as error:
            raise StorageError(str(error).replace(str(copy), str(source))) from None
        with closing(backup), backup.reading() as old:
            merged = _merge(old, database)
        return Restored(*merged, added_games.unpack(copy))


class _Known(NamedTuple):
    """What the backup's ids stand for here."""

    accounts: dict[int, int]
    devices: dict[int, int]
    players: dict[int, tuple[str, int]]  # a name and an account


def _merge_people(old: Connection, db: Connection) -> _Known:
    """A guest is known by their device. The owner's devices are left to sign in again, as one of
    them may have been signed out since."""
    known = _Known({OWNER: OWNER}, {}, {})
    for device in devices.of_guests(old):
        here = db.execute(select(schema.devices).filter_by(token_hash=device.token_hash)).first()
        account = here.account_id if here else devices.add_guest_account(db)
        copy = {**device._mapping, "id": None, "account_id": account}
        known.accounts[device.account_id] = account
        known.devices[device.id] = (
            here.id if here else db.execute(insert(schema.devices), copy).lastrowid
        )
    for player in old.execute(select(schema.players)):
        # An account with no device left is that of a phone which the owner has since paired.
        known.players[player.id] = player.name, known.accounts.setdefault(player.account_id, OWNER)
    if not games.all_ids(db, OWNER) and people.player_names(db, OWNER) == [FIRST_PLAYER]:
        # On a new computer, the first player is whoever it was on the old one.
        first = people.player_called(db, FIRST_PLAYER, OWNER)
        people.rename(db, first, people.first_player(old, OWNER))
    for row in old.execute(select(schema.preferences)):
        account = known.accounts.get(row.account_id, OWNER)
        if preferences.recall(db, account, row.key) is None:
            db.execute(insert(schema.preferences), {**row._mapping, "account_id": account})
    return known


def _merge(old: Connection, database: Database) -> tuple[int, int, list[str]]:
    with database.writing() as db:
        ids, here = _merge_people(old, db), set(db.scalars(select(schema.rulesets.c.id)))
        for rules in old.execute(select(schema.rulesets)):
            if rules.id not in here:
                db.execute(insert(schema.rulesets), dict(rules._mapping))
    added, known, differing = 0, 0, []
    for game in old.execute(select(schema.games).order_by(schema.games.c.created_at)).all():
        with database.writing() as db:  # a game at a time, so that a server's moves get through
            if origin := db.scalar(select(schema.games.c.origin).filter_by(id=game.id)):
                ours, theirs = log.since(db, game.id, 0), log.since(old, game.id, 0)
                is_original = origin == games.IMPORTED != game.origin
                if not (continues(theirs, ours) and (is_original or len(theirs) > len(ours))):
                    known += continues(ours, theirs)
                    differing += [] if continues(ours, theirs) else [game.id]
                    continue
                games.remove(db, game.id)  # the backup's was played further, or is the original
            _copy(old, db, game, ids)
            added += 1
    return added, known, differing


def _copy(old: Connection, db: Connection, game: Row[Any], ids: _Known) -> None:
    follows = game.rematch_of and games.version_of(db, game.rematch_of) is not None
    rematch_of = game.rematch_of if follows and not games.rematch_of(db, game.rematch_of) else None
    account = ids.accounts.get(game.account_id, OWNER)
    db.execute(
        insert(schema.games), {**game._mapping, "rematch_of": rematch_of, "account_id": account}
    )
    for table in _CHILDREN:
        rows = [
            dict(row) for row in old.execute(select(table).filter_by(game_id=game.id)).mappings()
        ]
        for row in rows:
            if row.get("player_id"):
                row["player_id"] = people.player_known_as(db, *ids.players[row["player_id"]])
            if row.get("device_id"):
                row["device_id"] = ids.devices.get(row["device_id"])
        rows = [row for row in rows if table is not schema.company or row["device_id"]]
        if rows:
            db.execute(insert(table), rows)
