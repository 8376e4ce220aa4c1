"""A backup file: writing one, and copying its rows in. Both are safe beside a server."""

import secrets
import shutil
import sqlite3
import tempfile
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, delete, insert, select, update

from rollwise.language.messages import say
from rollwise.rules.errors import UnreadableError
from rollwise.store import OWNER, added_games, devices, games, matches, people, preferences, schema
from rollwise.store.database import Database
from rollwise.store.errors import DamagedError, NewerError, StorageError
from rollwise.store.inspection import read_only

_CHILDREN = schema.seats, schema.company, schema.events, schema.results, schema.puzzles
# What renaming a seat changes.
_WHOSE = "player_id", "bot_name", "stock", "named_at", "earlier_seat"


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
        raise StorageError(
            say("{target} could not be written: {cause}.", target=target, cause=cause)
        ) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return left_out


@contextmanager
def opened(source: Path, called: str | None) -> Iterator[Database]:
    """A copy, as opening may upgrade it. A refusal starts with what it is `called`, if anything."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            backup = _open_copy(source, Path(folder) / "backup.db")
        except (UnreadableError, NewerError) as error:
            raise type(error)(f"{called}: {error}" if called else error) from None
        with closing(backup):
            yield backup


def _open_copy(source: Path, copy: Path) -> Database:
    try:
        for ending in ("", "-wal"):  # the log is there if this is a live database
            if not ending or Path(f"{source}{ending}").exists():
                shutil.copyfile(f"{source}{ending}", f"{copy}{ending}")
    except OSError as error:
        cause = error.strerror or error
        raise UnreadableError(say("That file cannot be read: {cause}.", cause=cause)) from None
    if not copy.stat().st_size:
        raise UnreadableError(say("That file is empty."))
    try:
        return Database(copy)
    except DamagedError:
        raise UnreadableError(say("That file is damaged, or is not a Rollwise backup.")) from None
    except NewerError:
        raise NewerError(
            say(
                "That file was written by a newer Rollwise. It was left as it is. Upgrade Rollwise "
                "to open it."
            )
        ) from None


class Copier:
    """Knows what a backup's accounts, devices and games stand for here. Players go by name."""

    def __init__(self, old: Connection, db: Connection) -> None:
        """Adds the guests and rules that are missing."""
        self._old = old
        self._accounts, self._devices = {OWNER: OWNER}, dict[int, int]()
        self.ids: dict[str, str] = {}  # of the games that have another here
        self._add_guests(db)
        here = set(db.scalars(select(schema.rulesets.c.id)))
        for rules in old.execute(select(schema.rulesets)):
            if rules.id not in here:
                db.execute(insert(schema.rulesets), dict(rules._mapping))

    def account(self, theirs: int) -> int:
        """One with no device left is that of a phone which the owner has since paired."""
        return self._accounts.get(theirs, OWNER)

    def player(self, db: Connection, theirs: int) -> int:
        """Who is added if new."""
        old = people.facts_of(self._old, theirs)
        account = self.account(old.account_id)
        known_by = {"ids": old.ids, "former_names": old.former_names, "named_at": old.named_at}
        found = people.find_player(db, old.name, account)
        return found or people.add(db, account, old.name, old.stock, **known_by)

    def copy_preferences(self, db: Connection) -> None:
        """Those that are missing."""
        for row in self._old.execute(select(schema.preferences)):
            account = self.account(row.account_id)
            if preferences.recall(db, account, row.key) is None:
                db.execute(insert(schema.preferences), {**row._mapping, "account_id": account})

    def copy_lessons(self, db: Connection) -> None:
        """Each player then has those from both."""
        for row in people.everyone(self._old):
            if row.lessons:
                people.add_lessons(db, self.player(db, row.id), row.lessons)

    def copy_matches(self, db: Connection) -> None:
        for theirs in matches.accounts_with_any(self._old):
            matches.copy(self._old, theirs, db, self.account(theirs))
        for row in people.everyone(self._old):
            if row.person:
                people.carry_over(db, self.player(db, row.id), row.person, row.match_name)

    def copy_game(
        self, db: Connection, theirs: str, game_id: str, keep: Collection[int] = ()
    ) -> None:
        """In place of any game of that id, whose rematch and links then lead to this one. The seats
        to `keep` stay with those who have them here."""
        game = self._old.execute(select(schema.games).filter_by(id=theirs)).one()
        first = game.first_id or theirs
        values = {**game._mapping, "id": game_id, "first_id": None if first == game_id else first}
        values |= {"account_id": self.account(game.account_id), "stamp": games.new_stamp()}
        earlier = values.pop("rematch_of")
        earlier = self.ids.get(earlier, earlier)
        if earlier and games.version_of(db, earlier) is not None:
            values |= {} if games.rematch_of(db, earlier) else {"rematch_of": earlier}
        kept = {row.seat: row._mapping for row in games.seats_of(db, game_id) if row.seat in keep}
        if not db.execute(update(schema.games).filter_by(id=game_id).values(values)).rowcount:
            db.execute(insert(schema.games), values)
        for table in _CHILDREN:
            db.execute(delete(table).filter_by(game_id=game_id))
            found = self._old.execute(select(table).filter_by(game_id=theirs)).mappings()
            rows = [{**row, "game_id": game_id} for row in found]
            for row in rows:
                if "player_id" in row and (ours := kept.get(row["seat"])):
                    row |= {key: ours[key] for key in _WHOSE if key in row}
                elif row.get("player_id"):
                    row["player_id"] = self.player(db, row["player_id"])
                self._follow_devices(row, game.finished)
            rows = [row for row in rows if table is not schema.company or row["device_id"]]
            if rows:
                db.execute(insert(table), rows)

    def copy_name(self, db: Connection, theirs: str, game_id: str, seat: int) -> None:
        """Only whose that seat is."""
        old = games.seats_of(self._old, theirs)[seat]
        player = {"player_id": old.player_id and self.player(db, old.player_id)}
        games.rename_seat(db, game_id, seat, {key: old._mapping[key] for key in _WHOSE} | player)

    def _follow_devices(self, row: games.Values, is_finished: bool) -> None:
        was_on_a_device = row.get("device_id")
        for key in row.keys() & {"device_id", "own_device_id"}:
            row[key] = self._devices.get(row[key])
        is_lent = row.get("lent_at") is not None
        if is_lent and was_on_a_device and not (row["device_id"] or is_finished):
            # Whoever stood in has no device here, so the seat goes back. Its mark stays.
            row |= {"device_id": row["own_device_id"], "own_device_id": None, "lent_at": None}

    def _add_guests(self, db: Connection) -> None:
        """A guest is known by their device. The owner's devices are left to sign in again, as one
        of them may have been signed out since."""
        for device in devices.of_guests(self._old):
            query = select(schema.devices).filter_by(token_hash=device.token_hash)
            here = db.execute(query).first()
            account = here.account_id if here else devices.add_guest_account(db)
            copy = {**device._mapping, "id": None, "account_id": account, "moved": True}
            self._accounts[device.account_id] = account
            self._devices[device.id] = (
                here.id if here else db.execute(insert(schema.devices), copy).lastrowid
            )


def game_ids(old: Connection) -> list[str]:
    """The earliest first, so that a rematch follows its game."""
    return list(old.scalars(select(schema.games.c.id).order_by(schema.games.c.created_at)))
