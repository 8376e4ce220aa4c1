"""Games that have been replayed, kept in memory."""

import threading
from collections import OrderedDict

from sqlalchemy import Connection

from rollwise.host.errors import NoSuchGameError
from rollwise.host.tables.log import replayed
from rollwise.host.tables.table import Table
from rollwise.store import games

_TABLES_KEPT = 1024


class GameCache:
    """Saves replaying a game for every move. The database always has the last word."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Table] = OrderedDict()
        self._selections: dict[str, tuple[int, tuple[int, ...]]] = {}  # with the step of each
        self._lock = threading.Lock()

    def load(self, db: Connection, game_id: str) -> Table:
        stored = games.state_of(db, game_id)
        if stored is None:
            raise NoSuchGameError
        table = self._kept.get(game_id)
        if not table or table.state != stored:
            table, _ = replayed(db, game_id)
            self.keep(table)
        return table

    def select(self, table: Table, positions: tuple[int, ...]) -> None:
        self._selections[table.setup.id] = table.step, positions

    def selection(self, table: Table) -> list[int] | None:
        """The dice that are chosen for the next roll, if that was told."""
        step, positions = self._selections.get(table.setup.id, (-1, ()))
        return list(positions) if step == table.step else None

    def keep(self, table: Table) -> None:
        """Only for a table whose events are all committed."""
        with self._lock:
            self._kept[table.setup.id] = table
            self._kept.move_to_end(table.setup.id)
            if len(self._kept) > _TABLES_KEPT:
                self._selections.pop(self._kept.popitem(last=False)[0], None)
