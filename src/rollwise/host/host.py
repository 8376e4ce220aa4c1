"""The one path for every command: check seat and version, apply, commit, then publish."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from rollwise.host.computers import Computers
from rollwise.host.errors import CoachError, NoSuchGameError, WrongSeatError
from rollwise.host.help import Help, help_for
from rollwise.host.home import Home, home_page
from rollwise.host.seating import Entrant, last_seating, remember_seating, seat_all
from rollwise.host.table import Table, Tables
from rollwise.host.view import View, view_of
from rollwise.host.warmup import Warmup
from rollwise.host.writing import write_event
from rollwise.rules.challenge import Challenge
from rollwise.rules.errors import IllegalMoveError, UnreadableError
from rollwise.rules.events import Event, Sealed
from rollwise.rules.levels import SOLVED_LEVELS
from rollwise.rules.moves import Leave, Move, read_move
from rollwise.rules.referee import event_for, mover
from rollwise.rules.ruleset import Ruleset
from rollwise.rules.seed import new_seed
from rollwise.store import games, people
from rollwise.store.database import Database
from rollwise.store.errors import ConflictError
from rollwise.store.games import Seat, Setup

_SKIP_PATIENCE = 8  # seconds that a skip waits for an expert to warm up


class Host:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.listeners: list[Callable[[str], None]] = []  # told the id of a game that changed
        self.warmup = Warmup()
        self.tables = Tables()
        self._computers = Computers(self.warmup, self._play_for_computer, self._publish)

    def close(self) -> None:
        self._computers.stop()
        self.database.close()

    def home(self) -> Home:
        with self.database.reading() as db:
            return home_page(db, self.tables)

    def view(self, game_id: str) -> View:
        with self.database.reading() as db:
            table = self.tables.load(db, game_id)
            return replace(view_of(db, table), thought=self._computers.notice(table))

    def stamp(self, game_id: str) -> tuple[int, bool]:
        """Enough to tell a stale view: the version, and whether a computer shows a thought."""
        table = self.table(game_id)
        return table.version, self._computers.notice(table) is not None

    def help(self, game_id: str) -> Help:
        return help_for(self.table(game_id).setup.rules)

    def start(
        self,
        rules: Ruleset,
        players: Sequence[str | Entrant] | None,
        starter: int | str = 0,
        replaces: str | None = None,
    ) -> View:
        """With no `players`, the owner's first player plays alone. `starter` is a seat or "draw".

        A game that `replaces` one not yet rolled in takes over its tally of wins.
        """
        with self.database.writing() as db:
            known = people.player_names(db)
            seats = seat_all(db, rules, known[:1] if players is None else players)
            first = secrets.randbelow(len(seats)) if starter == "draw" else starter
            if isinstance(first, str):
                raise UnreadableError('The starter must be a seat number or "draw".')
            _check_seat(first, len(seats))
            setup = _new_setup(rules, seats, first)
            if replaces and games.version_of(db, replaces) == 0:
                old = self.tables.load(db, replaces).setup
                games.remove(db, replaces)
                if old.rules == rules:
                    setup = replace(setup, series_id=old.series_id, rematch_of=old.rematch_of)
            view = _lay_table(db, setup)
        if any(seat.name not in known for seat in seats if not seat.bot):
            self.tables.forget()  # a known player may have a new spelling
        self._computers.notice(Table.opening(setup))
        if any(seat.bot in SOLVED_LEVELS for seat in seats):
            with suppress(CoachError):  # it is told when the expert comes to move
                self.warmup.ready(rules)
        return view

    def take_on(self, challenge: Challenge) -> View:
        """A solo game on shared dice, for whoever last played that game."""
        with self.database.writing() as db:
            last = [seat for seat in last_seating(db, challenge.rules) if not seat.bot]
            seats = seat_all(db, challenge.rules, last[:1] or people.player_names(db)[:1])
            setup = _new_setup(challenge.rules, seats, 0)
            setup = replace(setup, seed=challenge.seed, challenge=challenge.label)
            games.add(db, setup)
            return view_of(db, Table.opening(setup))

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
            table.at(version)
            move = read_move(text, table.setup.rules)
            moving = _moving_seat(table, move, seat)
            return event_for(table.position, move, moving, table.setup.seed, positions)

        return self.commit(game_id, decide)

    def skip(self, game_id: str) -> View:
        """Play the computers' moves at once, up to the next person's turn."""
        while (table := self.table(game_id)).computer:
            move = self._computers.choose(table, _SKIP_PATIENCE)
            if move is None:
                break
            with suppress(ConflictError):  # the paced move came first, which is just as good
                self._play_for_computer(table, move)
        return self.view(game_id)

    def seal(self, game_id: str) -> View:
        """Make a finished game's last score final, which lets its seed be shown."""
        return self.commit(game_id, lambda table: None if table.position.sealed else Sealed())

    def rematch(self, game_id: str) -> View:
        """The unfinished game that follows this one, which is started if there is none."""
        self.seal(game_id)
        with self.database.writing() as db:
            while later := games.rematch_of(db, game_id):
                game_id = later
            table = self.tables.load(db, game_id)
            if not table.position.finished:
                return view_of(db, table)
            if not table.position.sealed:
                write_event(db, table, Sealed())
            last = table.setup
            stayed = [
                seat
                for seat in range(len(last.seats))
                if seat not in table.position.left
                and (last.seats[seat].player_id or last.seats[seat].bot)
            ]
            if not stayed:
                raise IllegalMoveError("Nobody from that game is left to play again.")
            starter = next((new for new, old in enumerate(stayed) if old > last.starter), 0)
            setup = _new_setup(last.rules, tuple(last.seats[seat] for seat in stayed), starter)
            return _lay_table(db, replace(setup, series_id=last.series_id, rematch_of=last.id))

    def discard(
        self, game_id: str, version: int | None = None, even_finished: bool = False
    ) -> None:
        """The game is not replayed, so that a damaged one can go too."""
        with self.database.writing() as db:
            stored = games.version_of(db, game_id)
            if stored is None:
                raise NoSuchGameError
            if version not in (None, stored):
                raise ConflictError
            if games.is_finished(db, game_id) and not even_finished:
                raise IllegalMoveError("That game is finished, so it stays on the record.")
            games.remove(db, game_id)
        self._publish(game_id)

    def table(self, game_id: str) -> Table:
        with self.database.reading() as db:
            return self.tables.load(db, game_id)

    def _play_for_computer(self, seen: Table, move: Move) -> None:
        def decide(table: Table) -> Event:
            table.at(seen.version)
            return event_for(table.position, move, mover(table.position, move), table.setup.seed)

        self.commit(seen.setup.id, decide)

    def commit(self, game_id: str, decide: Callable[[Table], Event | None]) -> View:
        """Log the event, if any, that is decided on from the game as it now stands."""
        with self.database.writing() as db:
            table = self.tables.load(db, game_id)
            if event := decide(table):
                table = write_event(db, table, event)
            view = view_of(db, table)
        self.tables.keep(table)
        self._computers.notice(table)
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


def _check_seat(seat: int, seats: int) -> None:
    if not 0 <= seat < seats:
        raise UnreadableError(f"There is no such seat. They run from 0 to {seats - 1}.")


def _moving_seat(table: Table, move: Move, claimed: int | None) -> int:
    due = mover(table.position, move)
    if claimed is None:
        return table.check_person(due)
    _check_seat(claimed, len(table.setup.seats))
    if claimed != due and not isinstance(move, Leave):
        raise WrongSeatError(f"That move is for {table.setup.seats[due].name} to make.")
    return table.check_person(claimed)
