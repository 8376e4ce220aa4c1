"""A backup file: writing one, and copying its rows in. Both are safe beside a server."""

import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select, update

from rollwise.rules.errors import UnreadableError
from rollwise.rules.names import FIRST_PLAYER
from rollwise.store import OWNER, added_games, devices, games, people, preferences, schema
from rollwise.store.database import Database
from rollwise.store.errors import DamagedError, StorageError
from rollwise.store.inspection import read_only

_CHILDREN = schema.seats, schema.company, schema.events, schema.results, schema.puzzles


def write(database: Path, target: Path) -> list[str]:
    """Nothing is written beside the database, whose disk may be full. Says what it left out."""
    if target.exists():
        raise UnreadableError(f"{target} is there already. Choose another name.")
    if not target.parent.is_dir():
        raise UnreadableError(f"There is no folder {target.parent} to write the backup in.")
    draft = target.with_name(f"{target.name}.{secrets.token_hex(4)}.part")
    try:
        draft.touch(0o600)  # it holds the seeds of unfinished games
        with closing(read_only(database)) as live:
            live.execute("VACUUM INTO ?", (str(draft.absolute()),))
        left_out = added_games.pack(draft)
        draft.replace(target)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StorageError(f"{target} could not be written: {cause}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return left_out


@contextmanager
def opened(source: Path, called: str) -> Iterator[Database]:
    """A copy, as opening may upgrade it. `called` is its name in messages."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.db"
        try:
            for ending in ("", "-wal"):  # the log is there if this is a live database
                if not ending or Path(f"{source}{ending}").exists():
                    shutil.copyfile(f"{source}{ending}", f"{copy}{ending}")
        except OSError as error:
            raise UnreadableError(f"{called} cannot be read: {error.strerror or error}.") from None
        if not copy.stat().st_size:
            raise UnreadableError(f"{called} is empty.")
        try:
            backup = Database(copy, called)
        except DamagedError:
            raise UnreadableError(f"{called} is damaged, or is not a Rollwise backup.") from None
        with closing(backup):
            yield backup


class Copier:
    """Knows what a backup's accounts, devices and players stand for here."""

    def __init__(self, old: Connection, db: Connection) -> None:
        """Adds the guests, preferences and rules that are missing."""
        self._old = old
        self._accounts, self._devices = {OWNER: OWNER}, dict[int, int]()
        self._add_guests(db)
        # An account with no device left is that of a phone which the owner has since paired.
        self._players = {
            player.id: (player.name, self._accounts.get(player.account_id, OWNER))
            for player in old.execute(select(schema.players))
        }
        if not games.all_ids(db, OWNER) and people.player_names(db, OWNER) == [FIRST_PLAYER]:
            # On a new computer, the first player is whoever it was on the old one.
            first = people.player_called(db, FIRST_PLAYER, OWNER)
            people.rename(db, first, people.first_player(old, OWNER))
        for row in old.execute(select(schema.preferences)):
            account = self._accounts.get(row.account_id, OWNER)
            if preferences.recall(db, account, row.key) is None:
                db.execute(insert(schema.preferences), {**row._mapping, "account_id": account})
        here = set(db.scalars(select(schema.rulesets.c.id)))
        for rules in old.execute(select(schema.rulesets)):
            if rules.id not in here:
                db.execute(insert(schema.rulesets), dict(rules._mapping))

    def copy_game(self, db: Connection, game_id: str) -> None:
        """In place of any game of that id, whose rematch and links then lead to this one."""
        game = self._old.execute(select(schema.games).filter_by(id=game_id)).one()
        account = self._accounts.get(game.account_id, OWNER)
        values = {**game._mapping, "account_id": account, "stamp": games.new_stamp()}
        earlier = values.pop("rematch_of")
        if earlier and games.version_of(db, earlier) is not None:
            values |= {} if games.rematch_of(db, earlier) else {"rematch_of": earlier}
        if not db.execute(update(schema.games).filter_by(id=game_id).values(values)).rowcount:
            db.execute(insert(schema.games), values)
        for table in _CHILDREN:
            db.execute(delete(table).filter_by(game_id=game_id))
            theirs = self._old.execute(select(table).filter_by(game_id=game_id))
            rows = list(map(dict, theirs.mappings()))
            for row in rows:
                if row.get("player_id"):
                    row["player_id"] = people.player_known_as(db, *self._players[row["player_id"]])
                if row.get("device_id"):
                    row["device_id"] = self._devices.get(row["device_id"])
            rows = [row for row in rows if table is not schema.company or row["device_id"]]
            if rows:
                db.execute(insert(table), rows)

    def _add_guests(self, db: Connection) -> None:
        """A guest is known by their device. The owner's devices are left to sign in again, as one
        of them may have been signed out since."""
        for device in devices.of_guests(self._old):
            query = select(schema.devices).filter_by(token_hash=device.token_hash)
            here = db.execute(query).first()
            account = here.account_id if here else devices.add_guest_account(db)
            copy = {**device._mapping, "id": None, "account_id": account}
            self._accounts[device.account_id] = account
            self._devices[device.id] = (
                here.id if here else db.execute(insert(schema.devices), copy).lastrowid
            )


def game_ids(old: Connection) -> list[str]:
    """The earliest first, so that a rematch follows its game."""
    return list(old.scalars(select(schema.games.c.id).order_by(schema.games.c.created_at)))
