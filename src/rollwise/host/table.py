"""A stored game, replayed from its events."""

import threading
from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import reduce

from sqlalchemy import Connection

from rollwise.host.errors import NoSuchGameError, WrongSeatError
from rollwise.rules.events import Aimed, Event, Hinted, Sealed
from rollwise.rules.levels import LEVELS
from rollwise.rules.play import after
from rollwise.rules.position import Position
from rollwise.rules.record import Record
from rollwise.rules.seed import seed_hash
from rollwise.store import games, log
from rollwise.store.errors import ConflictError, StorageError
from rollwise.store.games import Setup

_TABLES_KEPT = 1024


class DamagedGameError(StorageError):
    def __init__(self, game_id: str) -> None:
        super().__init__(
            f"Game {game_id} is damaged, or was played with a newer Rollwise. It was left as it is."
        )


@dataclass(frozen=True)
class Table:
    setup: Setup
    position: Position
    version: int = 0
    step: int = 0  # the version that `last` made. A hint or an aim raises the version alone
    last: Event | None = None
    before: Position | None = None  # the position that `last` happened in
    hinted: bool = False  # since `last`

    @classmethod
    def opening(cls, setup: Setup) -> "Table":
        return cls(setup, Position.opening(setup.rules, len(setup.seats), setup.starter))

    def after(self, event: Event) -> "Table":
        position, version = after(self.position, event), self.version + 1
        if isinstance(event, Hinted | Aimed):
            hinted = self.hinted or isinstance(event, Hinted)
            return replace(self, position=position, version=version, hinted=hinted)
        return Table(self.setup, position, version, version, event, self.position)

    def at(self, version: int) -> "Table":
        """Itself, if that version is still good. A hint must not spoil a move on its way."""
        if not self.step <= version <= self.version:
            raise ConflictError
        return self

    def check_person(self, seat: int) -> int:
        if (sitter := self.setup.seats[seat]).bot:
            raise WrongSeatError(f"{sitter.name} is a computer, and moves for itself.")
        return seat

    @property
    def computer(self) -> str | None:
        """The level of the computer whose turn it is."""
        turn = self.position.turn
        return self.setup.seats[turn.seat].bot if turn else None

    @property
    def may_undo(self) -> bool:
        scored = self.position.undoable
        return scored is not None and not self.setup.seats[scored.seat].bot


class Tables:
    """Saves replaying a game for every move. The database always has the last word."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Table] = OrderedDict()
        self._lock = threading.Lock()

    def load(self, db: Connection, game_id: str) -> Table:
        version, seed = games.version_and_seed(db, game_id)
        if version is None:
            raise NoSuchGameError
        table = self._kept.get(game_id)
        if table and table.setup.seed.hex() != seed:
            table = None  # it was deleted, and another has been imported under its id
        if table and table.version == version:
            return table
        try:
            if table is None or table.version > version:
                table = Table.opening(games.setup_of(db, game_id))
            for event in log.since(db, game_id, table.version):
                table = table.after(event)
        except (ValueError, TypeError, LookupError, AttributeError) as error:
            raise DamagedGameError(game_id) from error
        levels = {seat.bot for seat in table.setup.seats if seat.bot}
        if table.version != version or not levels <= set(LEVELS):
            raise DamagedGameError(game_id)
        self.keep(table)
        return table

    def forget(self) -> None:
        with self._lock:
            self._kept.clear()

    def keep(self, table: Table) -> None:
        """Only for a table whose events are all committed."""
        with self._lock:
            self._kept[table.setup.id] = table
            self._kept.move_to_end(table.setup.id)
            if len(self._kept) > _TABLES_KEPT:
                self._kept.popitem(last=False)


def record_of(db: Connection, setup: Setup) -> Record:
    """It holds the seed only if the game is sealed."""
    events = tuple(log.since(db, setup.id, 0))
    aims = (event for event in events if isinstance(event, Aimed))
    return Record(
        rules=setup.rules,
        players=tuple(seat.name for seat in setup.seats),
        bots=tuple(seat.bot for seat in setup.seats),
        starter=setup.starter,
        events=events,
        finished=games.is_finished(db, setup.id),
        hinted=frozenset(event.seat for event in events if isinstance(event, Hinted)),
        chased=reduce(after, aims, Table.opening(setup).position).chased,
        id=setup.id,
        date=games.played_at(db, setup.id),
        origin=setup.origin,
        challenge=setup.challenge,
        hash=seed_hash(setup.seed) if setup.checkable else None,
        seed=setup.seed if setup.checkable and Sealed() in events else None,
    )
