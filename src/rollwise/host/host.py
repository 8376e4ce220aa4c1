"""The one path for every command: check seat and version, apply, commit, then publish."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.errors import NoSuchGameError, WrongSeatError
from rollwise.host.help import Help, help_for
from rollwise.host.home import Home, home_page, remember_seating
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

    def start(
        self,
        rules: Ruleset,
        names: Sequence[str] | None,
        starter: int | str = 0,
        replaces: str | None = None,
    ) -> View:
        """With no `names`, the owner's first player plays alone. `starter` is a seat or "draw".

        A game that `replaces` one not yet rolled in takes over its tally of wins.
        """
        with self.database.writing() as db:
            known = people.player_names(db)
            names = read_players(known[:1] if names is None else names, rules)
            first = secrets.randbelow(len(names)) if starter == "draw" else starter
            if isinstance(first, str):
                raise UnreadableError('The starter must be a seat number or "draw".')
            _check_seat(first, len(names))
            seats = tuple(Seat(name, people.player_called(db, name)) for name in names)
            setup = _new_setup(rules, seats, first)
            if replaces and games.version_of(db, replaces) == 0:
                old = self._tables.load(db, replaces).setup
                games.remove(db, replaces)
                if old.rules == rules:
                    setup = replace(setup, series_id=old.series_id, rematch_of=old.rematch_of)
            view = _lay_table(db, setup)
        if not set(names) <= set(known):
            self._tables.forget()  # a known player may have a new spelling
        return view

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
        """The unfinished game that follows this one, which is started if there is none."""
        self.seal(game_id)
        with self.database.writing() as db:
            while later := games.rematch_of(db, game_id):
                game_id = later
            table = self._tables.load(db, game_id)
            if not table.position.finished:
                return view_of(db, table)
            if not table.position.sealed:
                _record(db, table, Sealed())
            last = table.setup
            stayed = [seat for seat in range(len(last.seats)) if seat not in table.position.left]
            starter = next((new for new, old in enumerate(stayed) if old > last.starter), 0)
            setup = _new_setup(last.rules, tuple(last.seats[seat] for seat in stayed), starter)
            return _lay_table(db, replace(setup, series_id=last.series_id, rematch_of=last.id))

    def discard(self, game_id: str, version: int | None = None) -> None:
        """The game is not replayed, so that a damaged one can go too."""
        with self.database.writing() as db:
            stored = games.version_of(db, game_id)
            if stored is None:
                raise NoSuchGameError
            if version not in (None, stored):
                raise ConflictError
            if games.is_finished(db, game_id):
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


def _new_setup(rules: Ruleset, seats: tuple[Seat, ...], starter: int) -> Setup:
    game_id = secrets.token_hex(8)
    return Setup(game_id, rules, seats, starter, new_seed(), game_id, None, time.time())


def _lay_table(db: Connection, setup: Setup) -> View:
    games.add(db, setup)
    remember_seating(db, setup)
    return view_of(db, Table.opening(setup))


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
