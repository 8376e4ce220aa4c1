"""The one path for every command: check seat and version, apply, commit, then publish."""

import secrets
import time
from collections.abc import Callable, Sequence
from typing import Literal

from sqlalchemy import Connection

from rollwise.host.errors import WrongSeatError
from rollwise.host.help import Help, help_for
from rollwise.host.home import Home, home_page
from rollwise.host.table import Table, Tables
from rollwise.host.view import View, view_of
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.events import Event, Sealed
from rollwise.rules.moves import Leave, Move, read_move
from rollwise.rules.names import read_players
from rollwise.rules.referee import event_for, mover
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.seed import new_seed
from rollwise.store import games, log, people, results
from rollwise.store.database import Database
from rollwise.store.errors import ConflictError
from rollwise.store.games import Seat, Setup

Starter = int | Literal["draw"]


class Host:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.listeners: list[Callable[[str], None]] = []  # told the id of a game that changed
        self._tables = Tables()

    def home(self) -> Home:
        with self.database.reading() as db:
            return home_page(db, self._tables)

    def view(self, game_id: str) -> View:
        with self.database.reading() as db:
            return view_of(db, self._tables.load(db, game_id))

    def version(self, game_id: str) -> int | None:
        with self.database.reading() as db:
            return games.version_of(db, game_id)

    def help(self, game_id: str) -> Help:
        with self.database.reading() as db:
            return help_for(self._tables.load(db, game_id).setup.rules)

    def start(self, rules: Ruleset, names: Sequence[str] | None, starter: Starter = 0) -> View:
        """With no `names`, the owner's first player plays alone."""
        with self.database.writing() as db:
            names = read_players(people.player_names(db)[:1] if names is None else names, rules)
            first = secrets.randbelow(len(names)) if starter == "draw" else starter
            _check_seat(first, len(names))
            seats = tuple(Seat(name, people.player_called(db, name)) for name in names)
            return view_of(db, _lay_table(db, rules, seats, first))

    def move(
        self,
        game_id: str,
        version: int,
        text: str,
        *,
        positions: Sequence[int] | None = None,
        seat: int | None = None,
    ) -> View:
        """`seat` says who is moving. Without it, the move is made for whoever may make it."""

        def decide(table: Table) -> Event:
            if version != table.version:
                raise ConflictError
            move = read_move(text, table.setup.rules)
            moving = _moving_seat(table, move, seat)
            return event_for(table.position, move, moving, table.setup.seed, positions)

        return self._play(game_id, decide)

    def seal(self, game_id: str) -> View:
        """Make a finished game's last score final, which lets its seed be shown."""
        return self._play(game_id, lambda table: None if table.position.sealed else Sealed())

    def rematch(self, game_id: str) -> View:
        """The next game for those who stayed. Asked for twice, it is the same game."""
        self.seal(game_id)
        with self.database.writing() as db:
            if existing := games.rematch_of(db, game_id):
                return view_of(db, self._tables.load(db, existing))
            table = self._tables.load(db, game_id)
            setup = table.setup
            stayed = [seat for seat in range(len(setup.seats)) if seat not in table.position.left]
            starter = next((new for new, old in enumerate(stayed) if old > setup.starter), 0)
            seats = tuple(setup.seats[seat] for seat in stayed)
            return view_of(db, _lay_table(db, setup.rules, seats, starter, setup))

    def discard(self, game_id: str, version: int | None = None) -> None:
        with self.database.writing() as db:
            table = self._tables.load(db, game_id)
            if version not in (None, table.version):
                raise ConflictError
            if table.position.finished:
                raise IllegalMoveError("That game is finished, so it stays on the record.")
            games.remove(db, game_id)
        self._publish(game_id)

    def _play(self, game_id: str, decide: Callable[[Table], Event | None]) -> View:
        with self.database.writing() as db:
            table = self._tables.load(db, game_id)
            if event := decide(table):
                table = _record(db, table, event)
            view = view_of(db, table)
        self._tables.keep(table)
        self._publish(game_id)
        return view

    def _publish(self, game_id: str) -> None:
        for listener in self.listeners:
            listener(game_id)


def _lay_table(
    db: Connection,
    rules: Ruleset,
    seats: tuple[Seat, ...],
    starter: int,
    previous: Setup | None = None,
) -> Table:
    game_id = secrets.token_hex(8)
    series_id = previous.series_id if previous else game_id
    setup = Setup(game_id, rules, seats, starter, new_seed(), series_id, time.time())
    games.add(db, setup, previous.id if previous else None)
    return Table.opening(setup)


def _record(db: Connection, table: Table, event: Event) -> Table:
    following, now = table.after(event), time.time()
    was_over, is_over = table.position.finished, following.position.finished
    log.append(db, table.setup.id, following.version, event, is_over, now)
    if is_over and not was_over:
        results.add(db, table.setup, following.position, now)
    elif was_over and not is_over:
        results.remove(db, table.setup.id)
    return following


def _check_seat(seat: int, seats: int) -> None:
    if not 0 <= seat < seats:
        raise UnreadableError(f"There is no such seat. They run from 0 to {seats - 1}.")


def _moving_seat(table: Table, move: Move, claimed: int | None) -> int:
    due = mover(table.position, move)
    if claimed is None:
        return due
    _check_seat(claimed, len(table.setup.seats))
    if claimed != due and not isinstance(move, Leave):
        raise WrongSeatError(f"That move is for {table.setup.seats[due].name} to make.")
    return claimed
